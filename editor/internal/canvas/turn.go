package canvas

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
)

// turnCycles lists the glyphs that a quarter turn changes. In each word, a glyph turns clockwise into
// the next, and the last into the first. The twin of an ASCII glyph is ASCII.
const turnCycles = `-| /\ ^>v< ` + "↑→↓← ↖↗↘↙ ↔↕ ▲►▼◄ △▷▽◁ ╱╲ " +
	"▀▐▄▌ ▔▕▁▏ ▘▝▗▖ ▛▜▟▙ ▚▞ ◤◥◢◣ ◜◝◞◟ ◓◑◒◐ ▤▥ ▧▨ " +
	"─│ ━┃ ┄┆ ┅┇ ┈┊ ┉┋ ┌┐┘└ ┍┒┙┖ ┎┑┚┕ ┏┓┛┗ ├┬┤┴ ┝┰┥┸ " +
	"┞┮┧┵ ┟┭┦┶ ┠┯┨┷ ┡┲┪┹ ┢┱┩┺ ┣┳┫┻ ┽╀┾╁ ┿╂ ╃╄╆╅ ╇╊╈╉ ╌╎ ╍╏ " +
	"═║ ╒╖╛╙ ╓╕╜╘ ╔╗╝╚ ╞╥╡╨ ╟╤╢╧ ╠╦╣╩ ╪╫ ╭╮╯╰ ╴╵╶╷ ╸╹╺╻ ╼╽╾╿ "

// Turned returns the glyph that a glyph turns into in a quarter turn, which may be itself. The turn
// is clockwise if way is 1, and the other way if it is -1.
func Turned(glyph rune, way int) rune {
	if glyph == '_' {
		return '|' // which turns back into '-': ASCII has no line at the side of a cell
	}
	for word := range strings.FieldsSeq(turnCycles) {
		if strings.ContainsRune(word, glyph) {
			cycle := []rune(word)
			return cycle[(slices.Index(cycle, glyph)+way+len(cycle))%len(cycle)]
		}
	}
	return glyph
}

// Turn returns the patch that gives an area a quarter turn, with each glyph passed through twin. The
// top-left corner stays where it is. It reports false if the area has a wide character, which
// cannot stand on end.
func Turn(s Surface, area grid.Rect, way int, twin func(rune) rune) (Patch, bool) {
	patch := Erase(s, area)
	for p := range Erase(s, area) {
		c := s.At(p)
		if c.Glyph == grid.Tail || grid.GlyphWidth(c.Glyph) == 2 {
			return Patch{}, false
		}
		c.Glyph = twin(c.Glyph)
		from := p.Sub(area.Min)
		to := grid.Pt(area.Dy()-1-from.Y, from.X)
		if way < 0 {
			to = grid.Pt(from.Y, area.Dx()-1-from.X)
		}
		patch[area.Min.Add(to)] = c
	}
	return patch, true
}

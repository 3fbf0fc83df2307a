package symmetry

import (
	"slices"
	"strings"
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

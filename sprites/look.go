package sprites

import (
	"cmp"
	"unicode/utf8"

	"github.com/halfcell/halfcell/grid"
)

// mirrorPairs lists the glyphs that turn into each other in a mirror, two by two.
const mirrorPairs = `/\()<>[]{}` + "┌┐└┘├┤╔╗╚╝╠╣╭╮╰╯▌▐◄►«»╱╲"

var mirrored = func() map[rune]rune {
	glyphs := []rune(mirrorPairs)
	table := map[rune]rune{}
	for i, glyph := range glyphs {
		table[glyph] = glyphs[i^1] // the other of its pair
	}
	return table
}()

// mirroredASCII is mirrored for the glyphs that nearly all art is made of, and is quicker to look in.
var mirroredASCII = func() (table [utf8.RuneSelf]rune) {
	for glyph := range rune(len(table)) {
		table[glyph] = cmp.Or(mirrored[glyph], glyph)
	}
	return table
}()

// MirrorGlyph returns the glyph that looks like r in a mirror, or r if there is none.
// Letters are left alone.
func MirrorGlyph(r rune) rune {
	if uint32(r) < utf8.RuneSelf {
		return mirroredASCII[r]
	}
	twin, hasTwin := mirrored[r]
	if hasTwin {
		return twin
	}
	return r
}

// Swap is a palette swap: it replaces each colour that is one of its keys.
type Swap map[grid.Color]grid.Color

// Look is a way of showing art without changing it. The zero Look shows it as it is.
type Look struct {
	Mirror bool
	Swap   Swap
}

// Plain reports whether the look changes nothing.
func (l Look) Plain() bool { return !l.Mirror && len(l.Swap) == 0 }

// Copy fills dst, which has the size of src and shares no cells with it, with src in this look.
func (l Look) Copy(dst, src grid.Grid) {
	whole := grid.Rect{Max: src.Size()}
	if whole.Empty() {
		return
	}
	if src.Bounds() != whole || dst.Bounds() != whole {
		l.copyClipped(dst, src)
		return
	}
	for y := range whole.Max.Y {
		row := dst.Row(y)
		if l.Mirror {
			mirrorRow(row, src.Row(y))
		} else {
			copy(row, src.Row(y))
		}
		if len(l.Swap) > 0 {
			l.Swap.recolor(row)
		}
	}
}

// copyClipped is Copy for views that reach outside their grids, and so lack parts of their rows.
func (l Look) copyClipped(dst, src grid.Grid) {
	changed := l.Apply(src.Clone())
	for y := range changed.Size().Y {
		for x, c := range changed.Row(y) {
			dst.Set(x, y, c)
		}
	}
}

// mirrorRow fills a row with the mirror image of another of its length.
func mirrorRow(row, from []grid.Cell) {
	for x := range from {
		to := len(from) - 1 - x
		row[to] = from[x]
		row[to].Glyph = MirrorGlyph(from[x].Glyph)
		if from[x].Glyph == grid.Tail && x > 0 { // a wide character keeps its halves in order
			row[to], row[to+1] = row[to+1], row[to]
		}
	}
}

// recolor swaps the colours of a row. Neighbours mostly have the same ones, which it looks up once.
func (s Swap) recolor(row []grid.Cell) {
	none := s[grid.None]
	var fg, bg grid.Color      // the last that were looked up
	newFG, newBG := none, none // what those become
	for x := range row {
		c := &row[x]
		if c.FG != fg {
			fg, newFG = c.FG, s[c.FG].Or(c.FG)
		}
		if c.BG != bg {
			bg, newBG = c.BG, s[c.BG].Or(c.BG)
		}
		c.FG, c.BG = newFG, newBG
	}
}

// Apply returns a new grid that shows src in this look.
func (l Look) Apply(src grid.Grid) grid.Grid {
	dst := grid.New(src.Size().X, src.Size().Y)
	l.Copy(dst, src)
	return dst
}

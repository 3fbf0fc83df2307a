package raster

import "github.com/halfcell/halfcell/grid"

// A web page has no room for bitmapfont. It carries an excerpt, and the browser draws the rest.

// Rows are the pixels of a glyph, from the top. The top bit of each is its leftmost pixel.
type Rows = [grid.CellHeight]uint16

// lent is the font of the page, which runs one game.
var lent struct {
	excerpt map[rune]bitmap
	draw    func(r rune, width int) (Rows, bool)
}

// Lend gives the font the glyphs of an Excerpt. For any other that it lacks it calls draw, with
// the width in pixels. Call Lend before the first frame.
func Lend(excerpt []byte, draw func(r rune, width int) (rows Rows, ok bool)) {
	lent.excerpt = readExcerpt(excerpt)
	lent.draw = draw
}

// borrowedGlyph takes r from what has been lent.
func borrowedGlyph(r rune) (b bitmap, ok bool) {
	b, ok = lent.excerpt[r]
	width := grid.GlyphWidth(r) * grid.CellWidth
	if ok || width == 0 || lent.draw == nil {
		return b, ok
	}
	return lent.draw(r, width)
}

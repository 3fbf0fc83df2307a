package compositor

import "github.com/halfcell/halfcell/grid"

// Settle fills a row of the screen from finished cells, with a row of the interface over them. All three
// have one length. Every cell gets a glyph and both colours, and back is the background of those that have
// none. It reports whether all the glyphs are printable ASCII.
func Settle(row []grid.Cell, cells []Cell, ui []grid.Cell, back grid.Color) (isASCII bool) {
	return settle(row, cells[:len(row)], ui[:len(row)], back)
}

func settlePlainly(row []grid.Cell, cells []Cell, ui []grid.Cell, back grid.Color) (isASCII bool) {
	cells, ui = cells[:len(row)], ui[:len(row)]
	isASCII = true
	for x := range row {
		cell, over := &cells[x], &ui[x]
		glyph, fg, bg := cell.Glyph, cell.FG.Or(grid.White), cell.BG.Or(back)
		switch {
		case over.Glyph != 0:
			glyph, fg, bg = over.Glyph, over.FG.Or(grid.White), over.BG.Or(bg)
		case glyph == 0 || glyph == ' ' || fg == bg:
			// Some terminals raise the contrast of text, which would show a glyph that has its background's colour.
			glyph, fg = ' ', bg
		}
		to := &row[x]
		to.Glyph, to.FG, to.BG, to.Glow = glyph, fg, bg, false
		if uint32(glyph-' ') > '~'-' ' {
			isASCII = false
		}
	}
	return isASCII
}

package ansi

import (
	"math"
	"slices"

	"github.com/halfcell/halfcell/grid"
)

// glyphCodes numbers the glyphs beyond ASCII.
type glyphCodes struct {
	codes  map[rune]int
	glyphs []glyph // from firstCode on
}

type glyph struct {
	rune  rune
	width int
}

// crowded reports whether so many codes are taken that the next frame might run out.
func (g *glyphCodes) crowded() bool { return len(g.glyphs) > math.MaxUint16/2 }

// anyIn reports whether any of the cells is beyond ASCII.
func (g *glyphCodes) anyIn(cells []cell) bool {
	return len(g.glyphs) > 0 && slices.ContainsFunc(cells, cell.beyondASCII)
}

// codeOf returns the code and width of r, or those of '?' if no cell can show it.
func (g *glyphCodes) codeOf(r rune) (code, width int) {
	if r >= ' ' && r <= '~' {
		return int(r), 1
	}
	if code, ok := g.codes[r]; ok {
		return code, g.glyphs[code-firstCode].width
	}
	code = firstCode + len(g.glyphs)
	width = grid.GlyphWidth(r)
	if width == 0 || code > math.MaxUint16 {
		return '?', 1
	}
	if g.codes == nil {
		g.codes = make(map[rune]int)
	}
	g.codes[r] = code
	g.glyphs = append(g.glyphs, glyph{r, width})
	return code, width
}

// packRow fills cells from row, and reports whether that may have changed any of them.
func (g *glyphCodes) packRow(cells []cell, row []grid.Cell) bool {
	isChanged, isASCII := packASCII(cells, row)
	if !isASCII {
		g.packAny(cells, row)
	}
	return isChanged
}

// packAny fills cells from a row of any glyphs. Half of a wide one becomes a space.
func (g *glyphCodes) packAny(cells []cell, row []grid.Cell) {
	for x := 0; x < len(row); x++ {
		c := row[x]
		code, width := g.codeOf(c.Glyph)
		lacksTail := width == 2 && (x+1 == len(row) || row[x+1].Glyph != grid.Tail)
		if c.Glyph <= 0 || lacksTail {
			code, width = blankCode, 1
		}
		cells[x] = pack(code, c.FG, c.BG)
		if width == 2 {
			x++
			cells[x] = tail
		}
	}
}

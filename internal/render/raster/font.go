package raster

import (
	_ "embed"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/mosaic"
)

// bitmap is a glyph of up to two cells. The top bit of each row is its leftmost pixel.
type bitmap [grid.CellHeight]uint16

const leftmost = 1 << 15

// fill inks the pixels from (x0, y0) up to, but not including, (x1, y1).
func (b *bitmap) fill(x0, y0, x1, y1 int) {
	for y := y0; y < y1; y++ {
		for x := x0; x < x1; x++ {
			b[y] |= leftmost >> x
		}
	}
}

//go:embed font.txt
var fontSheet string

// ownGlyphs returns the glyphs drawn in font.txt, whose first paragraph gives the layout.
var ownGlyphs = sync.OnceValue(func() map[rune]bitmap {
	glyphs := map[rune]bitmap{' ': {}}
	for _, block := range strings.Split(fontSheet, "\n\n")[1:] {
		lines := strings.Split(block, "\n")
		for column, name := range strings.Fields(lines[0]) {
			glyphs[[]rune(name)[0]] = readGlyph(lines[1:], column)
		}
	}
	return glyphs
})

// readGlyph returns one of the glyphs that are drawn side by side, with a space between, in rows.
func readGlyph(rows []string, column int) bitmap {
	var b bitmap
	left := column * (grid.CellWidth + 1)
	for y := range b {
		for x, pixel := range rows[y][left:][:grid.CellWidth] {
			if pixel == '#' {
				b[y] |= leftmost >> x
			}
		}
	}
	return b
}

// Has reports whether the pixel displays have a glyph for r. Where they have none they draw
// a question mark in a block.
func Has(r rune) bool {
	_, ok := findGlyph(r)
	return ok
}

// findGlyph returns the glyph for r from the first source that has one.
func findGlyph(r rune) (b bitmap, found bool) {
	b, found = drawnGlyph(r)
	if !found {
		b, found = borrowedGlyph(r)
	}
	return b, found
}

// drawnGlyph returns the glyph for r if this package draws it itself.
func drawnGlyph(r rune) (b bitmap, found bool) {
	b, found = ownGlyphs()[r]
	if !found {
		b, found = boxGlyph(r)
	}
	if !found {
		b, found = mosaicGlyph(r)
	}
	if !found {
		b, found = accentedGlyph(r)
	}
	return b, found
}

// mosaicGlyph draws the sextants, octants and other tiles of old computers.
func mosaicGlyph(r rune) (b bitmap, ok bool) {
	shape, ok := mosaic.Of(r)
	for y, row := range shape {
		b[y] = uint16(row) << grid.CellWidth // in the left of a bitmap's two cells
	}
	return b, ok
}

// glyphOrStandIn returns the glyph for r, or else the stand-in, centred on the cells of r.
func glyphOrStandIn(r rune) bitmap {
	b, ok := findGlyph(r)
	if ok {
		return b
	}
	b = ownGlyphs()[utf8.RuneError]
	if grid.GlyphWidth(r) == 2 {
		for y := range b {
			b[y] >>= grid.CellWidth / 2
		}
	}
	return b
}

// glyphCache remembers the glyphs that have been drawn. The zero value is ready to use.
type glyphCache struct {
	ascii [utf8.RuneSelf]*bitmap
	other map[rune]*bitmap
}

func (c *glyphCache) get(r rune) *bitmap {
	if r >= 0 && r < utf8.RuneSelf {
		if c.ascii[r] == nil {
			c.ascii[r] = new(glyphOrStandIn(r))
		}
		return c.ascii[r]
	}
	if c.other == nil {
		c.other = map[rune]*bitmap{}
	}
	if c.other[r] == nil {
		c.other[r] = new(glyphOrStandIn(r))
	}
	return c.other[r]
}

// Pixels returns the rows of a glyph of one cell. The top bit of each is its leftmost pixel.
func Pixels(r rune) (rows [grid.CellHeight]uint8) {
	for y, row := range glyphOrStandIn(r) {
		rows[y] = uint8(row >> grid.CellWidth)
	}
	return rows
}

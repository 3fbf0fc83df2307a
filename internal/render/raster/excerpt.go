package raster

import (
	"encoding/binary"
	"unicode/utf8"

	"github.com/halfcell/halfcell/grid"
)

// An excerpt holds some of the borrowed glyphs, in order. Each is its character's distance from the
// one before, as a varint, and then its rows, of two bytes each.

const (
	lastBorrowed = 0xffff // bitmapfont has the Basic Multilingual Plane only
	bitmapBytes  = 2 * grid.CellHeight
)

// Excerpt returns the borrowed glyphs of the wanted characters, for a web page to carry.
func Excerpt(isWanted func(rune) bool) []byte {
	var excerpt []byte
	var previous rune
	for r := rune(utf8.RuneSelf); r <= lastBorrowed; r++ {
		if !isWanted(r) {
			continue
		}
		_, isDrawn := drawnGlyph(r)
		b, isBorrowed := borrowedGlyph(r)
		if isDrawn || !isBorrowed {
			continue
		}
		excerpt = binary.AppendUvarint(excerpt, uint64(r-previous))
		previous = r
		for _, row := range b {
			excerpt = binary.BigEndian.AppendUint16(excerpt, row)
		}
	}
	return excerpt
}

// readExcerpt returns the glyphs of an excerpt, as far as it is whole.
func readExcerpt(excerpt []byte) map[rune]bitmap {
	glyphs := map[rune]bitmap{}
	var r rune
	for {
		distance, size := binary.Uvarint(excerpt)
		if size <= 0 || len(excerpt) < size+bitmapBytes {
			return glyphs
		}
		r += rune(distance)
		var b bitmap
		for y := range b {
			b[y] = binary.BigEndian.Uint16(excerpt[size+2*y:])
		}
		glyphs[r] = b
		excerpt = excerpt[size+bitmapBytes:]
	}
}

package web

import (
	"encoding/binary"
	"unicode/utf8"

	"github.com/halfcell/halfcell/internal/render/raster"
)

// LendFont gives the pixel font the glyphs that the page carries, and has the browser draw any others.
func LendFont() { raster.Lend(Part(GlyphsPart), drawGlyph) }

// drawGlyph calls its namesake in script/glyphs.js.
func drawGlyph(r rune, width int) (rows raster.Rows, ok bool) {
	if !utf8.ValidRune(r) {
		return rows, false
	}
	drawn := Bytes(Call("drawGlyph", r, width))
	_, err := binary.Decode(drawn, binary.BigEndian, rows[:])
	return rows, err == nil
}

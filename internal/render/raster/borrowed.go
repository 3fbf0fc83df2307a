//go:build !js

package raster

import (
	"unicode"

	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/math/fixed"

	"github.com/halfcell/halfcell/grid"
)

// borrowedGlyph takes r from bitmapfont, which unpacks its 1.5 MB on first use.
func borrowedGlyph(r rune) (b bitmap, ok bool) {
	const baseline = 13 // the row under the capitals of font.txt
	width := grid.GlyphWidth(r) * grid.CellWidth
	if width == 0 {
		return b, false
	}
	area, mask, origin, _, ok := bitmapfont.FaceSC.Glyph(fixed.P(0, baseline), r)
	if !ok {
		return b, false
	}
	left := max(width-area.Dx(), 0) / 2
	for y := max(area.Min.Y, 0); y < min(area.Max.Y, grid.CellHeight); y++ {
		for x := range min(area.Dx(), width) {
			_, _, _, alpha := mask.At(origin.X+x, origin.Y+y-area.Min.Y).RGBA()
			if alpha != 0 {
				b[y] |= leftmost >> (left + x)
			}
		}
	}
	// The face has a blank for every character that it lacks.
	return b, b != bitmap{} || unicode.IsSpace(r)
}

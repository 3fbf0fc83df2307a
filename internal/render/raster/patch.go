package raster

import (
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/picture"
)

// Patcher keeps the pixels of a screen, at one to a font pixel, and repaints only the rows of cells
// in which a picture differs from the last. The zero value is ready to use.
type Patcher struct {
	glyphs glyphCache
	band   canvas[uint32] // on the part of pixels that is being painted
	pixels []uint32
	size   grid.Point // in cells

	shown, wanted []uint64 // a digest of what touches each row of cells
	patches       []Patch
}

// Patch is a band of a screen that has changed.
type Patch struct {
	Top int // the first row of pixels
	// Pixels has whole rows. From its lowest byte up, a pixel is red, green, blue and a full alpha.
	Pixels []uint32
}

// Paint makes the screen show p, and returns what has changed, which is valid until the next call.
func (r *Patcher) Paint(p *picture.Picture) []Patch {
	if p.Size != r.size {
		r.size = p.Size
		r.pixels = resize(r.pixels, p.Size.X*cellWidth*p.Size.Y*cellHeight)
		r.Forget()
	}
	r.band.surfaces.blend(p)
	r.digest(p)
	hasChanged := func(row int) bool { return len(r.shown) == 0 || r.shown[row] != r.wanted[row] }
	r.patches = r.patches[:0]
	for row := 0; row < p.Size.Y; row++ {
		first := row
		for row < p.Size.Y && hasChanged(row) {
			row++
		}
		if row > first {
			r.repaint(p, first*cellHeight, row*cellHeight)
		}
	}
	r.shown, r.wanted = r.wanted, r.shown
	return r.patches
}

// Forget makes all of the next picture count as changed.
func (r *Patcher) Forget() { r.shown = r.shown[:0] }

// digest fills wanted. A mark that lies between two rows counts in both.
func (r *Patcher) digest(p *picture.Picture) {
	r.wanted = resize(r.wanted, p.Size.Y)
	fill(r.wanted, stir(0, uint64(p.Back)))
	for i := range p.Marks {
		m := &p.Marks[i]
		top, bottom := int(m.Y), int(m.Y)+cellHeight-1
		if m.Shape != picture.Cell {
			top, bottom = top-picture.ShapeMargin, bottom+picture.ShapeMargin
		}
		if bottom < 0 {
			continue
		}
		mark := stir(uint64(m.Glyph), uint64(uint32(m.X))<<32|uint64(m.Shape)<<24)
		mark = stir(mark, uint64(m.FG)<<32|uint64(m.BG))
		mark = stir(mark, uint64(top)<<32|uint64(uint32(bottom)))
		if m.Halftone {
			mark = stir(mark, 0)
		}
		corners := r.band.surfaces.of(p, i)
		if corners != nil {
			mark = stir(mark, uint64(corners[0])<<32|uint64(corners[1]))
			mark = stir(mark, uint64(corners[2])<<32|uint64(corners[3]))
		}
		for row := max(top, 0) / cellHeight; row <= min(bottom/cellHeight, p.Size.Y-1); row++ {
			r.wanted[row] = stir(r.wanted[row], mark)
		}
	}
}

// stir mixes a value into a digest, so that the order of values matters.
func stir(digest, value uint64) uint64 {
	const oddGoldenRatio = 0x9e3779b97f4a7c15
	digest = (digest ^ value + 1) * oddGoldenRatio
	return digest ^ digest>>32
}

// repaint paints the rows of pixels from top up to, but not including, bottom.
func (r *Patcher) repaint(p *picture.Picture, top, bottom int) {
	width := p.Size.X * cellWidth
	band := &r.band
	band.width, band.height = width, bottom-top
	band.small = r.pixels[top*width : bottom*width]
	band.blendPixels = blendOpaque
	band.paintMarks(p, top, &r.glyphs, opaque)
	r.patches = append(r.patches, Patch{Top: top, Pixels: band.small})
}

func opaque(c grid.Color) uint32 {
	red, green, blue := c.RGB()
	return uint32(red) | uint32(green)<<8 | uint32(blue)<<16 | 0xff<<24
}

// Dot returns how a font pixel is enlarged. It has a character for each pixel of its square, in row
// order: '#' for one that has its colour, and '.' for one that has the picture's Back.
func (s Style) Dot() string {
	dot := ""
	for row := range s.scale() {
		from, to := s.Span(row)
		dot += strings.Repeat(".", from) + strings.Repeat("#", to-from) + strings.Repeat(".", s.scale()-to)
	}
	return dot
}

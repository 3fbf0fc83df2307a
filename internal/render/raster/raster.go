// Package raster turns a picture into pixels, for image files and for terminals that can
// show images.
package raster

import (
	"image"
	"unsafe"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/picture"
)

// The size of a cell, in font pixels.
const cellWidth, cellHeight = grid.CellWidth, grid.CellHeight

// Rasteriser draws pictures. It reuses its memory, so what a method returns is valid until
// the next call. The zero value is ready to use.
type Rasteriser struct {
	glyphs  glyphCache
	triples canvas[[3]byte]
	indices canvas[uint8]
}

// RGB returns the pixels of p in row order, three bytes each.
func (r *Rasteriser) RGB(p *picture.Picture, style Style) []byte {
	r.triples.blendPixels = blendTriples
	triples := r.triples.draw(p, style, &r.glyphs, tripleOf)
	return flatten(triples)
}

func tripleOf(c grid.Color) [3]byte {
	red, green, blue := c.RGB()
	return [3]byte{red, green, blue}
}

// Indexed returns the pixels of p in row order, each as the index of its colour.
func (r *Rasteriser) Indexed(p *picture.Picture, style Style, index func(grid.Color) uint8) []uint8 {
	return r.indices.draw(p, style, &r.glyphs, index)
}

// Image returns p as a new, opaque image.
func Image(p *picture.Picture, style Style) *image.RGBA {
	img := image.NewRGBA(image.Rectangle{Max: style.Size(p.Size)})
	rgb := new(Rasteriser).RGB(p, style)
	for i := range len(rgb) / 3 {
		copy(img.Pix[4*i:], rgb[3*i:3*i+3])
		img.Pix[4*i+3] = 0xff
	}
	return img
}

// flatten views triples as bytes, without a copy.
func flatten(triples [][3]byte) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(triples))), 3*len(triples))
}

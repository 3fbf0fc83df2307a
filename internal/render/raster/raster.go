// Package raster turns a picture into pixels, for image files and for terminals that can
// show images.
package raster

import (
	"image"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/picture"
)

// The size of a cell, in font pixels.
const cellWidth, cellHeight = grid.CellWidth, grid.CellHeight

// Rasteriser draws pictures. It reuses its memory, so what a method returns is valid until
// the next call. The zero value is ready to use.
type Rasteriser struct {
	glyphs  glyphCache
	colors  canvas[uint32] // of opaque pixels
	indices canvas[uint8]

	pairs []pair // of the share that is being stretched
	row   []byte // what that makes
	gap   []byte // a row between dots
	rgb   []byte
}

// RGB returns the pixels of p in row order, three bytes each.
func (r *Rasteriser) RGB(p *picture.Picture, style Style) []byte {
	size := style.Size(p.Size)
	r.rgb = resize(r.rgb, size.X*size.Y*rgbBytes)[:0]
	r.Rows(p, style, func(row []byte, count int) {
		for range count {
			r.rgb = append(r.rgb, row...)
		}
	})
	return r.rgb
}

// Indexed returns the pixels of p in row order, each as the index of its colour.
func (r *Rasteriser) Indexed(p *picture.Picture, style Style, index func(grid.Color) uint8) []uint8 {
	return r.indices.draw(p, style, &r.glyphs, index)
}

// Image returns p as a new, opaque image.
func Image(p *picture.Picture, style Style) *image.RGBA {
	img := image.NewRGBA(image.Rectangle{Max: style.Size(p.Size)})
	rest := img.Pix
	new(Rasteriser).Rows(p, style, func(row []byte, count int) {
		for x := range len(row) / rgbBytes {
			from, to := row[rgbBytes*x:][:rgbBytes], rest[4*x:][:4]
			to[0], to[1], to[2], to[3] = from[0], from[1], from[2], 0xff
		}
		for y := 1; y < count; y++ {
			copy(rest[y*img.Stride:], rest[:img.Stride])
		}
		rest = rest[count*img.Stride:]
	})
	return img
}

// Package raster turns a picture into pixels, for image files and for terminals that can
// show images.
package raster

import (
	"image"
	"math/bits"
	"slices"
	"unsafe"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/picture"
)

// Rasteriser draws pictures. It reuses its memory, so what a method returns is valid until
// the next call. The zero value is ready to use.
type Rasteriser struct {
	glyphs  glyphCache
	triples canvas[[3]byte]
	indices canvas[uint8]
}

// RGB returns the pixels of p in row order, three bytes each.
func (r *Rasteriser) RGB(p *picture.Picture, style Style) []byte {
	return flatten(r.triples.draw(p, style, &r.glyphs, func(c grid.Color) [3]byte {
		red, green, blue := c.RGB()
		return [3]byte{red, green, blue}
	}))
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

// canvas paints marks at one pixel to a font pixel, and then enlarges the result.
type canvas[Pixel comparable] struct {
	width, height int
	small, large  []Pixel
}

func (c *canvas[Pixel]) draw(p *picture.Picture, style Style, glyphs *glyphCache, pixel func(grid.Color) Pixel) []Pixel {
	c.width, c.height = p.Size.X*cellW, p.Size.Y*cellH
	c.small = resize(c.small, c.width*c.height)
	back := pixel(p.Back.Or(grid.Black))
	fill(c.small, back)
	for i := range p.Marks {
		m := &p.Marks[i]
		if m.BG != grid.None {
			c.paintCell(int(m.X), int(m.Y), pixel(m.BG))
		}
		if m.Glyph > ' ' {
			c.paintGlyph(int(m.X), int(m.Y), glyphs.get(m.Glyph), pixel(m.FG.Or(grid.White)))
		}
	}
	if style.scale() == 1 {
		return c.small
	}
	c.enlarge(style, back)
	return c.large
}

func (c *canvas[Pixel]) paintCell(x, y int, color Pixel) {
	from, to := max(x, 0), min(x+cellW, c.width)
	if from >= to {
		return
	}
	cell := [cellW]Pixel{color, color, color, color, color, color, color, color}
	for row := max(y, 0); row < min(y+cellH, c.height); row++ {
		line := c.small[row*c.width:][from:to]
		if len(line) == cellW {
			*(*[cellW]Pixel)(line) = cell
		} else {
			copy(line, cell[:])
		}
	}
}

func (c *canvas[Pixel]) paintGlyph(x, y int, glyph *bitmap, color Pixel) {
	const all = ^uint16(0)
	visible := all >> max(-x, 0) &^ (all >> max(c.width-x, 0))
	for row := max(y, 0); row < min(y+cellH, c.height); row++ {
		last := row*c.width + x + 15
		for ink := glyph[row-y] & visible; ink != 0; ink &= ink - 1 {
			c.small[last-bits.TrailingZeros16(ink)] = color
		}
	}
}

func (c *canvas[Pixel]) enlarge(style Style, back Pixel) {
	scale := style.scale()
	stride := c.width * scale
	c.large = resize(c.large, stride*c.height*scale)
	for y := range c.height {
		source := c.small[y*c.width:][:c.width]
		lastFrom, lastTo := -1, -1
		for row := range scale {
			start := (y*scale + row) * stride
			line := c.large[start:][:stride]
			from, to := style.span(row)
			if from == lastFrom && to == lastTo {
				copy(line, c.large[start-stride:])
			} else {
				stretch(line, source, from, to, back)
				lastFrom, lastTo = from, to
			}
		}
	}
}

// stretch gives each pixel of source an equal share of line, and paints the columns
// from and up to of each share. The rest is back.
func stretch[Pixel comparable](line, source []Pixel, from, to int, back Pixel) {
	fill(line, back)
	if from == to || len(source) == 0 {
		return
	}
	scale := len(line) / len(source)
	blank := [cellW]Pixel{back, back, back, back, back, back, back, back}
	for left := 0; left < len(source); left += cellW {
		cell := (*[cellW]Pixel)(source[left:])
		if *cell == blank {
			continue
		}
		if scale == 2 && from == 0 { // the usual enlargement, in either font
			pairs := (*[2 * cellW]Pixel)(line[2*left:])
			for x, color := range cell {
				pairs[2*x], pairs[2*x+(to-1)&1] = color, color
			}
			continue
		}
		for x, color := range cell {
			share := line[(left+x)*scale:][from:to]
			for i := range share {
				share[i] = color
			}
		}
	}
}

func resize[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

// fill sets all of s to v, by copies that double in length.
func fill[T any](s []T, v T) {
	if len(s) == 0 {
		return
	}
	s[0] = v
	for done := 1; done < len(s); done *= 2 {
		copy(s[done:], s[:done])
	}
}

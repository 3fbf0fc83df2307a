package raster

import (
	"math/bits"
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/picture"
)

// canvas paints marks at one pixel to a font pixel, and then enlarges the result.
type canvas[Pixel comparable] struct {
	width, height int     // of small
	small, large  []Pixel // the picture before and after it is enlarged
	surfaces      surfaces

	// blendPixels, if there is one, is a faster paintSmooth for this kind of pixel, and a cell that it holds.
	blendPixels func(c *canvas[Pixel], x, y int, colors *corners)
}

// draw returns the pixels of p in row order. The function pixel gives the value for each colour.
func (c *canvas[Pixel]) draw(
	p *picture.Picture, style Style, glyphs *glyphCache, pixel func(grid.Color) Pixel,
) []Pixel {
	c.width, c.height = p.Size.X*cellWidth, p.Size.Y*cellHeight
	c.small = resize(c.small, c.width*c.height)
	c.surfaces.blend(p)
	c.paintMarks(p, 0, glyphs, pixel)
	if style.scale() == 1 {
		return c.small
	}
	c.enlarge(style, pixel(p.Back.Or(grid.Black)))
	return c.large
}

// paintMarks fills small with the part of p that starts at a row of pixels. The surfaces must be p's.
func (c *canvas[Pixel]) paintMarks(p *picture.Picture, top int, glyphs *glyphCache, pixel func(grid.Color) Pixel) {
	back := pixel(p.Back.Or(grid.Black))
	fill(c.small, back)
	shapedUntil := 0 // the marks before this one have had their silhouette
	for i := range p.Marks {
		m := &p.Marks[i]
		if m.Shape != picture.Cell && i >= shapedUntil {
			figure := figureAt(p.Marks[i:])
			shapedUntil = i + len(figure)
			c.paintSilhouette(figure, top, glyphs, pixel(m.BG))
		}
		x, y := int(m.X), int(m.Y)-top
		if y <= -cellHeight || y >= c.height {
			continue
		}
		corners := c.surfaces.of(p, i)
		switch {
		case m.BG == grid.None || m.Shape != picture.Cell:
		case corners == nil:
			c.paintCell(x, y, pixel(m.BG))
		case m.Dithered:
			c.paintCell(x, y, back)
			c.paintDots(x, y, corners, pixel)
		case corners.areEqual():
			c.paintCell(x, y, pixel(grid.Color(corners[0]&evenChannels)))
		default:
			c.paintSmooth(x, y, corners, pixel)
		}
		if m.Glyph > ' ' {
			c.paintGlyph(x, y, glyphs.get(m.Glyph), m.Halftone, pixel(m.FG.Or(grid.White)))
		}
	}
}

func (c *canvas[Pixel]) paintCell(x, y int, color Pixel) {
	from, to := max(x, 0), min(x+cellWidth, c.width)
	if from >= to {
		return
	}
	cell := [cellWidth]Pixel{color, color, color, color, color, color, color, color}
	for row := max(y, 0); row < min(y+cellHeight, c.height); row++ {
		line := c.small[row*c.width:][from:to]
		if len(line) == cellWidth {
			*(*[cellWidth]Pixel)(line) = cell // a copy of a fixed size is faster
		} else {
			copy(line, cell[:])
		}
	}
}

func (c *canvas[Pixel]) paintGlyph(x, y int, glyph *bitmap, isHalftone bool, color Pixel) {
	const all = ^uint16(0)
	// The columns of the bitmap that fall on the canvas.
	visible := all >> max(-x, 0) &^ (all >> max(c.width-x, 0))
	masks := [2]uint16{visible, visible} // for the glyph's even rows and its odd ones
	if isHalftone {
		masks = [2]uint16{visible & 0xaaaa, visible & 0x5555}
	}
	for row := max(y, 0); row < min(y+cellHeight, c.height); row++ {
		rightmost := row*c.width + x + 15 // the pixel of the bitmap's lowest bit
		for ink := glyph[row-y] & masks[(row-y)&1]; ink != 0; ink &= ink - 1 {
			c.small[rightmost-bits.TrailingZeros16(ink)] = color
		}
	}
}

// enlarge fills large from small. A row of pixels that is like the one above is copied from it.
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
			from, to := style.Span(row)
			if from == lastFrom && to == lastTo {
				copy(line, c.large[start-stride:])
			} else {
				stretch(line, source, from, to, back)
				lastFrom, lastTo = from, to
			}
		}
	}
}

// stretch gives each pixel of source an equal share of line. In each share, the columns that start
// at from and end before to take the pixel's colour. The rest are back.
func stretch[Pixel comparable](line, source []Pixel, from, to int, back Pixel) {
	fill(line, back)
	if from == to || len(source) == 0 {
		return
	}
	scale := len(line) / len(source)
	blank := [cellWidth]Pixel{back, back, back, back, back, back, back, back}
	for left := 0; left < len(source); left += cellWidth {
		cell := (*[cellWidth]Pixel)(source[left:])
		if *cell == blank {
			continue
		}
		if scale == 2 && from == 0 { // the usual enlargement, in either font
			pairs := (*[2 * cellWidth]Pixel)(line[2*left:])
			for x, color := range cell {
				// If to is 1, both write the first of the pair. The mask saves a bounds check.
				pairs[2*x] = color
				pairs[2*x+(to-1)&1] = color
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

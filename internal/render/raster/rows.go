package raster

import (
	"encoding/binary"
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/picture"
)

// This file enlarges a picture one row at a time, so that the whole of it need never be in memory.

const (
	rgbBytes = 3
	rgbBits  = 1<<24 - 1 // of an opaque pixel
	// A row is written a word at a time. A word holds two pixels, and two bytes that the next one covers.
	wordBytes = 8
)

// Rows calls visit with each row of p's pixels from the top, at three bytes a pixel. Rows that are
// alike and follow each other may come as one, with their count. A row is valid during the call.
func (r *Rasteriser) Rows(p *picture.Picture, style Style, visit func(row []byte, count int)) {
	if p.Size.X == 0 || p.Size.Y == 0 {
		return
	}
	c := &r.colors
	c.blendPixels = blendOpaque
	c.draw(p, Style{}, &r.glyphs, opaque)
	back := opaque(p.Back.Or(grid.Black))
	if style.Font == LED {
		r.dottedRows(style, back, visit)
		return
	}
	for y := 0; y < c.height; {
		source, first := c.row(y), y
		y++
		for y < c.height && slices.Equal(source, c.row(y)) {
			y++
		}
		visit(r.stretch(source, style.share(0), back), (y-first)*style.scale())
	}
}

// dottedRows is the rest of Rows for a font that has gaps between its pixels.
func (r *Rasteriser) dottedRows(style Style, back uint32, visit func(row []byte, count int)) {
	c, scale := &r.colors, style.scale()
	r.gap = append(r.gap[:0], r.stretch(c.row(0), share{width: scale}, back)...)
	for y := range c.height {
		for row := 0; row < scale; {
			s, first := style.share(row), row
			for row < scale && style.share(row) == s {
				row++
			}
			if s.from == s.to {
				visit(r.gap, row-first)
			} else {
				visit(r.stretch(c.row(y), s, back), row-first)
			}
		}
	}
}

func (c *canvas[Pixel]) row(y int) []Pixel { return c.small[y*c.width:][:c.width] }

// share is the pixels that a font pixel has in one row. Those from the column from, and before to,
// take its colour.
type share struct{ width, from, to int }

func (s Style) share(row int) share {
	from, to := s.Span(row)
	return share{s.scale(), from, to}
}

// pair is how two pixels of a share are made from its colour.
type pair struct {
	ink  uint64 // 1 in each pixel that takes the colour
	gaps uint64 // the picture's Back in the others
}

func (p pair) of(color uint32) uint64 { return uint64(color&rgbBits)*p.ink + p.gaps }

// pairAt returns the pair for a column of a share and the next.
func (s share) pairAt(column int, back uint32) (p pair) {
	for i := range 2 {
		if column+i >= s.from && column+i < s.to {
			p.ink |= 1 << (8 * rgbBytes * i)
		} else {
			p.gaps |= uint64(back&rgbBits) << (8 * rgbBytes * i)
		}
	}
	return p
}

// stretch makes the row that source becomes if each of its pixels has that share.
func (r *Rasteriser) stretch(source []uint32, s share, back uint32) []byte {
	length := len(source) * s.width * rgbBytes
	r.row = resize(r.row, length+cellWidth*wordBytes)
	r.pairs = r.pairs[:0]
	for column := 0; column < s.width; column += 2 {
		r.pairs = append(r.pairs, s.pairAt(column, back))
	}
	if len(r.pairs) == 1 {
		stretchNarrow(r.row, source, r.pairs[0], s.width*rgbBytes)
	} else {
		stretchWide(r.row, source, r.pairs, s.width*rgbBytes)
	}
	return r.row[:length]
}

// stretchWide writes two or more pairs for each pixel of source, and starts each pixel step bytes after the last.
func stretchWide(line []byte, source []uint32, pairs []pair, step int) {
	first, second, others := pairs[0], pairs[1], pairs[2:]
	for x, color := range source {
		at := x * step
		start := (*[2*rgbBytes + wordBytes]byte)(line[at : at+2*rgbBytes+wordBytes])
		binary.LittleEndian.PutUint64(start[0:], first.of(color))
		binary.LittleEndian.PutUint64(start[2*rgbBytes:], second.of(color))
		for i, p := range others {
			binary.LittleEndian.PutUint64(line[at+(2+i)*2*rgbBytes:], p.of(color))
		}
	}
}

// stretchNarrow is stretchWide for one pair, as at the usual scales. It takes a cell at a time.
func stretchNarrow(line []byte, source []uint32, p pair, step int) {
	step &= wordBytes - 1 // which changes nothing, and spares the bounds checks
	for ; len(source) >= cellWidth; source = source[cellWidth:] {
		cell := (*[cellWidth * wordBytes]byte)(line)
		put := func(x int) { binary.LittleEndian.PutUint64(cell[x*step:], p.of(source[x])) }
		put(0)
		put(1)
		put(2)
		put(3)
		put(4)
		put(5)
		put(6)
		put(7)
		line = line[cellWidth*step:]
	}
}

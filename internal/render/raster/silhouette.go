package raster

import (
	"math"
	"math/bits"

	"github.com/halfcell/halfcell/internal/render/picture"
)

// This file paints the backgrounds that take the shape of their glyphs.

// figureAt returns the marks that share a silhouette with the first, whose Shape is not Cell.
func figureAt(marks []picture.Mark) []picture.Mark {
	n := 1
	for n < len(marks) && marks[n].Shape != picture.Cell && marks[n].BG == marks[0].BG {
		n++
	}
	return marks[:n]
}

// paintSilhouette paints the background of a figure. top is the picture's row at the top of the canvas.
func (c *canvas[Pixel]) paintSilhouette(figure []picture.Mark, top int, glyphs *glyphCache, color Pixel) {
	for len(figure) > 0 {
		n := 1
		for n < len(figure) && figure[n].Y == figure[0].Y && figure[n].X == figure[n-1].X+cellWidth {
			n++
		}
		for row, ink := range inkSpans(figure[:n], glyphs) {
			if ink.left <= ink.right {
				c.paintAround(ink, int(figure[0].Y)+row-top, color)
			}
		}
		figure = figure[n:]
	}
}

// inkSpan is the first and the last pixel of a row that have ink. If none has, left is past right.
type inkSpan struct{ left, right int }

// inkSpans returns the span of each row of pixels, for marks that stand side by side.
func inkSpans(run []picture.Mark, glyphs *glyphCache) (spans [cellHeight]inkSpan) {
	for row := range spans {
		spans[row] = inkSpan{left: math.MaxInt32, right: math.MinInt32}
	}
	for i := range run {
		for row, ink := range glyphs.get(run[i].Glyph) {
			if run[i].Shape == picture.Badge {
				ink |= 0xff << cellWidth
			}
			if ink != 0 {
				span := &spans[row]
				span.left = min(span.left, int(run[i].X)+bits.LeadingZeros16(ink))
				span.right = max(span.right, int(run[i].X)+15-bits.TrailingZeros16(ink))
			}
		}
	}
	return spans
}

// paintAround paints a span in row y, and a margin with round corners about it.
func (c *canvas[Pixel]) paintAround(ink inkSpan, y int, color Pixel) {
	const margin = picture.ShapeMargin
	for row := max(y-margin, 0); row <= min(y+margin, c.height-1); row++ {
		reach := margin
		if row == y-margin || row == y+margin {
			reach--
		}
		from, to := max(ink.left-reach, 0), min(ink.right+reach+1, c.width)
		if from < to {
			fill(c.small[row*c.width:][from:to], color)
		}
	}
}

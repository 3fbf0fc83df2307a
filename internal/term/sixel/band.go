package sixel

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/raster"
)

// bandHeight is the number of rows of pixels that one line of sixels holds.
const bandHeight = 6

// band is the part of a picture in one line of sixels. Its font pixels are not enlarged until they have
// been sorted by colour, since there are far fewer of them than of the screen's.
type band struct {
	lines        [bandHeight][]uint8 // the font pixels that each row goes through
	rows         byte                // a bit for each row that the picture has, from the lowest
	width, scale int                 // in font pixels, and the pixels to each of them
	strips       []strip
}

// strip is some columns of a font pixel that are alike. The LED font's gaps are in no strip.
type strip struct {
	left, width int
	rows        byte // a bit for each row of the band in which they have its colour
}

// cut makes b the band that starts at a row of the screen. pixels is the picture at scale 1, of that width.
func (b *band) cut(pixels []uint8, width int, style raster.Style, top int) {
	b.width, b.scale = width, style.Size(grid.Pt(1, 1)).X/grid.CellWidth
	height := min(len(pixels)/width*b.scale-top, bandHeight)
	b.rows = 1<<height - 1
	for y := range b.lines {
		// A short last band repeats its last line, which is in no strip.
		b.lines[y] = pixels[(top+min(y, height-1))/b.scale*width:][:width]
	}
	b.strips = b.strips[:0]
	var last byte
	for column := range b.scale {
		var rows byte
		for y := range height {
			from, to := style.Span((top + y) % b.scale)
			if column >= from && column < to {
				rows |= 1 << y
			}
		}
		switch rows {
		case 0:
		case last:
			b.strips[len(b.strips)-1].width++
		default:
			b.strips = append(b.strips, strip{left: column, width: 1, rows: rows})
		}
		last = rows
	}
}

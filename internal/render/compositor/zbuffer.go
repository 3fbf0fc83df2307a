package compositor

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
)

// A slot is half a cell each way, which is 32 pixels.
const (
	slotWidth  = grid.CellWidth / 2
	slotHeight = grid.CellHeight / 2
	slotMargin = 6 // slots kept around the view

	// Shifting by these divides by the width and the height, and rounds down even below zero.
	slotShiftX = 2
	slotShiftY = 3
)

// zbuffer records, as cells arrive from front to back, the pixel positions at which a glyph
// would be hidden. Each slot is a mask with a bit for each of its pixels. A glyph's position
// picks its slot, and its offset inside the slot picks the bit.
type zbuffer struct {
	slots  []uint32
	stride int // slots in a row
}

// footprint is the positions that one cell hides, as masks for the 3x3 slots around its own.
// Every cell of a piece has the same offset inside its slot, and so the same footprint.
type footprint struct {
	masks [3][3]uint32
	own   uint32 // the bit of the cell's own position
}

// footprintAt returns the footprint of a cell whose top-left corner is at the given pixel.
func footprintAt(pixel grid.Point) footprint {
	offsetX, offsetY := pixel.X&(slotWidth-1), pixel.Y&(slotHeight-1)
	const everyRow = 0x11111111                 // multiplying by it copies the first row of a mask to the others
	left := uint32(1<<offsetX-1) * everyRow     // the columns before the offset
	above := uint32(1<<(offsetY*slotWidth) - 1) // the rows before the offset
	f := footprint{own: 1 << (offsetY*slotWidth + offsetX)}
	for y, rows := range [3]uint32{^above, ^uint32(0), above} {
		for x, columns := range [3]uint32{^left, ^uint32(0), left} {
			f.masks[y][x] = rows & columns
		}
	}
	return f
}

func (z *zbuffer) reset(view grid.Point) {
	z.stride = 2*view.X + 2*slotMargin
	n := z.stride * (2*view.Y + 2*slotMargin)
	z.slots = slices.Grow(z.slots[:0], n)[:n]
	clear(z.slots)
}

// add records an opaque cell at a pixel, and reports whether a nearer one hides it.
func (z *zbuffer) add(at grid.Point, f *footprint) (hidden bool) {
	slot := (at.Y>>slotShiftY+slotMargin)*z.stride + at.X>>slotShiftX + slotMargin
	hidden = z.slots[slot]&f.own != 0
	for y := range f.masks {
		row := z.slots[slot+(y-1)*z.stride-1:][:3]
		row[0] |= f.masks[y][0]
		row[1] |= f.masks[y][1]
		row[2] |= f.masks[y][2]
	}
	return hidden
}

package compositor

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/picture"
)

// Marks composes the stack for a pixel display, and appends the result to marks in painting
// order, back to front.
func (s *Stack) Marks(marks []picture.Mark, shade Shader) []picture.Mark {
	s.zbuffer.reset(s.view)
	first := len(marks)
	for _, next := range slices.Backward(s.backToFront()) {
		marks = s.mark(marks, &s.placed[next.index], shade)
	}
	slices.Reverse(marks[first:])
	return marks
}

// mark appends a piece's marks, last cell first, and adds its cells to the z-buffer.
func (s *Stack) mark(marks []picture.Mark, p *placed, shade Shader) []picture.Mark {
	bounds := p.art.Bounds()
	// Cells up to two outside the view can still hide one that reaches into it.
	r := bounds.Intersect(grid.Rect{Max: s.view}.Inset(-2).Sub(grid.Pt(p.pixel.X>>3, p.pixel.Y>>4)))
	footprint := footprintAt(p.pixel)
	width, height := s.view.X*grid.CellWidth, s.view.Y*grid.CellHeight
	for y := r.Max.Y - 1; y >= r.Min.Y; y-- {
		row := p.art.Row(y)
		for x := r.Max.X - 1; x >= r.Min.X; x-- {
			c := row[x-bounds.Min.X]
			if c.Glyph == 0 {
				continue
			}
			at := p.pixel.Add(grid.Pt(x*grid.CellWidth, y*grid.CellHeight))
			hidden := s.zbuffer.add(at, &footprint)
			if hidden || c.Glyph == grid.Tail {
				c.Glyph = ' '
			}
			inView := at.X > -grid.CellWidth && at.Y > -grid.CellHeight && at.X < width && at.Y < height
			if !inView || c.Glyph == ' ' && c.BG == grid.None {
				continue
			}
			m := picture.Mark{X: int32(at.X), Y: int32(at.Y), Glyph: c.Glyph, FG: c.FG.Or(grid.White), BG: c.BG, Depth: int32(p.depth)}
			share := p.lightFor(c)
			if share != 0 {
				m.FG = shade(m.FG, at, share)
				if m.BG != grid.None {
					m.BG = shade(m.BG, at, share)
				}
			}
			marks = append(marks, m)
		}
	}
	return marks
}

// A slot is half a cell each way, which is 32 pixels.
const (
	slotWidth  = grid.CellWidth / 2
	slotHeight = grid.CellHeight / 2
	slotMargin = 6 // slots kept around the view
)

// zbuffer records, as cells arrive from front to back, the pixel positions at which a glyph
// would be hidden. Each slot is a mask with a bit for each of its pixels. A glyph's position
// picks its slot, and its offset inside the slot picks the bit.
type zbuffer struct {
	slots  []uint32
	stride int
}

// footprint is the positions that one cell hides, as masks for the 3x3 slots around its own.
// Every cell of a piece has the same offset inside its slot, and so the same footprint.
type footprint struct {
	masks [3][3]uint32
	own   uint32 // the bit of the cell's own position
}

func footprintAt(pixel grid.Point) footprint {
	offsetX, offsetY := pixel.X&(slotWidth-1), pixel.Y&(slotHeight-1)
	const everyRow = 0x11111111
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
	slot := (at.Y>>3+slotMargin)*z.stride + at.X>>2 + slotMargin
	hidden = z.slots[slot]&f.own != 0
	for y := range f.masks {
		row := z.slots[slot+(y-1)*z.stride-1:][:3]
		row[0] |= f.masks[y][0]
		row[1] |= f.masks[y][1]
		row[2] |= f.masks[y][2]
	}
	return hidden
}

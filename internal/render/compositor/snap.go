package compositor

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/layers"
)

// Snap composes the stack for the text display, inside a window of the view. With every piece on whole
// cells the overlap rule comes down to the nearest cell winning. Where there is no art, a cell is transparent.
//
// It returns all the cells of the view, row by row and unlit, in memory that lasts until the next call.
func (s *Stack) Snap(window grid.Rect) []Cell {
	count := s.view.X * s.view.Y
	s.cells = slices.Grow(s.cells[:0], count)[:count]
	clear(s.cells)
	window = window.Intersect(grid.Rect{Max: s.view})
	for _, next := range s.order.backToFront() {
		p := &s.placed[next]
		art := s.snapped(p)
		shown := art.Bounds().Add(p.cell).Intersect(window)
		if !shown.Empty() {
			corner := shown.Min.Y*s.view.X + shown.Min.X
			paint(s.cells[corner:], s.view.X, art, shown.Sub(p.cell), brushOf(p.light, p.role))
		}
	}
	return s.cells
}

// brush is the coats that a piece gives to the cells that have a background. Those that have none take
// only the front coat, without its flag.
type brush struct {
	front, back               coat
	glowingFront, glowingBack coat
}

func brushOf(share grid.Fixed, role layers.Role) brush {
	lit := coatOf(share, role)
	return brush{
		front:        lit | withBackground,
		back:         lit,
		glowingFront: coatOf(0, role) | withBackground,
		glowingBack:  coatOf(0, layers.Plain),
	}
}

// paintPlainly draws a part of some art over the cells behind it, whose rows are stride apart. The part
// is not empty, and is inside the art's bounds. A cell with no background keeps the one behind.
func paintPlainly(cells []Cell, stride int, art *grid.Grid, part grid.Rect, b brush) {
	skipped := part.Min.X - art.Bounds().Min.X
	for y := range part.Dy() {
		from := art.Row(part.Min.Y + y)[skipped:][:part.Dx()]
		paintRow(cells[y*stride:], from, &b)
	}
}

func paintRow(row []Cell, from []grid.Cell, b *brush) {
	row = row[:len(from)]
	for x := range from {
		c := &from[x]
		if c.Glyph == 0 {
			continue
		}
		front, back := b.front, b.back
		if c.Glow {
			front, back = b.glowingFront, b.glowingBack
		}
		to := &row[x]
		to.Glyph, to.FG = c.Glyph, c.FG
		if c.BG == grid.None {
			to.front = front &^ withBackground
		} else {
			to.BG, to.front, to.back = c.BG, front, back
		}
	}
}

package compositor

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/picture"
)

// Shifting a pixel position by these gives its cell, rounded down even below zero.
const cellShiftX, cellShiftY = 3, 4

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
	nearView := grid.Rect{Max: s.view}.Inset(-2)
	corner := grid.Pt(p.pixel.X>>cellShiftX, p.pixel.Y>>cellShiftY)
	area := bounds.Intersect(nearView.Sub(corner))
	footprint := footprintAt(p.pixel)
	width, height := s.view.X*grid.CellWidth, s.view.Y*grid.CellHeight
	for y := area.Max.Y - 1; y >= area.Min.Y; y-- {
		row := p.art.Row(y)
		for x := area.Max.X - 1; x >= area.Min.X; x-- {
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
			m := picture.Mark{
				X:     int32(at.X),
				Y:     int32(at.Y),
				Glyph: c.Glyph,
				FG:    c.FG.Or(grid.White),
				BG:    c.BG,
				Depth: int32(p.depth),
			}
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

package compositor

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/picture"
	"github.com/halfcell/halfcell/internal/render/stylist"
	"github.com/halfcell/halfcell/layers"
)

// Shifting a pixel position by these gives its cell, rounded down even below zero.
const cellShiftX, cellShiftY = 3, 4

// SetStylist has Marks style what it returns.
func (s *Stack) SetStylist(styles *stylist.Stylist) {
	s.stylist = nil
	if styles.ChangesPixels() {
		s.stylist = styles
	}
}

// Marks composes the stack for a pixel display, and appends the result to marks in painting
// order, back to front.
func (s *Stack) Marks(marks []picture.Mark, shade Shader) []picture.Mark {
	s.zbuffer.reset(s.view)
	first := len(marks)
	for _, next := range slices.Backward(s.order.backToFront()) {
		marks = s.mark(marks, &s.placed[next], shade)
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
	isStyled := s.stylist != nil && p.role != layers.Plain
	hasPaper := isStyled && s.stylist.HasPaper(p.role)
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
			if !inView || c.Glyph == ' ' && c.BG == grid.None && !hasPaper {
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
				if m.Glyph != ' ' || !isStyled {
					m.FG = shade(m.FG, at, share)
				}
				if m.BG != grid.None {
					m.BG = shade(m.BG, at, share)
				}
			}
			if isStyled {
				s.stylist.Mark(&m, p.role, s.unlit(p, c, x, y))
				if hasPaper && c.BG == grid.None {
					m.Shape = p.shape()
				}
			}
			marks = append(marks, m)
		}
	}
	return marks
}

// shape returns the form of the piece's paper. A letter that stands for someone would be lost in its
// own outline, so it gets a badge.
func (p *placed) shape() picture.Shape {
	isSomeone := p.role == layers.Hero || p.shader != nil
	if isSomeone && p.art.Size() == grid.Pt(1, 1) {
		return picture.Badge
	}
	return picture.Silhouette
}

// unlit returns the background of cell c, which is at (x, y) of a piece, before any light or shader.
// It is None for a cell that glows.
func (s *Stack) unlit(p *placed, c grid.Cell, x, y int) grid.Color {
	if p.unshaded > 0 {
		c = s.shading.sources[p.unshaded-1].At(x, y)
	}
	if c.Glow {
		return grid.None
	}
	return c.BG
}

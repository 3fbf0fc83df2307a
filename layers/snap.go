package layers

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
)

// lightShares is how much light a cell's glyph and its background take. They can come from
// different layers.
type lightShares struct{ glyph, background grid.Fixed }

// Snap composes the stack for the text display into dst, which has the size of the view.
// With every piece on whole cells the overlap rule comes down to the nearest cell winning.
// Where there is no art, dst is left transparent.
func (s *Stack) Snap(dst grid.Grid, shade Shader) {
	s.sortBackToFront()
	n := s.view.X * s.view.Y
	s.shares = slices.Grow(s.shares[:0], n)[:n]
	dst.Fill(grid.Cell{})
	for i := range s.placed {
		s.paint(dst, &s.placed[i])
	}
	for y := range s.view.Y {
		row, shares := dst.Row(y), s.shares[y*s.view.X:]
		for x := range row {
			c := &row[x]
			if c.Glyph == 0 {
				continue
			}
			pixel := grid.Pt(x*grid.CellWidth, y*grid.CellHeight)
			c.FG = c.FG.Or(grid.White)
			if c.Glyph != ' ' && shares[x].glyph != 0 {
				c.FG = shade(c.FG, pixel, shares[x].glyph)
			}
			if c.BG != grid.None && shares[x].background != 0 {
				c.BG = shade(c.BG, pixel, shares[x].background)
			}
		}
	}
}

func (s *Stack) paint(dst grid.Grid, p *placed) {
	bounds := p.snapped.Bounds()
	r := bounds.Add(p.cell).Intersect(grid.Rect{Max: s.view})
	for y := r.Min.Y; y < r.Max.Y; y++ {
		from := p.snapped.Row(y - p.cell.Y)[r.Min.X-p.cell.X-bounds.Min.X:][:r.Dx()]
		to := dst.Row(y)[r.Min.X:][:len(from)]
		shares := s.shares[y*s.view.X+r.Min.X:][:len(from)]
		for x := range from {
			c := &from[x]
			if c.Glyph == 0 {
				continue
			}
			share := p.lightFor(*c)
			to[x].Glyph, to[x].FG, shares[x].glyph = c.Glyph, c.FG, share
			if c.BG != grid.None {
				to[x].BG, shares[x].background = c.BG, share
			}
		}
	}
}

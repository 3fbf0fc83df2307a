package compositor

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
)

// Shares is how much light a cell's glyph and its background take. They can come from
// different layers.
type Shares struct{ Glyph, Background grid.Fixed }

// Snap composes the stack for the text display into dst, which has the size of the view.
// With every piece on whole cells the overlap rule comes down to the nearest cell winning.
// Where there is no art, dst is left transparent.
//
// The colours are unlit. Snap returns the shares of those that dst has, row by row, in memory
// that lasts until the next call.
func (s *Stack) Snap(dst grid.Grid) []Shares {
	n := s.view.X * s.view.Y
	s.shares = slices.Grow(s.shares[:0], n)[:n]
	dst.Fill(grid.Cell{})
	s.rows = s.rows[:0]
	for y := range s.view.Y {
		s.rows = append(s.rows, dst.Row(y))
	}
	for _, next := range s.backToFront() {
		s.paint(&s.placed[next.index])
	}
	return s.shares
}

func (s *Stack) paint(p *placed) {
	bounds := p.snapped.Bounds()
	r := bounds.Add(p.cell).Intersect(grid.Rect{Max: s.view})
	for y := r.Min.Y; y < r.Max.Y; y++ {
		from := p.snapped.Row(y - p.cell.Y)[r.Min.X-p.cell.X-bounds.Min.X:][:r.Dx()]
		to := s.rows[y][r.Min.X:][:len(from)]
		shares := s.shares[y*s.view.X+r.Min.X:][:len(from)]
		for x := range from {
			c := &from[x]
			if c.Glyph == 0 {
				continue
			}
			share := p.lightFor(*c)
			to[x].Glyph, to[x].FG, shares[x].Glyph = c.Glyph, c.FG, share
			if c.BG != grid.None {
				to[x].BG, shares[x].Background = c.BG, share
			}
		}
	}
}

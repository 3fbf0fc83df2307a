package compositor

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/stylist"
	"github.com/halfcell/halfcell/layers"
)

// Shares is how much light a cell's glyph and its background take. They can come from
// different layers.
type Shares struct{ Glyph, Background grid.Fixed }

// Snap composes the stack for the text display into dst, which has the size of the view.
// With every piece on whole cells the overlap rule comes down to the nearest cell winning.
// Where there is no art, dst is left transparent.
//
// The colours are unlit. Snap returns the shares of light for the cells of dst, row by row, in
// memory that lasts until the next call.
func (s *Stack) Snap(dst grid.Grid) []Shares {
	n := s.view.X * s.view.Y
	s.shares = slices.Grow(s.shares[:0], n)[:n]
	if s.stylist != nil {
		s.roles = slices.Grow(s.roles[:0], n)[:n]
	}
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

// Roles returns those of the cells of the last Snap that are not transparent, row by row. They are
// known only if there was a stylist.
func (s *Stack) Roles() []stylist.Roles { return s.roles }

// paint draws a piece over those behind it. A cell with no background keeps the one behind.
func (s *Stack) paint(p *placed) {
	bounds := p.snapped.Bounds()
	inView := bounds.Add(p.cell).Intersect(grid.Rect{Max: s.view})
	for y := inView.Min.Y; y < inView.Max.Y; y++ {
		from := p.snapped.Row(y - p.cell.Y)[inView.Min.X-p.cell.X-bounds.Min.X:][:inView.Dx()]
		to := s.rows[y][inView.Min.X:][:len(from)]
		shares := s.shares[y*s.view.X+inView.Min.X:][:len(from)]
		if s.stylist != nil {
			p.paintWithRoles(from, to, shares, s.roles[y*s.view.X+inView.Min.X:])
			continue
		}
		for x := range from {
			c := &from[x]
			if c.Glyph == 0 {
				continue
			}
			share := p.lightFor(*c)
			to[x].Glyph = c.Glyph
			to[x].FG = c.FG
			shares[x].Glyph = share
			if c.BG != grid.None {
				to[x].BG = c.BG
				shares[x].Background = share
			}
		}
	}
}

// paintWithRoles is paint for one row, and notes the roles too. It stands apart so that art with no
// styles pays nothing for them.
func (p *placed) paintWithRoles(from, to []grid.Cell, shares []Shares, roles []stylist.Roles) {
	to, shares, roles = to[:len(from)], shares[:len(from)], roles[:len(from)]
	for x := range from {
		c := &from[x]
		switch {
		case c.Glyph == 0:
		case c.BG == grid.None:
			to[x].Glyph, to[x].FG = c.Glyph, c.FG
			shares[x].Glyph = p.lightFor(*c)
			roles[x].Glyph, roles[x].AreOfOneCell = p.role, false
		case c.Glow:
			to[x] = grid.Cell{Glyph: c.Glyph, FG: c.FG, BG: c.BG}
			shares[x] = Shares{}
			roles[x] = stylist.Roles{Glyph: p.role, Background: layers.Plain, AreOfOneCell: true}
		default:
			to[x] = *c
			shares[x] = Shares{Glyph: p.light, Background: p.light}
			roles[x] = stylist.Roles{Glyph: p.role, Background: p.role, AreOfOneCell: true}
		}
	}
}

package motion

import "github.com/halfcell/halfcell/grid"

// walk goes the way that the body faces, or the way that the player steers.
type walk struct {
	stride
	ledges bool // stop at the end of the floor
}

func newWalk(speed grid.Fixed) Controller { return &walk{stride: newStride(speed)} }

func (c *walk) Params() []Param {
	return append(c.stride.Params(), Param{Name: "ledges", Flag: &c.ledges})
}

func (*walk) Start(*Space, *Body) {}

func (c *walk) Step(s *Space, b *Body) {
	if c.steer {
		c.steerOrCoast(s, b)
	} else {
		c.accelerate(s, b, grid.Int(int(b.Facing)))
	}
	if c.ledges {
		s.stopAtLedge(b)
	}
	s.Fall(b)
	s.slide(b, c.steer)
}

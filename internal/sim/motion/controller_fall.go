package motion

import "github.com/halfcell/halfcell/grid"

// fall leaves a body to gravity and friction, unless the player steers it. It can bounce.
type fall struct {
	stride
	bounce grid.Fixed // the share of its speed that it keeps off a wall, a floor or a ceiling
}

const (
	maxBounce = 2 * grid.One
	// leastRebound is the speed, in rows a second, under which a body stops bouncing on a floor.
	leastRebound = 6 * grid.One
)

func newFall(speed grid.Fixed) Controller { return &fall{stride: newStride(speed)} }

func (c *fall) Params() []Param {
	return append(c.stride.Params(), Param{Name: "bounce", Number: &c.bounce})
}

func (*fall) Start(*Space, *Body) {}

func (c *fall) Step(s *Space, b *Body) {
	c.steerOrCoast(s, b)
	s.Fall(b)
	before := b.Vel
	s.slide(b, c.steer)

	kept := min(c.bounce.Abs(), maxBounce)
	if b.Vel.X == 0 {
		b.Vel.X = -before.X.Mul(kept)
	}
	rebound := before.Y.Mul(kept) // upwards
	offFloor := b.grounded && rebound > leastRebound
	offCeiling := rebound < 0 && b.raised.Has(Ceiling)
	if offFloor || offCeiling {
		b.Vel.Y = -rebound
	}
}

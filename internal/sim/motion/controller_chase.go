package motion

import "github.com/halfcell/halfcell/grid"

// chase makes for the body's target, through the air or along the ground.
type chase struct {
	speed  grid.Fixed // columns a second
	accel  grid.Fixed // columns a second squared, or 0 for the default
	ground bool       // it walks, and stops at ledges
}

const (
	// chaseRunUpTicks is how long a chaser takes to reach full speed, unless it is given an acceleration.
	chaseRunUpTicks = 20
	// caughtDistance is how near to its target a chaser has arrived, in columns.
	caughtDistance = grid.One
)

func newChase(speed grid.Fixed) Controller { return &chase{speed: speed} }

func (c *chase) Params() []Param {
	return []Param{
		{Name: "speed", Number: &c.speed},
		{Name: "accel", Number: &c.accel},
		{Name: "ground", Flag: &c.ground},
	}
}

func (*chase) Start(*Space, *Body) {}

func (c *chase) Step(s *Space, b *Body) {
	gap := s.Host.Target(b).Centre().Sub(b.Centre())
	if c.ground {
		gap.Y = 0
	}
	wanted := ScaleTo(gap, c.speed)
	if Distance(gap) < caughtDistance {
		wanted = grid.Vec{}
		b.Raise(Arrived)
	}
	b.Face(Sign(wanted.X))
	accel := accelPerTick(c.accel, c.speed, chaseRunUpTicks)
	if !c.ground {
		s.glide(b, wanted, accel)
		return
	}
	b.Vel.X = Approach(b.Vel.X, wanted.X, accel)
	s.stopAtLedge(b)
	s.Fall(b)
	s.Slide(b)
}

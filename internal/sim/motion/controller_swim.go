package motion

import "github.com/halfcell/halfcell/grid"

// swim goes forwards, or as the player steers, and floats up to just under the surface. Out of
// water it falls.
type swim struct {
	speed grid.Fixed // columns a second
	accel grid.Fixed // columns a second squared, or 0 for the default
	float grid.Fixed // rows a second
	steer bool
}

const (
	defaultFloat = 2 * grid.One
	// strokeTicks is how long a swimmer takes to reach full speed, unless it is given an acceleration.
	strokeTicks = 8
)

func newSwim(speed grid.Fixed) Controller { return &swim{speed: speed / 2, float: defaultFloat} }

func (c *swim) Params() []Param {
	return []Param{
		{Name: "speed", Number: &c.speed},
		{Name: "accel", Number: &c.accel},
		{Name: "float", Number: &c.float},
		{Name: "steer", Flag: &c.steer},
	}
}

func (*swim) Start(*Space, *Body) {}

func (c *swim) Step(s *Space, b *Body) {
	if !b.InWater() {
		s.Fall(b)
		s.Slide(b)
		return
	}
	wanted := b.Forwards(c.speed, 0)
	if c.steer {
		s.effort.steers = true
		b.Face(s.Steering.Direction())
		wanted = s.steeredVelocity(c.speed)
	}
	if wanted.Y == 0 {
		wanted.Y = -c.float
	}
	// Water brakes a dive harder than a stroke can.
	b.Vel.Y -= (b.Vel.Y - wanted.Y) / strokeTicks

	// A swimmer never rises past the depth at which it floats, and sinks gently back to it.
	toDraught := s.toDraught(b)
	b.Vel.Y = max(b.Vel.Y, min(toDraught, 0))
	wanted.Y = max(wanted.Y, min(toDraught, c.float.Abs()))

	b.AirTicks = 0
	b.steerTowards(wanted, accelPerTick(c.accel, c.speed, strokeTicks))
	flow := s.flow(b)
	flow.Y = s.lift(b, toDraught)
	s.slideIn(b, flow, false)
}

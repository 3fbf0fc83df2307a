package motion

import (
	"cmp"

	"github.com/halfcell/halfcell/grid"
)

// fly keeps its velocity. If it is given a speed it sets off forwards. It can also go as the
// player steers.
type fly struct {
	speed grid.Fixed // columns a second, or 0 if none was given
	accel grid.Fixed // columns a second squared, or 0 for the default
	steer bool
}

func newFly(grid.Fixed) Controller { return &fly{} }

func (c *fly) Params() []Param {
	return []Param{
		{Name: "speed", Number: &c.speed},
		{Name: "accel", Number: &c.accel},
		{Name: "steer", Flag: &c.steer},
	}
}

func (c *fly) Start(_ *Space, b *Body) {
	if c.speed != 0 && !c.steer {
		b.Vel = b.Forwards(c.speed, 0)
	}
}

func (c *fly) Step(s *Space, b *Body) {
	if !c.steer {
		s.Slide(b)
		return
	}
	speed := cmp.Or(c.speed, b.Physique.Speed)
	b.AirTicks = 0
	s.effort.steers = true
	b.Face(s.Steering.Direction())
	s.glide(b, s.steeredVelocity(speed), accelPerTick(c.accel, speed, runUpTicks))
}

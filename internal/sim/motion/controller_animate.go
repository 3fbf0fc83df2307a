package motion

import "github.com/halfcell/halfcell/grid"

// animate moves a body as each frame of its animation says, so that its feet do not slide.
type animate struct {
	ledges bool // stop at the end of the floor
}

func newAnimate(grid.Fixed) Controller { return &animate{} }

func (c *animate) Params() []Param { return []Param{{Name: "ledges", Flag: &c.ledges}} }

// Start has the animation chosen at once, so that the one before it does not make the first step.
func (*animate) Start(s *Space, b *Body) { s.Host.BeginAnimation(b) }

func (c *animate) Step(s *Space, b *Body) {
	step := s.Host.AnimationStep(b)
	b.Vel.X = perSecond(b.Forwards(step.X, 0)).X
	if c.ledges {
		s.stopAtLedge(b)
	}
	if step.Y != 0 {
		s.shove(b, grid.Vec{Y: step.Y})
	}
	s.Fall(b)
	s.Slide(b)
}

package motion

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// inheriting gives a controller the parameter "inherit". With it, a body that leaves a platform
// takes the platform's speed along.
//
// The sideways speed becomes the body's Drift, which steering does not wear away, so that a jump
// goes as it would if the platform stood still. An upward speed is added to the body's own, for
// gravity to take back. A downward one is left behind, so that a jump always has its height.
type inheriting struct {
	Controller
	asked bool
}

func withInherit(construct func(speed grid.Fixed) Controller) func(speed grid.Fixed) Controller {
	return func(speed grid.Fixed) Controller { return &inheriting{Controller: construct(speed)} }
}

// Inherits reports whether a controller keeps a body's Drift. Its owner clears that for any other.
func Inherits(c Controller) bool {
	wrapped, ok := c.(*inheriting)
	return ok && wrapped.asked
}

func (c *inheriting) Params() []Param {
	return append(c.Controller.Params(), Param{Name: "inherit", Flag: &c.asked})
}

func (c *inheriting) Start(s *Space, b *Body) {
	carrier := b.Carrier
	c.Controller.Start(s, b)
	c.takeSpeed(s, b, carrier)
}

func (c *inheriting) Step(s *Space, b *Body) {
	carrier := b.Carrier
	c.Controller.Step(s, b)
	c.takeSpeed(s, b, carrier)
}

// takeSpeed gives a body the speed of the carrier that it had, if it has since taken to the air.
func (c *inheriting) takeSpeed(s *Space, b *Body, carrier ID) {
	if !c.asked || b.grounded || b.raised.Has(Crushed) {
		return
	}
	platform := s.body(carrier)
	if platform == nil {
		return
	}
	speed := perSecond(platform.Moved)
	b.Drift = speed.X
	b.Vel.Y = gridkit.LimitSpeed(b.Vel.Y + min(speed.Y, 0))
}

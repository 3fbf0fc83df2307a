package motion

import "github.com/halfcell/halfcell/grid"

// swing hangs from the rope of the body's holder, which is the pivot. It keeps the speed that it
// arrives with, and leaves with the speed that it has. Left and right pump; up and down climb.
type swing struct {
	pump  grid.Fixed // columns a second squared
	speed grid.Fixed // of climbing, in rows a second
}

const (
	defaultPump      = 40 * grid.One
	defaultRopeClimb = 8 * grid.One
	// shortestRope is the nearest that a body can climb to the pivot, in columns.
	shortestRope = 6 * grid.One
	// maxReel is the most that the rope's length changes in a tick, in columns. It makes a grab
	// from beyond the end of the rope pull the body in gently.
	maxReel = grid.One / 2
)

func newSwing(grid.Fixed) Controller { return &swing{pump: defaultPump, speed: defaultRopeClimb} }

func (c *swing) Params() []Param {
	return []Param{{Name: "pump", Number: &c.pump}, {Name: "speed", Number: &c.speed}}
}

// gripOn returns where a body's hands are, from the pivot.
func (b *Body) gripOn(pivot *Body) grid.Vec { return grid.Vec{X: b.Pos.X, Y: b.head()}.Sub(pivot.Pos) }

func (*swing) Start(s *Space, b *Body) {
	pivot := s.body(b.Holder)
	if pivot != nil {
		b.RopeLength = Distance(b.gripOn(pivot))
	}
}

func (c *swing) Step(s *Space, b *Body) {
	s.Fall(b)
	pivot := s.body(b.Holder)
	if pivot == nil {
		s.Slide(b)
		return
	}
	fullLength := max(pivot.Physique.ropeColumns(), shortestRope)
	c.climb(s, b, fullLength)

	grip := b.gripOn(pivot)
	b.Face(s.Steering.Direction())
	canPump := grip.Y > b.RopeLength/4 // within 60 degrees of straight down
	if canPump {
		b.Vel.X += c.pump / grid.TickRate * grid.Fixed(s.Steering.Direction())
	}

	// The swing comes first and gives the velocity. The pull of a shortening rope comes after it,
	// and so moves the body without adding to its swing.
	swung := tether(grip, b.Vel, max(Distance(grip), b.RopeLength))
	b.Vel = perSecond(swung.Sub(grip))
	b.AirTicks = 0
	pulled := tether(swung, grid.Vec{}, b.RopeLength)
	free := s.shove(b, pulled.Sub(grip))
	if !free {
		b.Vel = grid.Vec{}
		b.Raise(Wall)
	}

	pivot.RopeTip = ScaleTo(b.gripOn(pivot), fullLength)
	pivot.RopeTipVel = b.Vel
}

// climb moves a body's hands along the rope as the player asks.
func (c *swing) climb(s *Space, b *Body, fullLength grid.Fixed) {
	columnsPerTick := 2 * (c.speed / grid.TickRate)
	wanted := b.RopeLength + columnsPerTick*grid.Fixed(s.Buttons.Vertical())
	wanted = min(max(wanted, shortestRope), fullLength)
	b.RopeLength = Approach(b.RopeLength, wanted, maxReel)
}

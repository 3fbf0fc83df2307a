package motion

import "github.com/halfcell/halfcell/grid"

// Guide is a Host that knows the ways through its level.
type Guide interface {
	// Trail returns the first cells of a way from b to another body along which b has room, or none
	// if there is no way. They are valid until the next call.
	Trail(b, to *Body) []grid.Point
}

// hunt makes for the body's target over ground that is seen from above, and goes round what is in the way.
type hunt struct {
	speed grid.Fixed // columns a second
	accel grid.Fixed // columns a second squared, or 0 for the default
}

const (
	// huntRunUpTicks is how long a hunter takes to reach full speed, unless it is given an acceleration.
	huntRunUpTicks = 10
	// huntDetour is how far to the side a hunter looks for a way past a solid body, in columns.
	huntDetour = 12 * grid.One
	// directRange is the distance in columns within which a hunter that has a straight way takes it.
	directRange = 60 * grid.One
)

func newHunt(speed grid.Fixed) Controller { return &hunt{speed: speed} }

func (c *hunt) Params() []Param {
	return []Param{{Name: "speed", Number: &c.speed}, {Name: "accel", Number: &c.accel}}
}

func (*hunt) Start(*Space, *Body) {}

func (c *hunt) Step(s *Space, b *Body) {
	target := s.Host.Target(b)
	var wanted grid.Vec
	if Distance(target.Centre().Sub(b.Centre())) < caughtDistance {
		b.Raise(Arrived)
	} else {
		wanted = ScaleTo(s.nextLeg(b, target), c.speed)
	}
	b.Face(Sign(wanted.X))
	b.veerTowards(wanted, accelPerTick(c.accel, c.speed, huntRunUpTicks))
	s.crossRoundCorners(b, wanted, huntDetour)
}

// nextLeg returns the displacement that a body should make next to reach another: to the furthest
// cell of its trail that it has a straight way to. With no trail it heads straight for the other.
func (s *Space) nextLeg(b, target *Body) grid.Vec {
	direct := target.Centre().Sub(b.Centre())
	guide, hasGuide := s.Host.(Guide)
	if !hasGuide || b.Physique.Ghost || Distance(direct) < directRange && s.isPlainWay(b, direct) {
		return direct
	}
	trail := guide.Trail(b, target)
	for i := len(trail) - 1; i >= 0; i-- {
		leg := b.Physique.FeetIn(trail[i]).Sub(b.Pos)
		if i == 0 || s.isPlainWay(b, leg) {
			return leg
		}
	}
	return direct
}

// isPlainWay reports whether the tiles leave a body room for a straight move.
func (s *Space) isPlainWay(b *Body, by grid.Vec) bool {
	steps := max(by.X.Abs(), by.Y.Abs())/maxStep + 1
	step := grid.Vec{X: by.X / steps, Y: by.Y / steps}
	at := b.Pos
	for range steps {
		at = at.Add(step)
		if !s.isOpen(b.Physique, at) {
			return false
		}
	}
	return true
}

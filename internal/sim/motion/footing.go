package motion

import "github.com/halfcell/halfcell/grid"

const (
	// safeStep is the most rows by which the ground may rise or fall in half a column, and still be a path.
	safeStep = grid.One
	// leastFriction stands in for that of ground on which nothing stops.
	leastFriction = grid.One / 16
)

// CanStopAhead reports whether a body on the ground could go on for a tick in a direction, 1 or
// -1, and then still stop with its middle short of any drop or harmful tile. It is for use
// between ticks, and takes the body to brake at the default rate.
func (s *Space) CanStopAhead(b *Body, direction int) bool {
	friction := max(s.Materials[b.Floor.Material].Friction, leastFriction)
	ticksAtSpeed := grid.One + (runUpTicks * grid.One / 2).Div(friction)
	reach := b.Physique.Size.X/2 + (b.Vel.X.Abs() / grid.TickRate).Mul(ticksAtSpeed)
	carrier := s.body(b.Carrier)
	scout := s.copyOf(b)
	for gone := grid.Fixed(0); gone <= reach; gone += grid.One / 2 {
		scout.Pos.X += grid.Fixed(direction) * grid.One / 2
		if carrier != nil && scout.Box().Min.X < carrier.Box().Max.X && scout.Box().Max.X > carrier.Box().Min.X {
			continue
		}
		raised := grid.Vec{X: scout.Pos.X, Y: scout.Pos.Y - safeStep}
		if !s.isClear(b, scout.Pos) && !s.isClear(b, raised) {
			return true // a wall stops it
		}
		ground, found := s.floorBelow(scout, raised, 2*safeStep)
		if !found {
			return false
		}
		scout.standOn(ground)
		if s.Damage(scout) > s.Damage(b) {
			return false
		}
	}
	return true
}

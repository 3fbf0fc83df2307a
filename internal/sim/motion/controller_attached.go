package motion

import "github.com/halfcell/halfcell/grid"

// attached keeps a body at a named point of its holder's sprite. Without a holder it falls.
type attached struct{ point string }

// leash is how far from its place walls can hold a body back, in columns. Past that it is put
// beside its holder.
const leash = 8 * grid.One

func newCarried(grid.Fixed) Controller { return &attached{point: "hand"} }
func newRide(grid.Fixed) Controller    { return &attached{point: "seat"} }

// IsAttached reports whether a controller keeps its body at a fixed place on the holder.
func IsAttached(c Controller) bool {
	_, ok := c.(*attached)
	return ok
}

func (*attached) Params() []Param { return nil }

func (*attached) Start(*Space, *Body) {}

func (c *attached) Step(s *Space, b *Body) {
	holder := s.body(b.Holder)
	if holder == nil {
		s.Fall(b)
		s.Slide(b)
		return
	}
	step := s.Host.Point(holder, c.point).Sub(b.Pos)
	if b.Pull > 0 {
		// Keep pace with the holder, and close an even share of the gap that is left.
		gap := step.Sub(holder.Moved)
		share := grid.Vec{X: gap.X / grid.Fixed(b.Pull), Y: gap.Y / grid.Fixed(b.Pull)}
		step = holder.Moved.Add(share)
		b.Pull--
	}
	b.Vel = perSecond(holder.Moved)
	b.AirTicks = 0
	b.Face(int(holder.Facing))
	s.follow(b, holder, step)
	b.leaveGround()
}

// follow moves a held body by step. Once it has been pulled in, it goes straight to its place
// whenever that is clear, so that the floors that it could stand on do not hold it back. It is
// never put where its holder cannot reach.
func (s *Space) follow(b, holder *Body, step grid.Vec) {
	to := b.Pos.Add(step)
	if b.Pull == 0 && s.isClear(b, to) && s.canHoldAt(b, holder, to) {
		b.Pos = to
		return
	}
	free := s.shove(b, step)
	if free || Distance(step) <= leash {
		return
	}
	beside := s.clearPlace(b.Physique, holder.Pos)
	if s.canHoldAt(b, holder, beside) {
		s.Place(b, beside)
	}
}

// canHoldAt reports whether a held body at a position would have no wall between it and its holder.
func (s *Space) canHoldAt(b, holder *Body, at grid.Vec) bool {
	return b.Physique.Ghost || s.Reaches(holder, holder, b.Physique.boxAt(at))
}

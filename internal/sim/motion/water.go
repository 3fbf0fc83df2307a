package motion

import "github.com/halfcell/halfcell/grid"

// Pool is a rectangle of water.
type Pool struct {
	Box      Box      // its top is the surface, which its owner may move between ticks
	Current  grid.Vec // cells a second
	Material int      // in Space.Materials
}

// InWater reports whether the middle of the body was in a pool at the end of its last move.
func (b *Body) InWater() bool { return b.Pool >= 0 }

// checkWater notes which pool the middle of a body is in. Where pools overlap, the last one counts.
func (s *Space) checkWater(b *Body) {
	wasInWater := b.InWater()
	b.Pool = -1
	for i := range s.Pools {
		if s.Pools[i].Box.contains(b.Centre()) {
			b.Pool = int32(i)
		}
	}
	if b.InWater() && !wasInWater {
		b.Raise(GotWet)
	}
	if wasInWater && !b.InWater() {
		b.Raise(GotDry)
	}
}

// DepthInWater returns how far the middle of a body is under the surface, or 0 out of water.
func (s *Space) DepthInWater(b *Body) grid.Fixed {
	if !b.InWater() {
		return 0
	}
	return b.Centre().Y - s.Pools[b.Pool].Box.Min.Y
}

// draught is how far under the surface the middle of a floating body is, in rows.
const draught = grid.One / 4

// toDraught returns the downward speed that would take a body in water to its draught in one tick.
func (s *Space) toDraught(b *Body) grid.Fixed {
	return perSecond(grid.Vec{Y: draught - s.DepthInWater(b)}).Y
}

// lift returns the downward speed of the current that a body is in. An upward current dies away at
// the open surface, so far that the body's whole downward speed comes to least.
func (s *Space) lift(b *Body, least grid.Fixed) grid.Fixed {
	pool := &s.Pools[b.Pool]
	weakened := min(least-b.Vel.Y, 0)
	if pool.Current.Y >= weakened {
		return pool.Current.Y
	}
	overhead := grid.Vec{X: b.Pos.X, Y: pool.Box.Min.Y - 1}
	for i := range s.Pools {
		if s.Pools[i].Box.contains(overhead) {
			return pool.Current.Y // it flows on into more water
		}
	}
	return weakened
}

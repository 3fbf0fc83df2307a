package motion

import (
	"cmp"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
)

// A solid body is ground to the others, wherever it is at the moment. This file answers questions
// about that, and pushing.go has what happens when one moves.
//
// Two bodies that overlap already, as after a crush, are nothing to each other until they have parted.

// isSolid reports whether a body stops others. One that is held does not.
func (b *Body) isSolid() bool { return b.Physique.Solid && b.Holder == 0 }

// stops reports whether a solid body can be in the way of another.
func (b *Body) stops(other *Body) bool {
	isOwn := b.id == other.id || b.id == other.Holder
	return b.isSolid() && !isOwn && !other.Physique.Ghost && !b.Box().overlaps(other.Box())
}

// eachSolidIn visits the solid bodies in an area that can be in the way of b.
func (s *Space) eachSolidIn(area Box, b *Body, visit func(solid *Body)) {
	s.eachIn(area, solidSort, func(solid *Body) {
		if solid.stops(b) {
			visit(solid)
		}
	})
}

// solidObstacle returns the top of the highest solid body that b would be in at feet, if that is
// higher than top, and otherwise top.
func (s *Space) solidObstacle(b *Body, feet grid.Vec, top grid.Fixed) grid.Fixed {
	s.eachSolidIn(b.Physique.boxAt(feet), b, func(solid *Body) { top = min(top, solid.head()) })
	return top
}

// solidBelow is platformBelow for solid bodies. Of several that are level it prefers the one that
// carries b already, and then the oldest.
func (s *Space) solidBelow(b *Body, feet grid.Vec, best floor) floor {
	under := b.Physique.boxAt(feet)
	under.Min.Y = feet.Y
	under.Max.Y = best.y
	s.eachSolidIn(under, b, func(solid *Body) {
		top := solid.head()
		rival := best.carrier
		winsTie := top == best.y && rival != nil && rival.id != b.Carrier &&
			(solid.id == b.Carrier || solid.id < rival.id)
		if top >= feet.Y && (top < best.y || winsTie) {
			best = floor{y: top, tile: level.Tile{Shape: level.Solid}, carrier: solid}
		}
	})
	return best
}

// footingOn returns a floor as b stands on it. A solid carries only a body that rests its weight on
// it, so that in a game seen from above nothing sticks to the top of another.
func (s *Space) footingOn(b *Body, f floor) floor {
	onSolid := f.carrier != nil && f.carrier.Physique.Solid
	if onSolid && s.effort.weighs != b.id && f.carrier.id != b.Carrier {
		f.carrier = nil
	}
	return f
}

// isSolidAt reports whether there is a solid body, other than b, at a point.
func (s *Space) isSolidAt(b *Body, at grid.Vec) (found bool) {
	if s.HasSolids {
		s.eachSolidIn(Box{Min: at, Max: at.Add(grid.Vec{X: 1, Y: 1})}, b, func(*Body) { found = true })
	}
	return found
}

// firstAhead returns the first solid body that b meets in a move along one axis, or nil, and how far
// b can go. It overlooks any whose top is within climb of b's feet.
func (s *Space) firstAhead(b *Body, by grid.Vec, climb grid.Fixed) (first *Body, room grid.Fixed) {
	box := b.Box()
	room = lengthOf(by)
	s.eachSolidIn(box.swept(by), b, func(solid *Body) {
		if by.X != 0 && b.Pos.Y-solid.head() <= climb {
			return
		}
		gap := box.gapTo(solid.Box(), by)
		if first == nil || cmp.Or(cmp.Compare(gap, room), lowestFirst(solid, first)) < 0 {
			first = solid
			room = gap
		}
	})
	return first, room
}

// stopAtSolidOnDeck is for a body that has been put on a deck, after its line from start to end went
// through that and on under it. It takes the body back to the first solid that it would have met
// along the deck, and reports whether there was one.
func (s *Space) stopAtSolidOnDeck(b *Body, start, end grid.Vec) bool {
	depth := end.Y - max(b.Pos.Y, start.Y) // a deck that has risen can be above the start
	if depth <= 0 {
		return false
	}
	under := grid.Fixed(int64(end.X-start.X) * int64(depth) / int64(end.Y-start.Y))
	along := grid.Vec{X: under}
	onDeck := b.Pos
	b.Pos = onDeck.Sub(along)
	solid, room := s.firstAhead(b, along, 0)
	b.Pos = b.Pos.Add(withLength(along, room))
	if solid == nil || !s.isClear(b, b.Pos) {
		b.Pos = onDeck
		return false
	}
	s.FindFooting(b)
	return true
}

// lowestFirst is the order in which bodies are pushed, so that a stack follows its base.
func lowestFirst(a, b *Body) int {
	return cmp.Or(cmp.Compare(b.Pos.Y, a.Pos.Y), cmp.Compare(a.id, b.id))
}

// lengthOf returns the length of a displacement along one axis.
func lengthOf(by grid.Vec) grid.Fixed { return (by.X + by.Y).Abs() }

// withLength returns a displacement of a given length in the direction of one that is along an axis.
func withLength(by grid.Vec, length grid.Fixed) grid.Vec {
	return grid.Vec{X: length * grid.Fixed(Sign(by.X)), Y: length * grid.Fixed(Sign(by.Y))}
}

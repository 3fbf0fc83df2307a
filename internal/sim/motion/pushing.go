package motion

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// Bodies move each other in two ways. One that meets a solid body in the course of its move may
// push that out of its way, and is otherwise stopped. And once a solid body has moved, it sweeps:
// it goes over the same ground again, pushes the bodies that do not stop it, and carries its riders.
// Both are done at once, and neither waits for the turn of the body that is moved.

// maxPushes bounds the solid bodies that one body's move can push or carry. The rest stay put.
const maxPushes = 256

// maxSweep is the longest move that a solid body is taken to have travelled, and not to have jumped.
const maxSweep = 4 * gridkit.MaxSpeed * grid.One / grid.TickRate

// effort is what is known of the move that is under way. BeginMove starts it afresh.
type effort struct {
	mover  *Body // whose own move it is
	weighs ID    // the mover's, if gravity has acted on it
	steers bool  // the player steers it in every direction
	forced *Body // the body that a solid ghost is pushing, by itself or through others
	pushes int
}

// BeginMove is called ahead of a body's controller.
func (s *Space) BeginMove(b *Body) {
	if s.HasSolids {
		s.effort = effort{mover: b}
	}
}

// EndMove ends a move that began at a position. If the body is solid, it moves what is in the way or
// on top.
func (s *Space) EndMove(b *Body, from grid.Vec) {
	if s.HasSolids {
		s.sweep(b, from)
		s.effort = effort{}
	}
}

// isMovable reports whether anything can push a body.
func (b *Body) isMovable() bool {
	return b.Physique.Pushable || !b.Physique.Immovable && !b.Physique.Ghost
}

// mayPush reports whether a body that is going in some direction pushes a solid one that it meets.
func (s *Space) mayPush(b, solid *Body, by grid.Vec) bool {
	e := &s.effort
	lifts := by.Y < 0 && b.isSolid() && solid.Carrier != 0
	switch {
	case !solid.isMovable():
		return false
	case b == e.forced || lifts:
		return true
	case b != e.mover || !solid.Physique.Pushable:
		return false
	case e.weighs == b.id:
		return by.X != 0 && b.grounded
	}
	return e.steers || b.isSolid()
}

// makeWay pushes what it can out of the way of a body's move along one axis, and returns how much
// of that move solid bodies then leave room for. climb is as for firstAhead.
func (s *Space) makeWay(b *Body, by grid.Vec, climb grid.Fixed) grid.Vec {
	for {
		solid, room := s.firstAhead(b, by, climb)
		if solid == nil || !s.mayPush(b, solid, by) {
			return withLength(by, room)
		}
		wasMoving := b.moving
		b.moving = true
		s.refile(b)
		s.Host.Met(solid, b)
		gave := s.push(solid, withLength(by, lengthOf(by)-room), b == s.effort.forced)
		b.moving = wasMoving
		if !gave {
			_, room = s.firstAhead(b, by, climb)
			return withLength(by, room)
		}
	}
}

// pushBelow is makeWay for a body that would meet a floor in sinking by dy. It returns the floor
// that the body meets once it has pushed what it can, and whether there still is one.
func (s *Space) pushBelow(b *Body, dy grid.Fixed, below floor) (floor, bool) {
	by := grid.Vec{Y: dy}
	solid := below.carrier
	if solid == nil || !solid.Physique.Solid || dy == 0 || !s.mayPush(b, solid, by) {
		return below, true
	}
	s.makeWay(b, by, 0)
	return s.floorBelow(b, b.Pos, dy-1) // or what it has pushed all the way would stop it
}

// push moves a body along one axis, and reports whether it went all the way. With forced, it pushes
// any solid body in turn. Its velocity is left alone, and its own next move finds its footing.
func (s *Space) push(b *Body, by grid.Vec, forced bool) (free bool) {
	if b.isSolid() {
		s.effort.pushes++
	}
	if b.moving || b.isSolid() && s.effort.pushes > maxPushes {
		return false
	}
	from := b.Pos
	wasForced := s.effort.forced
	s.effort.forced = nil
	if forced {
		s.effort.forced = b
	}
	b.moving = true
	switch {
	case by.X != 0:
		free = s.pushAcross(b, by.X)
	case by.Y < 0:
		free = !s.moveUp(b, -by.Y, false)
	default:
		free = s.pushDown(b, by.Y)
	}
	b.moving = false
	s.effort.forced = wasForced
	if b.Pos != from {
		s.sweep(b, from)
		b.Moved = b.Moved.Add(b.Pos.Sub(from))
		s.track(b)
		s.Host.Pushed(b)
	}
	return free
}

// isWalkedInto reports whether a body is a block that a walker is pushing.
func (s *Space) isWalkedInto(b *Body) bool {
	return b.moving && b.Physique.Pushable && s.effort.weighs != 0 && s.effort.weighs != b.id
}

// pushAcross is the sideways move of push. A block that is pushed along the ground stops over a hole
// that it just fits, which it would otherwise cross between two ticks.
func (s *Space) pushAcross(b *Body, dx grid.Fixed) (free bool) {
	left := b.Box().Min.X
	toColumn := grid.Int(left.Floor()+1) - left
	if dx < 0 {
		toColumn = grid.Int(left.Ceil()-1) - left
	}
	mayDrop := b.grounded && s.isWalkedInto(b) && toColumn.Abs() < dx.Abs()
	if mayDrop && s.isOverHole(b, toColumn) {
		s.moveAcross(b, toColumn, 0)
		b.leaveGround()
		b.Raise(Fell)
		return false
	}
	return !s.moveAcross(b, dx, 0)
}

// isOverHole reports whether a body would have no floor after a sideways shift, but would have one
// if it went any further.
func (s *Space) isOverHole(b *Body, shift grid.Fixed) bool {
	over := b.Pos.Add(grid.Vec{X: shift})
	beyond := over.Add(grid.Vec{X: grid.Fixed(Sign(shift))})
	_, heldOver := s.floorBelow(b, over, maxStep)
	_, heldBeyond := s.floorBelow(b, beyond, 0)
	return !heldOver && heldBeyond && s.isClear(b, over)
}

// pushDown is the downward move of push.
func (s *Space) pushDown(b *Body, dy grid.Fixed) (free bool) {
	goal := b.Pos.Y + dy
	below, found := s.floorBelow(b, b.Pos, dy)
	if found {
		below, found = s.pushBelow(b, dy, below)
	}
	if found {
		b.Pos.Y = max(below.y, b.Pos.Y)
	} else {
		b.Pos.Y = withinMargin(goal, s.Size.Y)
	}
	return b.Pos.Y == goal
}

// sweep takes a solid body again from where it was to where it is, in a straight line.
func (s *Space) sweep(b *Body, from grid.Vec) {
	by := b.Pos.Sub(from)
	longest := max(by.X.Abs(), by.Y.Abs())
	if !b.isSolid() || longest == 0 || longest > maxSweep {
		return
	}
	b.moving = true
	b.Pos = from
	legs := grid.Fixed(1)
	if by.X != 0 && by.Y != 0 {
		legs += longest / maxStep
	}
	first := len(s.swept)
	s.listRiders(b, by)
	last := len(s.swept)
	for ; legs > 0; legs-- {
		leg := grid.Vec{X: by.X / legs, Y: by.Y / legs}
		by = by.Sub(leg)
		for _, along := range [...]grid.Vec{{X: leg.X}, {Y: leg.Y}} {
			if along != (grid.Vec{}) {
				s.sweepAlong(b, along, s.swept[first:last])
			}
		}
	}
	s.swept = s.swept[:first]
	b.moving = false
}

// sweepsAside reports whether a solid body pushes or crushes another in its sweep, and is never
// stopped by it.
func (b *Body) sweepsAside(other *Body) bool { return b.Physique.Ghost || !other.isSolid() }

// listRiders adds to s.swept the bodies that a solid one carries through a move. Those that it has
// had to make way for are lifted already, or else have been left behind.
func (s *Space) listRiders(b *Body, move grid.Vec) {
	top := b.Box()
	top.Max.Y = top.Min.Y
	top.Min.Y += min(move.Y, 0) - maxStep
	s.listSwept(top, func(other *Body) bool {
		isLeftBehind := !b.sweepsAside(other) && other.Pos.Y > b.head()+min(move.Y, 0)
		return other.Carrier == b.id && !isLeftBehind
	})
}

// listSwept adds to s.swept the bodies in an area that fit, in the order of pushing.
func (s *Space) listSwept(area Box, fits func(*Body) bool) {
	first := len(s.swept)
	for of := range sorts {
		s.eachIn(area, of, func(other *Body) {
			if other.isMovable() && fits(other) {
				s.swept = append(s.swept, other)
			}
		})
	}
	slices.SortFunc(s.swept[first:], lowestFirst)
}

// sweepAlong is one leg of a sweep, along one axis.
func (s *Space) sweepAlong(b *Body, by grid.Vec, riders []*Body) {
	s.refile(b)
	box := b.Box()
	first := len(s.swept)
	s.listSwept(box.swept(by), func(other *Body) bool { return b.stops(other) && b.sweepsAside(other) })
	for _, other := range s.swept[first:] {
		if !other.Box().overlaps(box.swept(by)) {
			continue // another has carried it off
		}
		if other.isSolid() {
			s.Host.Met(other, b)
		}
		s.push(other, withLength(by, lengthOf(by)-box.gapTo(other.Box(), by)), b.Physique.Ghost)
		if other.Box().overlaps(box.swept(by)) {
			other.Raise(Crushed)
			s.Host.Met(other, b)
			s.Host.Pushed(other)
		}
	}
	s.swept = s.swept[:first]

	b.Pos = b.Pos.Add(by)
	s.refile(b)
	if by.Y < 0 {
		return // its riders were in its way
	}
	for _, rider := range riders {
		if inLine(rider.Box(), box) {
			s.push(rider, by, false)
		}
	}
}

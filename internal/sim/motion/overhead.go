package motion

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// This file is what the controllers roam and hunt share. Their ground is seen from above, so no
// direction is special: a wall is a wall on any side, and so is each edge of the level.

// veerTowards takes a body's velocity a tick nearer to the wanted one, in a straight line.
func (b *Body) veerTowards(wanted grid.Vec, accel grid.Fixed) {
	change := wanted.Sub(b.Vel)
	if Distance(change) <= accel {
		b.Vel = wanted
		return
	}
	b.Vel = b.Vel.Add(ScaleTo(change, accel))
}

// cross moves a body for a tick at its velocity, and reports on which axes it was stopped. It then
// has no speed on that axis, and gets Wall.
func (s *Space) cross(b *Body) (stoppedX, stoppedY bool) {
	b.AirTicks = 0
	before := b.Vel
	atEdge := s.keepWithinRows(b)
	s.Slide(b)
	if atEdge {
		b.Vel.Y = 0
	}
	stoppedX = before.X != 0 && b.Vel.X == 0
	stoppedY = before.Y != 0 && b.Vel.Y == 0
	if stoppedY {
		b.Raise(Wall)
	}
	return stoppedX, stoppedY
}

// keepWithinRows slows a body that this tick would take past the level's top or bottom, and reports
// whether it had to.
func (s *Space) keepWithinRows(b *Body) bool {
	if b.Physique.Ghost {
		return false
	}
	up := perSecond(grid.Vec{Y: max(b.head(), 0)}).Y
	down := perSecond(grid.Vec{Y: max(grid.Int(s.Size.Y)-b.Pos.Y, 0)}).Y
	speed := gridkit.LimitSpeed(b.Vel.Y)
	b.Vel.Y = min(max(speed, -up), down)
	return b.Vel.Y != speed
}

// crossRoundCorners is cross for a body that wants to go at some velocity. If it is stopped in the
// main direction of that, it slips aside towards an opening that is within reach, in columns.
func (s *Space) crossRoundCorners(b *Body, wanted grid.Vec, reach grid.Fixed) {
	from := b.Pos
	stoppedX, stoppedY := s.cross(b)
	pace := Distance(wanted) / grid.TickRate
	hasHeadway := Distance(b.Pos.Sub(from)) > pace/2 // as when it slides along a wall
	switch {
	case hasHeadway:
	case stoppedX && wanted.X != 0 && s.sidestep(b, grid.Vec{X: wanted.X}, reach/2, pace/2):
		b.Vel.Y = 0
	case stoppedY && wanted.Y != 0 && s.sidestep(b, grid.Vec{Y: wanted.Y}, reach, pace):
		b.Vel.X = 0
	}
}

// sidestep moves a body by at most pace towards the nearest place, within reach to either side, from which
// it can go on in a direction along one axis. It reports whether there is such a place.
func (s *Space) sidestep(b *Body, direction grid.Vec, reach, pace grid.Fixed) (found bool) {
	const toehold = grid.One / 16 // how far it goes past the corner, so as not to slip back
	ahead := withLength(direction, toehold)
	side := grid.Vec{X: ahead.Y, Y: ahead.X}
	var aside grid.Vec
	for _, way := range [...]grid.Vec{side, {X: -side.X, Y: -side.Y}} {
		shift, opens := s.openingTo(b, way, ahead, reach)
		if opens {
			aside, reach, found = shift, lengthOf(shift), true
		}
	}
	if !found {
		return false
	}
	s.shove(b, withLength(aside, min(reach, pace)))
	if reach <= pace {
		s.shove(b, ahead)
	}
	return true
}

// openingTo returns the least shift of a body one way, within reach, after which it has room to go ahead.
func (s *Space) openingTo(b *Body, way, ahead grid.Vec, reach grid.Fixed) (shift grid.Vec, found bool) {
	// The shifts that are tried put the body's trailing edge on the edge or the middle of a cell.
	box := b.Box()
	trailing := -box.Min.X
	switch {
	case way.X < 0:
		trailing = box.Max.X
	case way.Y > 0:
		trailing = -box.Min.Y
	case way.Y < 0:
		trailing = box.Max.Y
	}
	for length := (trailing-1)&(maxStep-1) + 1; length <= reach; length += maxStep {
		shift = withLength(way, length)
		at := b.Pos.Add(shift)
		if !s.hasRoom(b, at) {
			break
		}
		if s.hasRoom(b, at.Add(ahead)) {
			return shift, true
		}
	}
	return grid.Vec{}, false
}

// hasRoom reports whether a body at feet would be clear, and between the level's top and bottom.
func (s *Space) hasRoom(b *Body, feet grid.Vec) bool {
	return feet.Y >= b.Physique.Size.Y && feet.Y <= grid.Int(s.Size.Y) && s.isClear(b, feet)
}

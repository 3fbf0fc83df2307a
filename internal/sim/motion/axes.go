package motion

import "github.com/halfcell/halfcell/grid"

// This file moves a body along one axis at a time, as far as the ground allows. It never changes
// a velocity or raises an event.

const (
	// maxStep is the longest step between two tests for walls.
	maxStep = grid.One / 2
	// slopeRounding is the error that rounding can leave in a slope's height.
	slopeRounding = 4
)

// moveAcross moves a body sideways, and reports whether a wall stopped it. On the ground it goes
// up and down slopes. It also steps up on to anything that is no higher than stepUp.
func (s *Space) moveAcross(b *Body, dx, stepUp grid.Fixed) (stopped bool) {
	for dx != 0 {
		step := clamp(dx, maxStep)
		dx -= step
		slopeHeight := step.Abs() + slopeRounding // the steepest slope is a row for a column
		if s.HasSolids {
			if !b.grounded && s.isWalkedInto(b) {
				slopeHeight = 0 // or it would climb out of the hole that it has begun to fall into
			}
			room := s.makeWay(b, grid.Vec{X: step}, max(slopeHeight, stepUp)).X
			if room != step {
				step, dx, stopped = room, 0, true
			}
		}
		to := grid.Vec{X: b.Pos.X + step, Y: b.Pos.Y}
		top, blocked := s.obstacle(b, to)
		switch {
		case blocked:
			tooHigh := to.Y-top > max(slopeHeight, stepUp)
			to.Y = top
			if tooHigh || !s.canStep(b, b.Pos, to) {
				s.pressAgainstWall(b, step)
				return true
			}
		case b.grounded && b.Carrier == 0:
			below, found := s.floorBelow(b, to, slopeHeight)
			if found {
				to.Y = below.y
			}
		}
		b.Pos = to
	}
	return stopped
}

// pressAgainstWall closes the gap between a body and the next column, if it is shorter than step.
func (s *Space) pressAgainstWall(b *Body, step grid.Fixed) {
	box := b.Box()
	gap := grid.Int(box.Max.X.Ceil()) - box.Max.X
	if step < 0 {
		gap = grid.Int(box.Min.X.Floor()) - box.Min.X
	}
	to := grid.Vec{X: b.Pos.X + gap, Y: b.Pos.Y}
	if gap != 0 && gap.Abs() < step.Abs() && s.isClear(b, to) {
		b.Pos = to
	}
}

// moveDown moves a body down by dy, and reports whether it came to stand on something.
func (s *Space) moveDown(b *Body, dy grid.Fixed) (stopped bool) {
	below, found := s.floorBelow(b, b.Pos, dy)
	if found && s.HasSolids {
		below, found = s.pushBelow(b, dy, below)
		below = s.footingOn(b, below)
	}
	if found {
		b.standOn(below)
		return true
	}
	b.Pos.Y = min(b.Pos.Y+dy, grid.Int(s.Size.Y+margin))
	b.leaveGround()
	return false
}

// moveUp moves a body up by dy, and reports whether a ceiling stopped it. With slip, it slides
// round a corner that it would only clip.
func (s *Space) moveUp(b *Body, dy grid.Fixed, slip bool) (stopped bool) {
	for dy > 0 && b.Pos.Y > -margin*grid.One {
		step := min(dy, maxStep)
		dy -= step
		to := grid.Vec{X: b.Pos.X, Y: b.Pos.Y - step}
		room := step
		if s.HasSolids {
			room = -s.makeWay(b, grid.Vec{Y: -step}, 0).Y
		}
		free := room == step && s.isClear(b, to)
		if !free && slip {
			to.X, free = s.wayRoundCorner(b, to.Y)
		}
		if !free {
			s.pressAgainstCeiling(b, room)
			return true
		}
		b.Pos = to
	}
	return false
}

// pressAgainstCeiling takes a body up by step if that is clear, as it is under a solid body.
// Otherwise it closes the gap to the row above, if that is shorter.
func (s *Space) pressAgainstCeiling(b *Body, step grid.Fixed) {
	gap := b.head() - grid.Int(b.head().Floor())
	for _, rise := range [...]grid.Fixed{step, gap} {
		to := grid.Vec{X: b.Pos.X, Y: b.Pos.Y - rise}
		if rise <= step && s.isClear(b, to) {
			b.Pos = to
			return
		}
	}
}

// wayRoundCorner returns an x from which the body can rise to y, if there is one that is within
// half its width and is not against the way that it is going.
func (s *Space) wayRoundCorner(b *Body, y grid.Fixed) (x grid.Fixed, found bool) {
	box := b.Box()
	furthest := b.Physique.Size.X / 2
	// These shifts put an edge of the body on the edge of a column.
	left := grid.Int((box.Max.X - 1).Floor()) - box.Max.X
	right := grid.Int(box.Min.X.Floor()+1) - box.Min.X
	for min(-left, right) <= furthest {
		for _, shift := range [...]grid.Fixed{left, right} {
			if shift.Abs() > furthest || Sign(shift)*Sign(b.Vel.X) < 0 {
				continue
			}
			x = b.Pos.X + shift
			if s.isClear(b, grid.Vec{X: x, Y: b.Pos.Y}) && s.isClear(b, grid.Vec{X: x, Y: y}) {
				return x, true
			}
		}
		left -= grid.One
		right += grid.One
	}
	return 0, false
}

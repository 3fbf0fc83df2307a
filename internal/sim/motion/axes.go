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
		to := grid.Vec{X: b.Pos.X + step, Y: b.Pos.Y}
		slopeHeight := step.Abs() + slopeRounding // the steepest slope is a row for a column
		top, blocked := s.obstacle(b.Physique, to)
		switch {
		case blocked:
			tooHigh := to.Y-top > max(slopeHeight, stepUp)
			to.Y = top
			if tooHigh || !s.canStep(b.Physique, b.Pos, to) {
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
	return false
}

// pressAgainstWall closes the gap between a body and the next column, if it is shorter than step.
func (s *Space) pressAgainstWall(b *Body, step grid.Fixed) {
	box := b.Box()
	gap := grid.Int(box.Max.X.Ceil()) - box.Max.X
	if step < 0 {
		gap = grid.Int(box.Min.X.Floor()) - box.Min.X
	}
	to := grid.Vec{X: b.Pos.X + gap, Y: b.Pos.Y}
	if gap != 0 && gap.Abs() < step.Abs() && s.isClear(b.Physique, to) {
		b.Pos = to
	}
}

// moveDown moves a body down by dy, and reports whether it came to stand on something.
func (s *Space) moveDown(b *Body, dy grid.Fixed) (stopped bool) {
	below, found := s.floorBelow(b, b.Pos, dy)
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
		free := s.isClear(b.Physique, to)
		if !free && slip {
			to.X, free = s.wayRoundCorner(b, to.Y)
		}
		if !free {
			s.pressAgainstCeiling(b, step)
			return true
		}
		b.Pos = to
	}
	return false
}

// pressAgainstCeiling closes the gap between a body and the row above, if it is shorter than step.
func (s *Space) pressAgainstCeiling(b *Body, step grid.Fixed) {
	gap := b.head() - grid.Int(b.head().Floor())
	to := grid.Vec{X: b.Pos.X, Y: b.Pos.Y - gap}
	if gap < step && s.isClear(b.Physique, to) {
		b.Pos = to
	}
}

// wayRoundCorner returns an x from which the body can rise to y, if there is one that is within
// half its width and is not against the way that it is going.
func (s *Space) wayRoundCorner(b *Body, y grid.Fixed) (x grid.Fixed, found bool) {
	p := b.Physique
	box := b.Box()
	furthest := p.Size.X / 2
	// These shifts put an edge of the body on the edge of a column.
	left := grid.Int((box.Max.X - 1).Floor()) - box.Max.X
	right := grid.Int(box.Min.X.Floor()+1) - box.Min.X
	for min(-left, right) <= furthest {
		for _, shift := range [...]grid.Fixed{left, right} {
			if shift.Abs() > furthest || Sign(shift)*Sign(b.Vel.X) < 0 {
				continue
			}
			x = b.Pos.X + shift
			if s.isClear(p, grid.Vec{X: x, Y: b.Pos.Y}) && s.isClear(p, grid.Vec{X: x, Y: y}) {
				return x, true
			}
		}
		left -= grid.One
		right += grid.One
	}
	return 0, false
}

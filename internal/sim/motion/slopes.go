package motion

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
)

// slipDirection returns the way that a body can slide down the slope that it stands on: 1 for
// right and -1 for left. It is 0 where the ground grips, and where a wall or the other side of a
// dip is in the way.
func (s *Space) slipDirection(b *Body) int {
	if !b.Floor.IsSlope() || s.Materials[b.Floor.Material].Slide == 0 || s.gravityPerTick(b) == 0 {
		return 0
	}
	downhill := 1
	if b.Floor.Shape == level.Rise {
		downhill = -1
	}
	const probe = grid.One / 4
	ahead := grid.Vec{X: b.Pos.X + probe*grid.Fixed(downhill), Y: b.Pos.Y}
	_, heldUp := s.floorBelow(b, ahead, 0)
	if heldUp || !s.isClear(b, ahead) {
		return 0
	}
	return downhill
}

// slip takes a body a tick further into a slide, and reports whether it is in one. It is not if
// wanted, the speed that it is driven at, is uphill or is faster than the slide. grip is how much
// the ground lets the body's speed change in a tick.
func (s *Space) slip(b *Body, wanted, grip grid.Fixed) (sliding bool) {
	downhill := grid.Fixed(s.slipDirection(b))
	if downhill == 0 {
		return false
	}
	slide := s.Materials[b.Floor.Material].Slide
	drive := wanted * downhill
	if drive < 0 || drive >= slide {
		return false
	}
	speed := b.Vel.X * downhill
	pull := max(s.gravityPerTick(b)/2/grid.Fixed(max(b.Floor.Run, 1)), 1) // more on a steeper slope
	switch {
	case speed > slide:
		speed = Approach(speed, slide, grip)
	case speed < drive:
		speed = Approach(speed, slide, grip+pull)
	default:
		speed = Approach(speed, slide, pull)
	}
	b.Vel.X = speed * downhill
	return true
}

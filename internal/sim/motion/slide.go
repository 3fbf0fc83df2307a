package motion

import "github.com/halfcell/halfcell/grid"

// This file holds the moves that controllers are made of.

// ledgeHelp is how far short of a ledge a steered jump can fall and still get on to it, in rows.
const ledgeHelp = grid.One / 2

// Slide moves a body for one tick at its velocity, and as far as a conveyor or a current takes
// it. Where tiles stop it, it loses its speed in that direction and gets Wall or Ceiling.
func (s *Space) Slide(b *Body) { s.slide(b, false) }

// slide is Slide. A body that the player steers is also helped on to ledges and round corners.
func (s *Space) slide(b *Body, steered bool) {
	b.Vel = grid.Vec{X: LimitSpeed(b.Vel.X), Y: LimitSpeed(b.Vel.Y)}
	step := PerTick(b.Vel.Add(s.flow(b)))
	rising := step.Y < 0
	if rising {
		b.leaveGround()
	}

	var stepUp grid.Fixed
	if steered && !b.grounded && !rising {
		stepUp = ledgeHelp
	}
	hitWall := s.moveAcross(b, step.X, stepUp)
	// A body that is only pushed into a wall has not run into it.
	if hitWall && Sign(step.X) == Sign(b.Vel.X) {
		b.Vel.X = 0
		b.Raise(Wall)
	}

	if rising {
		hitCeiling := s.moveUp(b, -step.Y, steered)
		if hitCeiling && b.Vel.Y < 0 {
			b.Vel.Y = 0
			b.Jump.Sustain = 0
			b.Raise(Ceiling)
		}
	} else {
		hitFloor := s.moveDown(b, step.Y)
		if hitFloor {
			b.Vel.Y = 0
		}
	}

	if b.Physique.Ghost { // the walls at the level's sides do not keep it in
		b.Pos.X = withinMargin(b.Pos.X, s.Size.X)
	}
}

// flow returns the velocity that a conveyor under a body and a current round it add to its own.
func (s *Space) flow(b *Body) grid.Vec {
	var flow grid.Vec
	if b.grounded {
		flow.X = s.Materials[b.Floor.Material].Push
	}
	if b.InWater() {
		flow = flow.Add(s.Pools[b.Pool].Current)
	}
	return flow
}

// shove moves a body by a displacement as far as tiles allow, and reports whether it went all the
// way. Its velocity is left alone.
func (s *Space) shove(b *Body, by grid.Vec) (free bool) {
	hitWall := s.moveAcross(b, by.X, 0)
	if by.Y < 0 {
		b.leaveGround()
		hitCeiling := s.moveUp(b, -by.Y, false)
		return !hitWall && !hitCeiling
	}
	onFloor := s.moveDown(b, by.Y)
	hitFloor := onFloor && by.Y > 0
	return !hitWall && !hitFloor
}

// pass moves a body in a straight line, even through one-way floors and platforms. If a wall is
// in the way the body does not move at all, and pass reports false.
func (s *Space) pass(b *Body, by grid.Vec) (free bool) {
	steps := 1 + max(by.X.Abs(), by.Y.Abs())/(maxStep+1)
	end := b.Pos.Add(by)
	at := b.Pos
	// Each step is measured back from the end, so that rounding cannot make the last fall short.
	for left := steps - 1; left >= 0; left-- {
		next := end.Sub(grid.Vec{X: by.X / steps * left, Y: by.Y / steps * left})
		if !s.canStep(b.Physique, at, next) {
			return false
		}
		at = next
	}
	b.Pos = at
	b.leaveGround()
	return true
}

// Fall adds a tick of gravity to a body's velocity.
func (s *Space) Fall(b *Body) { s.fall(b, grid.One) }

// fall adds a share of a tick of gravity. A body that is past its MaxFall keeps its speed.
func (s *Space) fall(b *Body, share grid.Fixed) {
	if b.Vel.Y < b.Physique.MaxFall {
		b.Vel.Y = min(b.Vel.Y+s.gravityPerTick(b).Mul(share), b.Physique.MaxFall)
	}
}

// gravityPerTick returns the speed that a body gains in a tick of falling.
func (s *Space) gravityPerTick(b *Body) grid.Fixed {
	return (b.Physique.Gravity / grid.TickRate).Mul(s.Gravity)
}

// Sink drops a body to just below the one-way floor that it stands on.
func (s *Space) Sink(b *Body) {
	const depth = grid.One / 4
	to := grid.Vec{X: b.Pos.X, Y: b.Pos.Y + depth}
	if b.grounded && s.isClear(b.Physique, to) {
		b.Pos = to
		b.leaveGround()
	}
}

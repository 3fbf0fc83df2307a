package motion

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// This file holds the moves that controllers are made of.

// ledgeHelp is how far short of a ledge a steered jump can fall and still get on to it, in rows.
const ledgeHelp = grid.One / 2

// Slide moves a body for one tick at its velocity, and as far as a conveyor or a current takes
// it. Where tiles stop it, it loses its speed in that direction and gets Wall or Ceiling.
func (s *Space) Slide(b *Body) { s.slide(b, false) }

// slide is Slide. A body that the player steers is also helped on to ledges and round corners.
func (s *Space) slide(b *Body, steered bool) { s.slideIn(b, s.flow(b), steered) }

// slideIn is slide, with a given velocity added to the body's own.
func (s *Space) slideIn(b *Body, flow grid.Vec, steered bool) {
	b.Vel = grid.Vec{X: gridkit.LimitSpeed(b.Vel.X), Y: gridkit.LimitSpeed(b.Vel.Y)}
	step := gridkit.PerTick(b.Vel.Add(flow))
	met := s.travel(b, step, steered)

	// A body that is only pushed into a wall has not run into it.
	if met.wall && Sign(step.X) == Sign(b.Vel.X) {
		b.Vel.X = 0
		b.Raise(Wall)
	}
	if met.wall && Sign(step.X) == Sign(b.Drift) {
		b.Drift = 0
	}
	if met.ceiling && b.Vel.Y < 0 {
		b.Vel.Y = 0
		b.Jump.Sustain = 0
		b.Raise(Ceiling)
	}
	if met.floor {
		b.stopOnFloor()
	}
	if b.Physique.Ghost { // the walls at the level's sides do not keep it in
		b.Pos.X = withinMargin(b.Pos.X, s.Size.X)
	}
}

// stops is what a body has met in a move.
type stops struct{ wall, ceiling, floor bool }

// travel moves a body by a displacement as far as tiles and decks allow. Its velocity is left alone.
func (s *Space) travel(b *Body, by grid.Vec, steered bool) (met stops) {
	from := b.Pos.Sub(b.rode)
	b.rode = grid.Vec{}
	riding := b.Carrier
	if by.Y < 0 {
		b.leaveGround()
	}
	if !b.grounded && isFastSlant(by) && !b.Physique.Ghost {
		met = s.moveInLegs(b, by, steered)
	} else {
		met = s.moveLeg(b, by, steered)
	}
	landed := s.catchUp(b, from, riding)
	met.floor = met.floor || landed
	return met
}

// isFastSlant reports whether a displacement is too long to be made as one leg.
func isFastSlant(by grid.Vec) bool { return by.X.Abs() > graze && by.Y != 0 }

// moveLeg moves a body across, and then up or down.
func (s *Space) moveLeg(b *Body, by grid.Vec, steered bool) (met stops) {
	var stepUp grid.Fixed
	if steered && !b.grounded && by.Y >= 0 {
		stepUp = ledgeHelp
	}
	met.wall = s.moveAcross(b, by.X, stepUp)
	if by.Y < 0 {
		met.ceiling = s.moveUp(b, -by.Y, steered)
	} else {
		met.floor = s.moveDown(b, by.Y)
	}
	return met
}

// moveInLegs moves a fast body through the air in short legs, so that it keeps near its straight
// line, and does not go round a tile that is on that. Only tiles stop the legs, since a deck is
// not where it was when the body passed.
func (s *Space) moveInLegs(b *Body, by grid.Vec, steered bool) (met stops) {
	start := b.Pos
	falling := by.Y > 0
	s.platforms.hidden = true
	for legs := (by.X.Abs()-1)/graze + 1; legs > 0; legs-- {
		leg := grid.Vec{X: by.X / legs, Y: by.Y / legs}
		by = by.Sub(leg)
		stopped := s.moveLeg(b, leg, steered)
		if stopped.wall {
			met.wall = true
			by.X = 0
		}
		if stopped.ceiling || stopped.floor {
			met.ceiling = met.ceiling || !falling
			met.floor = falling
			by.Y = 0
		}
	}
	s.platforms.hidden = false
	if !falling {
		b.leaveGround()
		return met
	}

	// The decks that are under it at the end are floors like any other.
	end := b.Pos
	above := grid.Vec{X: end.X, Y: min(start.Y, end.Y)}
	reached := floor{y: end.Y + 1}
	if b.grounded {
		reached.y = end.Y
	}
	deck := s.platformBelow(b, above, reached)
	if deck.carrier != nil && s.canRise(b, end, deck.y) {
		b.standOn(deck)
		met.floor = true
		if s.HasSolids && s.stopAtSolidOnDeck(b, start, end) {
			met.wall = true
		}
	}
	return met
}

// flow returns the velocity that a conveyor under a body, a current round it and its Drift add to
// its own.
func (s *Space) flow(b *Body) grid.Vec {
	flow := grid.Vec{X: b.Drift}
	if b.grounded {
		flow.X = s.Materials[b.Floor.Material].Push
	}
	if !b.InWater() {
		return flow
	}
	flow = flow.Add(s.Pools[b.Pool].Current)
	if b.Vel.Y >= 0 { // or else it is leaping out
		flow.Y = s.lift(b, min(s.toDraught(b), 0))
	}
	return flow
}

// shove moves a body by a displacement as far as tiles allow, and reports whether it went all the
// way. Its velocity is left alone.
func (s *Space) shove(b *Body, by grid.Vec) (free bool) {
	met := s.travel(b, by, false)
	hitFloor := met.floor && by.Y > 0
	return !met.wall && !met.ceiling && !hitFloor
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
		if !s.canStep(b, at, next) {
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
	s.effort.weighs = b.id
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
	if b.grounded && s.isClear(b, to) {
		b.Pos = to
		b.leaveGround()
		s.track(b)
	}
}

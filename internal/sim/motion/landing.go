package motion

import (
	"cmp"
	"slices"

	"github.com/halfcell/halfcell/grid"
)

// A body that sinks finds a deck as it finds any floor: by looking down from where its sideways
// step ends. This file has the landings which that misses, and which show only in the motion of
// the body and the deck relative to each other. A deck can overtake a body that is rising. The two
// can cross at a speed that parts them again within the tick. And a platform can move after
// another that should land on it.

// graze is the sideways move in a tick, in columns, up to which a body that clips the corner of a
// floor is taken to have missed it.
const graze = grid.One

// stage is what is known of a platform during one tick. AddPlatform starts it afresh.
type stage struct {
	number  int32    // in the list of platforms
	lands   bool     // it has moved in a way that floors stop
	crushed bool     // it has had Crushed
	riding  ID       // the platform on which it began that move
	footing grid.Vec // where its carrier was when it last stood on it
}

// catchUp lands a body on the highest deck that its feet have passed down through on this tick, in
// coming from a position. riding is the platform that it stood on there, which it is free to walk
// off. catchUp reports whether the body landed. If a ceiling leaves it no room on the deck it gets
// Crushed instead, and the deck goes on through it.
func (s *Space) catchUp(b *Body, from grid.Vec, riding ID) (landed bool) {
	p := &s.platforms
	if len(p.list) == 0 || b.Physique.Ghost {
		return false
	}
	if !p.moved {
		s.putOff(b, from, riding)
		return false
	}
	if !p.hasty && (b.Pos.X-from.X).Abs() <= graze/2 {
		return false
	}

	path := Box{Min: grid.Vec{X: min(from.X, b.Pos.X), Y: from.Y}, Max: grid.Vec{X: max(from.X, b.Pos.X), Y: b.Pos.Y}}
	path.Min.X -= b.Physique.Size.X
	path.Max.X += b.Physique.Size.X
	platform := p.highestDeck(path, b.Pos.Y, func(platform *Body) bool {
		_, met := s.meeting(b, from, riding, platform)
		return met
	})
	if platform == nil {
		return false
	}
	at, _ := s.meeting(b, from, riding, platform)
	if !s.canRise(b, at, platform.head()) {
		s.crush(b, at, platform)
		return false
	}
	b.Pos = at
	if at.Y < platform.head() {
		return s.moveDown(b, platform.head()-at.Y) // tiles may hold it before the deck does
	}
	b.Pos.Y = platform.head()
	b.standOn(s.platformBelow(b, b.Pos, platform.deck()))
	return true
}

// putOff leaves the landings of a platform to settlePlatforms, since not all the others have moved.
// The one that it rides has, so a crush by that need not wait.
func (s *Space) putOff(b *Body, from grid.Vec, riding ID) {
	b.stage.lands = true
	b.stage.riding = cmp.Or(b.stage.riding, riding)
	carrier := s.body(riding)
	if carrier == nil || carrier.Physique.Solid {
		return
	}
	at, met := s.meeting(b, from, riding, carrier)
	if met && !s.canRise(b, at, carrier.head()) {
		s.crush(b, at, carrier)
	}
}

// meeting reports whether a body's feet went down through a deck, as the two moved on this tick.
// If so, at is a clear position that is straight above or below the body's place on the deck.
func (s *Space) meeting(b *Body, from grid.Vec, riding ID, platform *Body) (at grid.Vec, met bool) {
	heightBefore := platform.head() - platform.Moved.Y - from.Y
	depthNow := b.Pos.Y - platform.head()
	if heightBefore < 0 || depthNow <= 0 || !platform.canCarry(b) {
		return at, false
	}
	if inLine(platform.Box(), b.Box()) {
		return b.Pos, true
	}
	sideways := b.Pos.X - from.X - platform.Moved.X
	if sideways.Abs() <= graze || platform.id == riding {
		return at, false
	}

	// Take back the part of the relative move that came after the two were level.
	overshoot := grid.Fixed(int64(sideways) * int64(depthNow) / int64(heightBefore+depthNow))
	at = grid.Vec{X: b.Pos.X - overshoot, Y: from.Y}
	if !inLine(platform.Box(), b.Physique.boxAt(at)) {
		return at, false
	}
	trial := s.copyOf(b)
	trial.Pos = from
	trial.leaveGround()
	s.moveAcross(trial, at.X-from.X, 0)
	return trial.Pos, inLine(platform.Box(), trial.Box())
}

// crush tells a body that a deck has pressed it against a ceiling, from a position under that.
func (s *Space) crush(b *Body, at grid.Vec, platform *Body) {
	if !b.stage.crushed {
		b.Raise(Crushed)
	}
	b.stage.crushed = b.Physique.Platform && !b.Physique.Solid
	// Under a slow deck the body is as good as at the ceiling already.
	rise := at.Y - platform.head()
	if rise > maxStep {
		b.Pos = at
		b.leaveGround()
		s.moveUp(b, rise, false)
	}
}

// settlePlatforms brings each platform that can stand on another up to date with the moves that
// came after its own. It goes from the lowest to the highest, so that a stack follows its base.
func (s *Space) settlePlatforms() {
	p := &s.platforms
	p.settling = p.settling[:0]
	anyLags := false
	for _, platform := range p.list {
		if platform.stage.lands && platform.id != 0 && platform.Holder == 0 {
			p.settling = append(p.settling, platform)
			anyLags = anyLags || s.lag(platform) != grid.Vec{}
		}
	}
	if !p.hasty && !anyLags {
		return
	}
	slices.SortFunc(p.settling, func(a, b *Body) int {
		return cmp.Or(cmp.Compare(b.Pos.Y-b.Moved.Y, a.Pos.Y-a.Moved.Y), cmp.Compare(a.stage.number, b.stage.number))
	})
	for _, platform := range p.settling {
		s.settle(platform)
	}
}

// lag returns how far a platform's carrier has moved since the platform stood on it, unless that
// is only a little to one side, which does no harm.
func (s *Space) lag(b *Body) grid.Vec {
	carrier := s.body(b.Carrier)
	if carrier == nil || carrier.Physique.Solid {
		return grid.Vec{}
	}
	lag := carrier.Pos.Sub(b.stage.footing)
	warped := carrier.Moved == grid.Vec{}
	if warped || lag.Y == 0 && lag.X.Abs() <= graze {
		return grid.Vec{}
	}
	return lag
}

func (s *Space) settle(b *Body) {
	before := b.Pos
	from := b.Pos.Sub(b.Moved)
	wasGrounded := b.grounded
	lag := s.lag(b)
	if lag != (grid.Vec{}) {
		s.carry(b, lag)
		s.FindFooting(b) // a wall may have held it back
	}
	landed := s.catchUp(b, from, b.stage.riding)
	if landed {
		b.stopOnFloor()
	}
	if landed || b.Pos != before {
		s.FinishMove(b, from, wasGrounded)
	}
}

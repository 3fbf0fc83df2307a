package sim

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
)

// steering is what the player is taken to want. Where the terminal reports key releases
// that is just what is held. Elsewhere, pressing jump or fire stops the repeats of a held
// direction key, so the direction is kept for the player.
type steering struct {
	direction int8 // -1, 0 or 1
	percent   int8 // of full speed
	holdsJump bool

	kept      int8  // a direction that outlasts its key
	keptTicks int32 // for at least this long
	airborne  bool  // and then until the hero has landed

	pressAge [input.MaxActions]uint8 // ticks since each action was pressed
}

const (
	maxPressAge = 255
	shotTicks   = 24 // for which firing keeps the direction
	// leapTicks is how long after jump a direction still counts as pressed with it, and how
	// long the direction is kept for a jump that has yet to leave the ground.
	leapTicks = 10
	// airPercent is the least speed in the air, where creeping would be too slow to aim with.
	airPercent = 50
)

func (s *steering) forget() {
	*s = steering{}
	for i := range s.pressAge {
		s.pressAge[i] = maxPressAge
	}
}

func (s *steering) update(in input.Buttons, hero *Actor) {
	for i, age := range s.pressAge {
		if s.pressAge[i] = age + min(maxPressAge-age, 1); in.Pressed.Has(input.Action(i)) {
			s.pressAge[i] = 0
		}
	}
	held := int8(in.Horizontal())
	if in.Inferred == 0 {
		s.direction, s.percent, s.holdsJump, s.kept = held, 100, in.Held.Has(input.Jump), 0
		return
	}

	s.keptTicks = max(s.keptTicks-1, 0)
	cancelled := in.Held.Has(input.Down) || held*s.kept < 0
	if cancelled || s.keptTicks == 0 && (!s.airborne || hero.airTicks == 0) {
		s.kept, s.airborne = 0, false
	}
	// The key may have been taken as released on the very tick that the other was pressed.
	going := held
	if going == 0 {
		going = s.direction
	}
	newDirection := in.Pressed&input.SetOf(input.Left, input.Right) != 0
	switch {
	case cancelled || going == 0:
	case in.Pressed.Has(input.Jump), newDirection && s.pressAge[input.Jump] <= leapTicks:
		s.kept, s.keptTicks, s.airborne = going, leapTicks, true
	case in.Pressed.Has(input.Fire):
		s.kept, s.keptTicks = going, shotTicks
	}

	s.direction, s.percent, s.holdsJump = held, int8(min(in.Inferred, 100)), true
	if s.kept != 0 {
		s.direction, s.percent = s.kept, 100
	} else if hero.airTicks > 0 {
		s.percent = max(s.percent, airPercent)
	}
}

// share returns the wanted share of full speed, from -1 to 1.
func (s *steering) share() grid.Fixed { return grid.Int(int(s.direction)*int(s.percent)) / 100 }

// Steering returns the share of full speed, from -1 to 1, at which the player wants to go
// right. It allows for terminals that report no key releases.
func (w *World) Steering() grid.Fixed { return w.steering.share() }

// Buttons returns the player's input on this tick.
func (w *World) Buttons() input.Buttons { return w.in }

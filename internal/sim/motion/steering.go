package motion

import (
	"cmp"
	"math"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
)

// Steering is what the player is taken to want. Where the terminal reports key releases, that is
// just what is held. Elsewhere, pressing jump or fire stops the repeats of a direction key that is
// still held, so the direction is kept for the player.
//
// A world's hash is made from these fields, in this order.
type Steering struct {
	direction int8 // -1, 0 or 1
	percent   int8 // of full speed
	holdsJump bool

	kept         int8  // a direction that outlasts its key, or 0
	keptTicks    int32 // for which it is kept at least
	untilLanding bool  // it is then kept on until the hero has landed

	pressAge [input.MaxActions]uint8 // ticks since each action was pressed, up to math.MaxUint8
}

const (
	// shotTicks is how long firing keeps the direction.
	shotTicks = 24
	// leapTicks is how long after jump a direction still counts as pressed with it, and how long
	// the direction is kept for a jump that has yet to leave the ground.
	leapTicks = 10

	fullPercent = 100
	// airPercent is the least speed in the air, where creeping would be too slow to aim with.
	airPercent = 50
)

// Reset makes the steering that of a player who has pressed nothing for a long time.
func (s *Steering) Reset() {
	*s = Steering{}
	for i := range s.pressAge {
		s.pressAge[i] = math.MaxUint8
	}
}

// Update takes in a tick's input.
func (s *Steering) Update(in input.Buttons, heroInAir bool) {
	s.agePresses(in.Pressed)
	s.percent = fullPercent
	if in.Inferred == 0 {
		s.direction = int8(in.Horizontal())
		s.holdsJump = in.Held.Has(input.Jump)
		s.kept = 0
		return
	}

	s.holdsJump = true // a release cannot be seen, so every jump has its full height
	s.updateKept(in, heroInAir)
	if s.kept != 0 {
		s.direction = s.kept
		return
	}
	s.direction = int8(in.Horizontal())
	s.percent = int8(min(in.Inferred, fullPercent))
	if heroInAir {
		s.percent = max(s.percent, airPercent)
	}
}

func (s *Steering) agePresses(pressed input.Actions) {
	for i, age := range s.pressAge {
		if pressed.Has(input.Action(i)) {
			s.pressAge[i] = 0
		} else if age < math.MaxUint8 {
			s.pressAge[i]++
		}
	}
}

// updateKept drops the kept direction when its time is up or the player overrules it, and begins
// to keep one when jump or fire is pressed on the move.
func (s *Steering) updateKept(in input.Buttons, heroInAir bool) {
	held := int8(in.Horizontal())
	s.keptTicks = max(s.keptTicks-1, 0)
	overruled := in.Held.Has(input.Down) || held*s.kept < 0
	expired := s.keptTicks == 0 && !(s.untilLanding && heroInAir)
	if overruled || expired {
		s.kept = 0
		s.untilLanding = false
	}

	// The direction's key may have been taken as released on the very tick of the other press.
	going := cmp.Or(held, s.direction)
	if overruled || going == 0 {
		return
	}
	newDirection := in.Pressed&input.SetOf(input.Left, input.Right) != 0
	leaps := in.Pressed.Has(input.Jump) || newDirection && s.pressAge[input.Jump] <= leapTicks
	switch {
	case leaps:
		s.kept = going
		s.keptTicks = leapTicks
		s.untilLanding = true
	case in.Pressed.Has(input.Fire):
		s.kept = going
		s.keptTicks = shotTicks
	}
}

// Direction returns 1 if the player wants to go right, -1 for left, and otherwise 0.
func (s *Steering) Direction() int { return int(s.direction) }

// Share returns the share of full speed, from -1 to 1, at which the player wants to go right.
func (s *Steering) Share() grid.Fixed { return grid.Int(int(s.direction)*int(s.percent)) / fullPercent }

// PressAge returns the ticks since an action was last pressed, up to 255.
func (s *Steering) PressAge(action input.Action) int32 { return int32(s.pressAge[action]) }

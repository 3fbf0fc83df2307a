package sim

import (
	"cmp"
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// How a run goes on after a jump, in ticks on the ground. docs/terminals.md has what these achieve.
const (
	runOnTicks   = 75 // at full speed
	coastTicks   = 45 // then at coastPercent of it, which shows that the run is ending
	coastPercent = 20
)

const (
	// echoTicks is how long after a jump a key's last repeat can still make it count as held.
	echoTicks = 12
	// hopTicks is how soon after its direction the jump of a hop is pressed.
	hopTicks = 15

	fullPercent = 100
)

// RunOn keeps the hero running after a jump, where held keys are guessed. Pressing jump ends the
// repeats of a direction key for good, so nothing tells whether that key is still down.
//
// It presumes that it is, as long as being wrong does little harm: for a short time, and never
// over a drop, on to a harmful tile or into a foe. Another jump in that time goes the same way.
//
// It changes the input before a world gets it, and is no part of the world. So a replay holds what
// it has added, and is played without it. The zero RunOn presumes nothing.
type RunOn struct {
	direction int  // of the key that is presumed to be down, or 0
	sinceJump int  // ticks
	runLeft   int  // ticks on the ground, at full speed
	coastLeft int  // and then slowly
	halted    bool // there is danger ahead

	// As they were on the last tick.
	hero    ID
	arrived int64
	speed   grid.Fixed // in the direction
}

// Steer returns the actions that are held on the next tick of a world, and their Buttons.Inferred,
// given what the terminal has made of the keys.
func (r *RunOn) Steer(w *World, in input.Buttons) (held input.Actions, inferred uint8) {
	if r.isOverruled(w, in) {
		*r = RunOn{}
	}
	if in.Inferred != 0 && in.Pressed.Has(input.Jump) {
		r.jump(w, in)
	}
	if r.direction == 0 {
		return in.Held, in.Inferred
	}
	hero := w.Hero()
	r.speed = hero.Vel.X * grid.Fixed(r.direction)
	r.sinceJump++
	percent := uint8(fullPercent)
	if hero.AirTicks == 0 && r.sinceJump > echoTicks {
		percent = r.pace(w)
	}
	if r.halted {
		return in.Held, in.Inferred
	}
	return in.Held | input.SetOf(keyOf(r.direction)), percent
}

// keyOf returns the action that goes in a direction.
func keyOf(direction int) input.Action {
	if direction < 0 {
		return input.Left
	}
	return input.Right
}

// IsRunning reports whether the hero has landed and goes on, though no key is known to be down.
func (r *RunOn) IsRunning(w *World) bool {
	return r.direction != 0 && !r.halted && r.sinceJump > echoTicks && w.Hero().Grounded()
}

// isOverruled reports whether the presumption has ended: by time, by a key or by what befell the hero.
func (r *RunOn) isOverruled(w *World, in input.Buttons) bool {
	hero := w.Hero()
	steers := in.Pressed&input.SetOf(input.Left, input.Right, input.Up, input.Down, input.Use) != 0
	repeats := r.sinceJump > echoTicks && in.Horizontal() != 0 && in.Inferred == fullPercent
	movedAway := hero.ID() != r.hero || w.travel.arrived != r.arrived
	thrownBack := r.speed > 0 && hero.Vel.X*grid.Fixed(r.direction) < 0
	return r.coastLeft == 0 || in.Inferred == 0 || steers || repeats || movedAway || thrownBack
}

// jump begins to presume that the direction in which the hero goes is held.
func (r *RunOn) jump(w *World, in input.Buttons) {
	direction := cmp.Or(in.Horizontal(), r.direction, w.space.Steering.Direction())
	if direction == 0 || in.Held.Has(input.Down) {
		*r = RunOn{}
		return
	}
	// A key that went down with jump, and has yet to repeat, may have been only tapped for a careful hop.
	key := keyOf(direction)
	isHop := r.direction == 0 && in.Held.Has(key) && (in.Pressed.Has(key) || w.space.Steering.PressAge(key) < hopTicks)
	*r = RunOn{direction: direction, coastLeft: coastTicks, hero: w.Hero().ID(), arrived: w.travel.arrived}
	if !isHop {
		r.runLeft = runOnTicks
	}
}

// pace counts a tick on the ground, and returns the share of full speed for it.
func (r *RunOn) pace(w *World) uint8 {
	hero := w.Hero()
	if !r.halted && hero.Grounded() {
		r.halted = !w.space.CanStopAhead(&hero.Body, r.direction) || isFoeAhead(w, r.direction)
	}
	if r.runLeft > 0 && !r.halted {
		r.runLeft--
		return fullPercent
	}
	r.coastLeft--
	return coastPercent
}

// foeDistance is how far ahead of the hero a foe ends the run. It leaves room to stop, and to jump.
const foeDistance = 8 * grid.One

// isFoeAhead reports whether another actor, close in front of the hero, has a box whose hit would
// take the hero out of its state. Guards are not tested: a box that is off may come on.
func isFoeAhead(w *World, direction int) bool {
	hero := w.Hero()
	ahead := hero.Box()
	if direction > 0 {
		ahead.Max.X += foeDistance
	} else {
		ahead.Min.X -= foeDistance
	}
	for _, other := range w.sleep.awake {
		if other == hero || other.ID() == 0 || other.Holder == hero.ID() {
			continue
		}
		for _, rule := range other.state.Boxes {
			if !rule.Hits || !upsets(hero.state, rule.Group) {
				continue
			}
			box, exists := other.boxFor(rule)
			if exists && box.Cells().Overlaps(ahead.Cells()) {
				return true
			}
		}
	}
	return false
}

// upsets reports whether being hurt by a box of a group leads out of a state.
func upsets(state *compiled.State, group compiled.Symbol) bool {
	return slices.ContainsFunc(state.Transitions, func(t *compiled.Transition) bool {
		return t.Event == compiled.Hurt && t.Arg == group && t.To >= 0
	})
}

package input

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
)

// Replay is the input of a run, tick by tick, with what is needed to start it again.
// docs/replays.md describes its text form.
type Replay struct {
	Seed     uint64
	Level    string // "" is the game's first
	Language string
	Content  string // a hash of the pack that it was recorded with, or ""
	Engine   int    // the version of the simulation whose state its hashes are of; 0 is taken for 1
	Start    string // the saved progress that it starts from, as one line of text, or ""
	Steps    []Step // in the order of their ticks, one at most for each
}

// Step is the input of one tick of a Replay, some of which lasts until the next step. Ticks count from 0.
type Step struct {
	Tick     int
	Held     Actions   // until the next step
	Inferred uint8     // as in Buttons; until the next step
	Events   []Event   // on this tick only
	Down     []Key     // as in State; until the next step
	Taps     []Actions // as in State; on this tick only
	Pointer  Pointer   // until the next step, but for its Moved and Scroll
	Hash     uint64    // of the game's state after this tick, or 0 if it is not to be checked

	// Only the replay of a game written in Go has these, and events of the mouse.
	View     grid.Point // the size of the view, or zero if it is not known; until the next step
	Language string     // the tag of the language that the player has just changed to, or ""
}

// Record adds one tick's input to the replay, if it differs from the last. Ticks must rise.
// Mouse events are left out: in.Pointer stands for them.
func (r *Replay) Record(tick int, in State, hash uint64) {
	step := Step{Tick: tick, Held: in.Held, Inferred: in.Inferred, Down: slices.Clone(in.Down), Hash: hash}
	for _, e := range in.Events {
		if e.Kind == KeyPress || e.Kind == Paste {
			step.Events = append(step.Events, e)
		}
	}
	last := r.StepAt(tick)
	step.Pointer = in.Pointer
	step.View = last.View
	if !isImplied(in.Taps, step.Held&^last.Held) {
		step.Taps = append([]Actions{}, in.Taps...)
	}
	handsChanged := step.Held != last.Held || step.Inferred != last.Inferred || !slices.Equal(step.Down, last.Down)
	if handsChanged || step.Pointer != last.Pointer || step.Events != nil || step.Taps != nil || hash != 0 {
		r.Steps = append(r.Steps, step)
	}
}

// isImplied reports whether a tick's taps are just those that its presses stand for.
func isImplied(taps []Actions, pressed Actions) bool {
	if len(taps) == 0 {
		return taps == nil || pressed == 0
	}
	return len(taps) == 1 && taps[0] == pressed
}

// StepAt returns the step for a tick. If the tick has none of its own, that is the last step
// before it, without what is of one tick only.
func (r *Replay) StepAt(tick int) Step {
	i, exact := len(r.Steps), false
	if tick < r.Ticks() { // which it is not, while a replay is being read or recorded
		i, exact = slices.BinarySearchFunc(r.Steps, tick, func(s Step, tick int) int { return s.Tick - tick })
	}
	switch {
	case exact:
		return r.Steps[i]
	case i == 0:
		return Step{Tick: tick}
	}
	last := r.Steps[i-1]
	return Step{
		Tick:     tick,
		Held:     last.Held,
		Inferred: last.Inferred,
		Down:     last.Down,
		Pointer:  last.Pointer.atRest(),
		View:     last.View,
	}
}

// State returns the input of a tick.
func (r *Replay) State(tick int) State {
	step := r.StepAt(tick)
	before := Buttons{Held: r.StepAt(tick - 1).Held, Inferred: step.Inferred}
	buttons := before.Next(step.Held)
	return State{Buttons: buttons, Events: step.Events, Down: step.Down, Taps: step.Taps, Pointer: step.Pointer}
}

// Ticks returns the number of ticks up to and including the last step.
func (r *Replay) Ticks() int {
	if len(r.Steps) == 0 {
		return 0
	}
	return r.Steps[len(r.Steps)-1].Tick + 1
}

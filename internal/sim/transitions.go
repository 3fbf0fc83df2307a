package sim

import (
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim/motion"
)

// This file is an actor's state machine.

// poll takes the transitions that wait on input, time, the animation or a guard, up to the first
// that leaves the state.
func (a *Actor) poll(w *World) {
	if a.state.Listens&compiled.Polled == 0 {
		return
	}
	for _, t := range a.state.Transitions {
		if !a.isDue(w, t) {
			continue
		}
		left := a.try(w, t)
		if left {
			return
		}
	}
}

// isDue reports whether a transition waits on a polled event that is happening now.
//
// A timer or the end of an animation goes on being due if it leads to a state, in case its guard
// did not hold on the very tick.
func (a *Actor) isDue(w *World, t *compiled.Transition) bool {
	space := &w.space
	switch t.Event {
	case compiled.Pressed:
		if t.OnTap {
			return w.gestures.tapped.Has(t.Action)
		}
		return space.Steering.PressAge(t.Action) <= t.Ticks && !a.spent.Has(t.Action)
	case compiled.LetUp:
		return space.Buttons.Released.Has(t.Action)
	case compiled.After:
		return a.stateTicks == t.Ticks || a.stateTicks > t.Ticks && t.To >= 0
	case compiled.AnimEnded:
		endsNow, hasStopped := a.animEnd()
		return endsNow || hasStopped && t.To >= 0
	case compiled.Every:
		return a.stateTicks > 0 && a.stateTicks%t.Ticks == 0
	}
	return t.Event == compiled.When
}

// fire takes the transitions for an event, up to the first that leaves the state. arg is the
// event's group or signal, and other is the actor that caused it.
func (a *Actor) fire(w *World, event compiled.Event, arg compiled.Symbol, other ID) {
	if !a.canAct() {
		return
	}
	if !a.entered {
		a.enterState(w, a.state)
	}
	if !a.state.Listens.Has(event) {
		return
	}
	for _, t := range a.state.Transitions {
		if t.Event != event || t.Arg != arg {
			continue
		}
		a.other = other
		left := a.try(w, t)
		if left {
			return
		}
	}
}

// try takes a transition if its conditions hold. It reports whether the actor has left its state,
// which it also does by being destroyed or by a fault.
func (a *Actor) try(w *World, t *compiled.Transition) (left bool) {
	if !a.isAlive() {
		return true
	}
	other, touching := a.touchFor(w, t)
	if !touching {
		return a.faulty
	}
	a.other = other
	allowed := w.scripts.test(a, t.Guard)
	if !allowed {
		return !a.canAct()
	}

	if t.Event == compiled.Pressed && !t.OnTap {
		a.spent |= 1 << t.Action
	}
	w.scripts.run(a, t.Run)
	if !a.canAct() {
		return true
	}
	if t.To < 0 {
		return false
	}
	copy(a.history[1:], a.history[:])
	a.history[0] = stateChange{tick: w.tick, from: a.state.Index, transition: t.Index + 1}
	a.enterState(w, a.kind.States.Items[t.To])
	return true
}

// touchFor reports whether the actor touches what a transition needs it to, with no wall between,
// and returns what its $other then is.
func (a *Actor) touchFor(w *World, t *compiled.Transition) (other ID, touching bool) {
	if t.Touching == 0 {
		return a.other, true
	}
	for _, touch := range a.touches {
		if touch.group == t.Touching && a.canReach(w, touch) {
			return touch.other, true
		}
	}
	return 0, false
}

// wouldTake reports whether the conditions of a transition hold now. It changes nothing.
func (a *Actor) wouldTake(w *World, t *compiled.Transition) bool {
	other, touching := a.touchFor(w, t)
	if a.faulty || !touching {
		return false
	}
	before := a.other
	a.other = other
	allowed, _ := w.scripts.evaluate(a, t.Guard) // a fault is reported when a tick meets it
	a.other = before
	return allowed
}

// enterState puts an actor in a state, runs its entry actions and starts its controller.
func (a *Actor) enterState(w *World, state *compiled.State) {
	isFirst := !a.entered
	a.entered = true
	a.state = state
	a.stateTicks = 0
	a.Interrupt()
	if state.Controller == nil || !motion.Inherits(a.controller().builtin) {
		a.Drift = 0
	}
	for _, action := range state.Enter {
		if a.isAlive() {
			w.scripts.run(a, action)
		}
	}
	if a.kind.Sprite != nil {
		// An animation that loops goes on where it was, unless the state waits for its end.
		restarts := isFirst || a.kind.Anims[a.anim].Plain.Once || state.Listens.Has(compiled.AnimEnded)
		if restarts {
			a.animTicks = notBegun
		}
	}
	if state.Controller != nil && a.isAlive() {
		a.controller().start(w, a)
	}
}

package sim

import (
	"math/bits"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// This file runs an actor's state machine.

// advance gives an actor its turn, once a tick, after whatever holds or carries it.
func (w *World) advance(a *Actor) {
	if a.id == 0 || a.turn == w.tick {
		return
	}
	if a.turn, a.moved = w.tick, (grid.Vec{}); a.faulty {
		return
	}
	for _, id := range [...]ID{a.holder, a.carrier} {
		if first := w.Actor(id); first != nil && w.isAwake[first.slot()] {
			w.advance(first)
		}
	}
	if !a.entered {
		w.enterState(a, a.state)
	}
	a.spent &^= w.in.Pressed
	w.poll(a)
	w.deliver()
	if a.id == 0 || a.faulty {
		return
	}
	w.move(a)
	a.stateTicks++
	w.handleRaised(a)
}

// move runs an actor's controller, and raises the events that come of where it ends up.
func (w *World) move(a *Actor) {
	a.blink = max(a.blink-1, 0)
	s := w.stateOf(a)
	from, wasGrounded := a.Pos, a.grounded
	if s.Controller != nil {
		w.ride(a)
		a.airTicks++
		s.Controller.(Controller).Step(w, a)
	}
	a.moved = a.Pos.Sub(from)
	if a.grounded {
		a.airTicks = 0
	}
	if a.grounded && !wasGrounded {
		a.Raise(compiled.Landed)
	} else if wasGrounded && !a.grounded {
		a.Raise(compiled.Fell)
	}
	w.checkWater(a)
	if s.Listens.Has(compiled.Damaged) && w.damageTo(a) > 0 {
		a.Raise(compiled.Damaged)
	}
	if w.isLost(a) && s.Listens.Has(compiled.Lost) {
		a.Raise(compiled.Lost)
	} else if w.isLost(a) {
		w.Destroy(a)
	}
}

func (w *World) handleRaised(a *Actor) {
	raised := a.raised
	a.raised = 0 // what the handlers raise waits for the next tick
	for ; raised != 0; raised &= raised - 1 {
		w.fire(a, compiled.Event(bits.TrailingZeros32(uint32(raised))), 0, a.other)
	}
	w.deliver()
}

// poll takes the transitions that wait on input, time, the animation or a guard, up to the first that
// changes the state.
func (w *World) poll(a *Actor) {
	s := w.stateOf(a)
	if s.Listens&compiled.Polled == 0 {
		return
	}
	for _, t := range s.Transitions {
		if w.due(a, t) && w.try(a, t) {
			return
		}
	}
}

func (w *World) due(a *Actor, t *compiled.Transition) bool {
	switch t.Event {
	case compiled.Pressed:
		return int32(w.steering.pressAge[t.Action]) <= t.Ticks && !a.spent.Has(t.Action)
	case compiled.LetUp:
		return w.in.Released.Has(t.Action)
	case compiled.After:
		// One that leads to a state keeps trying, in case its guard did not hold on the tick.
		return a.stateTicks == t.Ticks || a.stateTicks > t.Ticks && t.To >= 0
	case compiled.AnimEnded:
		now, held := ending(w.kindOf(a), a)
		return now || held && t.To >= 0
	case compiled.Every:
		return a.stateTicks > 0 && a.stateTicks%t.Ticks == 0
	}
	return t.Event == compiled.When
}

// fire takes the transitions for an event, up to the first that changes the state.
func (w *World) fire(a *Actor, e Event, arg compiled.Symbol, other ID) {
	if a.id == 0 || a.faulty {
		return
	}
	if !a.entered {
		w.enterState(a, a.state)
	}
	s := w.stateOf(a)
	if !s.Listens.Has(e) {
		return
	}
	for _, t := range s.Transitions {
		if t.Event == e && t.Arg == arg {
			if a.other = other; w.try(a, t) {
				return
			}
		}
	}
}

// try takes a transition if its conditions hold, and reports whether the actor has left
// its state, one way or another.
func (w *World) try(a *Actor, t *compiled.Transition) (left bool) {
	if a.id == 0 || !w.touchesFor(a, t) || !w.test(a, t.Guard) {
		return a.id == 0 || a.faulty
	}
	if t.Event == compiled.Pressed {
		a.spent |= 1 << t.Action
	}
	w.run(a, t.Run)
	if a.id == 0 || a.faulty || t.To < 0 {
		return a.id == 0 || a.faulty
	}
	copy(a.history[1:], a.history[:])
	a.history[0] = record{tick: w.tick, from: a.state, transition: t.Index + 1}
	w.enterState(a, t.To)
	return true
}

// touchesFor reports whether the actor touches what t needs, and makes that its $other.
func (w *World) touchesFor(a *Actor, t *compiled.Transition) bool {
	if t.Touching == 0 {
		return true
	}
	for _, touch := range a.touches {
		if touch.group == t.Touching && w.Actor(touch.other) != nil {
			a.other = touch.other
			return true
		}
	}
	return false
}

// wouldTake reports whether the conditions of t hold now, and changes nothing.
func (w *World) wouldTake(a *Actor, t *compiled.Transition) bool {
	other := a.other
	ok := !a.faulty && w.touchesFor(a, t)
	if ok {
		ok, _ = w.evaluate(a, t.Guard) // the simulation reports a faulty guard when it gets there
	}
	a.other = other
	return ok
}

func (w *World) enterState(a *Actor, index int32) {
	first := !a.entered
	a.state, a.entered, a.stateTicks, a.jump, a.waiting = index, true, 0, jumpState{}, 0
	s := w.stateOf(a)
	for _, action := range s.Enter {
		if a.id != 0 {
			w.run(a, action)
		}
	}
	// An animation that loops goes on where it was; one that ends starts again.
	if k := w.kindOf(a); k.Sprite != nil && (first || k.Anims[a.anim].Plain.Once || s.Listens.Has(compiled.AnimEnded)) {
		a.animTicks = -1
	}
	if s.Controller != nil && a.id != 0 {
		s.Controller.(Controller).Start(w, a)
	}
}

// message is an event that a script causes. It waits until that script has ended.
type message struct {
	to, from ID
	event    Event
	arg      compiled.Symbol
}

// maxMessages bounds the queue. Messages past it are dropped.
const maxMessages = 2 * MaxActors

func (w *World) send(m message) {
	if len(w.queue) < maxMessages {
		w.queue = append(w.queue, m)
	}
}

// maxReplies bounds a chain of messages that each cause the next. The rest are dropped.
const maxReplies = 16

// deliver handles the queued messages, and those that they cause in turn.
func (w *World) deliver() {
	if len(w.queue) == 0 || w.delivering {
		return
	}
	w.delivering = true
	for next, round := 0, 0; next < len(w.queue) && round < maxReplies; round++ {
		for end := len(w.queue); next < end; next++ {
			m := w.queue[next]
			if m.event == compiled.CounterEmptied {
				w.runShared(w.pack.Rules.Script, w.pack.Rules.Counters.Items[m.arg].OnZero)
			} else if a := w.Actor(m.to); a != nil {
				w.rouse(a)
				w.fire(a, m.event, m.arg, m.from)
			}
		}
	}
	w.queue, w.delivering = w.queue[:0], false
}

package sim

import (
	"math/bits"

	"github.com/halfcell/halfcell/grid"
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
	if s.controller != nil {
		w.ride(a)
		a.airTicks++
		s.controller.Step(w, a)
	}
	a.moved = a.Pos.Sub(from)
	if a.grounded {
		a.airTicks = 0
	}
	if a.grounded && !wasGrounded {
		a.Raise(landed)
	} else if wasGrounded && !a.grounded {
		a.Raise(fell)
	}
	w.checkWater(a)
	if s.listens.has(damaged) && w.damageTo(a) > 0 {
		a.Raise(damaged)
	}
	if w.isLost(a) && s.listens.has(lost) {
		a.Raise(lost)
	} else if w.isLost(a) {
		w.Destroy(a)
	}
}

func (w *World) handleRaised(a *Actor) {
	raised := a.raised
	a.raised = 0 // what the handlers raise waits for the next tick
	for ; raised != 0; raised &= raised - 1 {
		w.fire(a, Event(bits.TrailingZeros32(uint32(raised))), 0, a.other)
	}
	w.deliver()
}

// poll takes the transitions that wait on input, time, the animation or a guard, up to the first that
// changes the state.
func (w *World) poll(a *Actor) {
	s := w.stateOf(a)
	if s.listens&polled == 0 {
		return
	}
	for _, t := range s.transitions {
		if w.due(a, t) && w.try(a, t) {
			return
		}
	}
}

func (w *World) due(a *Actor, t *transition) bool {
	switch t.event {
	case pressed:
		return int32(w.steering.pressAge[t.action]) <= t.ticks && !a.spent.Has(t.action)
	case letUp:
		return w.in.Released.Has(t.action)
	case after:
		// One that leads to a state keeps trying, in case its guard did not hold on the tick.
		return a.stateTicks == t.ticks || a.stateTicks > t.ticks && t.to >= 0
	case animEnded:
		now, held := w.kindOf(a).ending(a)
		return now || held && t.to >= 0
	case every:
		return a.stateTicks > 0 && a.stateTicks%t.ticks == 0
	}
	return t.event == when
}

// fire takes the transitions for an event, up to the first that changes the state.
func (w *World) fire(a *Actor, e Event, arg symbol, other ID) {
	if a.id == 0 || a.faulty {
		return
	}
	if !a.entered {
		w.enterState(a, a.state)
	}
	s := w.stateOf(a)
	if !s.listens.has(e) {
		return
	}
	for _, t := range s.transitions {
		if t.event == e && t.arg == arg {
			if a.other = other; w.try(a, t) {
				return
			}
		}
	}
}

// try takes a transition if its conditions hold, and reports whether the actor has left
// its state, one way or another.
func (w *World) try(a *Actor, t *transition) (left bool) {
	if a.id == 0 || !w.touchesFor(a, t) || !w.test(a, t.guard) {
		return a.id == 0 || a.faulty
	}
	if t.event == pressed {
		a.spent |= 1 << t.action
	}
	w.run(a, t.run)
	if a.id == 0 || a.faulty || t.to < 0 {
		return a.id == 0 || a.faulty
	}
	copy(a.history[1:], a.history[:])
	a.history[0] = record{tick: w.tick, from: a.state, transition: t.index + 1}
	w.enterState(a, t.to)
	return true
}

// touchesFor reports whether the actor touches what t needs, and makes that its $other.
func (w *World) touchesFor(a *Actor, t *transition) bool {
	if t.touching == 0 {
		return true
	}
	for _, touch := range a.touches {
		if touch.group == t.touching && w.Actor(touch.other) != nil {
			a.other = touch.other
			return true
		}
	}
	return false
}

// wouldTake reports whether the conditions of t hold now, and changes nothing.
func (w *World) wouldTake(a *Actor, t *transition) bool {
	other := a.other
	ok := !a.faulty && w.touchesFor(a, t)
	if ok {
		ok, _ = w.evaluate(a, t.guard) // the simulation reports a faulty guard when it gets there
	}
	a.other = other
	return ok
}

func (w *World) enterState(a *Actor, index int32) {
	first := !a.entered
	a.state, a.entered, a.stateTicks, a.jump, a.waiting = index, true, 0, jumpState{}, 0
	s := w.stateOf(a)
	for _, action := range s.enter {
		if a.id != 0 {
			w.run(a, action)
		}
	}
	// An animation that loops goes on where it was; one that ends starts again.
	if k := w.kindOf(a); k.sprite != nil && (first || k.anims[a.anim].plain.Once || s.listens.has(animEnded)) {
		a.animTicks = -1
	}
	if s.controller != nil && a.id != 0 {
		s.controller.Start(w, a)
	}
}

// message is an event that a script causes. It waits until that script has ended.
type message struct {
	to, from ID
	event    Event
	arg      symbol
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
			if m.event == counterEmptied {
				w.runShared(w.game.unit, w.game.counters.items[m.arg].onZero)
			} else if a := w.Actor(m.to); a != nil {
				w.rouse(a)
				w.fire(a, m.event, m.arg, m.from)
			}
		}
	}
	w.queue, w.delivering = w.queue[:0], false
}

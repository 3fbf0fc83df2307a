package sim

import (
	"math/bits"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim/motion"
)

// takeTurn lets an actor act and move, unless it has already on this tick. Whatever holds or
// carries it goes first.
func (a *Actor) takeTurn(w *World) {
	if !a.isAlive() || a.turn == w.tick {
		return
	}
	a.turn = w.tick
	a.Moved = grid.Vec{}
	if a.faulty {
		return
	}
	for _, id := range [...]ID{a.Holder, a.Carrier} {
		support := w.actors.find(id)
		if support != nil && w.sleep.isAwake[support.Slot()] {
			support.takeTurn(w)
		}
	}

	if !a.entered {
		a.enterState(w, a.state)
	}
	a.spent &^= w.space.Buttons.Pressed
	a.poll(w)
	w.messages.deliver(w)
	if !a.canAct() {
		return
	}

	a.blink = max(a.blink-1, 0)
	a.move(w)
	a.stateTicks++
	a.handleRaised(w)
	w.messages.deliver(w)
}

// move runs an actor's controller, and raises the events that come of where the actor ends up.
func (a *Actor) move(w *World) {
	body := &a.Body
	from := a.Pos
	wasGrounded := a.Grounded()
	if a.state.Controller != nil {
		w.space.BeginMove(body)
		carrier := w.actors.find(a.Carrier)
		if carrier != nil && carrier.turn == w.tick {
			w.space.Ride(body, &carrier.Body)
		}
		a.AirTicks++
		a.controller().step(w, a)
		w.space.EndMove(body, from)
	}
	w.space.FinishMove(body, from, wasGrounded)

	if a.state.Listens.Has(compiled.Damaged) && w.space.Damage(body) > 0 {
		a.Raise(motion.Damaged)
	}
	if !w.space.IsLost(body) {
		return
	}
	if a.state.Listens.Has(compiled.Lost) {
		a.Raise(motion.Lost)
	} else {
		w.Destroy(a)
	}
}

// handleRaised fires the events that have been raised, in the order of their numbers. Those that
// their transitions raise in turn wait for the next tick. A crush comes ahead of all, so that it
// finds the actor in the state that it rode in, and not in the one that its fall leads to.
func (a *Actor) handleRaised(w *World) {
	pending := uint32(a.Raised())
	a.ClearRaised()
	if motion.Events(pending).Has(motion.Crushed) {
		pending &^= 1 << motion.Crushed
		a.fire(w, compiled.Crushed, 0, a.other)
	}
	for pending != 0 {
		number := bits.TrailingZeros32(pending)
		pending &^= 1 << number
		a.fire(w, compiled.Event(number), 0, a.other) // the two packages number their events alike
	}
}

// handleLateLanding fires the events of a platform that another has caught or crushed since its turn.
func (a *Actor) handleLateLanding(w *World) {
	if a.Raised().Has(motion.Landed) || a.Raised().Has(motion.Crushed) {
		a.handleRaised(w)
		w.messages.deliver(w)
	}
}

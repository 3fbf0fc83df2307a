package sim

import (
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim/motion"
)

// attach has holder hold held, if it can, and reports whether it could.
func attach(w *World, holder, held *Actor) bool {
	attached := w.space.Attach(&holder.Body, &held.Body)
	if attached {
		w.sleep.wake(held)
	}
	return attached
}

// release lets go of the actor that a holds, tells that actor so, and returns it. If a holds
// nothing it returns nil.
func (a *Actor) release(w *World) *Actor {
	held := w.actors.find(a.Holding)
	if held != nil {
		motion.Detach(&a.Body, &held.Body)
		w.messages.send(message{to: held.ID(), from: a.ID(), event: compiled.Released})
	}
	return held
}

// letGo takes a off the actor that holds it, if one does, and tells that actor so.
func (a *Actor) letGo(w *World) {
	holder := w.actors.find(a.Holder)
	if holder != nil {
		motion.Detach(&holder.Body, &a.Body)
		w.messages.send(message{to: holder.ID(), from: a.ID(), event: compiled.Released})
	}
}

package sim

import (
	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// holdingInstructions returns the instructions that attach actors to each other, and part them.
func holdingInstructions() []instruction {
	return []instruction{
		doesTo("GRAB", "Pick up another actor, unless either is attached to something or a wall is between.", runGrab),
		doesTo("MOUNT", "Take hold of another actor, to swing from it or ride it.", runMount),
		does("THROW", "Let fly what this actor holds, forwards and down.",
			runThrow, duhasm.Num("vx"), duhasm.Num("vy")),
		does("LETGO", "Come off what holds this actor, and keep its speed.", runLetGo),
	}
}

// canTakeHold reports whether an actor has a way past the walls to another's body or rope. One that
// has yet to act can be taken from anywhere, so that a script can fit an actor out with others.
func canTakeHold(w *World, self, other *Actor, call *duhasm.Call) bool {
	if other.age == 0 || self.age == 0 {
		return true
	}
	call.Charge(self.distanceTo(other).Floor() / thingsPerStep)
	if other.kind.Rope > 0 && w.space.Reaches(&self.Body, &other.Body, other.RopeBox()) {
		return true
	}
	return w.space.Reaches(&self.Body, &other.Body, other.Box())
}

func runGrab(w *World, self, other *Actor, call *duhasm.Call) {
	attached := canTakeHold(w, self, other, call) && attach(w, self, other)
	if attached {
		w.messages.send(message{to: other.ID(), from: self.ID(), event: compiled.Grabbed})
	}
}

func runMount(w *World, self, other *Actor, call *duhasm.Call) {
	attached := canTakeHold(w, self, other, call) && attach(w, other, self)
	if attached {
		w.messages.send(message{to: other.ID(), from: self.ID(), event: compiled.Grabbed})
	}
}

func runThrow(w *World, self *Actor, call *duhasm.Call) {
	thrown := self.release(w)
	if thrown != nil {
		thrown.Vel = self.Forwards(asSpeed(call.Num(0)), asSpeed(call.Num(1)))
	}
}

func runLetGo(w *World, self *Actor, _ *duhasm.Call) { self.letGo(w) }

package sim

import (
	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// actorInstructions returns the instructions that make, find and talk to other actors.
func actorInstructions(scope compiled.Scope) []instruction {
	result := duhasm.Dest("d")
	who := duhasm.Num("who")
	value := duhasm.Num("value")
	reach := duhasm.Num("range").Optional()
	return []instruction{
		does("SPAWN",
			"Make an actor, forwards and down from here. The values go into its first VARs; $new is the actor.",
			runSpawn, scope.Kind, duhasm.Num("dx").Optional(), duhasm.Num("dy").Optional(), value.Repeated()),
		does("DESTROY", "Remove an actor, by default this one. The hero respawns.",
			runDestroy, who.Optional()),
		reads("NEAREST", "Find the nearest other actor of a kind that is awake, or 0.",
			runNearest, result, scope.Kind, reach),
		reads("COUNT", "Count the actors of a kind in the level.",
			runCount, result, scope.Kind),
		reads("NAMED", "Find the actor that the level gives a name, or 0.",
			runNamed, result, scope.Symbol("name")),
		reads("EXISTS", "Find whether an actor is still in the level: 1 if it is, and 0 if it is gone.",
			runExists, result, who),
		doesTo("SEND", "Send a signal to an actor.",
			runSend, scope.Symbol("signal")),
		does("SHOUT", "Send a signal to every other actor in the level, or within a range.",
			runShout, scope.Symbol("signal"), reach),
	}
}

const (
	// spawnCost is what SPAWN takes from a script's budget of instructions.
	spawnCost = 20
	// maxSpawnOffset is how far from itself an actor can spawn another, in cells along each axis.
	maxSpawnOffset = 1000
	// maxRange is the range of a search or a shout that is given none, in columns.
	maxRange = 1 << 14
)

func runSpawn(w *World, self *Actor, call *duhasm.Call) {
	call.Charge(spawnCost)
	kind := w.pack.Kinds.Items[call.Num(0)]
	offset := self.Forwards(bounded(call.NumOr(1, 0), maxSpawnOffset), bounded(call.NumOr(2, 0), maxSpawnOffset))
	self.adopt(w.spawn(kind, self.Pos.Add(offset), self.Facing), call)
}

// adopt makes an actor a's $new, and gives it the values of a SPAWN or a MAKE. It is nil if none was made.
func (a *Actor) adopt(born *Actor, call *duhasm.Call) {
	const firstValue = 3 // among the operands
	a.spawned = 0
	if born == nil {
		return
	}
	a.spawned = born.ID()
	born.other = a.ID()
	for i := range min(call.Len()-firstValue, len(born.vars)) {
		born.vars[i] = call.Num(firstValue + i)
	}
}

func runDestroy(w *World, self *Actor, call *duhasm.Call) {
	id := ID(call.NumOr(0, int64(self.ID())))
	doomed := w.actors.find(id)
	if doomed != nil {
		w.Destroy(doomed)
	}
}

func runNearest(w *World, self *Actor, call *duhasm.Call) {
	call.Charge(len(w.sleep.awake) / thingsPerStep)
	kind := w.pack.Kinds.Items[call.Num(1)]
	nearest := w.searches.nearest(w, self, kind, bounded(call.NumOr(2, maxRange), maxRange))
	if nearest != nil {
		call.Set(0, int64(nearest.ID()))
	}
}

func runExists(w *World, _ *Actor, call *duhasm.Call) {
	if w.actors.find(ID(call.Num(1))) != nil {
		call.Set(0, 1)
	}
}

func runCount(w *World, _ *Actor, call *duhasm.Call) {
	call.Set(0, int64(w.actors.population[call.Num(1)]))
}

func runNamed(w *World, _ *Actor, call *duhasm.Call) {
	id := w.actors.named[compiled.Symbol(call.Num(1))]
	if w.actors.find(id) != nil {
		call.Set(0, int64(id))
	}
}

func runSend(w *World, self, other *Actor, call *duhasm.Call) {
	w.messages.send(signal(self, other, call.Num(1)))
}

func runShout(w *World, self *Actor, call *duhasm.Call) {
	call.Charge(len(w.actors.slots) / thingsPerStep)
	w.shout(self, call.Num(0), bounded(call.NumOr(1, maxRange), maxRange))
}

// shout sends the signal with a symbol to the other actors within a reach, in columns.
func (w *World) shout(self *Actor, symbol int64, reach grid.Fixed) {
	corner := grid.Vec{X: reach + grid.One, Y: reach/2 + grid.One} // a cell more allows for rounding
	for _, other := range w.searches.listenersIn(w, Box{Min: self.Pos.Sub(corner), Max: self.Pos.Add(corner)}) {
		listens := other.isAlive() && other != self && other.state.Listens.Has(compiled.Signalled)
		if listens && self.distanceTo(other) <= reach {
			w.messages.send(signal(self, other, symbol))
		}
	}
}

// signal returns the message for a signal whose name is the given symbol.
func signal(from, to *Actor, symbol int64) message {
	return message{to: to.ID(), from: from.ID(), event: compiled.Signalled, arg: compiled.Symbol(symbol)}
}

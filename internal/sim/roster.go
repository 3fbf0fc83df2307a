package sim

import (
	"slices"

	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim/motion"
)

// MaxActors bounds live actors and particles together. Past it nothing is spawned.
const MaxActors = compiled.MaxActors

// maxSlots bounds the slots. One is not reused within a tick, so without this a script that
// spawned and destroyed by turns could use up any number.
const maxSlots = 2 * MaxActors

// An ID holds the actor's slot in its low bits, and above them a serial number.
const slotBits = 20

func slotOf(id ID) int { return int(id & (1<<slotBits - 1)) }

// roster holds the actors of the level that the hero is in, and gives out their IDs.
type roster struct {
	slots  []*Actor // the hero is first
	free   []int32  // slots to reuse
	freed  []int32  // slots that were emptied on this tick, which a list may still refer to
	serial int64    // the number of actors made so far, in all levels

	population []int32                // the number of live actors of each kind
	named      map[compiled.Symbol]ID // those to which the level gives a name
}

// clear removes all the actors, but keeps their memory for those of the next level.
func (r *roster) clear(kinds int) {
	r.slots = r.slots[:0]
	r.free = r.free[:0]
	r.freed = r.freed[:0]
	r.population = make([]int32, kinds)
	r.named = map[compiled.Symbol]ID{}
}

// find returns the live actor with the given ID, or nil.
func (r *roster) find(id ID) *Actor {
	slot := slotOf(id)
	if id == 0 || slot >= len(r.slots) || r.slots[slot].ID() != id {
		return nil
	}
	return r.slots[slot]
}

// owner returns the actor whose body has the given core, whether or not it is alive.
func (r *roster) owner(core *motion.Core) *Actor { return r.slots[core.Slot()] }

func (r *roster) hero() *Actor { return r.slots[0] }

// targetOf returns the actor that a chases and measures against: by default the hero.
func (r *roster) targetOf(a *Actor) *Actor {
	target := r.find(a.target)
	if target == nil {
		return r.hero()
	}
	return target
}

// count returns the number of live actors.
func (r *roster) count() int { return len(r.slots) - len(r.free) - len(r.freed) }

// add returns a new actor of a kind, which has yet to be placed, or nil if no slot is left.
func (r *roster) add(kind *compiled.Kind, facing int8) *Actor {
	if len(r.free) == 0 && len(r.slots) >= maxSlots {
		return nil
	}
	slot := r.takeSlot()
	r.serial++
	r.population[kind.Index]++
	return r.occupy(slot, ID(r.serial<<slotBits|int64(slot)), kind, facing)
}

// occupy makes the actor in a slot a new one.
func (r *roster) occupy(slot int32, id ID, kind *compiled.Kind, facing int8) *Actor {
	a := r.slots[slot]
	a.Body = motion.NewBody(id, slot, physiqueOf(kind), facing)
	a.conduct = conduct{kind: kind, state: kind.States.Items[0], placement: -1, swap: kind.Swap}
	*a.details = details{vars: zeroed(a.vars, len(kind.Script.Vars()))}
	return a
}

// zeroed returns n zeros, in the memory of old if they fit.
func zeroed(old []int64, n int) []int64 {
	values := slices.Grow(old[:0], n)[:n]
	clear(values)
	return values
}

// takeSlot returns a slot that holds an Actor which is not in use.
func (r *roster) takeSlot() int32 {
	if len(r.free) > 0 {
		last := len(r.free) - 1
		slot := r.free[last]
		r.free = r.free[:last]
		return slot
	}
	slot := len(r.slots)
	r.slots = slices.Grow(r.slots, 1)[:slot+1]
	if r.slots[slot] == nil { // or else an earlier level has left one there
		r.slots[slot] = &Actor{details: new(details)}
	}
	return int32(slot)
}

// remove ends the life of an actor. Its slot is reused only after releaseFreed.
func (r *roster) remove(a *Actor) {
	r.population[a.kind.Index]--
	r.freed = append(r.freed, a.Slot())
	a.Retire()
}

// releaseFreed lets the slots of the actors that have been removed be reused.
func (r *roster) releaseFreed() {
	r.free = append(r.free, r.freed...)
	r.freed = r.freed[:0]
}

// copyFrom makes r a copy of another roster, in r's own memory.
func (r *roster) copyFrom(from *roster) {
	r.free = refill(r.free, from.free)
	r.freed = refill(r.freed, from.freed)
	r.serial = from.serial
	r.population = refill(r.population, from.population)
	r.named = refillMap(r.named, from.named)

	missing := max(len(from.slots)-len(r.slots), 0)
	actors := make([]Actor, missing)
	theirDetails := make([]details, missing)
	r.slots = slices.Grow(r.slots, missing)
	shareOutVars(theirDetails, from.slots[len(from.slots)-missing:])
	for i := range actors {
		actors[i].details = &theirDetails[i]
		r.slots = append(r.slots, &actors[i])
	}
	r.slots = r.slots[:len(from.slots)]
	for i, original := range from.slots {
		a := r.slots[i]
		a.Body = original.Body
		a.conduct = original.conduct
		vars := refill(a.vars, original.vars)
		*a.details = *original.details
		a.vars = vars
	}
}

// shareOutVars gives each of some copies room for the VARs of its original, all in one allocation.
func shareOutVars(copies []details, originals []*Actor) {
	total := 0
	for _, original := range originals {
		total += len(original.vars)
	}
	room := make([]int64, total)
	for i, original := range originals {
		n := len(original.vars)
		copies[i].vars = room[:n:n]
		room = room[n:]
	}
}

// Hero returns the actor that the player controls. There always is one.
func (w *World) Hero() *Actor { return w.actors.hero() }

// Actor returns the live actor with the given ID, or nil.
func (w *World) Actor(id ID) *Actor { return w.actors.find(id) }

// ActorOf returns the actor of the current level that a core is part of.
func (w *World) ActorOf(core *motion.Core) *Actor { return w.actors.owner(core) }

// Named returns the actor that the level gives a name, or nil.
func (w *World) Named(name string) *Actor {
	symbol, _ := w.pack.Symbols.Find(name) // an unknown name gives 0, which names no actor
	return w.actors.find(w.actors.named[compiled.Symbol(symbol)])
}

package sim

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/obj"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// The limits on actors.
const (
	// MaxActors bounds live actors and particles together. Past it nothing is spawned.
	MaxActors = 100_000
	maxVars   = 16
	maxSpeed  = 600 // cells a second
)

// ID names an actor for as long as it lives, and never another after it. 0 is no actor.
type ID int64

// An ID is the actor's slot, plus a serial number above slotBits.
const slotBits = 20

// Actor is anything that moves or reacts, the hero included. It is plain data, in two parts.
// A crowd's tick is bound by memory, so what most ticks leave alone is kept out of their way.
type Actor struct {
	hot
	*cold // the slot's own, and never shared
}

// hot is grouped by use into cache lines of 64 bytes.
type hot struct {
	// What every pass over the actors reads.
	Pos             grid.Vec // the middle of the bottom edge of its body
	moved           grid.Vec
	id              ID    // 0 in a free slot
	turn            int64 // the last tick on which it moved
	holder, carrier ID
	kind, state     int32
	costumes        uint16
	Facing          int8 // 1 is right and -1 is left
	entered         bool // its first state's entry action has run
	faulty          bool // a script of its failed, and it does nothing more
	emitted         bool // it is destroyed when it would fall asleep
	grounded        bool
	touched         bool // touches is not empty

	// What moving and animating change.
	Vel                   grid.Vec // cells a second
	age                   int32    // in ticks that it has acted
	stateTicks, airTicks  int32
	raised                compiled.Events // since they were last handled
	spent                 input.Actions   // presses that a transition has used up
	anim, animTicks       int32
	overlay, overlayTicks int32      // an animation that plays once over anim, or 0
	blink                 int32      // ticks for which it flashes
	water                 int32      // that its middle is in, or -1
	floor                 level.Tile // what it stands on; one-way for a platform
	holding               ID

	// What some controllers use.
	jump          jumpState
	waypoint, way int32 // the point of its path that it is making for, and 1 or -1 along it
	waiting       int32
	home          grid.Vec   // where it started
	placement     int32      // in the level, or -1 for the hero and for what was spawned
	pull          int32      // ticks until it is in its holder's hand
	ropeLength    grid.Fixed // in columns, from the pivot to its hand
	swap          int32
}

type cold struct {
	vars                   [maxVars]int64
	other, target, spawned ID
	tip, tipVel            grid.Vec   // of its own rope, from Pos
	angles                 obj.Angles // that scripts have turned its mesh by
	touches                [4]touch   // what its boxes hit on the last tick
	history                [4]record  // newest first
}

// record is a change of state, for the inspector.
type record struct {
	tick             int64
	from, transition int32 // transition counts from 1
}

type touch struct {
	group compiled.Symbol
	other ID
}

// ID returns the actor's ID, or 0 once it has been destroyed.
func (a *Actor) ID() ID { return a.id }

// Grounded reports whether the actor stands on something.
func (a *Actor) Grounded() bool { return a.grounded }

// Raise makes an event happen to the actor at the end of its move.
func (a *Actor) Raise(e Event) { a.raised |= 1 << e }

// face turns the actor, unless direction is 0.
func (a *Actor) face(direction int) {
	if direction*int(a.Facing) < 0 {
		a.Facing = -a.Facing
		a.Raise(compiled.Turned)
	}
}

// forwards returns a displacement whose x is in the direction that the actor faces.
func (a *Actor) forwards(x, y grid.Fixed) grid.Vec {
	return grid.Vec{X: x * grid.Fixed(a.Facing), Y: y}
}

func (w *World) kindOf(a *Actor) *compiled.Kind { return w.pack.Kinds.Items[a.kind] }

func (w *World) stateOf(a *Actor) *compiled.State { return w.kindOf(a).States.Items[a.state] }

// Hero returns the actor that the player controls. There always is one.
func (w *World) Hero() *Actor { return w.actors[0] }

// Actor returns the live actor with the given ID, or nil.
func (w *World) Actor(id ID) *Actor {
	if slot := int(id & (1<<slotBits - 1)); id != 0 && slot < len(w.actors) && w.actors[slot].id == id {
		return w.actors[slot]
	}
	return nil
}

func (a *Actor) slot() int32 { return int32(a.id & (1<<slotBits - 1)) }

// targetOf returns the actor that a chases and measures against: by default the hero.
func (w *World) targetOf(a *Actor) *Actor {
	if target := w.Actor(a.target); target != nil {
		return target
	}
	return w.Hero()
}

// Spawn makes an actor that faces right. It returns nil if the game has no behaviour of that
// name, or the world is full. The actor starts to act on the next tick.
func (w *World) Spawn(behaviour string, at grid.Vec) *Actor {
	if i, ok := w.pack.Kinds.Find(behaviour); ok {
		return w.spawn(int32(i), at, 1)
	}
	return nil
}

// Full reports whether spawning has stopped because there are MaxActors actors and particles.
func (w *World) Full() bool {
	return len(w.actors)-len(w.free)-len(w.freed)+len(w.particles) >= MaxActors
}

func (w *World) spawn(kind int32, at grid.Vec, facing int8) *Actor {
	// Slots are not reused within a tick, so spawning and destroying by turns could use up any number.
	if w.Full() || len(w.free) == 0 && len(w.actors) >= 2*MaxActors {
		return nil
	}
	slot := len(w.actors)
	if n := len(w.free); n > 0 {
		slot, w.free = int(w.free[n-1]), w.free[:n-1]
	} else if slot < cap(w.actors) && w.actors[:slot+1][slot] != nil {
		w.actors = w.actors[:slot+1] // memory from an earlier level
	} else {
		w.actors = append(w.actors, &Actor{cold: new(cold)})
	}
	w.serial++
	a, k := w.actors[slot], w.pack.Kinds.Items[kind]
	a.hot = hot{
		Facing: facing, id: ID(w.serial<<slotBits | int64(slot)), kind: kind, placement: -1, swap: k.Swap,
		water: -1, way: 1, turn: w.tick,
	}
	*a.cold = cold{tip: grid.Vec{Y: k.Rope}}
	w.population[kind]++
	w.place(a, at)
	a.home = a.Pos
	w.rouse(a)

	caller := w.self
	w.self = a
	w.blame(a, w.runner.Init(k.Script.(*unit), w, a.vars[:len(k.Vars)], &w.random))
	w.self = caller
	w.chooseAnim(a)
	return a
}

// Destroy removes an actor. The hero cannot be removed, and respawns instead.
func (w *World) Destroy(a *Actor) {
	if a == w.Hero() {
		w.respawn()
		return
	}
	if a.id == 0 {
		return
	}
	if held := w.Actor(a.holding); held != nil {
		w.detach(a, held, held)
	}
	if holder := w.Actor(a.holder); holder != nil {
		w.detach(holder, a, holder)
	}
	if a.placement >= 0 {
		w.remember(w.stage().Placements[a.placement].Memory, memo{Gone: true})
	}
	w.population[a.kind]--
	// The slot is reused only from the next tick, when no list still refers to it.
	w.freed = append(w.freed, a.slot())
	a.id = 0
}

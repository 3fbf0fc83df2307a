package sim

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// Spawn makes an actor that faces right. It returns nil if the pack has no behaviour of that name,
// or the world is full. The actor starts to act on the next tick.
func (w *World) Spawn(behaviour string, at grid.Vec) *Actor {
	kind, ok := w.pack.Kinds.Find(behaviour)
	if !ok {
		return nil
	}
	return w.spawn(w.pack.Kinds.Items[kind], at, 1)
}

// Full reports whether spawning has stopped because there are MaxActors actors and particles.
func (w *World) Full() bool { return w.actors.count()+len(w.particles.live) >= MaxActors }

// spawn makes an actor at a position, or the nearest that is clear. It returns nil if the world is full.
func (w *World) spawn(kind *compiled.Kind, at grid.Vec, facing int8) *Actor {
	return w.spawnBy(kind, facing, func(a *Actor) { w.space.Place(&a.Body, at) })
}

// spawnInCell makes an actor that faces right, in a cell even if that is in a wall. It returns nil
// if the world is full.
func (w *World) spawnInCell(kind *compiled.Kind, cell grid.Point) *Actor {
	return w.spawnBy(kind, 1, func(a *Actor) { w.space.PutInCell(&a.Body, cell) })
}

// spawnBy makes an actor, to which place gives its position. It returns nil if the world is full.
func (w *World) spawnBy(kind *compiled.Kind, facing int8, place func(*Actor)) *Actor {
	if w.Full() {
		return nil
	}
	a := w.actors.add(kind, facing)
	if a == nil {
		return nil
	}
	a.turn = w.tick // so that it has no turn until the next tick
	place(a)
	a.Home = a.Pos
	w.sleep.wake(a)
	w.searches.spawned(a)
	w.scripts.initVars(a)
	a.chooseAnim(&w.scripts)
	return a
}

// Destroy removes an actor. The hero cannot be removed, and respawns instead.
func (w *World) Destroy(a *Actor) {
	if a == w.Hero() {
		w.travel.respawn()
		return
	}
	if !a.isAlive() {
		return
	}
	a.release(w)
	a.letGo(w)
	if a.placement >= 0 {
		w.memory.markGone(w.level.Placements[a.placement].Memory)
	}
	w.setShine(a, shine{})
	w.actors.remove(a)
	w.space.Unfile(&a.Body)
}

// Package world is a running pack as Go code sees it: what a program's own controllers and
// DUHASM instructions act on, and what its tests look at. docs/go-packs.md describes it.
//
// The simulation uses fixed point and a seeded generator, so the same pack, seed and input give
// the same state on every machine. Saves, rewind and replays hold only the world's own state:
// code that changes it must keep nothing elsewhere, and use no clock and no random numbers but
// those of World.Random.
package world

import (
	"iter"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/sim"
)

// World is one play of a pack. Positions are in the cells of its current level.
type World sim.World

func (w *World) sim() *sim.World { return (*sim.World)(w) }

func (w *World) simActor(a *Actor) *sim.Actor { return w.sim().ActorOf(a.core()) }

// Ticks returns how long the world has run, at 60 ticks a second.
func (w *World) Ticks() int { return w.sim().Ticks() }

// LevelName returns the name of the level that the hero is in.
func (w *World) LevelName() string { return w.sim().LevelName() }

// Solid reports whether the tile of a cell is solid.
func (w *World) Solid(x, y int) bool { return w.sim().Tiles().Solid(x, y) }

// Counter returns the value of a counter, and whether the pack has one of that name.
func (w *World) Counter(name string) (value int64, ok bool) { return w.sim().Counter(name) }

// SetCounter sets a counter as a script would: within its range, and with its action if it
// falls to zero. It does nothing if the pack has none of that name.
func (w *World) SetCounter(name string, value int64) { w.sim().SetCounter(name, value) }

// Buttons returns the player's input on this tick.
func (w *World) Buttons() input.Buttons { return w.sim().Buttons() }

// Steering returns the share of full speed, from -1 to 1, at which the player wants to go
// right. Unlike Buttons, it allows for terminals that report no key releases.
func (w *World) Steering() grid.Fixed { return w.sim().Steering() }

// Hero returns the player's actor.
func (w *World) Hero() *Actor { return publicActor(w.sim().Hero()) }

// Self returns the actor whose script is running. It is for instructions.
func (w *World) Self() *Actor { return publicActor(w.sim().Self()) }

// Actor returns the actor that scripts know by a number, or nil if it is gone.
func (w *World) Actor(id int64) *Actor { return publicActor(w.sim().Actor(sim.ID(id))) }

// Named returns the actor that the level gives a name, or nil.
func (w *World) Named(name string) *Actor { return publicActor(w.sim().Named(name)) }

// Actors yields the actors that are awake: those that a view around the hero could show.
func (w *World) Actors() iter.Seq[*Actor] {
	return func(yield func(*Actor) bool) {
		for a := range w.sim().Actors() {
			if !yield(publicActor(a)) {
				return
			}
		}
	}
}

// Spawn makes an actor with its feet at a position, or at the nearest that is clear. It returns
// nil if the pack has no such behaviour or the world is full.
func (w *World) Spawn(behaviour string, at grid.Vec) *Actor {
	return publicActor(w.sim().Spawn(behaviour, at))
}

// Destroy removes an actor. The hero respawns.
func (w *World) Destroy(a *Actor) { w.sim().Destroy(w.simActor(a)) }

// StateName returns the name of the state that an actor is in.
func (w *World) StateName(a *Actor) string { return w.sim().StateName(w.simActor(a)) }

// Body returns the corners of the box that tiles stop.
func (w *World) Body(a *Actor) (topLeft, bottomRight grid.Vec) {
	box := w.sim().Body(w.simActor(a))
	return box.Min, box.Max
}

// Fall adds a tick of gravity to an actor's Vel.
func (w *World) Fall(a *Actor) { w.sim().Fall(w.simActor(a)) }

// Slide moves an actor by a tick of its Vel, until tiles stop it, and raises the events of that.
func (w *World) Slide(a *Actor) { w.sim().Slide(w.simActor(a)) }

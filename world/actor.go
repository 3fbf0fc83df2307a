package world

import (
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/sim/motion"
)

// Actor is anything that moves or reacts. A pointer to one is valid only during the call or the
// tick in which it was returned, so keep its ID for later. It has three fields, which can be set:
//
//	Pos    grid.Vec // the middle of the bottom edge of its body
//	Vel    grid.Vec // cells a second
//	Facing int8     // 1 is right and -1 is left
type Actor motion.Core

func (a *Actor) core() *motion.Core { return (*motion.Core)(a) }

// publicActor returns an actor of the simulation as this package shows it. nil stays nil.
func publicActor(a *sim.Actor) *Actor {
	if a == nil {
		return nil
	}
	return (*Actor)(&a.Core)
}

// ID returns the number by which scripts know the actor. It is never 0.
func (a *Actor) ID() int64 { return int64(a.core().ID()) }

// Grounded reports whether the actor stands on something.
func (a *Actor) Grounded() bool { return a.core().Grounded() }

// Raise tells the actor's behaviour of an event, once its controller's Step has returned.
func (a *Actor) Raise(e Event) { a.core().Raise(motion.Event(e)) }

// Event is something that a controller can tell a behaviour.
type Event uint8

// The events, which a behaviour waits for with "on wall", "on ledge", "on ceiling", "on apex"
// and "on arrive".
const (
	Wall    = Event(motion.Wall)    // it was stopped sideways
	Ledge   = Event(motion.Ledge)   // the floor or ladder ahead ends
	Ceiling = Event(motion.Ceiling) // it was stopped from above
	Apex    = Event(motion.Apex)    // its jump stopped rising
	Arrived = Event(motion.Arrived) // it reached the end of its path, or what it chased
)

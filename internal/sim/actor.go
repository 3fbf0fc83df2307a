package sim

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/obj"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim/motion"
)

// ID names an actor for as long as it lives, and never another after it. 0 is no actor.
type ID = motion.ID

// Box is a rectangle in a level.
type Box = motion.Box

// Actor is anything that moves or reacts, the hero included: a body, and the behaviour that drives it.
//
// The time that a crowd's tick takes depends on how much memory it reads. So what most ticks leave
// alone is kept apart, in details.
type Actor struct {
	*details // the slot's own, and never shared
	conduct
	motion.Body
}

// conduct is where an actor is in its behaviour and its animation.
type conduct struct {
	age        int32         // in ticks on which it has acted
	stateTicks int32         // since it entered its state
	spent      input.Actions // presses that a transition has used up
	placement  int32         // its index in the level's Placements, or -1 if the level did not place it

	anim, animTicks       int32 // an index in the kind's Anims, and the time for which that has shown
	overlay, overlayTicks int32 // the same for an animation that plays once over it, or 0
	blink                 int32 // ticks for which it flashes
	swap                  int32 // an index in the rules' Swaps
	costumes              uint16

	entered bool // its first state's entry action has run
	faulty  bool // a script of its has failed, and it does nothing more
	emitted bool // it is destroyed when it would fall asleep
	touched bool // touches is not empty

	state *compiled.State
	kind  *compiled.Kind
	turn  int64 // the last tick on which it had its turn
}

// details is the part of an actor that few ticks look at.
type details struct {
	vars    []int64        // one for each VAR of its behaviour
	other   ID             // $other
	target  ID             // $target, or 0 for the hero
	spawned ID             // $new
	angles  obj.Angles     // by which scripts have turned its mesh
	touches [4]touch       // what its boxes hit on the last tick
	history [4]stateChange // newest first
	queued  overlayQueue   // what plays once the overlay has ended
	gait    gait
	glide   Glide
	lunge   lunge
	shine   shine // the light that a script has given it

	lastLikeness *Actor // of a landmark that draws
}

// stateChange is a transition that an actor took, for the inspector.
type stateChange struct {
	tick       int64
	from       int32 // a state's index
	transition int32 // 1 more than a transition's index, or 0 if this entry is unused
}

// physiqueOf returns the part of a kind that its actors' bodies share.
func physiqueOf(kind *compiled.Kind) *motion.Physique { return (*motion.Physique)(&kind.Physique) }

func (a *Actor) isAlive() bool { return a.ID() != 0 }

// canAct reports whether the actor has been neither destroyed nor stopped by a fault.
func (a *Actor) canAct() bool { return a.isAlive() && !a.faulty }

// hadTurn reports whether the actor is alive, and has had its turn on the given tick.
func (a *Actor) hadTurn(tick int64) bool { return a.isAlive() && a.turn == tick }

func (a *Actor) stateName() string { return a.kind.States.Names[a.state.Index] }

// distanceTo returns the distance between two actors' positions, in columns.
func (a *Actor) distanceTo(other *Actor) grid.Fixed { return motion.Distance(other.Pos.Sub(a.Pos)) }

package sim

import (
	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/render/mesh"
	"github.com/halfcell/halfcell/sprites"
)

// Event is something that happens to an actor, which a transition can wait for.
type Event uint8

// The events that a controller raises.
const (
	Wall    Event = iota // it was stopped sideways
	Ledge                // the floor or ladder ahead ends
	Ceiling              // it was stopped from above
	Apex                 // its jump stopped rising
	Arrived              // it reached the end of its path, or what it chased

	landed
	fell
	turned
	gotWet
	gotDry
	damaged
	lost
	grabbed
	released

	// These name a group or a signal.
	hit
	hurt
	signalled

	// These are tested on every tick.
	animEnded
	pressed
	letUp
	after
	every
	when

	counterEmptied // not an actor's: it shares their queue
)

// eventNames holds the word after "on" for each event up to letUp.
var eventNames = []string{
	"wall", "ledge", "ceiling", "apex", "arrive", "land", "fall", "turn", "wet", "dry", "damage", "lost",
	"grabbed", "released", "hit", "hurt", "signal", "end", "press", "release",
}

// events is a set of events.
type events uint32

func (s events) has(e Event) bool { return s&(1<<e) != 0 }

const polled events = 1<<pressed | 1<<letUp | 1<<after | 1<<every | 1<<when | 1<<animEnded

// kind is a compiled behaviour: what all actors of one name share.
type kind struct {
	name    string
	sprite  *sprites.Sprite // nil for an actor that is never seen
	body    grid.Vec        // the size of the box that tiles stop, which stands on the actor's position
	mesh    *mesh.View
	depth   int
	swap    int32
	speed   grid.Fixed // columns a second, for controllers that give none
	gravity grid.Fixed // rows a second squared
	maxFall grid.Fixed // rows a second
	rope    grid.Fixed // the length of the rope that hangs from it, in rows
	ropeInk grid.Color

	platform bool // others can stand on it
	ghost    bool // tiles do not stop it
	fenced   bool // fences stop it
	awake    bool // it never sleeps
	keep     bool // it is remembered when the hero leaves, even if the level does not name it
	upright  bool // its sprite is not mirrored when it faces left
	emits    bool

	states      table[*state]
	transitions []*transition // all of them, so that an actor's history can be plain numbers
	costumes    []costume
	anims       []animSet // the first is the sprite's default
	unit        *unit
	vars        map[symbol]int
}

// costume is a variant of some animations, named ANIM.COSTUME, that shows while its guard holds.
type costume struct {
	name  string
	guard duhasm.Entry
}

const maxCostumes = 16

// animSet is an animation and its variant in each costume, which is nil where there is none.
type animSet struct {
	plain    *sprites.Anim
	costumed []*sprites.Anim
}

// state is one state of a behaviour, with what it inherits.
type state struct {
	at          syntax.Span
	anims       []animRule
	controller  Controller
	enter       []duhasm.Entry
	boxes       []*boxRule
	transitions []*transition
	listens     events
}

// animRule shows an animation if its guard holds and no earlier rule's does.
type animRule struct {
	anim  int32
	guard duhasm.Entry
}

// boxRule is a box that hits, or takes hits from, boxes of one group.
type boxRule struct {
	group symbol
	hits  bool
	// The box is the sprite's box of this name, on the frames that have it; or else area,
	// from the actor's position as it faces right; or, if that is empty, the body.
	name  string
	area  Box
	guard duhasm.Entry
}

// transition is a response to an event.
type transition struct {
	index    int32  // in kind.transitions
	cause    string // as the author wrote it
	event    Event
	arg      symbol       // the group or signal
	action   input.Action // that is pressed or let up
	ticks    int32        // a timer's length, or how long a press is remembered
	touching symbol       // a group that one of the actor's boxes must have hit on the last tick
	hint     string
	guard    duhasm.Entry
	run      duhasm.Entry
	to       int32 // a state, or -1 to stay
}

package compiled

import (
	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/obj"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/sprites"
)

// The limits on a behaviour.
const (
	MaxVars     = 256
	MaxCostumes = 16
	MaxPressAge = 255 // ticks for which a press is remembered
)

// MaxPace is the highest pace: ten acts in a turn.
const MaxPace = 1000

// Kind is a compiled behaviour: what all actors of one name share.
type Kind struct {
	Physique
	Index     int32 // in Pack.Kinds
	Name      string
	NameValue int64

	Sprite   *sprites.Sprite // nil for an actor that has none
	Mesh     *obj.View       // nil for an actor that has none
	Reach    grid.Point      // how far from an actor its sprite and its lights can show, or zero if more than those may
	Depth    int
	Swap     int32 // the index in Rules.Swaps of the palette swap that it starts with
	RopeInk  grid.Color
	Pace     int32 // 100 for one act in each turn
	Glide    int32 // the ticks that the picture of a step takes
	Landmark bool  // out of sight, it shows where it was last seen
	Role     layers.Role
	Listens  Events // the events of all its transitions

	Awake   bool // it never sleeps
	Keep    bool // it is remembered when the hero leaves, even if the level does not name it
	Upright bool // its sprite is not mirrored when it faces left
	Emits   bool // its sprite is in Pack.Emitting

	States      NamedList[*State] // an actor starts in the first
	Transitions []*Transition     // those of all its states, so that an actor's history can be plain numbers
	Costumes    []Costume
	Anims       []AnimSet // the first is the sprite's default
	Script      Script
	Vars        map[Symbol]int // the index of each of the script's VARs, by each name that scripts can give it
}

// Physique is what moving needs to know of a kind. It has the same fields as motion.Physique, so
// that the simulation can convert a pointer to one into a pointer to the other.
type Physique struct {
	Size    grid.Vec   // of the box that tiles stop, which stands on the actor's position
	Speed   grid.Fixed // columns a second, for controllers that are given none
	Gravity grid.Fixed // rows a second squared
	MaxFall grid.Fixed // rows a second
	Rope    grid.Fixed // the length of the rope that hangs from it, in rows

	Platform  bool // others can stand on it
	Solid     bool // it stops other bodies on all four sides
	Pushable  bool // whoever walks into it moves it. It is Solid too
	Ghost     bool // tiles do not stop it
	Fenced    bool // fences stop it
	Immovable bool // none of its states has a controller, as with a gate in its own wall
}

// Costume is a variant of some animations, named ANIM.COSTUME, that shows while its guard holds.
type Costume struct {
	Name  string
	Guard duhasm.Entry
}

// AnimSet is an animation and its variants.
type AnimSet struct {
	Plain    *sprites.Anim
	Costumed []*sprites.Anim // for each of the kind's costumes; nil where it has no variant
}

// State is one state of a behaviour, with all that it inherits.
type State struct {
	Index       int32 // in Kind.States
	NameValue   int64
	Listens     Events     // the events of its transitions
	Controller  Controller // nil if an actor stays where it is
	Anims       []AnimRule
	Enter       []duhasm.Entry
	Boxes       []*BoxRule
	Drawings    []Drawing // back to front
	Transitions []*Transition
	At          syntax.Span // where it is declared
}

// AnimRule shows an animation if its guard holds and no earlier rule's does.
type AnimRule struct {
	Anim  int32 // in Kind.Anims
	Guard duhasm.Entry
}

// BoxRule is a box that hits, or takes hits from, the boxes of one group. If it has neither a
// Name nor a Size, the box is the actor's body.
type BoxRule struct {
	Group Symbol
	Hits  bool
	Guard duhasm.Entry

	Name         string   // of a box in the sprite, which is there on the frames that have it
	Corner, Size grid.Vec // of a fixed box: its top left from the actor's position as it faces right
}

// Transition is a response to an event.
type Transition struct {
	Index    int32  // in Kind.Transitions
	Cause    string // the start of its line, as the author wrote it
	Event    Event
	Arg      Symbol       // the group or signal
	Action   input.Action // that is pressed or let up
	OnTap    bool         // the event is Pressed, and waits for a tap of the action
	Ticks    int32        // a timer's length, or how long a press is remembered
	Touching Symbol       // a group that one of the actor's boxes must have hit on the last tick
	Hint     string       // the catalogue key of what the press does, or ""
	Guard    duhasm.Entry
	Run      duhasm.Entry
	To       int32 // an index in Kind.States, or -1 to stay
}

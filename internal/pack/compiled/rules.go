package compiled

import (
	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/tiles/tileset"
	"github.com/halfcell/halfcell/sprites"
)

// Rules is what a pack declares for all its levels. docs/rules.md describes its file.
type Rules struct {
	Bindings  input.Bindings
	Counters  NamedList[*Counter]
	Shared    Shared
	Budget    int                     // instructions for one action or guard, or 0 for duhasm.EntryBudget
	Materials NamedList[Material]     // the first is plain ground
	Tiles     tileset.Set             // the kinds of tile, by their numbers in Materials
	Swaps     NamedList[sprites.Swap] // the first changes no colour
	Lists     NamedList[*ItemList]
	Menus     NamedList[*Menu]
	Boards    NamedList[*Board]
	HUD       []HUDItem
	Drawings  []Drawing
	Routines  Routines
	Camera    Camera
	Styles    Styles
	Script    Script

	SavesExact bool // a save holds the whole world
	NoHints    bool // the pack teaches its own keys

	Escape input.Actions // what Esc taps while the hero waits for that: one action, or none

	ReadsTaps, ReadsMouse bool // some behaviour or script of the pack does

	Heeded input.Actions // the actions that some behaviour, menu or script of the pack names or could notice

	StraightSteps bool // paths take no diagonal steps
}

// Counter is a number from Min to Max that all of a world's scripts share.
type Counter struct {
	Start, Min, Max int64
	OnZero          duhasm.Entry
}

// Bound returns the nearest value that the counter can have.
func (c *Counter) Bound(value int64) int64 { return min(max(value, c.Min), c.Max) }

// Material is how ground or water treats an actor, whatever its shape.
type Material struct {
	Friction grid.Fixed // times an actor's acceleration
	Push     grid.Fixed // columns a second
	Slide    grid.Fixed // columns a second down a slope, or 0 if it grips
	Damage   int
}

// ItemList is a list of counters that stand for things that the hero has.
type ItemList struct{ Items []*MenuEntry }

// Menu is a screen of text and choices.
type Menu struct {
	Title   string        // a catalogue key
	Opens   input.Actions // the actions whose press opens it
	Entries []*MenuEntry

	Stays    bool // open after a choice
	HasLog   bool // one of its entries is the log
	Scripted bool // it stays, or has the log or rows that a script makes; it then takes more keys
}

// MenuEntry is a line of text, a choice, an item, or the place of more rows.
type MenuEntry struct {
	Key     string    // in the catalogue
	Counter int       // the index in Rules.Counters of an item, or -1
	List    *ItemList // set for the place of a list
	Guard   duhasm.Entry
	Action  duhasm.Entry

	IsLog  bool         // it is the place of the log
	Rows   duhasm.Entry // if set, a drawing that makes rows, each of which has Action
	Detail duhasm.Entry // a drawing that says more of one of those
}

// HUDKind says what a HUDItem shows.
type HUDKind uint8

// The kinds of HUDItem.
const (
	HUDText   HUDKind = iota // the string Key, in which {name} is a counter
	HUDSprite                // Sprite, playing Anim
	HUDBar                   // a row of Sprite: in its animation "full" up to Counter's value, and then "empty"
	HUDMoves                 // what the player can do now
	HUDList                  // the items that the hero has of the list Key
)

// HUDItem is one thing that the pack shows over the level.
type HUDItem struct {
	Kind HUDKind
	// At is the item's top-left cell. A negative X counts from the right of the view to the
	// item's last cell, and a negative Y from the bottom: -1 is the last column or row.
	At      grid.Point
	Color   grid.Color
	Key     string
	Sprite  *sprites.Sprite
	Anim    string
	Counter int // in Rules.Counters
	Guard   duhasm.Entry
}

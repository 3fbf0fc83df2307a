package input

import "github.com/halfcell/halfcell/grid"

// Pointer is the mouse in the game's own cells. A replay can hold it, since it means the same at
// every size of view and on every display. The zero Pointer is a mouse that has not been used.
type Pointer struct {
	At      grid.Point // in the game's own cells, such as those of its level
	Inside  bool       // it is over the area that those cells make up
	Buttons uint8      // those that are down: 1 for the left, 2 for the right and 4 for the middle

	// These two are of one tick only.
	Moved  bool // by the player's hand. At also changes when the view scrolls under a still mouse
	Scroll int  // notches of the wheel, as in Event
}

// atRest returns the pointer of the next tick, if the player leaves the mouse alone.
func (p Pointer) atRest() Pointer { return Pointer{At: p.At, Inside: p.Inside, Buttons: p.Buttons} }

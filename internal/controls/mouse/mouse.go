// Package mouse follows the player's mouse from tick to tick, by its events.
package mouse

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
)

// bits holds the bit of each button in input.Pointer.
var bits = [...]uint8{input.LeftButton: 1, input.RightButton: 2, input.MiddleButton: 4}

// bitOf returns 0 for input.NoButton, and for a button that is not known.
func bitOf(button input.Button) uint8 {
	if int(button) >= len(bits) {
		return 0
	}
	return bits[button]
}

// IsEvent reports whether an event is of the mouse.
func IsEvent(e input.Event) bool { return e.Kind != input.KeyPress && e.Kind != input.Paste }

// Tracker knows where the mouse is, and which of its buttons are down. The zero Tracker has not seen it yet.
type Tracker struct {
	at     grid.Point
	isSeen bool
	down   uint8

	// These are of the present tick.
	moved   bool
	scroll  int
	clicked uint8 // the buttons that went down, though they may be up again
}

// Follow begins a tick, and takes in its events.
func (t *Tracker) Follow(events []input.Event) {
	t.moved = false
	t.scroll = 0
	t.clicked = 0
	for _, e := range events {
		if IsEvent(e) {
			t.take(e)
		}
	}
}

func (t *Tracker) take(e input.Event) {
	t.moved = t.moved || e.At != t.at || !t.isSeen
	t.at = e.At
	t.isSeen = true
	switch {
	case e.Kind == input.Wheel:
		t.scroll += e.Scroll
	case e.Kind == input.MouseDown:
		t.down |= bitOf(e.Button)
		t.clicked |= bitOf(e.Button)
	case e.Kind == input.MouseUp:
		t.down &^= bitOf(e.Button)
	case e.Button == input.NoButton: // it moves with no button down, which makes up for a release that went astray
		t.down = 0
	}
}

// IsDown reports whether the events so far have left a button down.
func (t *Tracker) IsDown(button input.Button) bool { return t.down&bitOf(button) != 0 }

// IsSeen reports whether the mouse has had any event. Until then nothing tells where it is.
func (t *Tracker) IsSeen() bool { return t.isSeen }

// Pointer returns the mouse on this tick, in cells from the corner of an area of the view. A button
// that went down and up within the tick counts as down.
func (t *Tracker) Pointer(area grid.Rect) input.Pointer {
	if !t.isSeen {
		return input.Pointer{}
	}
	return input.Pointer{
		At:      t.at.Sub(area.Min),
		Inside:  t.at.In(area),
		Buttons: t.down | t.clicked,
		Moved:   t.moved,
		Scroll:  t.scroll,
	}
}

package console

import (
	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/controls/mouse"
)

// unreadMouse is what MOUSE will give. Clicks and the wheel wait for it, so that a program which
// sleeps for several ticks misses none.
type unreadMouse struct {
	isWanted bool // a program has run MOUSE
	pointer  input.Pointer
	clicked  uint8 // the buttons that have gone down since the last MOUSE
	scroll   int
}

// take takes in the mouse of a tick.
func (m *unreadMouse) take(p input.Pointer) {
	m.clicked |= p.Buttons &^ m.pointer.Buttons
	m.scroll += p.Scroll
	m.pointer = p
}

// Pointer returns the State.Pointer to give to Tick, where the console is drawn in a view of the given
// size. It is zero unless a program has asked for the mouse.
func (s *Session) Pointer(tracker *mouse.Tracker, view grid.Point) input.Pointer {
	if !s.mouse.isWanted {
		return input.Pointer{}
	}
	corner := frameIn(view).Min
	return tracker.Pointer(grid.Area(corner.X+1, corner.Y+1, Width, Height))
}

// readMouse is MOUSE x y [buttons [wheel]].
func (s *Session) readMouse(call *duhasm.Call) error {
	m := &s.mouse
	at := m.pointer.At
	if !m.pointer.Inside {
		at = grid.Pt(-1, -1)
	}
	values := [...]int{at.X, at.Y, int(m.pointer.Buttons | m.clicked), m.scroll}
	for i := range call.Len() {
		call.Set(i, int64(values[i]))
	}
	*m = unreadMouse{isWanted: true, pointer: m.pointer}
	return nil
}

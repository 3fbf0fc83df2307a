package player

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/binding"
)

// mouse follows the player's mouse through a run, in cells of the view.
type mouse struct {
	at     grid.Point
	isUsed bool // at is known

	down  [input.RightButton + 1]bool          // by button
	holds [input.RightButton + 1]input.Actions // what each button that is down does

	// These are of the present tick.
	moved   bool
	scroll  int
	clicked uint8         // the buttons that went down, as in input.Pointer, though they may be up again
	pressed input.Actions // what those did
}

// buttonBits holds the bit of each button in input.Pointer.
var buttonBits = [...]uint8{input.LeftButton: 1, input.RightButton: 2, input.MiddleButton: 4}

func isMouseEvent(e input.Event) bool { return e.Kind != input.KeyPress && e.Kind != input.Paste }

// follow begins a tick, and takes in where its events leave the mouse and its buttons.
func (m *mouse) follow(events []input.Event) {
	m.moved = false
	m.scroll = 0
	m.clicked = 0
	m.pressed = 0
	for _, e := range events {
		if isMouseEvent(e) && int(e.Button) < len(m.down) {
			m.take(e)
		}
	}
}

func (m *mouse) take(e input.Event) {
	m.moved = m.moved || e.At != m.at || !m.isUsed
	m.at = e.At
	m.isUsed = true
	switch {
	case e.Kind == input.Wheel:
		m.scroll += e.Scroll
	case e.Kind == input.MouseDown:
		m.down[e.Button] = true
		m.clicked |= buttonBits[e.Button]
	case e.Kind == input.MouseUp:
		m.down[e.Button] = false
	case e.Button == input.NoButton: // it moves with no button down, so a release that went astray is made up for
		clear(m.down[:])
	}
}

// press has the button or the wheel of an event do some actions, for this tick at least.
func (m *mouse) press(e input.Event, actions input.Actions) {
	m.pressed |= actions
	if e.Kind == input.MouseDown && int(e.Button) < len(m.holds) {
		m.holds[e.Button] = actions
	}
}

// held returns the actions that the mouse holds on this tick.
func (m *mouse) held() input.Actions {
	held := m.pressed
	for button, isDown := range m.down {
		if !isDown {
			m.holds[button] = 0
		}
		held |= m.holds[button]
	}
	return held
}

// buttons returns those that are down on this tick, as in input.Pointer.
func (m *mouse) buttons() uint8 {
	bits := m.clicked
	for button, isDown := range m.down {
		if isDown {
			bits |= buttonBits[button]
		}
	}
	return bits
}

// click turns the clicks and the wheel among a tick's events into the actions that they are bound to.
func (r *run) click(events []input.Event) {
	for _, e := range events {
		if e.Kind != input.MouseDown && e.Kind != input.Wheel {
			continue
		}
		actions := binding.Actions(binding.MouseKey(e), r.player.bindings)
		r.mouse.press(e, actions)
		r.taps.add(tap{actions: actions, isMouse: true, at: e.At})
	}
}

// levelPointer returns the mouse in cells of the level, on a tick that has the given tap. A click
// acts where it was made, even if the mouse has gone on since.
func (r *run) levelPointer(t tap) input.Pointer {
	if !r.mouse.isUsed || !r.world.Pack().Rules.ReadsMouse {
		return input.Pointer{}
	}
	at := r.mouse.at
	if t.isMouse {
		at = t.at
	}
	cell, inside := r.cellUnder(at, r.player.host)
	return input.Pointer{At: cell, Inside: inside, Moved: r.mouse.moved}
}

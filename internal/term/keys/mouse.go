package keys

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
)

// The bits of xterm's code for a use of the mouse.
const (
	mouseButton   = 3 // left, middle, right or none
	mouseModShift = 2 // the position of the bits for Shift, Alt and Ctrl
	mouseMotion   = 32
	mouseWheel    = 64
	mouseExtra    = 128 // a fourth or later button

	// With mouseWheel, the button's bits give the direction.
	wheelDown     = 1
	wheelSideways = 2
)

// mouse decodes xterm's code, at a column and row that count from 1.
func (d *Decoder) mouse(code, column, row int, released bool) {
	wheel := code&mouseWheel != 0
	if code >= mouseExtra || wheel && (code&wheelSideways != 0 || released) {
		return
	}
	buttons := [...]input.Button{input.LeftButton, input.MiddleButton, input.RightButton, input.NoButton}
	event := input.Event{
		At:     grid.Pt(column-1, row-1),
		Button: buttons[code&mouseButton],
		Mod:    input.Mod(code>>mouseModShift) & (input.Shift | input.Alt | input.Ctrl),
	}
	switch {
	case wheel:
		event.Kind = input.Wheel
		event.Button = input.NoButton
		event.Scroll = -1
		if code&wheelDown != 0 {
			event.Scroll = 1
		}
	case code&mouseMotion != 0:
		event.Kind = input.MouseMove
	case event.Button == input.NoButton: // the old encoding does not say which button went up
		event.Kind = input.MouseUp
		event.Button = input.LeftButton
	case released:
		event.Kind = input.MouseUp
	default:
		event.Kind = input.MouseDown
	}
	d.emit(Report{Kind: Other, Event: event})
}

package workbench

import (
	"github.com/halfcell/halfcell/editor/internal/tools"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
)

// mouse acts on the buttons, the wheel and the moves that no dialog has taken.
type mouse struct {
	kit          *tools.Kit
	clickOutside func(e input.Event) // takes a click outside the viewport
	dragged      grid.Point          // where on the screen the middle button last was
}

// How far one notch of the wheel scrolls.
const wheelColumns, wheelRows = 6, 2

func (m *mouse) handle(e input.Event) {
	k := m.kit
	inside := e.At.In(k.Layout.Viewport())
	switch {
	case e.Kind == input.Wheel && e.Mod != 0:
		k.Cursor.Scroll(grid.Pt(-wheelColumns*e.Scroll, 0))
	case e.Kind == input.Wheel:
		k.Cursor.Scroll(grid.Pt(0, -wheelRows*e.Scroll))
	case e.Button == input.MiddleButton:
		if e.Kind == input.MouseMove {
			k.Cursor.Scroll(e.At.Sub(m.dragged))
		}
		m.dragged = e.At
	case e.Kind == input.MouseDown && inside:
		m.press(e)
	case e.Kind == input.MouseDown:
		m.clickOutside(e)
	case k.Gestures.IsHeld():
		k.Cursor.PointAt(e.At)
		if e.Kind == input.MouseUp {
			k.Gestures.Finish()
		}
	case e.Kind == input.MouseMove && k.Gestures.IsFloating() && inside:
		k.Cursor.PointAt(e.At)
	}
}

// press acts on a button that goes down in the viewport. The left one starts a gesture or ends
// it. The right one drops a gesture, or else is the eyedropper.
func (m *mouse) press(e input.Event) {
	k := m.kit
	isRight := e.Button == input.RightButton
	if isRight && k.Gestures.Active() {
		k.Gestures.Drop()
		return
	}
	k.Cursor.PointAt(e.At)
	switch {
	case isRight:
		k.Pen.Pick()
	case k.Gestures.Active():
		k.Gestures.Finish()
	default:
		k.Toolbox.Begin()
		k.Gestures.Hold()
	}
}

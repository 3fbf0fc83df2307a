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
	inside := e.At.In(k.Layout.Window())
	switch {
	case e.Kind == input.Wheel && e.Mod != 0:
		k.Cursor.Scroll(grid.Pt(-wheelColumns*e.Scroll, 0))
	case e.Kind == input.Wheel:
		k.Cursor.Scroll(grid.Pt(0, -wheelRows*e.Scroll))
	case e.Button == input.MiddleButton:
		cell, _ := k.Layout.Unzoom(e.At)
		if e.Kind == input.MouseMove {
			k.Cursor.Scroll(cell.Sub(m.dragged))
		}
		m.dragged = cell
	case e.Kind == input.MouseDown && inside:
		m.press(e)
	case e.Kind == input.MouseDown:
		m.clickOutside(e)
	case k.Gestures.IsHeld():
		m.point(e)
		if e.Kind == input.MouseUp {
			k.Gestures.Finish()
		}
	case e.Kind == input.MouseMove && k.Gestures.IsFloating() && inside:
		m.point(e)
	}
}

// point puts the cursor under the mouse. Ctrl or Alt means the lower half of the cell, since
// terminals differ in which they pass on.
func (m *mouse) point(e input.Event) { m.kit.Cursor.PointAt(e.At, e.Mod&(input.Ctrl|input.Alt) != 0) }

// press acts on a button that goes down in the viewport. The left one starts a gesture or ends
// it. The right one drops a gesture, or else is the eyedropper.
func (m *mouse) press(e input.Event) {
	k := m.kit
	isRight := e.Button == input.RightButton
	if isRight && k.Gestures.Active() {
		k.Gestures.Drop()
		return
	}
	m.point(e)
	switch {
	case isRight:
		tools.Pick(k)
	case k.Gestures.Active():
		k.Gestures.Finish()
	default:
		k.Toolbox.Begin()
		k.Gestures.Hold()
	}
}

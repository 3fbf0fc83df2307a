package ui

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
)

// wheelStep returns 1 for a turn of the wheel towards the end of a list, and -1 for one towards its start.
func wheelStep(e input.Event) int {
	if e.Scroll < 0 {
		return -1
	}
	return 1
}

// roll selects the next item in the direction of step, or scrolls if there is none.
func (m *Menu) roll(step int) {
	next := m.next(m.selected, step)
	if next < 0 {
		m.drift(step * wheelRows)
	} else {
		m.selectItem(next)
	}
}

// itemAt returns the index of the item in a cell of the view, or -1 if none that can be selected is there.
func (m *Menu) itemAt(at, view grid.Point) int {
	rows := m.layout(view).items
	i := m.scroll.Top + at.Y - rows.Min.Y
	if !at.In(rows) || i >= len(m.Items) || !m.Items[i].selectable() {
		return -1
	}
	return i
}

// point selects the item under the mouse, and acts on a click.
func (m *Menu) point(e input.Event, view grid.Point) {
	i := m.itemAt(e.At, view)
	if i < 0 {
		return
	}
	m.selectItem(i)
	leftArrow := m.layout(view).items.Max.X - 2 - arrowsWidth - Width(m.Items[i].Value)
	onLeftArrow := e.At.X >= leftArrow-1 && e.At.X <= leftArrow+1
	switch {
	case e.Kind != input.MouseDown:
	case m.Items[i].Change != nil && (onLeftArrow || e.Button == input.RightButton):
		m.change(-1)
	case e.Button == input.LeftButton:
		m.choose()
	}
}

// AsKeys returns the key presses that would do what an event of the mouse does to a menu whose
// items have no Change. Unlike the event they do the same in any view and language, so they suit a
// recording. The right button stands for Esc, as does a click outside the panel. What only scrolls
// is done at once, and has no keys.
func (m *Menu) AsKeys(e input.Event, view grid.Point) []input.Event {
	isClick := e.Kind == input.MouseDown
	switch {
	case isClick && (e.Button == input.RightButton || !e.At.In(m.layout(view).panel)):
		return []input.Event{input.Press(input.KeyEsc, 0)}
	case e.Kind == input.Wheel && m.next(m.selected, wheelStep(e)) >= 0:
		return ArrowPresses(wheelStep(e))
	case e.Kind == input.Wheel:
		m.roll(wheelStep(e))
		return nil
	case !isClick && e.Kind != input.MouseMove:
		return nil
	}
	target := m.itemAt(e.At, view)
	if target < 0 {
		return nil
	}
	keys := ArrowPresses(m.rank(target) - m.rank(m.selected))
	if isClick && e.Button == input.LeftButton {
		keys = append(keys, input.Press(input.KeyEnter, 0))
	}
	return keys
}

// rank returns how many items that can be selected come before the one with an index.
func (m *Menu) rank(index int) (before int) {
	for _, item := range m.Items[:index] {
		if item.selectable() {
			before++
		}
	}
	return before
}

// ArrowPresses returns some presses of Down, or of Up if the number is below zero.
func ArrowPresses(down int) []input.Event {
	if down < 0 {
		return slices.Repeat([]input.Event{input.Press(input.KeyUp, 0)}, -down)
	}
	return slices.Repeat([]input.Event{input.Press(input.KeyDown, 0)}, down)
}

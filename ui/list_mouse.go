package ui

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// point acts on an event of the mouse. That selects the item under it, and a click chooses.
func (l *List) point(e input.Event, area grid.Rect) reaction {
	if !e.At.In(area) {
		return reaction{}
	}
	rows := l.rowsIn(area)
	index := l.scroll.Top + e.At.Y - area.Min.Y
	switch {
	case e.Kind == input.Wheel:
		l.roll(e.Scroll)
	case !e.At.In(rows):
		l.drift(uikit.BarStep(e, area))
	case index < len(l.Items) && l.Items[index].selectable():
		l.Select(index)
		l.isAdrift = true // or the rows might move under the mouse
		return l.click(e, rows)
	}
	return reaction{used: true}
}

// roll moves the selection by a turn of the wheel, or scrolls if it is at that end.
func (l *List) roll(notches int) {
	step := min(max(notches, -1), 1)
	switch {
	case step == 0:
	case l.next(l.Selected(), step) < 0:
		l.drift(notches * uikit.WheelRows)
	default:
		l.advance(step, notches*step)
	}
}

// click returns what an event of the mouse does to the selected item, which it is on.
func (l *List) click(e input.Event, rows grid.Rect) reaction {
	item := l.usable()
	leftArrow := rows.Min.X + valueColumn(&item, labelColumn(l.Items), rows.Dx()) - arrowWidth
	isOnLeftArrow := e.At.X >= leftArrow-1 && e.At.X <= leftArrow+1
	switch {
	case e.Kind != input.MouseDown:
	case item.Change != nil && (isOnLeftArrow || e.Button == input.RightButton):
		return l.change(-1)
	case e.Button == input.LeftButton:
		return l.choose()
	}
	return reaction{used: true}
}

package uikit

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
)

// Scroll is how far a list has been moved in a window that may be too short for it.
type Scroll struct {
	Top int // the first of its rows that shows
}

// Show scrolls as little as brings the rows from first up to end into a window of some height.
// If they do not fit, it shows their start.
func (s *Scroll) Show(first, end, height int) { s.Top = min(max(s.Top, end-height), first) }

// Fit keeps a window of some height as full as a list of some rows can.
func (s *Scroll) Fit(rows, height int) { s.Top = max(min(s.Top, rows-height), 0) }

// Move scrolls a window of some height down by some rows, as far as a list of some rows goes.
func (s *Scroll) Move(by, rows, height int) {
	s.Fit(rows, height)
	s.Top += by
	s.Fit(rows, height)
}

// WheelRows is how far a notch of the wheel scrolls.
const WheelRows = 3

// ScrollStep returns how far down an event scrolls some rows of text that show in an area, or 0.
func ScrollStep(e input.Event, area grid.Rect, rows int) int {
	page := max(area.Dy()-1, 1) // a row of each stays in view
	switch {
	case e.Kind == input.Wheel && e.At.In(area):
		return e.Scroll * min(WheelRows, page)
	case e.Is(input.KeyUp, 0), e.Is(input.KeyDown, 0):
		return Arrow(e.Base).Y
	case e.Is(input.KeyPageUp, 0):
		return -page
	case e.Is(input.KeyPageDown, 0):
		return page
	case e.Is(input.KeyHome, 0):
		return -rows
	case e.Is(input.KeyEnd, 0):
		return rows
	}
	return BarStep(e, area)
}

// BarStep returns how far down a click on the scroll bar in an area's last column scrolls: a page
// back in its upper half, and a page on in its lower. For any other event it returns 0.
func BarStep(e input.Event, area grid.Rect) int {
	page := max(area.Dy()-1, 1)
	switch {
	case e.Kind != input.MouseDown || !e.At.In(area) || e.At.X != area.Max.X-1:
		return 0
	case e.At.Y < area.Min.Y+area.Dy()/2:
		return -page
	}
	return page
}

// BarInks is the colours of a scroll bar. Each that is None is the usual one.
type BarInks struct{ Arrow, Thumb grid.Color }

// DrawBar marks the first column of g, which is as high as the window, with where that is in a list
// of some rows. An arrow at either end says that there is more. A list that fits has no marks.
func (s *Scroll) DrawBar(g grid.Grid, rows int, inks BarInks) {
	height := g.Size().Y
	hidden := rows - height
	if hidden <= 0 {
		return
	}
	track := height - 2 // between the arrows
	if track > 0 {
		length := max(track*height/rows, 1)
		start := 1 + (track-length)*s.Top/hidden
		for y := start; y < start+length; y++ {
			Write(g, y, "#", grid.Cell{FG: inks.Thumb.Or(Faint)})
		}
	}
	if s.Top > 0 {
		Write(g, 0, "^", grid.Cell{FG: inks.Arrow.Or(Accent)})
	}
	if s.Top < hidden {
		Write(g, height-1, "v", grid.Cell{FG: inks.Arrow.Or(Accent)})
	}
}

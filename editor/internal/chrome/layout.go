package chrome

import (
	"github.com/halfcell/halfcell/editor/internal/studio"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// The sizes of the parts of the screen.
const (
	PanelWidth = 23 // of the side panel, with its border
	ToolRows   = 7  // at the top of the side panel
	PenRows    = 5  // under the tools, with a rule on the first
	BarRows    = 3  // under the viewport: the editor's own bar, the hint or message, and the keys
)

// Layout says where the parts of an editor's screen are.
type Layout struct {
	ShowsPanel bool
	HasStrip   bool // the editor has a row of its own, between the window and the bar
	Zoom       int  // the columns and the rows of the screen that a cell of the work takes
	display    *studio.Display
}

// NewLayout returns a layout that fills a display, and has the side panel.
func NewLayout(display *studio.Display) *Layout {
	return &Layout{ShowsPanel: true, Zoom: 1, display: display}
}

// Size returns the size of the whole screen.
func (l *Layout) Size() grid.Point { return l.display.Size() }

// middle returns the rows between the menu bar and the bars below, less the side panel.
func (l *Layout) middle() grid.Rect {
	r := grid.Rect{Min: grid.Pt(0, 1), Max: l.Size().Sub(grid.Pt(0, BarRows))}
	if l.ShowsPanel {
		r.Max.X -= PanelWidth
	}
	return r
}

// Window returns the part of the screen that shows the work.
func (l *Layout) Window() grid.Rect {
	r := l.middle()
	if l.HasStrip {
		r.Max.Y--
	}
	return r
}

// Strip returns the row under the window, which is empty unless the layout HasStrip.
func (l *Layout) Strip() grid.Rect {
	r := l.middle()
	r.Min.Y = l.Window().Max.Y
	return r
}

// Viewport returns where an editor draws its work, a cell to a cell. That is the Window, or with a
// zoom its top-left corner, which is then magnified to fill it.
func (l *Layout) Viewport() grid.Rect {
	r := l.Window()
	roundedUp := r.Size().Add(grid.Pt(l.Zoom-1, l.Zoom-1))
	r.Max = r.Min.Add(roundedUp.Div(l.Zoom))
	return r
}

// Unzoom returns the cell of the Viewport that shows at a cell of the screen, and whether that shows
// its lower half. What is outside the Window stays outside.
func (l *Layout) Unzoom(at grid.Point) (cell grid.Point, isInLower bool) {
	window, port := l.Window(), l.Viewport()
	nearest := gridkit.Clamp(at, window)
	inside := nearest.Sub(window.Min)
	cell = port.Min.Add(inside.Div(l.Zoom)).Add(at.Sub(nearest))
	return cell, 2*(inside.Y%l.Zoom) >= l.Zoom
}

// Panel returns the side panel, with its border.
func (l *Layout) Panel() grid.Rect {
	middle := l.middle()
	return grid.Rect{Min: grid.Pt(middle.Max.X, middle.Min.Y), Max: grid.Pt(l.Size().X, middle.Max.Y)}
}

// OwnPanel returns the part of the side panel that each editor fills in its own way.
func (l *Layout) OwnPanel() grid.Rect {
	r := l.Panel()
	r.Min = r.Min.Add(grid.Pt(1, ToolRows+PenRows))
	return r
}

package chrome

import (
	"github.com/halfcell/halfcell/editor/internal/studio"
	"github.com/halfcell/halfcell/grid"
)

// The sizes of the parts of the screen.
const (
	PanelWidth = 23 // of the side panel, with its border
	ToolRows   = 6  // at the top of the side panel
	PenRows    = 5  // under the tools, with a rule on the first
	BarRows    = 3  // under the viewport: the editor's own bar, the hint or message, and the keys
)

// Layout says where the parts of an editor's screen are.
type Layout struct {
	ShowsPanel bool
	display    *studio.Display
}

// NewLayout returns a layout that fills a display, and has the side panel.
func NewLayout(display *studio.Display) *Layout { return &Layout{ShowsPanel: true, display: display} }

// Size returns the size of the whole screen.
func (l *Layout) Size() grid.Point { return l.display.Size() }

// Viewport returns the part of the screen that shows the work.
func (l *Layout) Viewport() grid.Rect {
	r := grid.Rect{Min: grid.Pt(0, 1), Max: l.Size().Sub(grid.Pt(0, BarRows))}
	if l.ShowsPanel {
		r.Max.X -= PanelWidth
	}
	return r
}

// Panel returns the side panel, with its border.
func (l *Layout) Panel() grid.Rect {
	port := l.Viewport()
	return grid.Rect{Min: grid.Pt(port.Max.X, port.Min.Y), Max: grid.Pt(l.Size().X, port.Max.Y)}
}

// OwnPanel returns the part of the side panel that each editor fills in its own way.
func (l *Layout) OwnPanel() grid.Rect {
	r := l.Panel()
	r.Min = r.Min.Add(grid.Pt(1, ToolRows+PenRows))
	return r
}

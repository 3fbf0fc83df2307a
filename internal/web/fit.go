package web

import (
	"math"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/backend"
)

const (
	// denseRatio is the pixel ratio from which the eye cannot tell that a font pixel covers part of a device's.
	denseRatio = 2
	// leastZoom keeps a picture from vanishing in a room with no size.
	leastZoom = 0.125
	// maxColumns and maxRows bound the view of a game that sets no limit, in a room of any shape.
	maxColumns, maxRows = 512, 256
)

// room is the part of the page that the picture may take.
type room struct {
	size  grid.Point // in the device's pixels
	ratio float64    // of those to one of CSS
}

// fit returns the layout of a request, and the device's pixels to a font pixel.
//
// That is a whole number, as on every pixel display, with two exceptions in which the smallest view is
// made to fill the room. One is a room that is too small for it. The other is a phone, on which a
// whole number would make the text much smaller than it need be.
func (r room) fit(request backend.Request) (layout backend.Layout, zoom float64) {
	limits := request.Limits
	view, scale := limits.FitPixels(r.size)
	zoom = float64(scale)
	isTiny := r.ratio >= denseRatio && zoom < r.ratio
	if scale == 0 || isTiny {
		across := float64(r.size.X) / grid.CellWidth
		down := float64(r.size.Y) / grid.CellHeight
		zoom = min(across/float64(max(limits.Min.X, 1)), down/float64(max(limits.Min.Y, 1)))
		zoom = max(zoom, leastZoom)
		view = limits.Clamp(grid.Pt(int(across/zoom), int(down/zoom)))
	}
	view.X = max(min(view.X, maxColumns), limits.Min.X)
	view.Y = max(min(view.Y, maxRows), limits.Min.Y)

	layout = backend.Layout{Display: canvasDisplay, Window: view, View: view, Colors: backend.TrueColor}
	layout.Style = request.Style(int(math.Ceil(zoom)))
	switch request.Display {
	case backend.Auto, canvasDisplay:
	case backend.Text:
		layout.Display = backend.Text
	default:
		layout.Shortfall = backend.NoSuchDisplay
	}
	return layout, zoom
}

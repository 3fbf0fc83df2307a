package backend

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/raster"
)

// Display names a way of showing frames, as halfcell.Display's String method does. Every back end
// has Text, and names its own pixel displays.
type Display string

// The names that mean the same to every back end.
const (
	Auto Display = "auto" // only in a Request: the best display that has room
	Text Display = "text" // a grid of whole cells
)

// Colors is the range of colours for the Text display. Its values are those of halfcell.Colors.
type Colors uint8

// The ranges of colours.
const (
	AutoColors Colors = iota // as many as the screen has
	TrueColor
	Colors256
	Colors16
	NoColors
)

// Request is how the game and the player would like frames to be shown.
type Request struct {
	Display Display
	Font    raster.Font
	Limits  Limits
	Colors  Colors
	Exact   bool // the Text display may not keep a colour that is only close to the wanted one
}

// Style returns the style of a pixel display at a scale. It has the font that was asked for, or
// the normal one if the scale is too small for that.
func (r Request) Style(scale int) raster.Style {
	if scale < r.Font.MinScale() {
		return raster.Style{Scale: scale}
	}
	return raster.Style{Font: r.Font, Scale: scale}
}

// Layout is how frames are shown.
type Layout struct {
	Display Display      // never Auto
	Window  grid.Point   // the size of a frame of the Text display, in cells
	View    grid.Point   // the cells that the game has
	Style   raster.Style // of a pixel display
	Colors  Colors       // that the player sees; AutoColors stands for those of the request

	// TooSmall is set if the view is under the request's limits. The display is then Text, and
	// the game pauses.
	TooSmall  bool
	Shortfall Shortfall
}

// Shortfall says why a pixel display that was asked for by name is not in use.
type Shortfall uint8

// The reasons.
const (
	NoShortfall   Shortfall = iota
	NoSuchDisplay           // the back end does not have it
	NoRoom                  // the smallest view does not fit on it
)

// Limits are the sizes of view that a game can use, in cells.
type Limits struct {
	Min grid.Point
	Max grid.Point // a zero coordinate is no limit
}

// Clamp returns view, cut down to Max.
func (l Limits) Clamp(view grid.Point) grid.Point {
	if l.Max.X > 0 {
		view.X = min(view.X, l.Max.X)
	}
	if l.Max.Y > 0 {
		view.Y = min(view.Y, l.Max.Y)
	}
	return view
}

// TextLayout returns the layout of the Text display in a window of so many cells.
func (l Limits) TextLayout(window grid.Point) Layout {
	view := l.Clamp(window)
	return Layout{Display: Text, Window: window, View: view, TooSmall: view.X < l.Min.X || view.Y < l.Min.Y}
}

// FitPixels returns the largest whole scale at which Min fits in a room of so many pixels, and the
// largest view that fits at that scale. The scale is 0 if Min does not fit at all.
func (l Limits) FitPixels(room grid.Point) (view grid.Point, scale int) {
	across := room.X / max(l.Min.X*grid.CellWidth, 1)
	down := room.Y / max(l.Min.Y*grid.CellHeight, 1)
	scale = min(across, down)
	if scale == 0 {
		return grid.Point{}, 0
	}
	cells := grid.Pt(room.X/scale/grid.CellWidth, room.Y/scale/grid.CellHeight)
	return l.Clamp(cells), scale
}

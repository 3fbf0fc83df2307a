package term

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/raster"
)

// Display is a way of getting frames to the screen.
type Display uint8

// The displays.
const (
	Text Display = iota
	Kitty
	Sixel
)

// maxPixels bounds a side of a picture, whatever the terminal claims of its size.
const maxPixels = 8192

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

// Layout says where and how a view is shown in the window.
type Layout struct {
	Display Display
	Screen  grid.Point   // the window, in the terminal's cells
	Origin  grid.Point   // the terminal's cell at the view's top-left corner
	View    grid.Point   // in the game's cells
	Style   raster.Style // of a pixel display

	cell       grid.Point // the pixels in one of the terminal's cells
	pixelMouse bool       // the mouse is reported in pixels
}

// Layout returns the layout of a display in the normal font, and whether the terminal has that
// display and room in it for the smallest view.
func (f Features) Layout(display Display, limits Limits) (Layout, bool) {
	l := Layout{Display: display, Screen: f.Size}
	if display == Text {
		l.View = limits.Clamp(f.Size)
		l.Origin = f.Size.Sub(l.View).Div(2)
		return l, l.View.X >= limits.Min.X && l.View.Y >= limits.Min.Y
	}
	cells, room := f.room(display)
	scale := min(room.X/max(limits.Min.X*grid.CellWidth, 1), room.Y/max(limits.Min.Y*grid.CellHeight, 1))
	if scale == 0 {
		return l, false
	}
	l.Style.Scale, l.cell, l.pixelMouse = scale, f.Cell, f.PixelMouse
	l.View = limits.Clamp(grid.Pt(room.X/scale/grid.CellWidth, room.Y/scale/grid.CellHeight))
	size := l.Style.Size(l.View)
	l.Origin = grid.Pt((cells.X*f.Cell.X-size.X)/2/f.Cell.X, (cells.Y*f.Cell.Y-size.Y)/2/f.Cell.Y)
	return l, true
}

// room returns the cells that a pixel display may cover, and the largest picture that it can show.
func (f Features) room(display Display) (cells, pixels grid.Point) {
	largest := Limits{Max: grid.Pt(maxPixels, maxPixels)}
	switch {
	case display == Kitty && f.Kitty:
		return f.Size, largest.Clamp(grid.Pt(f.Size.X*f.Cell.X, f.Size.Y*f.Cell.Y))
	case display == Sixel && f.Sixel && f.Size.Y > 0:
		// An image that touches the last row scrolls the screen. Sixels are six pixels high.
		cells = f.Size.Sub(grid.Pt(0, 1))
		pixels = grid.Pt(cells.X*f.Cell.X, cells.Y*f.Cell.Y/6*6)
		return cells, largest.Clamp(Limits{Max: f.SixelLimit}.Clamp(pixels))
	}
	return cells, pixels
}

// Locate returns the cell of the view under the mouse, given where the terminal says that it is.
func (l Layout) Locate(at grid.Point) grid.Point {
	if l.Display == Text {
		return at.Sub(l.Origin)
	}
	if !l.pixelMouse {
		at = l.corner(at).Add(l.cell.Div(2))
	}
	at = at.Sub(l.corner(l.Origin))
	size := l.Style.Size(grid.Pt(1, 1))
	return grid.Pt(floorDiv(at.X, size.X), floorDiv(at.Y, size.Y))
}

// corner returns the top-left pixel of one of the terminal's cells.
func (l Layout) corner(cell grid.Point) grid.Point { return grid.Pt(cell.X*l.cell.X, cell.Y*l.cell.Y) }

func floorDiv(a, b int) int {
	if a < 0 {
		a -= b - 1
	}
	return a / b
}

// Package cursor holds where the user is on the sheet: the cursor, which the viewport scrolls
// to follow, and the selection.
package cursor

import (
	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/chrome"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// Camera is how an editor shows its sheet in the viewport.
type Camera interface {
	// Reach returns the cells that the cursor can be in.
	Reach() grid.Rect
	// Origin returns where the sheet's cell (0, 0) is on the screen.
	Origin() grid.Point
	// Pan moves the origin, as far as the sheet's edges allow.
	Pan(by grid.Point)
}

// Cursor is a cell of the sheet that is always in sight.
type Cursor struct {
	camera Camera
	layout *chrome.Layout
	moved  func()

	at      grid.Point
	lower   bool       // it is in the lower half of its cell, for the tools that work in half blocks
	column  int        // where typing started, and Enter comes back to
	overrun grid.Point // where typed spaces and Enter have led, which may be past the sheet's edge
	fitted  grid.Rect  // the viewport that it was last brought into
}

// New returns a cursor at (0, 0). It calls moved whenever it may have moved.
func New(camera Camera, layout *chrome.Layout, moved func()) *Cursor {
	return &Cursor{camera: camera, layout: layout, moved: moved}
}

// At returns the cell of the sheet that the cursor is in.
func (c *Cursor) At() grid.Point { return c.at }

// Half returns the half cell that the cursor is in. Each row of the sheet is two rows of those.
func (c *Cursor) Half() grid.Point {
	half := grid.Pt(c.at.X, 2*c.at.Y)
	if c.lower {
		half.Y++
	}
	return half
}

// PlaceHalf is Place for a half cell.
func (c *Cursor) PlaceHalf(half grid.Point) {
	half = gridkit.Clamp(half, canvas.HalvesOf(c.camera.Reach()))
	c.lower = half.Y&1 == 1
	c.Place(grid.Pt(half.X, half.Y>>1))
}

// OnScreen returns the cell of the screen that the cursor is in, before any zoom.
func (c *Cursor) OnScreen() grid.Point { return c.at.Add(c.camera.Origin()) }

// Overrun returns how far typing has gone. A sheet that grows lets the cursor reach that far.
func (c *Cursor) Overrun() grid.Point { return c.overrun }

// MoveTo moves the cursor, and scrolls to keep it in sight.
func (c *Cursor) MoveTo(p grid.Point) {
	const margin = 1
	c.at = gridkit.Clamp(p, c.camera.Reach())
	shown := c.OnScreen()
	wanted := gridkit.Clamp(shown, c.layout.Viewport().Inset(margin))
	c.Scroll(wanted.Sub(shown))
}

// Reveal brings the cursor back within reach and sight, after something may have changed the sheet.
func (c *Cursor) Reveal() { c.MoveTo(c.at) }

// Fit is Reveal, if the viewport has changed since the last call.
func (c *Cursor) Fit() {
	port := c.layout.Viewport()
	if c.fitted != port {
		c.fitted = port
		c.Reveal()
	}
}

// Place is MoveTo for a move that the user makes, which starts a new column of typing.
func (c *Cursor) Place(p grid.Point) {
	c.MoveTo(p)
	c.column = c.at.X
	c.overrun = grid.Pt(min(c.overrun.X, c.at.X), min(c.overrun.Y, c.at.Y))
}

// TypeTo is MoveTo for typing, which can go on past the edge of a sheet that grows.
func (c *Cursor) TypeTo(p grid.Point) {
	c.overrun = p
	c.MoveTo(p)
}

// NewLine goes down a row, to the column where typing started.
func (c *Cursor) NewLine() { c.TypeTo(grid.Pt(c.column, c.at.Y+1)) }

// Scroll moves the picture, and takes the cursor along if it would go out of sight.
func (c *Cursor) Scroll(by grid.Point) {
	c.camera.Pan(by)
	inSight := c.layout.Viewport().Sub(c.camera.Origin())
	c.at = gridkit.Clamp(c.at, inSight)
	c.at = gridkit.Clamp(c.at, c.camera.Reach())
	c.moved()
}

// PointAt puts the cursor under the mouse, which is at a cell of the screen. The picture holds
// still while that is in the viewport, and scrolls by one cell if it is outside.
// Without a zoom the mouse cannot tell the halves of a cell apart, so lower says which it means.
func (c *Cursor) PointAt(mouse grid.Point, lower bool) {
	mouse, isInLower := c.layout.Unzoom(mouse)
	c.lower = lower || isInLower
	port := c.layout.Viewport()
	origin := c.camera.Origin()
	if !mouse.In(port) {
		justOutside := gridkit.Clamp(mouse, port.Inset(-1))
		c.Place(justOutside.Sub(origin))
		return
	}
	c.at = gridkit.Clamp(mouse.Sub(origin), c.camera.Reach())
	c.column = c.at.X
	c.Scroll(grid.Point{})
}

package channel

import (
	"math"

	"github.com/halfcell/halfcell/grid"
)

// window is the size of the client's window as it is sent. Width and Height are in pixels, or 0.
type window struct{ Columns, Rows, Width, Height uint32 }

var usualWindow = window{Columns: 80, Rows: 24}

// cells returns the size in cells. A terminal counts in 16 bits, so the rest is dropped before it can overflow.
func (w window) cells() grid.Point {
	return grid.Pt(int(min(w.Columns, math.MaxUint16)), int(min(w.Rows, math.MaxUint16)))
}

// cell returns the size of one cell in pixels, or zero.
func (w window) cell() grid.Point {
	const most = math.MaxUint8
	return grid.Pt(int(min(w.Width/max(w.Columns, 1), most)), int(min(w.Height/max(w.Rows, 1), most)))
}

func (c *Channel) resize(size window) {
	c.mu.Lock()
	c.window = size
	notify := c.onResize
	c.mu.Unlock()
	if notify != nil {
		notify()
	}
}

func (c *Channel) currentWindow() window {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.window
}

// Size returns the part of the client's window that may be used, in cells.
func (c *Channel) Size() (columns, rows int) {
	cells := c.currentWindow().cells()
	return min(cells.X, c.largest.X), min(cells.Y, c.largest.Y)
}

// IsCropped reports whether the client's window is larger than Size says.
func (c *Channel) IsCropped() bool { return c.currentWindow().cells() != grid.Pt(c.Size()) }

// CellSize returns the size of a cell in pixels, or zero if the client has not told it.
func (c *Channel) CellSize() grid.Point { return c.currentWindow().cell() }

// NotifyResize has a function called after each change of the window. It must not wait.
func (c *Channel) NotifyResize(notify func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.onResize = notify
}

package layers

import "github.com/halfcell/halfcell/grid"

// Camera is the level position of the view's top-left corner. Beside the exact position it
// keeps one in whole cells and one in whole pixels, which step together with the followed
// subject, because rounding the two apart would make the subject wobble.
// The zero Camera is at (0, 0).
type Camera struct {
	x, y axis
	lead grid.Fixed // how far the view's centre is ahead of the subject, in columns
}

type axis struct {
	pos         grid.Fixed
	cell, pixel int
	// The subject's place in the view, after the last step.
	subjectCell, subjectPixel int
}

// CameraAt returns a camera whose view has its top-left corner at pos.
func CameraAt(pos grid.Vec) Camera {
	cell, pixel := pos.Cell(), pos.Pixel()
	return Camera{x: axis{pos: pos.X, cell: cell.X, pixel: pixel.X}, y: axis{pos: pos.Y, cell: cell.Y, pixel: pixel.Y}}
}

// Pos returns the exact position.
func (c Camera) Pos() grid.Vec { return grid.Vec{X: c.x.pos, Y: c.y.pos} }

// Cell returns the position that the text display uses.
func (c Camera) Cell() grid.Point { return grid.Pt(c.x.cell, c.y.cell) }

// Pixel returns the position that the pixel displays use, in font pixels.
func (c Camera) Pixel() grid.Point { return grid.Pt(c.x.pixel, c.y.pixel) }

// Nudge returns the camera moved by a displacement, as for a shake. Follow the original.
func (c Camera) Nudge(by grid.Vec) Camera {
	cell, pixel := by.Cell(), by.Pixel()
	c.x.pos, c.x.cell, c.x.pixel = c.x.pos+by.X, c.x.cell+cell.X, c.x.pixel+pixel.X
	c.y.pos, c.y.cell, c.y.pixel = c.y.pos+by.Y, c.y.cell+cell.Y, c.y.pixel+pixel.Y
	return c
}

// Subject is what a camera follows.
type Subject struct {
	Spot              // where its art is drawn
	Focus  grid.Vec   // the point to keep in the middle of the view, from Spot.At
	Speed  grid.Fixed // columns a tick to the right; the camera leads a moving subject
	Steady bool       // it is standing or climbing, so the camera may settle on its row
}

// How a camera follows.
const (
	maxLead   = 8 * grid.One  // columns
	leadGain  = grid.One / 4  // columns of lead gained for each column that the subject moves
	slack     = 3 * grid.One  // columns that the subject can move without moving the camera
	deadAbove = 7 * grid.One  // rows that the subject can rise without moving the camera
	deadBelow = 2 * grid.One  // rows that it can drop
	settle    = grid.One / 10 // the share of the distance to a steady subject's row covered each tick
	minSettle = grid.One / 16 // rows a tick, so that settling ends
)

// Snap puts the subject in the middle of a view of the given size, as far as that keeps
// the view inside bounds. A view larger than bounds is centred on them.
func (c *Camera) Snap(s Subject, view grid.Point, bounds grid.Rect) {
	want := centred(s, view)
	cell, pixel := s.Cell(), s.Pixel()
	*c = CameraAt(grid.At(
		span(bounds.Min.X, bounds.Max.X, view.X).clamp(want.X).Round(),
		span(bounds.Min.Y, bounds.Max.Y, view.Y).clamp(want.Y).Round()))
	c.x.subjectCell, c.x.subjectPixel = cell.X-c.x.cell, pixel.X-c.x.pixel
	c.y.subjectCell, c.y.subjectPixel = cell.Y-c.y.cell, pixel.Y-c.y.pixel
}

// Follow moves the camera by one tick. It leads a running subject, ignores small moves and
// ordinary jumps, and stays inside bounds. Call Snap first.
func (c *Camera) Follow(s Subject, view grid.Point, bounds grid.Rect) {
	want := centred(s, view)

	// The lead grows only while the subject pushes the camera, so the view never swings
	// on a turn, and never moves while the subject stands.
	x := c.x.pos
	if ahead := want.X + c.lead - x; ahead.Abs() > slack {
		c.lead = min(max(c.lead+s.Speed.Mul(leadGain), -maxLead-slack), maxLead+slack)
		x = min(max(x, want.X+c.lead-slack), want.X+c.lead+slack)
	}

	y := c.y.pos
	if row := grid.Int(want.Y.Round()); s.Steady {
		step := max((row - y).Abs().Mul(settle), minSettle)
		y += min(max(row-y, -step), step)
	}
	y = min(max(y, want.Y-deadBelow), want.Y+deadAbove)

	cell, pixel := s.Cell(), s.Pixel()
	c.x.move(x, span(bounds.Min.X, bounds.Max.X, view.X), s.At.X, cell.X, pixel.X, grid.CellWidth)
	c.y.move(y, span(bounds.Min.Y, bounds.Max.Y, view.Y), s.At.Y, cell.Y, pixel.Y, grid.CellHeight)
}

func centred(s Subject, view grid.Point) grid.Vec {
	return s.At.Add(s.Focus).Sub(grid.At(view.X/2, view.Y/2))
}

// limits are the lowest and highest position of a camera on one axis, in cells.
type limits struct{ low, high int }

func span(from, to, view int) limits {
	if spare := view - (to - from); spare > 0 {
		return limits{from - spare/2, from - spare/2}
	}
	return limits{from, to - view}
}

func (l limits) clamp(pos grid.Fixed) grid.Fixed {
	return min(max(pos, grid.Int(l.low)), grid.Int(l.high))
}

// move takes the axis to pos, with the subject at the given exact, cell and pixel positions.
func (a *axis) move(pos grid.Fixed, l limits, subject grid.Fixed, cell, pixel, pixels int) {
	pos = l.clamp(pos)
	switch {
	case pos == grid.Int(l.low) || pos == grid.Int(l.high):
		a.cell, a.pixel = pos.Floor(), pos.Floor()*pixels
	case pos != a.pos:
		forward := pos > a.pos
		a.cell = stepWith(a.cell, cell, a.subjectCell, int64(subject-pos), forward)
		a.pixel = stepWith(a.pixel, pixel, a.subjectPixel, int64(subject-pos)*int64(pixels), forward)
		a.cell = min(max(a.cell, l.low), l.high)
		a.pixel = min(max(a.pixel, l.low*pixels), l.high*pixels)
	}
	a.pos, a.subjectCell, a.subjectPixel = pos, cell-a.cell, pixel-a.pixel
}

// stepWith returns a camera's next whole position. The subject keeps its place in the view
// until its exact place (in 48.16 fixed point) is a whole unit away, and the camera never
// steps against the way that it is going.
func stepWith(camera, subject, inView int, exactInView int64, forward bool) int {
	inView += int((exactInView - int64(inView)<<16) / int64(grid.One))
	if forward {
		return max(camera, subject-inView)
	}
	return min(camera, subject-inView)
}

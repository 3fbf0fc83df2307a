package layers

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/lag"
)

// Camera is the level position of the view's top-left corner. Beside the exact position it
// keeps one in whole cells and one in whole pixels. Those step on the same ticks as the followed
// subject does. If camera and subject were each rounded alone, the subject would wobble in the view.
// The zero Camera is at (0, 0).
type Camera struct {
	x, y    axis
	lead    grid.Fixed // how far the view's centre is ahead of the subject, in columns
	lagDoor            //lint:ignore U1000 lag.Of opens it
}

// The alias keeps the embedded field unexported.
type lagDoor = lag.Door

// axis is a camera's position from left to right, or from top to bottom.
type axis struct {
	pos         grid.Fixed
	cell, pixel int
	// The subject's place in the view, after the last step.
	subjectCell, subjectPixel int
}

// CameraAt returns a camera whose view has its top-left corner at pos.
func CameraAt(pos grid.Vec) Camera {
	cell, pixel := pos.Cell(), pos.Pixel()
	return Camera{
		x: axis{pos: pos.X, cell: cell.X, pixel: pixel.X},
		y: axis{pos: pos.Y, cell: cell.Y, pixel: pixel.Y},
	}
}

// Pos returns the exact position.
func (c Camera) Pos() grid.Vec { return grid.Vec{X: c.x.pos, Y: c.y.pos} }

// Cell returns the position that the text display uses.
func (c Camera) Cell() grid.Point { return grid.Pt(c.x.cell, c.y.cell) }

// Pixel returns the position that the pixel displays use, in font pixels.
func (c Camera) Pixel() grid.Point { return grid.Pt(c.x.pixel, c.y.pixel).Add(lag.Of(&c).Pixel()) }

// Nudge returns the camera moved by a displacement, as for a shake. The result is for drawing
// only: call Follow on the original.
func (c Camera) Nudge(by grid.Vec) Camera {
	cell, pixel := by.Cell(), by.Pixel()
	c.x.shift(by.X, cell.X, pixel.X)
	c.y.shift(by.Y, cell.Y, pixel.Y)
	return c
}

func (a *axis) shift(exact grid.Fixed, cells, pixels int) {
	a.pos += exact
	a.cell += cells
	a.pixel += pixels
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
	x := limitsWithin(bounds.Min.X, bounds.Max.X, view.X).clamp(want.X)
	y := limitsWithin(bounds.Min.Y, bounds.Max.Y, view.Y).clamp(want.Y)
	*c = CameraAt(grid.At(x.Round(), y.Round()))
	cell, pixel := s.Cell(), s.Pixel()
	c.x.noteSubject(cell.X, pixel.X)
	c.y.noteSubject(cell.Y, pixel.Y)
}

// Follow moves the camera by one tick. It leads a running subject, ignores small moves and
// ordinary jumps, and stays inside bounds. Call Snap first.
func (c *Camera) Follow(s Subject, view grid.Point, bounds grid.Rect) {
	want := centred(s, view)
	x := c.followAcross(want.X, s.Speed)
	y := c.followDown(want.Y, s.Steady)
	cell, pixel := s.Cell(), s.Pixel()
	c.x.move(x, limitsWithin(bounds.Min.X, bounds.Max.X, view.X), s.At.X, cell.X, pixel.X, grid.CellWidth)
	c.y.move(y, limitsWithin(bounds.Min.Y, bounds.Max.Y, view.Y), s.At.Y, cell.Y, pixel.Y, grid.CellHeight)
}

// followAcross updates the lead, and returns the camera's next column. Want is the column that
// would centre the subject. The lead grows only while the subject pushes the camera, so the view
// never swings on a turn, and never moves while the subject stands.
func (c *Camera) followAcross(want, speed grid.Fixed) grid.Fixed {
	behind := want + c.lead - c.x.pos
	if behind.Abs() <= slack {
		return c.x.pos
	}
	c.lead = clamp(c.lead+speed.Mul(leadGain), -maxLead-slack, maxLead+slack)
	return clamp(c.x.pos, want+c.lead-slack, want+c.lead+slack)
}

// followDown returns the camera's next row. Want is the row that would centre the subject.
func (c *Camera) followDown(want grid.Fixed, steady bool) grid.Fixed {
	y := c.y.pos
	if steady {
		distance := grid.Int(want.Round()) - y
		step := max(distance.Abs().Mul(settle), minSettle)
		y += clamp(distance, -step, step)
	}
	return clamp(y, want-deadBelow, want+deadAbove)
}

func clamp[T int | grid.Fixed](n, low, high T) T { return min(max(n, low), high) }

// centred returns the position of a camera that has the subject's focus in the middle of its view.
func centred(s Subject, view grid.Point) grid.Vec {
	return s.At.Add(s.Focus).Sub(grid.At(view.X/2, view.Y/2))
}

// limits are the lowest and highest position of a camera on one axis, in cells.
type limits struct{ low, high int }

// limitsWithin returns the limits that keep a view of some length between from and to.
// A view that is too long for that has just one position, with them in its middle.
func limitsWithin(from, to, view int) limits {
	spare := view - (to - from)
	if spare > 0 {
		return limits{from - spare/2, from - spare/2}
	}
	return limits{from, to - view}
}

func (l limits) clamp(pos grid.Fixed) grid.Fixed {
	return clamp(pos, grid.Int(l.low), grid.Int(l.high))
}

// move takes the axis to pos. The subject is at the given exact, cell and pixel positions.
func (a *axis) move(pos grid.Fixed, l limits, subject grid.Fixed, cell, pixel, pixelsPerCell int) {
	pos = l.clamp(pos)
	switch {
	case pos == grid.Int(l.low) || pos == grid.Int(l.high):
		a.cell = pos.Floor()
		a.pixel = a.cell * pixelsPerCell
	case pos != a.pos:
		forward := pos > a.pos
		exactInView := int64(subject - pos)
		a.cell = stepWith(a.cell, cell, a.subjectCell, exactInView, forward)
		a.pixel = stepWith(a.pixel, pixel, a.subjectPixel, exactInView*int64(pixelsPerCell), forward)
		a.cell = clamp(a.cell, l.low, l.high)
		a.pixel = clamp(a.pixel, l.low*pixelsPerCell, l.high*pixelsPerCell)
	}
	a.pos = pos
	a.noteSubject(cell, pixel)
}

// noteSubject records where in the view a subject shows that is at a cell and a pixel of the level.
func (a *axis) noteSubject(cell, pixel int) {
	a.subjectCell = cell - a.cell
	a.subjectPixel = pixel - a.pixel
}

// stepWith returns a camera's next position in whole units, which are cells or pixels. The subject
// keeps its place in the view, inView, until its exact place there is a whole unit away. That
// place is in 48.16 fixed point. The camera never steps against the way that it is going.
func stepWith(camera, subject, inView int, exactInView int64, forward bool) int {
	const one = int64(grid.One)
	slip := exactInView - int64(inView)*one
	inView += int(slip / one)
	if forward {
		return max(camera, subject-inView)
	}
	return min(camera, subject-inView)
}

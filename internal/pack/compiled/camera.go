package compiled

import "github.com/halfcell/halfcell/grid"

// Camera is how the rules have the view follow the hero.
type Camera struct {
	Centered                 bool // it keeps the hero near the middle, and does not lead
	Left, Top, Right, Bottom int  // the cells at each side of the view in which the level does not show
}

// Window returns the cells of a view in which the level shows. It is never empty.
func (c Camera) Window(view grid.Point) grid.Rect {
	width := max(view.X-c.Left-c.Right, 1)
	height := max(view.Y-c.Top-c.Bottom, 1)
	return grid.Area(c.Left, c.Top, width, height)
}

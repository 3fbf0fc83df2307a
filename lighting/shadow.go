package lighting

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
)

// soak is the share of light that passes from one solid cell to the next, so that the face
// of a wall is lit and its inside fades. Nothing comes out on the far side.
const soak = 0.55

// shadow holds how much of one light arrives at each cell. Each cell takes its share from
// the two neighbours that lie either side of the line back to the light, which costs one
// step a cell and gives a shadow a soft edge.
type shadow struct {
	area  grid.Rect
	cells []shadowCell
}

type shadowCell struct {
	arrives float32
	solid   bool
}

// passes returns the light that goes on from c into a neighbour.
func (c shadowCell) passes(intoSolid bool) float32 {
	switch {
	case !c.solid:
		return c.arrives
	case intoSolid:
		return c.arrives * soak
	}
	return 0
}

func (s *shadow) cell(x, y int) *shadowCell {
	return &s.cells[(y-s.area.Min.Y)*s.area.Dx()+x-s.area.Min.X]
}

func (s *shadow) at(x, y int) float32 { return s.cell(x, y).arrives }

// cast works out the shadows in reach for a light in the cell from.
func (s *shadow) cast(from grid.Point, reach grid.Rect, walls Walls) {
	s.area = reach.Union(grid.Area(from.X, from.Y, 1, 1))
	n := s.area.Dx() * s.area.Dy()
	s.cells = slices.Grow(s.cells[:0], n)[:n]
	*s.cell(from.X, from.Y) = shadowCell{arrives: 1} // a lamp set into a wall still shines
	for _, step := range [...]grid.Point{{X: 1, Y: 1}, {X: -1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}} {
		for dy, y := 0, from.Y; y >= s.area.Min.Y && y < s.area.Max.Y; dy, y = dy+1, y+step.Y {
			for dx, x := 0, from.X; x >= s.area.Min.X && x < s.area.Max.X; dx, x = dx+1, x+step.X {
				if dx+dy > 0 {
					s.spread(grid.Pt(x, y), step, dx, dy, walls.Solid(x, y))
				}
			}
		}
	}
}

// spread fills in the cell p, which is dx and dy steps from the light.
func (s *shadow) spread(p, step grid.Point, dx, dy int, solid bool) {
	straight := grid.Pt(p.X-step.X, p.Y)
	if dy > dx {
		straight = grid.Pt(p.X, p.Y-step.Y)
	}
	arrives := s.cell(straight.X, straight.Y).passes(solid)
	if minor := min(dx, dy); minor > 0 {
		diagonal := s.cell(p.X-step.X, p.Y-step.Y).passes(solid)
		arrives += float32((diagonal - arrives) * (float32(minor) / float32(max(dx, dy))))
	}
	*s.cell(p.X, p.Y) = shadowCell{arrives: arrives, solid: solid}
}

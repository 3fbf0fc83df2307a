package lightmap

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/lighting"
)

// soak is the share of light that passes from one solid cell to the next, so that the face
// of a wall is lit and its inside fades. Nothing comes out on the far side.
const soak = 0.55

// rowWalls is Walls that can answer for many cells at once.
type rowWalls interface {
	// SolidRow sets row[i] to Solid(x+i, y).
	SolidRow(x, y int, row []bool)
}

// shadow holds how much of one light arrives at each cell. Each cell takes its share from
// the two neighbours that lie either side of the line back to the light, which costs one
// step a cell and gives a shadow a soft edge.
type shadow struct {
	// area is the light's reach and a spare block on each side, since a splat reads whole blocks.
	// The spare cells hold finite numbers that mean nothing.
	area    grid.Rect
	arrives []float32 // the share of the light, for each cell of the area

	solid       []bool // which cells of the current row are walls
	right, left side
}

// side follows the light on one side of its column, that column included, as the rows move away from it.
type side struct {
	passed []passed // by the last row, from the light's column outwards
	lit    int      // how many of those have no wall between them and the light
}

// passed is the light that goes on from a cell into an open neighbour, and into a solid one.
type passed struct{ open, solid float32 }

func (s *shadow) index(x, y int) int { return (y-s.area.Min.Y)*s.area.Dx() + x - s.area.Min.X }

// cast works out the shadows in reach for a light in the cell from.
func (s *shadow) cast(from grid.Point, reach grid.Rect, walls lighting.Walls) {
	reach = reach.Union(grid.Area(from.X, from.Y, 1, 1))
	s.area = grid.Area(reach.Min.X-lanes, reach.Min.Y, reach.Dx()+2*lanes, reach.Dy())
	s.arrives = resize(s.arrives, s.area.Dx()*s.area.Dy())
	s.solid = resize(s.solid, reach.Dx())
	centre := from.X - reach.Min.X
	for _, step := range [...]int{1, -1} { // downwards from the light, and then upwards
		s.right.reset(reach.Dx() - centre)
		s.left.reset(centre + 1)
		dy := 0
		for y := from.Y; y >= reach.Min.Y && y < reach.Max.Y; y += step {
			readWalls(walls, reach.Min.X, y, s.solid)
			if dy == 0 {
				s.solid[centre] = false // a lamp set into a wall still shines
			}
			row := s.arrives[s.index(reach.Min.X, y):][:len(s.solid)]
			s.right.spread(row, s.solid, centre, 1, dy)
			s.left.spread(row, s.solid, centre, -1, dy)
			dy++
		}
	}
}

func readWalls(walls lighting.Walls, x, y int, row []bool) {
	if whole, ok := walls.(rowWalls); ok {
		whole.SolidRow(x, y, row)
		return
	}
	for i := range row {
		row[i] = walls.Solid(x+i, y)
	}
}

func (s *side) reset(width int) {
	s.passed = resize(s.passed, width)
	s.lit = width
	for i := range s.passed {
		s.passed[i] = passed{1, 1}
	}
}

// spread fills in this side of a row that is dy from the light. It starts at index x, in the
// light's column, and moves by step.
func (s *side) spread(arrives []float32, solid []bool, x, step, dy int) {
	arrives = arrives[:len(solid)]
	// Up to the first wall that this row or any before it has met, the light is whole.
	dx := 0
	for ; dx < s.lit && !solid[x]; dx, x = dx+1, x+step {
		arrives[x] = 1
	}
	s.lit = dx
	// Beyond that, a cell has three neighbours that are nearer to the light: the one beside it, the
	// one in the last row, and the diagonal one between those two.
	beside, diagonal := passed{1, 1}, passed{1, 1}
	lastRow := s.passed
	for ; dx < len(lastRow); dx, x = dx+1, x+step {
		// The line back to the light runs between the diagonal neighbour and a straight one.
		straight := beside
		shorter, longer := dy, dx
		if dy > dx {
			straight = lastRow[dx]
			shorter, longer = dx, dy
		}
		light, slanting := straight.open, diagonal.open
		if solid[x] {
			light, slanting = straight.solid, diagonal.solid
		}
		if light != slanting {
			light += float32((slanting - light) * (float32(shorter) / float32(longer)))
		}
		beside = passed{light, light}
		if solid[x] {
			beside = passed{0, light * soak}
		}
		diagonal = lastRow[dx]
		arrives[x] = light
		lastRow[dx] = beside
	}
}

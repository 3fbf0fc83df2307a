package lightmap

import "github.com/halfcell/halfcell/grid"

// soak is the share of light that passes from one solid cell to the next, so that the face
// of a wall is lit and its inside fades. Nothing comes out on the far side.
const soak = 0.55

// shadow holds how much of one light arrives at each cell. Each cell takes its share from
// the two neighbours that lie either side of the line back to the light, which costs one
// step a cell and gives a shadow a soft edge.
type shadow struct {
	from    grid.Point // the light's cell
	area    grid.Rect  // includes from
	solid   []bool     // which cells of the area are walls
	arrives []float32  // the share of the light, for each cell of the area
}

func (s *shadow) index(x, y int) int { return (y-s.area.Min.Y)*s.area.Dx() + x - s.area.Min.X }

// caster is the memory that casting a shadow needs.
type caster struct{ right, left side }

// side follows the light on one side of its column, that column included, as the rows move away from it.
type side struct {
	passed []passed // by the last row, from the light's column outwards
	lit    int      // how many of those have no wall between them and the light
}

// passed is the light that goes on from a cell into an open neighbour, and into a solid one.
type passed struct{ open, solid float32 }

// cast fills in what arrives at each cell of a shadow, from its walls.
func (c *caster) cast(s *shadow) {
	width := s.area.Dx()
	centre := s.from.X - s.area.Min.X
	own := &s.solid[s.index(s.from.X, s.from.Y)]
	inWall := *own
	*own = false // a lamp set into a wall still shines

	for _, step := range [...]int{1, -1} { // downwards from the light, and then upwards
		c.right.reset(width - centre)
		c.left.reset(centre + 1)
		dy := 0
		for y := s.from.Y; y >= s.area.Min.Y && y < s.area.Max.Y; y += step {
			start := s.index(s.area.Min.X, y)
			arrives, solid := s.arrives[start:][:width], s.solid[start:][:width]
			c.right.spread(arrives, solid, centre, 1, dy)
			c.left.spread(arrives, solid, centre, -1, dy)
			dy++
		}
	}
	*own = inWall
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

package vision

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// Sees reports whether the eye sees a cell. It does if the cell touches its own, or is in view and
// is lit, as Lamps.lights says. A wall needs one of its Faces to be lit.
//
// The lamps must hold the lights that reach the cell, and for a wall those that reach its neighbours.
func (f *Field) Sees(cell grid.Point, lamps *Lamps, dark int) bool {
	return f.sees(cell, func(open grid.Point) bool { return lamps.lights(f.ground, open, dark) })
}

func (f *Field) sees(cell grid.Point, isLit func(open grid.Point) bool) bool {
	switch {
	case !f.Has(cell):
		return false
	case cell.In(around(f.eye, grid.Pt(1, 1))):
		return true
	case !f.IsWall(cell):
		return isLit(cell)
	}
	for face := range f.Faces(cell) {
		if isLit(face) {
			return true
		}
	}
	return false
}

// Sight is all the cells for which Field.Sees holds. The zero Sight is empty, and reuses its
// memory from one Survey to the next.
type Sight struct {
	area  grid.Rect
	seen  []bool       // for each cell of the area
	cells []grid.Point // those that are seen, row by row
	light exposures
}

// Survey makes s what the eye of a field sees. The lamps must hold the lights that reach its Area.
func (s *Sight) Survey(f *Field, lamps *Lamps, dark int) {
	s.area = f.area
	s.seen = zeroed(s.seen, len(f.inView))
	s.cells = s.cells[:0]
	s.light.addUp(f, lamps, dark)
	isLit := func(open grid.Point) bool { return s.light.cells[f.index(open)].isLit(dark) }
	for cell := range gridkit.Cells(f.area) {
		if f.sees(cell, isLit) {
			s.seen[f.index(cell)] = true
			s.cells = append(s.cells, cell)
		}
	}
}

// Area returns a rectangle that holds all the cells that are seen.
func (s *Sight) Area() grid.Rect { return s.area }

// Has reports whether a cell is seen.
func (s *Sight) Has(cell grid.Point) bool {
	return cell.In(s.area) && s.seen[(cell.Y-s.area.Min.Y)*s.area.Dx()+cell.X-s.area.Min.X]
}

// Cells returns the cells that are seen, row by row. They are valid until the next Survey.
func (s *Sight) Cells() []grid.Point { return s.cells }

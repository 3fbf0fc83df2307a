package lightmap

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/lighting"
)

// A store keeps at most so many shadows, and so many times the cells of the view. Any more are cast on each frame.
const (
	mostShadows = 32
	mostViews   = 5
)

// A shadow is cast this far past what is in view, so that it lasts while the view scrolls or a cone turns.
const (
	spareColumns = 6
	spareRows    = 1
)

// shadowStore keeps the shadows of one frame for the next. A shadow depends only on the light's cell and on
// the walls, and on most frames neither has changed. Unless the walls are of the same edition they are
// compared, so a kept shadow is always what a new one would be.
type shadowStore struct {
	kept      []keptShadow // in the order of their cells
	mostCells int
	caster    caster

	// These hold the cells of each kept shadow in turn. Past their length is room for one that is not kept.
	solid   []bool
	arrives []float32
}

type keptShadow struct {
	from    grid.Point
	area    grid.Rect
	start   int     // the index of its first cell in the store
	edition edition // of walls that are known to cast it
	isUsed  bool    // in this frame
}

// nextFrame forgets the shadows that the last frame did not use, and closes the gaps that they leave.
func (st *shadowStore) nextFrame(view grid.Rect) {
	st.mostCells = mostViews * gridkit.CellCount(view)
	st.kept = slices.DeleteFunc(st.kept, func(k keptShadow) bool { return !k.isUsed })
	end := 0
	for i := range st.kept {
		k := &st.kept[i]
		if k.start != end {
			s := st.open(k)
			copy(st.solid[end:], s.solid)
			copy(st.arrives[end:], s.arrives)
			k.start = end
		}
		k.isUsed = false
		end += gridkit.CellCount(k.area)
	}
	st.solid = st.solid[:end]
	st.arrives = st.arrives[:end]
}

func (st *shadowStore) open(k *keptShadow) shadow {
	end := k.start + gridkit.CellCount(k.area)
	return shadow{from: k.from, area: k.area, solid: st.solid[k.start:end], arrives: st.arrives[k.start:end]}
}

// of returns a light's shadow, which is true within reach, and valid until the next call.
// Its arrives has room for lanes more numbers, which are finite.
func (st *shadowStore) of(l *lighting.Light, reach grid.Rect, walls *wallReader) shadow {
	from := grid.Pt(l.Pos.X.Floor(), l.Pos.Y.Floor())
	needed := reach.Union(grid.Area(from.X, from.Y, 1, 1))
	for i := range st.kept {
		k := &st.kept[i]
		if k.from != from || !needed.In(k.area) {
			continue
		}
		s := st.open(k)
		if k.stands(&s, needed, walls) {
			k.isUsed = true
			return s
		}
	}

	spare := grid.Pt(spareColumns, spareRows)
	wider := grid.Rect{Min: needed.Min.Sub(spare), Max: needed.Max.Add(spare)}.Intersect(l.Reach()).Union(needed)
	if len(st.kept) == mostShadows || len(st.arrives)+gridkit.CellCount(wider) > st.mostCells {
		return st.cast(from, needed, walls)
	}
	s := st.cast(from, wider, walls)
	start := len(st.arrives)
	st.kept = append(st.kept, keptShadow{from: from, area: wider, start: start, edition: walls.edition, isUsed: true})
	st.solid = st.solid[:start+gridkit.CellCount(wider)]
	st.arrives = st.arrives[:start+gridkit.CellCount(wider)]
	return s
}

// cast makes a new shadow, in the memory after the kept ones.
func (st *shadowStore) cast(from grid.Point, area grid.Rect, walls *wallReader) shadow {
	// All the memory is taken at the first shadow, so that later frames need no more.
	start := len(st.arrives)
	room := max(gridkit.CellCount(area), st.mostCells-start) + lanes
	st.solid = slices.Grow(st.solid, room)
	st.arrives = slices.Grow(st.arrives, room)
	st.kept = slices.Grow(st.kept, mostShadows-len(st.kept))

	s := st.open(&keptShadow{from: from, area: area, start: start})
	for y := area.Min.Y; y < area.Max.Y; y++ {
		copy(s.solid[s.index(area.Min.X, y):], walls.row(area.Min.X, area.Max.X, y))
	}
	st.caster.cast(&s)
	return s
}

// stands reports whether the needed part of a kept shadow, which has been opened, is still true.
func (k *keptShadow) stands(s *shadow, needed grid.Rect, walls *wallReader) bool {
	if walls.edition.stamp == 0 {
		return s.standsIn(needed, walls)
	}
	if k.edition != walls.edition && s.standsIn(k.area, walls) {
		k.edition = walls.edition
	}
	return k.edition == walls.edition
}

// standsIn reports whether the walls in a part of the shadow are still those that cast it.
func (s *shadow) standsIn(part grid.Rect, walls *wallReader) bool {
	for y := part.Min.Y; y < part.Max.Y; y++ {
		was := s.solid[s.index(part.Min.X, y):][:part.Dx()]
		if !sameWalls(was, walls.row(part.Min.X, part.Max.X, y)) {
			return false
		}
	}
	return true
}

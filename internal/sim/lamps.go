package sim

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/figure"
	"github.com/halfcell/halfcell/internal/sim/vision"
	"github.com/halfcell/halfcell/lighting"
)

// This file is the steady light, which scripts can read and by which the hero sees.

// lamplighter gathers the lights that scripts can read. No later tick depends on it.
type lamplighter struct {
	lamps   vision.Lamps
	patches map[grid.Point]*patch // by a cell's coordinates, shifted by patchShift

	// A light's guard may itself ask for light. It is then told of no light that has a guard.
	inGuard bool
	guarded []lighting.Light // those whose guards hold
	near    [2][]int32       // memory for searches of the level's lights: outside a guard, and inside one
}

// patch is the lights of tiles that reach a square of the level, or the cells that touch it.
type patch struct {
	stamp  uint64 // the TileStamp that they were found under
	lights []lighting.Light
}

const (
	// patchShift is the side of a patch in cells, as a power of two.
	patchShift = 3
	// maxPatches is the most that are kept.
	maxPatches = 1024
)

// What gathering and adding up lights costs a script, in the things of thingsPerStep.
const (
	shinerWork = 4
	lampWork   = 16
	guardWork  = 20 * thingsPerStep
)

// lampsOn returns the steady light on an area, and charges the script that is running, if one is.
// The result is valid until the next call.
func (w *World) lampsOn(area grid.Rect) *vision.Lamps {
	l := &w.views.lamplighter
	work := l.startWithLevelLights(w, area)
	l.addTileLights(w, area)
	l.addShines(w, area)
	l.lamps.Ambient = w.Ambient()

	searched := w.TileMap().NearLights(area)
	work += searched.Dx()*searched.Dy() + shinerWork*len(w.sight.shiners) + lampWork*len(l.lamps.Lights)
	w.charge(work / thingsPerStep)
	return &l.lamps
}

// startWithLevelLights makes the lamps those of the level's own lights that shine near an area.
// It returns how much work that was.
func (l *lamplighter) startWithLevelLights(w *World, area grid.Rect) (work int) {
	near := &l.near[0]
	if l.inGuard {
		near = &l.near[1]
	}
	*near = w.level.LightIndex.Find(area, *near)
	var guarded []lighting.Light
	if !l.inGuard {
		work = l.testGuards(w, *near)
		guarded = l.guarded
	}
	l.lamps.Lights = append(l.lamps.Lights[:0], guarded...)
	for _, i := range *near {
		light := &w.level.Lights[i]
		if light.Guard == 0 {
			l.lamps.Lights = append(l.lamps.Lights, light.Light)
		}
	}
	return work
}

// testGuards lists those of some of the level's lights that have a guard which holds.
func (l *lamplighter) testGuards(w *World, lights []int32) (work int) {
	caller := w.scripts.self
	l.inGuard = true
	l.guarded = l.guarded[:0]
	for _, i := range lights {
		light := &w.level.Lights[i]
		if light.Guard == 0 {
			continue
		}
		work += guardWork
		if w.scripts.holdsForHero(w.level.Script, light.Guard) {
			l.guarded = append(l.guarded, light.Light)
		}
	}
	l.inGuard = false
	w.scripts.self = caller
	return work
}

// addTileLights adds the lights of the tiles that reach an area.
func (l *lamplighter) addTileLights(w *World, area grid.Rect) {
	ground := w.TileMap()
	if !ground.Kinds.HasLights() {
		return
	}
	if area.Dx() > 3 || area.Dy() > 3 {
		l.lamps.Lights = slices.AppendSeq(l.lamps.Lights, ground.Lights(area))
		return
	}
	lights := l.patchOf(w, area.Min.Add(area.Size().Div(2))).lights
	for i := range lights {
		if lights[i].Reach().Overlaps(area) {
			l.lamps.Lights = append(l.lamps.Lights, lights[i])
		}
	}
}

// patchOf returns the patch that a cell is in, up to date.
func (l *lamplighter) patchOf(w *World, cell grid.Point) *patch {
	key := grid.Pt(cell.X>>patchShift, cell.Y>>patchShift)
	p := l.patches[key]
	if p == nil {
		if l.patches == nil || len(l.patches) == maxPatches {
			l.patches = map[grid.Point]*patch{}
		}
		p = new(patch)
		l.patches[key] = p
	}
	if p.stamp != w.TileStamp() {
		const side = 1 << patchShift
		square := grid.Area(key.X*side, key.Y*side, side, side)
		p.stamp = w.TileStamp()
		p.lights = slices.AppendSeq(p.lights[:0], w.TileMap().Lights(square.Inset(-1)))
	}
	return p
}

// addShines adds the lights of the actors whose cells are within their radius of an area.
func (l *lamplighter) addShines(w *World, area grid.Rect) {
	// While the occupancy is being kept up, it tells more quickly than the actors which are far away.
	var footprints []grid.Rect
	if w.searches.inTick && w.searches.cells.filled {
		footprints = w.searches.cells.listed
	}
	for _, s := range w.sight.shiners {
		slot := slotOf(s.id)
		if slot < len(footprints) && isFurther(&footprints[slot], area, s.radius) {
			continue
		}
		a := w.actors.find(s.id)
		cell := a.Cell()
		if !isFurther(new(grid.Area(cell.X, cell.Y, 1, 1)), area, s.radius) {
			middle := grid.At(cell.X, cell.Y).Add(figure.HalfOf(grid.Pt(1, 1)))
			l.lamps.Lights = append(l.lamps.Lights, a.shine.lightAt(middle))
		}
	}
}

// isFurther reports whether the columns between two areas, or twice the rows, come to a radius or more.
func isFurther(a *grid.Rect, b grid.Rect, radius int) bool {
	return max(a.Min.X-b.Max.X, b.Min.X-a.Max.X, 2*(a.Min.Y-b.Max.Y), 2*(b.Min.Y-a.Max.Y)) >= radius
}

// lightAt returns the steady light at a cell.
func (w *World) lightAt(cell grid.Point) grid.Color {
	return w.lampsOn(grid.Area(cell.X, cell.Y, 1, 1)).At(w.TileMap(), cell)
}

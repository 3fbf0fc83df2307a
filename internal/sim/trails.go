package sim

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim/motion"
	"github.com/halfcell/halfcell/internal/sim/ways"
)

// This file is what the world adds to the controllers roam and hunt, for games that are seen from above.

const (
	// trailLength is how many cells of its way a hunter looks ahead, to cut across them.
	trailLength = 8
	// mostBuilds is how many terrains are kept for hunters. They are only a cache.
	mostBuilds = 8
	// mostFittings bounds the work of making one: the level's cells times the body's.
	mostFittings = 4 << 20
)

// build is what decides where a body has room.
type build struct {
	cells  grid.Point // that it takes up
	fenced bool
}

// buildTerrain is the level for the bodies of one build. A cell is open if such a body has room with
// its middle there.
type buildTerrain struct {
	terrain
	build build
}

// Trail implements motion.Guide.
func (h motionHost) Trail(b, to *motion.Body) []grid.Point {
	w := h.world
	body := grid.Pt(b.Physique.Size.X.Ceil(), b.Physique.Size.Y.Ceil())
	cells := w.space.Size.X * w.space.Size.Y
	if cells > level.MaxSightCells || body.X*body.Y > mostFittings/cells {
		return nil
	}
	t := w.terrainOfBuild(build{cells: body, fenced: b.Physique.Fenced})
	goal := t.openCellNear(to.Cell())
	n := w.navigation
	n.trail = t.atlas.To(goal).AppendSteps(n.trail[:0], b.Cell(), goal, trailLength)
	return n.trail
}

// terrainOfBuild returns the terrain of a build, for the tiles as they are.
func (w *World) terrainOfBuild(of build) *buildTerrain {
	if w.navigation == nil {
		w.navigation = new(navigation)
	}
	n := w.navigation
	i := slices.IndexFunc(n.builds, func(t *buildTerrain) bool { return t.build == of })
	if i < 0 {
		i = min(len(n.builds), mostBuilds-1)
		n.builds = append(n.builds[:i], &buildTerrain{build: of})
	}
	t := n.builds[i]
	if t.ground != nil && t.stamp == w.TileStamp() {
		return t
	}
	if !t.ground.Fits(w.space.Size, false) { // a body cannot cut a corner as a diagonal step does
		t.ground = ways.NewGround(w.space.Size, false)
		t.atlas.Reset(t.ground)
	}
	t.stamp = w.TileStamp()
	t.update(w.space.Tiles.Bounds(), func(cell grid.Point) uint8 { return of.costAt(w, cell) })
	return t
}

// costAt returns what it costs a body to have its middle in a cell.
func (b build) costAt(w *World, middle grid.Point) uint8 {
	corner := middle.Sub(b.cells.Div(2))
	if corner.Y < 0 || corner.Y+b.cells.Y > w.space.Size.Y {
		return ways.Blocked
	}
	for y := range b.cells.Y {
		for x := range b.cells.X {
			if w.costOf(w.space.Tiles.At(corner.X+x, corner.Y+y), b.fenced) == ways.Blocked {
				return ways.Blocked
			}
		}
	}
	return w.costOf(w.space.Tiles.At(middle.X, middle.Y), b.fenced)
}

// openCellNear returns the nearest open cell from which a body would cover a given one, or else that
// cell. A small target can stand closer to a wall than its hunter can.
func (t *buildTerrain) openCellNear(cell grid.Point) grid.Point {
	size := t.build.cells
	first := cell.Add(size.Div(2)).Sub(size).Add(grid.Pt(1, 1))
	nearest, least := cell, -1
	for y := range size.Y {
		for x := range size.X {
			at := first.Add(grid.Pt(x, y))
			gap := at.Sub(cell)
			squared := gap.X*gap.X + gap.Y*gap.Y
			if (least < 0 || squared < least) && t.ground.IsOpen(at) {
				nearest, least = at, squared
			}
		}
	}
	return nearest
}

// Roams reports whether the player steers an actor in eight directions, in some state of its kind.
func Roams(kind *compiled.Kind) bool { return slices.ContainsFunc(kind.States.Items, isEightWay) }

func isEightWay(state *compiled.State) bool {
	controller, moves := state.Controller.(*stateController)
	return moves && motion.IsEightWay(controller.builtin)
}

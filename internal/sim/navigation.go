package sim

import (
	"fmt"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/sim/vision"
	"github.com/halfcell/halfcell/internal/sim/ways"
)

// This file keeps the level's tiles in the form that package ways searches.

// navigation holds the grounds and the searches that were last worked out. No answer, and no charge
// to a script, depends on it.
type navigation struct {
	real  [2]terrain // for those that fences do not stop, and for those that they do
	known [2]terrain // the same, as far as the hero knows the level
	flood ways.Search
	crowd solidCrowd

	builds []*buildTerrain // for the controller hunt
	trail  []grid.Point    // memory for the cells of a hunter's way
}

// terrain is a ground and its searches.
type terrain struct {
	ground *ways.Ground
	atlas  ways.Atlas
	stamp  uint64    // the TileStamp of the real tiles that the ground was worked out from
	stale  grid.Rect // the cells of a known ground that may be out of date
}

var errTooLargeForWays = fmt.Errorf("paths need a level of at most %d cells", level.MaxSightCells)

// terrainFor returns the level as an actor can walk it: all of it, or only as the hero knows it.
func (w *World) terrainFor(a *Actor, onlyKnown bool) (*terrain, error) {
	cells := w.space.Size.X * w.space.Size.Y
	if cells > level.MaxSightCells {
		return nil, errTooLargeForWays
	}
	if w.navigation == nil {
		w.navigation = new(navigation)
	}
	fenced := a.kind.Fenced
	which := 0
	if fenced {
		which = 1
	}
	if onlyKnown && w.HasSight() {
		w.charge(cells / thingsPerStep)
		t := &w.navigation.known[which]
		t.followKnowledge(w, fenced)
		return t, nil
	}
	t := &w.navigation.real[which]
	if t.stamp != w.TileStamp() {
		t.fit(w)
		t.followTiles(w, w.space.Tiles.Bounds(), fenced)
	}
	return t, nil
}

// fit gives a terrain a ground of the level's size, unless it has one.
func (t *terrain) fit(w *World) {
	diagonals := !w.pack.Rules.StraightSteps
	if !t.ground.Fits(w.space.Size, diagonals) {
		t.ground = ways.NewGround(w.space.Size, diagonals)
		t.stale = w.space.Tiles.Bounds()
		t.atlas.Reset(t.ground)
	}
}

// followTiles brings the ground up to date, if only the tiles of an area can have changed.
func (t *terrain) followTiles(w *World, area grid.Rect, fenced bool) {
	t.stamp = w.TileStamp()
	t.update(area, func(cell grid.Point) uint8 { return w.costOf(w.space.Tiles.At(cell.X, cell.Y), fenced) })
}

// followKnowledge brings the ground up to date with what the hero sees and remembers.
func (t *terrain) followKnowledge(w *World, fenced bool) {
	seen := w.Sight()
	t.fit(w)
	area := t.stale.Intersect(w.space.Tiles.Bounds())
	t.stale = grid.Rect{}
	chart := w.Chart()
	t.update(area, func(cell grid.Point) uint8 {
		mark := chart.At(cell)
		if seen.Has(cell) {
			mark = w.markAt(cell)
		}
		if mark == 0 {
			return ways.Blocked
		}
		return w.costOf(mark.Tile(), fenced)
	})
}

// update gives the cells of an area their costs. The searches are kept if none changes.
func (t *terrain) update(area grid.Rect, costAt func(cell grid.Point) uint8) {
	changed := false
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			cell := grid.Pt(x, y)
			changed = t.ground.Set(cell, costAt(cell)) || changed
		}
	}
	if changed {
		t.atlas.Reset(t.ground)
	}
}

// costOf returns what a step into a tile costs. The tiles that stop a STEP are blocked.
func (w *World) costOf(tile level.Tile, fenced bool) uint8 {
	if tile.Shape == level.Solid || tile.IsSlope() || tile.Shape == level.Fence && fenced {
		return ways.Blocked
	}
	return uint8(w.pack.Rules.Tiles.Cost(tile))
}

// tilesChanged spares the grounds that were up to date a look at the whole level, after a change to
// an area. before is the TileStamp from before that.
func (n *navigation) tilesChanged(w *World, area grid.Rect, before uint64) {
	if n == nil {
		return
	}
	for which := range n.real {
		if n.real[which].stamp == before {
			n.real[which].followTiles(w, area, which == 1)
		}
	}
}

// knowledgeChanged notes that what the hero sees or remembers of an area may be different.
func (n *navigation) knowledgeChanged(area grid.Rect) {
	if n == nil {
		return
	}
	for which := range n.known {
		n.known[which].stale = n.known[which].stale.Union(area)
	}
}

// solidCrowd is the solid actors, as they stand in the way of one walker.
type solidCrowd struct {
	world  *World
	walker *Actor
	looks  int // at cells and actors
}

// IsTaken implements ways.Crowd.
func (c *solidCrowd) IsTaken(cell grid.Point) bool {
	actors := c.world.actorsAt(cell)
	c.looks += 1 + len(actors)
	for _, a := range actors {
		if a.kind.Solid && a != c.walker {
			return true
		}
	}
	return false
}

// isFrontier reports whether a cell of the level touches one that the hero has never seen.
func (w *World) isFrontier(cell grid.Point, seen *vision.Sight, chart *vision.Chart) bool {
	around := grid.Area(cell.X-1, cell.Y-1, 3, 3).Intersect(w.space.Tiles.Bounds())
	for y := around.Min.Y; y < around.Max.Y; y++ {
		for x := around.Min.X; x < around.Max.X; x++ {
			if chart.At(grid.Pt(x, y)) == 0 && !seen.Has(grid.Pt(x, y)) {
				return true
			}
		}
	}
	return false
}

package sim

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim/motion"
)

// This file is about what scripts can change of the level that the hero is in: its tiles, its
// water, its ambient light, its backdrop and its music.

// surroundings is the part of that which the motion.Space does not hold.
type surroundings struct {
	ambient, backdrop easing

	music string // that a script chose, or "" for the level's own
	// ownsTiles says that the space's tiles are this world's own copy. Until then they are shared
	// with the pack or with a clone, and must not be written.
	ownsTiles bool
	stamp     uint64 // a digest of the level's number, and of every change to its tiles

	generated generation
	paidFor   receipt
}

// resetSurroundings sets the space and the surroundings up for a level that is being entered.
func resetSurroundings(w *World) {
	ambient, backdrop := w.memory.skyOf(w.level)
	w.surroundings = surroundings{ambient: easingAt(ambient), backdrop: easingAt(backdrop)}
	w.space.Size = w.level.Source.Size
	w.space.Gravity = w.level.Source.Gravity
	w.space.Steering.Reset()
	w.space.ClearPlatforms()
	restoreTiles(w)

	w.space.Pools = w.space.Pools[:0]
	for _, water := range w.level.Waters {
		box := motion.BoxOf(water.Source.Area)
		box.Min.Y = restingSurface(water, &w.counters)
		pool := motion.Pool{Box: box, Current: water.Source.Current, Material: water.Material}
		w.space.Pools = append(w.space.Pools, pool)
	}
}

// restoreTiles gives the space the level's tiles, with the changes that scripts have made to them.
func restoreTiles(w *World) {
	useTiles(w, baseTiles(w))
	for _, change := range w.memory.tilesOf(w.level) {
		w.surroundings.fill(&w.space.Tiles, change.area(), change.Tile)
	}
}

// useTiles gives the space the level's tiles as its file or its generator has them.
func useTiles(w *World, tiles *level.Tiles) {
	w.space.Tiles = *tiles
	w.surroundings.ownsTiles = false
	w.surroundings.stamp = stir(w.surroundings.generated.digest, int(w.travel.level))
}

// changeTiles fills an area with a tile for good, and moves out any actor that this buries.
func changeTiles(w *World, area grid.Rect, tile level.Tile) {
	if area.Empty() {
		return
	}
	before := w.TileStamp()
	w.surroundings.fill(&w.space.Tiles, area, tile)
	w.navigation.tilesChanged(w, area, before)
	if !w.surroundings.generated.running {
		w.memory.changesTo(w.level.Name).addTiles(area, tile)
		unbury(w, area)
	}
}

// fill writes to the space's tiles, after making them this world's own if they are shared.
func (s *surroundings) fill(tiles *level.Tiles, area grid.Rect, tile level.Tile) {
	if !s.ownsTiles {
		*tiles = tiles.Clone()
		s.ownsTiles = true
	}
	tiles.Fill(area, tile)
	s.stamp = stir(s.stamp, area.Min.X, area.Min.Y, area.Max.X, area.Max.Y, int(tile.Shape), int(tile.Material))
}

// stir returns a digest with some more numbers in it.
// Generated levels are seeded with it, so the formula is a file format.
func stir[N int | int64](digest uint64, numbers ...N) uint64 {
	for _, n := range numbers {
		digest = (digest + uint64(n) + 1) * 0x9e3779b97f4a7c15 // an arbitrary odd number
		digest ^= digest >> 32
	}
	return digest
}

// unbury moves the actors in an area that are inside the ground out of it.
func unbury(w *World, area grid.Rect) {
	for _, a := range w.searches.bodiesIn(w, motion.BoxOf(area)) {
		if a.isAlive() && a.Box().Cells().Overlaps(area) && w.space.IsBuried(&a.Body) {
			w.sleep.wake(a)
			w.space.Place(&a.Body, a.Pos)
			w.searches.moved(a)
		}
	}
}

const (
	// maxRise is the most rows by which a counter raises a surface.
	maxRise = 2000
	// settleTicks is how long after the hero's arrival a surface follows its counter at once, so
	// that the entry actions of a level's actors can say where it starts.
	settleTicks = 2
)

// restingSurface returns the y that a water's surface is making for.
func restingSurface(water compiled.Water, counters *counters) grid.Fixed {
	top := grid.Int(water.Source.Area.Min.Y)
	if water.Counter >= 0 {
		top -= bounded(counters.values[water.Counter], maxRise)
	}
	return top
}

// raiseWater takes each surface a tick nearer to where its counter says.
func raiseWater(w *World) {
	justArrived := w.tick-w.travel.arrived <= settleTicks
	for i, water := range w.level.Waters {
		surface := &w.space.Pools[i].Box.Min.Y
		goal := restingSurface(water, &w.counters)
		if justArrived {
			*surface = goal
		} else {
			*surface = motion.Approach(*surface, goal, water.Source.Speed/grid.TickRate)
		}
	}
}

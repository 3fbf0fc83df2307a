package sim

import (
	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/dialect"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// This file runs the action with which a level makes itself as the hero enters it.

// generatorBudget is the number of instructions that a level's generator may run.
const generatorBudget = 30_000_000

// generation is what a level's generator has made. It is zero in a level that has none.
type generation struct {
	running bool
	failure error
	tiles   level.Tiles // as the generator left them; never written, so clones share them
	digest  uint64      // of those; never 0
}

// IsUnmade reports whether the hero is in a level whose generator has failed. Such a world must
// not be saved over a good one.
func (w *World) IsUnmade() bool { return w.surroundings.generated.failure != nil }

// WhyUnmade returns the failure of the level's generator, or nil.
func (w *World) WhyUnmade() error { return w.surroundings.generated.failure }

// generate runs the level's generator, if it has one. The hero starts it at the entrance.
func generate(w *World, entrance grid.Vec) {
	generator := &w.level.Generator
	if generator.Action == 0 {
		return
	}
	hero := w.Hero()
	w.space.Put(&hero.Body, entrance) // even in a wall, which is yet to be carved
	w.searches.moved(hero)

	useTiles(w, &w.level.Source.Tiles)
	made := &w.surroundings.generated
	made.running = true
	oldGround := w.memory.changesTo(w.level.Name).Ground
	oldChart := w.swapChart(nil) // the generator may REVEAL some of a new one
	err := runGenerator(w, generator)
	adoptGround(w, w.space.Tiles)
	if made.digest == oldGround {
		w.swapChart(oldChart)
	}
	if err == nil && !findRoomForHero(w) {
		const problem = "the generator has left no open place for the hero"
		err = &duhasm.Error{Pos: generator.At, Problem: problem}
	}
	made.failure = err
	w.scripts.report(err)
	hero.Home = hero.Pos
}

// runGenerator runs a generator with a budget and random numbers of its own. The game's numbers go
// on afterwards as if it had drawn none.
func runGenerator(w *World, generator *compiled.Generator) error {
	var floor int64
	if generator.Counter >= 0 {
		floor = w.counters.values[generator.Counter]
	}
	ofGame := w.random
	defer func() { w.random = ofGame }()
	w.random.Seed(stir(w.seed, floor), stir(w.seed, compiled.NameValue(w.level.Name), floor))

	w.scripts.self = w.Hero()
	runner := duhasm.Runner[*World]{Budget: generatorBudget} // the actors that it makes keep the usual one
	dialect.Of(&runner).Arrays = dialect.Of(&w.scripts.runner).Arrays
	w.watchToo(&runner)
	w.scripts.generator = &runner
	defer func() { w.scripts.generator = nil }()
	return runner.Run(w.level.Script.(*unit), generator.Action, w, nil, &w.random)
}

// adoptGround makes some generated tiles the level's own. What scripts have changed in the level
// before is changed again if the tiles are the same as they were then, and is forgotten if not.
func adoptGround(w *World, tiles level.Tiles) {
	digest := digestOf(&tiles, &w.pack.Rules)
	w.surroundings.generated = generation{tiles: tiles, digest: digest}
	changes := w.memory.changesTo(w.level.Name)
	if changes.Ground != digest {
		changes.Ground = digest
		changes.Tiles = changes.Tiles[:0]
	}
	restoreTiles(w)
}

// digestOf returns a digest of some tiles, which is never 0. It goes by the names of materials, so
// that it stays the same when the rules gain one. Saves hold it.
func digestOf(tiles *level.Tiles, rules *compiled.Rules) uint64 {
	names := make([]int64, len(rules.Materials.Names))
	for i, name := range rules.Materials.Names {
		names[i] = compiled.NameValue(name)
	}
	size := tiles.Bounds().Size()
	digest := stir(0, size.X, size.Y)
	for y := range size.Y {
		for _, tile := range tiles.Row(y) {
			digest = stir(digest, names[tile.Material]+int64(tile.Shape))
		}
	}
	return max(digest, 1)
}

// findRoomForHero moves a hero that is in a wall, or outside the level, to the nearest cell where
// it has room. It reports whether the hero has room now.
func findRoomForHero(w *World) bool {
	hero := w.Hero()
	bounds := w.space.Tiles.Bounds()
	from := hero.Cell()
	if from.In(bounds) && !w.space.IsBuried(&hero.Body) {
		w.space.FindFooting(&hero.Body)
		return true
	}
	body := hero.footprint().Sub(from)
	nearest, least := from, -1
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			cell := grid.Pt(x, y)
			distance := (x-from.X)*(x-from.X) + (y-from.Y)*(y-from.Y)
			isNearer := least < 0 || distance < least
			if isNearer && body.Add(cell).In(bounds) && !w.space.Stops(&hero.Body, body.Add(cell)) {
				nearest, least = cell, distance
			}
		}
	}
	w.putInCell(hero, nearest)
	return least >= 0
}

// keepPlace puts the hero back where it was before its level was generated again, if it still can be.
func keepPlace(w *World, at grid.Vec) {
	if w.level.Generator.Action == 0 {
		return
	}
	hero := w.Hero()
	placed := hero.Pos
	w.space.Put(&hero.Body, at)
	if w.space.IsBuried(&hero.Body) || !hero.Cell().In(w.space.Tiles.Bounds()) {
		w.space.Put(&hero.Body, placed)
	}
	w.searches.moved(hero)
}

// baseTiles returns the tiles that the level had on being entered, before any remembered change.
func baseTiles(w *World) *level.Tiles {
	if w.surroundings.generated.digest != 0 {
		return &w.surroundings.generated.tiles
	}
	return &w.level.Source.Tiles
}

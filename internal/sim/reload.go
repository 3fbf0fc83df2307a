package sim

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// Reload moves the world on to a new build of its pack. If only sprites differ, sameRules is true
// and everything carries on. Otherwise the level starts again around the hero, who keeps its
// place, and counters and remembered actors are matched by name.
func (w *World) Reload(pack *compiled.Pack, sameRules bool) {
	w.scripts.faults = nil
	w.cues.clear()
	w.particles.clear()
	w.flourishes.clear()
	w.drawing.faults = nil
	if sameRules {
		carryOn(w, pack)
	} else {
		restartLevel(w, pack)
	}
}

// carryOn moves a world on to a pack in which everything has the same index as before.
func carryOn(w *World, pack *compiled.Pack) {
	w.usePack(pack)
	w.level = pack.Level(int(w.travel.level))
	for _, a := range w.actors.slots {
		a.kind = pack.Kinds.Items[a.kind.Index]
		a.state = a.kind.States.Items[a.state.Index]
		a.Physique = physiqueOf(a.kind)
	}
	// A sprite can give a body its size, and a stamp its ground.
	restoreTiles(w)
	unbury(w, grid.Rect{Max: w.space.Size})
}

// restartLevel moves a world on to a pack in which things can only be found again by name.
func restartLevel(w *World, pack *compiled.Pack) {
	oldPack := w.pack
	oldCounters := w.counters
	w.memory.rememberActors(w)
	hero := w.Hero()
	body := hero.Body
	light := hero.shine
	gait := hero.gait
	vars := hero.varsByName()
	here := relocate(destination{level: w.travel.level, at: hero.Pos}, oldPack, pack)

	w.usePack(pack)
	w.travel.checkpoint = relocate(w.travel.checkpoint, oldPack, pack)
	w.travel.fade = fade{}
	w.counters = newCounters(&pack.Rules.Counters)
	w.counters.carryOver(&oldCounters)
	changedArrays := w.arrays.save()
	w.arrays.reset(&pack.Rules.Shared)
	w.arrays.restore(changedArrays)
	for name, changes := range w.memory.levels {
		w.memory.levels[name] = readChanges(pack, saveChanges(oldPack, changes)) // materials may have new numbers
	}
	w.sight.readCharts(pack, w.sight.saveCharts(oldPack))

	w.enter(here, true)
	keepPlace(w, here.at)
	hero = w.Hero()
	hero.Facing = body.Facing
	hero.Vel = body.Vel
	hero.gait = gait
	hero.setVarsByName(vars)
	w.setShine(hero, light)
}

// relocate returns the same place in a new pack as in the old, or the new one's start if that
// level is gone.
func relocate(place destination, oldPack, pack *compiled.Pack) destination {
	index, found := pack.LevelTable.Find(oldPack.LevelTable.Names[place.level])
	if !found {
		return entranceOf(pack, pack.FirstLevel)
	}
	return destination{level: int32(index), at: place.at}
}

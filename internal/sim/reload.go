package sim

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
)

// Reload moves the world on to a new build of its pack. If only sprites differ, sameRules is
// true and everything carries on. Otherwise the level starts again around the hero, who
// keeps its place, and counters and remembered actors are matched by name.
func (w *World) Reload(g *Game, sameRules bool) {
	old := w.game
	w.faults, w.cues, w.particles = nil, w.cues[:0], w.particles[:0]
	if sameRules {
		w.game, w.tiles, w.ownsTiles = g, g.stages.items[w.level].Tiles, false
		w.restoreTiles()
		w.unbury(grid.Rect{Max: w.stage().Size}) // a sprite can give a body its size, or a stamp its ground
		return
	}
	w.rememberActors()
	hero, vars, counters := w.Hero().hot, w.Hero().vars, w.counters
	here, checkpoint := g.relocate(old, destination{w.level, hero.Pos}), g.relocate(old, w.checkpoint)
	w.game, w.checkpoint, w.travel, w.counters = g, checkpoint, travel{}, nil
	for i, c := range g.counters.items {
		w.counters = append(w.counters, c.start)
		if j, ok := old.counters.find(g.counters.names[i]); ok {
			w.counters[i] = min(counters[j], c.max)
		}
	}
	for name, changes := range w.changed {
		w.changed[name] = g.readChanges(old.describeChanges(changes)) // materials may have new numbers
	}
	w.enter(here, true)
	a, oldVars := w.Hero(), old.kinds.items[hero.kind].unit.Vars()
	a.Facing, a.Vel = hero.Facing, hero.Vel
	for i, name := range w.kindOf(a).unit.Vars() {
		if j := slices.Index(oldVars, name); j >= 0 {
			a.vars[i] = vars[j]
		}
	}
}

// relocate returns the same place in g as d is in old, or g's start if that level is gone.
func (g *Game) relocate(old *Game, d destination) destination {
	if i, ok := g.stages.find(old.stages.names[d.level]); ok {
		return destination{int32(i), d.at}
	}
	return destination{int32(g.start), g.stages.items[g.start].entrance()}
}

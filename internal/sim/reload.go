package sim

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// Reload moves the world on to a new build of its pack. If only sprites differ, sameRules is
// true and everything carries on. Otherwise the level starts again around the hero, who
// keeps its place, and counters and remembered actors are matched by name.
func (w *World) Reload(g *compiled.Pack, sameRules bool) {
	old := w.pack
	w.faults, w.cues, w.particles = nil, w.cues[:0], w.particles[:0]
	if sameRules {
		w.pack, w.tiles, w.ownsTiles = g, g.LevelTable.Items[w.level].Source.Tiles, false
		w.restoreTiles()
		w.unbury(grid.Rect{Max: w.stage().Source.Size}) // a sprite can give a body its size, or a stamp its ground
		return
	}
	w.rememberActors()
	hero, vars, counters := w.Hero().hot, w.Hero().vars, w.counters
	here, checkpoint := relocatePack(g, old, destination{w.level, hero.Pos}), relocatePack(g, old, w.checkpoint)
	w.pack, w.checkpoint, w.travel, w.counters = g, checkpoint, travel{}, nil
	for i, c := range g.Rules.Counters.Items {
		w.counters = append(w.counters, c.Start)
		if j, ok := old.Rules.Counters.Find(g.Rules.Counters.Names[i]); ok {
			w.counters[i] = min(counters[j], c.Max)
		}
	}
	for name, changes := range w.changed {
		w.changed[name] = readChangesPack(g, describeChangesPack(old, changes)) // materials may have new numbers
	}
	w.enter(here, true)
	a, oldVars := w.Hero(), old.Kinds.Items[hero.kind].Script.Vars()
	a.Facing, a.Vel = hero.Facing, hero.Vel
	for i, name := range w.kindOf(a).Script.Vars() {
		if j := slices.Index(oldVars, name); j >= 0 {
			a.vars[i] = vars[j]
		}
	}
}

// relocate returns the same place in g as d is in old, or g's start if that level is gone.
func relocatePack(g *compiled.Pack, old *compiled.Pack, d destination) destination {
	if i, ok := g.LevelTable.Find(old.LevelTable.Names[d.level]); ok {
		return destination{int32(i), d.at}
	}
	return destination{int32(g.FirstLevel), g.LevelTable.Items[g.FirstLevel].Entrance()}
}

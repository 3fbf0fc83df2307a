package sim

import (
	"slices"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim/motion"
)

// enter empties the world and fills it from a level. Unless it is fresh, the hero keeps its VARs,
// its palette swap and the way that it faces.
func (w *World) enter(to destination, fresh bool) {
	var kept heroTraits
	if !fresh {
		kept = traitsOf(w.Hero())
	}
	w.travel.level = to.level
	w.travel.arrived = w.tick
	w.level = w.pack.Level(int(to.level))
	w.actors.clear(len(w.pack.Kinds.Items))
	w.sleep.clear()
	w.space.ForgetBodies()
	w.searches.cells.forget()
	w.messages.clear()
	w.particles.clear()
	w.flourishes.clear()
	resetSurroundings(w)
	w.enterSight()

	hero := w.spawn(w.pack.Kinds.Items[w.pack.Hero], to.at, 1)
	if !fresh {
		hero.Facing = kept.facing
		hero.swap = kept.swap
		hero.gait = kept.gait
		w.setShine(hero, kept.shine)
		copy(hero.vars, kept.vars)
		hero.chooseAnim(&w.scripts)
	}
	runStart(w)
	generate(w, to.at)
	reportUnread(w)
	placeActors(w)
	settleOnPlatforms(&w.space, w.sleep.awake)
	w.zones.arrive(w.level, hero)
	w.recallLandmarks()
	w.cues.add(Cue{Kind: Entered, Name: w.level.Name})
	runEnter(w)
	updateVisitors(w)
}

// reportUnread makes faults of the problems in scenery that was put off until the level was entered.
// The level then counts as unmade, so that no save is written in it.
func reportUnread(w *World) {
	if w.level.Problem == nil {
		return
	}
	w.surroundings.generated.failure = w.level.Problem
	for _, problem := range syntax.Diagnostics(w.level.Problem) {
		at := duhasm.Pos{File: problem.File, Line: problem.Line, Col: problem.Col}
		w.scripts.report(&duhasm.Error{Pos: at, Problem: problem.Message()})
	}
}

// heroTraits is what the hero takes through a door.
type heroTraits struct {
	facing int8
	swap   int32
	gait   gait
	shine  shine
	vars   []int64
}

func traitsOf(hero *Actor) heroTraits {
	vars := slices.Clone(hero.vars)
	return heroTraits{facing: hero.Facing, swap: hero.swap, gait: hero.gait, shine: hero.shine, vars: vars}
}

// spawnPlaced makes one of the actors that the level starts with, as it was last left. It returns
// the ID of the actor, or 0 if it made none.
func spawnPlaced(w *World, index int) ID {
	placement := &w.level.Placements[index]
	memo, remembered := w.memory.things[placement.Memory]
	if memo.Gone {
		return 0
	}
	a := spawnLike(w, placement, placement.Source.At)
	if a == nil {
		return 0
	}
	a.placement = int32(index)
	if placement.Name != 0 {
		w.actors.named[placement.Name] = a.ID()
	}
	if remembered {
		a.recall(w, memo)
	}
	return a.ID()
}

// spawnLike makes an actor as a placement describes it, at any position. It returns nil if the world is full.
func spawnLike(w *World, placement *compiled.Placement, at grid.Vec) *Actor {
	a := w.spawn(w.pack.Kinds.Items[placement.Kind], at, facingOf(placement.Source.Left))
	if a == nil {
		return nil
	}
	a.swap = placement.Swap
	for i, given := range placement.Source.Values {
		a.vars[placement.Vars[i]] = given.Value
	}
	a.chooseAnim(&w.scripts)
	return a
}

// facingOf returns the Facing of an actor that faces left, or else right.
func facingOf(left bool) int8 {
	if left {
		return -1
	}
	return 1
}

// settleOnPlatforms makes riders of the actors that a level starts with on platforms, before
// either can move or fall asleep.
func settleOnPlatforms(space *motion.Space, actors []*Actor) {
	listPlatforms(space, actors)
	for _, a := range actors {
		space.FindFooting(&a.Body)
	}
	space.ClearPlatforms()
}

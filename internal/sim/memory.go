package sim

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
)

// This file is what the world remembers of the levels that the hero has left. It refers to
// things by name, so that it still fits after the pack has been edited.

// memo is what became of a named actor or a once-only zone. It is replaced, never changed.
type memo struct {
	Gone   bool
	State  string
	Clocks [2]int32 // its ticks in that state, and in its animation
	Moved  grid.Vec // from where the level puts it
	Turned bool     // from the way that the level faces it
	Swap   string   // "" if it is the one that it started with
	Vars   map[string]int64
}

// levelChanges is what scripts have done to a level.
type levelChanges struct {
	Ambient grid.Color // None if it is the level's own
	Tiles   []tileChange
}

type tileChange struct {
	X, Y, W, H int32
	Tile       level.Tile
}

func (c tileChange) area() grid.Rect { return grid.Area(int(c.X), int(c.Y), int(c.W), int(c.H)) }

func (w *World) remember(key string, m memo) {
	if key != "" {
		w.memory[key] = m
	}
}

func (w *World) rememberActors() {
	for _, a := range w.actors {
		if a.id == 0 || a.placement < 0 || !a.entered {
			continue
		}
		p, k := &w.stage().Placements[a.placement], w.kindOf(a)
		if p.Memory == "" {
			continue
		}
		m := memo{
			State: k.States.Names[a.state], Clocks: [2]int32{a.stateTicks, a.animTicks},
			Moved: a.Pos.Sub(a.home), Turned: (a.Facing < 0) != p.Source.Left, Vars: map[string]int64{},
		}
		if a.swap != p.Swap {
			m.Swap = w.pack.Rules.Swaps.Names[a.swap]
		}
		if a.holder != 0 {
			m.State = "" // what the hero carried is left behind, as it first was
		}
		for i, name := range k.Script.Vars() {
			m.Vars[name] = a.vars[i]
		}
		w.memory[p.Memory] = m
	}
}

// recall puts a new actor back as it was left. Its state's entry action does not run again,
// so an opened chest gives nothing more, and its timers and animation go on where they were.
func (w *World) recall(a *Actor, m memo) {
	k := w.kindOf(a)
	for i, name := range k.Script.Vars() {
		if v, ok := m.Vars[name]; ok {
			a.vars[i] = v
		}
	}
	w.place(a, a.home.Add(m.Moved))
	if m.Turned {
		a.Facing = -a.Facing
	}
	if i, ok := w.pack.Rules.Swaps.Find(m.Swap); ok {
		a.swap = int32(i)
	}
	i, known := k.States.Find(m.State)
	if !known {
		w.chooseAnim(a)
		return
	}
	a.state, a.entered, a.stateTicks = int32(i), true, m.Clocks[0]
	if c := w.stateOf(a).Controller; c != nil {
		c.(Controller).Start(w, a)
	}
	w.chooseAnim(a)
	a.animTicks = m.Clocks[1]
}

// changes returns the record of the current level, to add to.
func (w *World) changes() *levelChanges {
	name := w.stage().Name
	if w.changed[name] == nil {
		w.changed[name] = &levelChanges{}
	}
	return w.changed[name]
}

// setTiles changes tiles for good, and moves any actor that they would bury.
func (w *World) setTiles(area grid.Rect, tile level.Tile) {
	if area.Empty() {
		return
	}
	record := w.changes()
	record.Tiles = slices.DeleteFunc(record.Tiles, func(old tileChange) bool { return old.area().In(area) })
	record.Tiles = append(record.Tiles, tileChange{int32(area.Min.X), int32(area.Min.Y), int32(area.Dx()), int32(area.Dy()), tile})
	w.fillTiles(area, tile)
	w.unbury(area)
}

// unbury moves the actors in an area that are inside the ground out of it.
func (w *World) unbury(area grid.Rect) {
	for _, a := range w.actors {
		if a.id != 0 && w.Body(a).Cells().Overlaps(area) && !w.isClear(w.kindOf(a), a.Pos) {
			w.rouse(a)
			w.place(a, a.Pos)
		}
	}
}

func (w *World) fillTiles(area grid.Rect, tile level.Tile) {
	if !w.ownsTiles {
		w.tiles, w.ownsTiles = w.tiles.Clone(), true
	}
	w.tiles.Fill(area, tile)
}

func (w *World) restoreTiles() {
	if record := w.changed[w.stage().Name]; record != nil {
		for _, change := range record.Tiles {
			w.fillTiles(change.area(), change.Tile)
		}
	}
}

func (w *World) restingAmbient() grid.Color {
	if record := w.changed[w.stage().Name]; record != nil {
		return record.Ambient.Or(w.stage().Source.Ambient)
	}
	return w.stage().Source.Ambient
}

// easeAmbient takes each channel of the ambient light one step towards where it should be.
func (w *World) easeAmbient() {
	r, g, b := w.ambient.RGB()
	toR, toG, toB := w.restingAmbient().RGB()
	step := func(from, to uint8) uint8 { return uint8(approach(grid.Fixed(from), grid.Fixed(to), 1)) }
	w.ambient = grid.RGB(step(r, toR), step(g, toG), step(b, toB))
}

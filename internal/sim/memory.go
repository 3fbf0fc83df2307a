package sim

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// memory is what outlasts the hero's stay in a level. It refers to things by name, so that it still
// fits after the pack has been edited.
type memory struct {
	things map[string]memo          // of actors and once-only zones, by the Memory key of each
	levels map[string]*levelChanges // by the level's name
}

// memo is what became of an actor or a once-only zone. It is replaced and never changed, so that
// clones can share its Vars.
type memo struct {
	Gone   bool
	State  string   // "" if it is to start again in its first
	Clocks [2]int32 // its ticks in that state, and in its animation
	Moved  grid.Vec // from where the level puts it
	Turned bool     // from the way that the level faces it
	Swap   string   // "" if it is the one that it started with
	Shine  shine
	Vars   map[string]int64
}

// levelChanges is what scripts have done to a level.
type levelChanges struct {
	Ambient  grid.Color   // None if it is the level's own
	Backdrop grid.Color   // likewise
	Tiles    []tileChange // oldest first
	Ground   uint64       // the digest of the generated tiles that those were made to, or 0
}

// tileChange is a rectangle that has been filled with one tile.
type tileChange struct {
	X, Y, W, H int32
	Tile       level.Tile
}

func newTileChange(area grid.Rect, tile level.Tile) tileChange {
	return tileChange{X: int32(area.Min.X), Y: int32(area.Min.Y), W: int32(area.Dx()), H: int32(area.Dy()), Tile: tile}
}

func (c tileChange) area() grid.Rect { return grid.Area(int(c.X), int(c.Y), int(c.W), int(c.H)) }

func newMemory() memory {
	return memory{things: map[string]memo{}, levels: map[string]*levelChanges{}}
}

// remember keeps a memo, unless its key is "", which is that of things that are not remembered.
func (m *memory) remember(key string, memo memo) {
	if key != "" {
		m.things[key] = memo
	}
}

// markGone remembers that an actor has been destroyed, or that a zone has been used.
func (m *memory) markGone(key string) { m.remember(key, memo{Gone: true}) }

// rememberActors keeps a memo of each of a world's live actors that its level has a key for.
func (m *memory) rememberActors(w *World) {
	for _, a := range w.actors.slots {
		if !a.isAlive() || a.placement < 0 || !a.entered {
			continue
		}
		placement := &w.level.Placements[a.placement]
		if placement.Memory != "" {
			m.things[placement.Memory] = a.memo(placement, &w.pack.Rules)
		}
	}
}

// memo returns how an actor differs from its placement.
func (a *Actor) memo(placement *compiled.Placement, rules *compiled.Rules) memo {
	m := memo{
		State:  a.stateName(),
		Clocks: [2]int32{a.stateTicks, a.animTicks},
		Moved:  a.Pos.Sub(a.Home),
		Turned: (a.Facing < 0) != placement.Source.Left,
		Shine:  a.shine,
		Vars:   a.varsByName(),
	}
	if a.swap != placement.Swap {
		m.Swap = rules.Swaps.Names[a.swap]
	}
	if a.Holder != 0 {
		m.State = "" // what the hero carried is left behind, in its first state
	}
	return m
}

func (a *Actor) varsByName() map[string]int64 {
	values := map[string]int64{}
	for i, name := range a.kind.Script.Vars() {
		values[name] = a.vars[i]
	}
	return values
}

// setVarsByName sets those of the actor's VARs that are among the given ones.
func (a *Actor) setVarsByName(values map[string]int64) {
	for i, name := range a.kind.Script.Vars() {
		value, found := values[name]
		if !found {
			value, found = findMovedVar(values, name)
		}
		if found {
			a.vars[i] = value
		}
	}
}

// findMovedVar looks for a library's VAR by the file's name alone. The path in a VAR's name changes
// when a game is moved, zipped or modded.
func findMovedVar(values map[string]int64, name string) (value int64, found bool) {
	if name == compiled.BareName(name) {
		return 0, false
	}
	withoutFolders := func(full string) string { return full[strings.LastIndexAny(full, `/\`)+1:] }
	for _, other := range syntax.Names(values) {
		if withoutFolders(other) == withoutFolders(name) {
			return values[other], true
		}
	}
	return 0, false
}

// recall puts a new actor back as it was left. Its state's entry action does not run again, so an
// opened chest gives nothing more. Its timers and its animation go on where they were.
func (a *Actor) recall(w *World, m memo) {
	a.setVarsByName(m.Vars)
	w.setShine(a, m.Shine)
	w.space.Place(&a.Body, a.Home.Add(m.Moved))
	w.searches.moved(a)
	if m.Turned {
		a.Facing = -a.Facing
	}
	swap, hasSwap := w.pack.Rules.Swaps.Find(m.Swap)
	if hasSwap {
		a.swap = int32(swap)
	}
	state, hasState := a.kind.States.Find(m.State)
	if !hasState {
		a.chooseAnim(&w.scripts)
		return
	}
	a.entered = true
	a.state = a.kind.States.Items[state]
	a.stateTicks = m.Clocks[0]
	if a.state.Controller != nil {
		a.controller().start(w, a)
	}
	a.chooseAnim(&w.scripts)
	a.animTicks = m.Clocks[1]
}

// changesTo returns the record of a level, to be added to. It starts one if there is none.
func (m *memory) changesTo(levelName string) *levelChanges {
	if m.levels[levelName] == nil {
		m.levels[levelName] = &levelChanges{}
	}
	return m.levels[levelName]
}

// addTiles records a filled rectangle, in place of the earlier ones that it covers.
func (c *levelChanges) addTiles(area grid.Rect, tile level.Tile) {
	c.Tiles = slices.DeleteFunc(c.Tiles, func(old tileChange) bool { return old.area().In(area) })
	c.Tiles = append(c.Tiles, newTileChange(area, tile))
}

// tilesOf returns the changes to a level's tiles, oldest first.
func (m *memory) tilesOf(l *compiled.Level) []tileChange {
	changes := m.levels[l.Name]
	if changes == nil {
		return nil
	}
	return changes.Tiles
}

// skyOf returns the colours that scripts have given a level, or else the level's own.
func (m *memory) skyOf(l *compiled.Level) (ambient, backdrop grid.Color) {
	changes := m.levels[l.Name]
	if changes == nil {
		return l.Source.Ambient, l.Source.Backdrop
	}
	return changes.Ambient.Or(l.Source.Ambient), changes.Backdrop.Or(l.Source.Backdrop)
}

// copyFrom makes m a copy of another world's memory, reusing its own maps and lists.
func (m *memory) copyFrom(from *memory) {
	m.things = refillMap(m.things, from.things)
	m.levels = keepKeysOf(m.levels, from.levels)
	for name, original := range from.levels {
		changes := m.changesTo(name)
		changes.Ambient = original.Ambient
		changes.Backdrop = original.Backdrop
		changes.Ground = original.Ground
		changes.Tiles = refill(changes.Tiles, original.Tiles)
	}
}

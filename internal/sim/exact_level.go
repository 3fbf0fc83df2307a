package sim

import (
	"cmp"

	"github.com/halfcell/halfcell/grid"
)

// savedSurroundings is what an exact save holds of the level that the hero is in, beside its actors.
type savedSurroundings struct {
	Ground   *savedGround  `json:"ground,omitempty"`
	Gravity  *float64      `json:"gravity,omitempty"` // if a script has changed it
	Ambient  *savedEasing  `json:"ambient,omitempty"` // likewise
	Backdrop *savedEasing  `json:"backdrop,omitempty"`
	Music    string        `json:"music,omitempty"`
	Surfaces []float64     `json:"surfaces,omitempty"` // of its waters
	Inside   []string      `json:"inside,omitempty"`   // the zones that the hero has set off and not left
	Visitors map[string]ID `json:"visitors,omitempty"` // those that are due, by placement
}

// savedEasing is the stored form of an easing.
type savedEasing struct {
	Now     string `json:"now,omitempty"`
	From    string `json:"from,omitempty"`
	Goal    string `json:"goal,omitempty"`
	Elapsed int32  `json:"elapsed,omitzero"`
	Ticks   int32  `json:"ticks,omitzero"`
}

func (l *labeller) saveSurroundings(w *World) savedSurroundings {
	ambient, backdrop := w.memory.skyOf(w.level)
	saved := savedSurroundings{
		Ground:   saveGround(w),
		Ambient:  w.surroundings.ambient.saveUnlessAt(ambient),
		Backdrop: w.surroundings.backdrop.saveUnlessAt(backdrop),
		Music:    w.surroundings.music,
		Visitors: map[string]ID{},
	}
	if w.space.Gravity != w.level.Source.Gravity {
		saved.Gravity = new(w.space.Gravity.Float())
	}
	for _, pool := range w.space.Pools {
		saved.Surfaces = append(saved.Surfaces, pool.Box.Min.Y.Float())
	}
	for i, isInside := range w.zones.inside {
		if isInside {
			saved.Inside = append(saved.Inside, l.zones.names[i])
		}
	}
	for i, visitor := range w.visitors {
		if visitor.isDue {
			saved.Visitors[l.placements.names[w.level.Visitors[i]]] = visitor.actor
		}
	}
	return saved
}

func (l *labeller) restoreSurroundings(w *World, saved *savedSurroundings) {
	resetSurroundings(w)
	restoreGround(w, saved.Ground)
	w.surroundings.ambient.restore(saved.Ambient)
	w.surroundings.backdrop.restore(saved.Backdrop)
	w.surroundings.music = saved.Music
	if saved.Gravity != nil {
		w.space.Gravity = min(max(readCoordinate(*saved.Gravity), 0), grid.Int(strongestGravity)/100)
	}
	if len(saved.Surfaces) == len(w.space.Pools) {
		for i, y := range saved.Surfaces {
			w.space.Pools[i].Box.Min.Y = readCoordinate(y)
		}
	}
	w.zones.inside = make([]bool, len(w.level.Zones))
	for _, name := range saved.Inside {
		index, ok := l.zones.indexes[name]
		if ok {
			w.zones.inside[index] = true
		}
	}
	for _, placement := range w.level.Visitors {
		actor, isDue := saved.Visitors[l.placements.names[placement]]
		w.visitors = append(w.visitors, visitor{isDue: isDue, actor: actor})
	}
}

// saveUnlessAt returns nil for an easing that has only ever been at the colour which it would start at.
func (e easing) saveUnlessAt(colour grid.Color) *savedEasing {
	if e == easingAt(colour) {
		return nil
	}
	name := func(c grid.Color) string {
		if c == grid.None {
			return ""
		}
		return c.String()
	}
	return &savedEasing{Now: name(e.now), From: name(e.from), Goal: name(e.goal), Elapsed: e.elapsed, Ticks: e.ticks}
}

func (e *easing) restore(saved *savedEasing) {
	if saved == nil {
		return
	}
	e.now, _ = grid.ParseColor(saved.Now) // None if there is none
	e.from, _ = grid.ParseColor(saved.From)
	e.goal, _ = grid.ParseColor(saved.Goal)
	e.ticks = min(max(saved.Ticks, 0), maxEaseTicks)
	e.elapsed = min(max(saved.Elapsed, 0), cmp.Or(e.ticks, maxEaseTicks))
}

package sim

import (
	"fmt"
	"iter"
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/sim/vision"
	"github.com/halfcell/halfcell/lighting"
)

// This file is the light that scripts give to actors, and the steady light that they can read.

// The limits on SHINE.
const (
	maxShiners     = 4096
	maxShineRadius = 64   // columns
	maxShinePower  = 1600 // percent
)

var errTooManyShine = fmt.Errorf("past the limit of %d actors that shine", maxShiners)

// shine is the light that a script has given an actor. The zero shine is none.
type shine struct {
	RGB     uint32 `json:"rgb"`
	Radius  int32  `json:"radius"`            // in columns
	Power   int32  `json:"power"`             // in percent
	Flicker int32  `json:"flicker,omitempty"` // in percent
}

// newShine returns the shine that is nearest to some numbers and within the limits.
func newShine(rgb, radius, power, flicker int64) shine {
	if radius <= 0 || power <= 0 {
		return shine{}
	}
	return shine{
		RGB:     uint32(rgb) & 0xffffff,
		Radius:  int32(min(radius, maxShineRadius)),
		Power:   int32(min(power, maxShinePower)),
		Flicker: int32(min(max(flicker, 0), 100)),
	}
}

// limited returns a shine that was read from a save, within the limits.
func (s shine) limited() shine {
	return newShine(int64(s.RGB), int64(s.Radius), int64(s.Power), int64(s.Flicker))
}

// lightAt returns the shine as a light at a position.
func (s shine) lightAt(pos grid.Vec) lighting.Light {
	return lighting.Light{
		Pos:     pos,
		Radius:  grid.Int(int(s.Radius)),
		Color:   grid.Hex(s.RGB),
		Power:   grid.Int(int(s.Power)) / 100,
		Flicker: grid.Int(int(s.Flicker)) / 100,
		Shadows: true,
	}
}

// setShine gives a live actor a light in place of the one that it has, and reports whether there was room.
func (w *World) setShine(a *Actor, s shine) bool {
	ids := &w.sight.shiners
	i, isListed := slices.BinarySearch(*ids, a.ID())
	switch {
	case s == shine{} && isListed:
		*ids = slices.Delete(*ids, i, i+1)
	case s != shine{} && !isListed:
		if len(*ids) == maxShiners {
			return false
		}
		*ids = slices.Insert(*ids, i, a.ID())
	}
	a.shine = s
	return true
}

// Shines yields the lights that scripts have given to actors, asleep or not, where those are shown.
func (w *World) Shines() iter.Seq[lighting.Light] {
	return func(yield func(lighting.Light) bool) {
		for _, id := range w.sight.shiners {
			a := w.actors.find(id)
			light := a.shine.lightAt(a.Centre())
			light.Lag = w.Lag(a)
			light.Seed = uint32(id >> slotBits)
			if !yield(light) {
				return
			}
		}
	}
}

// lamplighter gathers the lights that scripts can read. No later tick depends on it.
type lamplighter struct {
	lamps vision.Lamps

	// A light's guard may itself ask for light. It is then told of no light that has a guard.
	inGuard bool
	guarded []lighting.Light // those whose guards hold
	near    [2][]int32       // memory for searches of the level's lights: outside a guard, and inside one
}

// What gathering and adding up lights costs a script, in the things of thingsPerStep.
const (
	shinerWork = 4
	lampWork   = 16
	guardWork  = 20 * thingsPerStep
)

// lampsOn returns the steady light on an area, and charges the script that is running, if one is.
// The result is valid until the next call.
func (w *World) lampsOn(area grid.Rect) *vision.Lamps {
	l := &w.views.lamplighter
	work := l.startWithLevelLights(w, area)
	ground := w.TileMap()
	for light := range ground.Lights(area) {
		l.lamps.Lights = append(l.lamps.Lights, light)
	}
	searched := ground.NearLights(area)
	for _, id := range w.sight.shiners {
		a := w.actors.find(id)
		cell := a.Cell()
		if cell.In(area.Inset(-int(a.shine.Radius))) {
			middle := grid.At(cell.X, cell.Y).Add(halfOf(grid.Pt(1, 1)))
			l.lamps.Lights = append(l.lamps.Lights, a.shine.lightAt(middle))
		}
	}
	l.lamps.Ambient = w.Ambient()

	work += searched.Dx()*searched.Dy() + shinerWork*len(w.sight.shiners) + lampWork*len(l.lamps.Lights)
	w.charge(work / thingsPerStep)
	return &l.lamps
}

// startWithLevelLights makes the lamps those of the level's own lights that shine near an area.
// It returns how much work that was.
func (l *lamplighter) startWithLevelLights(w *World, area grid.Rect) (work int) {
	near := &l.near[0]
	if l.inGuard {
		near = &l.near[1]
	}
	*near = w.level.LightIndex.Find(area, *near)
	var guarded []lighting.Light
	if !l.inGuard {
		work = l.testGuards(w, *near)
		guarded = l.guarded
	}
	l.lamps.Lights = append(l.lamps.Lights[:0], guarded...)
	for _, i := range *near {
		light := &w.level.Lights[i]
		if light.Guard == 0 {
			l.lamps.Lights = append(l.lamps.Lights, light.Light)
		}
	}
	return work
}

// testGuards lists those of some of the level's lights that have a guard which holds.
func (l *lamplighter) testGuards(w *World, lights []int32) (work int) {
	caller := w.scripts.self
	l.inGuard = true
	l.guarded = l.guarded[:0]
	for _, i := range lights {
		light := &w.level.Lights[i]
		if light.Guard == 0 {
			continue
		}
		work += guardWork
		if w.scripts.holdsForHero(w.level.Script, light.Guard) {
			l.guarded = append(l.guarded, light.Light)
		}
	}
	l.inGuard = false
	w.scripts.self = caller
	return work
}

// lightAt returns the steady light at a cell.
func (w *World) lightAt(cell grid.Point) grid.Color {
	return w.lampsOn(grid.Area(cell.X, cell.Y, 1, 1)).At(w.TileMap(), cell)
}

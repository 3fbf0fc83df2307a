package sim

import (
	"iter"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// restingSurface returns the row that a water's surface is making for.
func (w *World) restingSurface(water compiled.Water) grid.Fixed {
	top := grid.Int(water.Source.Area.Min.Y)
	if water.Counter >= 0 {
		top -= cells(w.counters[water.Counter], 2000)
	}
	return top
}

// settleTicks is how long after the hero's arrival a surface follows its counter at once, so
// that the entry actions of a level's actors can say where it starts.
const settleTicks = 2

func (w *World) raiseWater() {
	for i, water := range w.stage().Waters {
		if to := w.restingSurface(water); w.tick-w.arrived <= settleTicks {
			w.surfaces[i] = to
		} else {
			w.surfaces[i] = approach(w.surfaces[i], to, water.Source.Speed/grid.TickRate)
		}
	}
}

func (w *World) waterBox(i int) Box {
	area := w.stage().Waters[i].Source.Area
	return Box{grid.Vec{X: grid.Int(area.Min.X), Y: w.surfaces[i]}, grid.At(area.Max.X, area.Max.Y)}
}

// checkWater notes which water the middle of an actor is in.
func (w *World) checkWater(a *Actor) {
	was := a.water
	a.water = -1
	for i := range w.surfaces {
		if box, at := w.waterBox(i), w.Body(a).centre(); at.X >= box.Min.X && at.X < box.Max.X && at.Y >= box.Min.Y && at.Y < box.Max.Y {
			a.water = int32(i)
		}
	}
	if was < 0 && a.water >= 0 {
		a.Raise(compiled.GotWet)
	} else if was >= 0 && a.water < 0 {
		a.Raise(compiled.GotDry)
	}
}

// depthInWater returns how far the middle of an actor is under the surface, or 0.
func (w *World) depthInWater(a *Actor) grid.Fixed {
	if a.water < 0 {
		return 0
	}
	return w.Body(a).centre().Y - w.surfaces[a.water]
}

// Pool is a body of water as it stands now.
type Pool struct {
	Box     Box
	Color   grid.Color
	Depth   int
	Current grid.Vec
}

// Pools yields the level's water.
func (w *World) Pools() iter.Seq[Pool] {
	return func(yield func(Pool) bool) {
		for i, water := range w.stage().Waters {
			if !yield(Pool{Box: w.waterBox(i), Color: water.Source.Color, Depth: water.Source.Depth, Current: water.Source.Current}) {
				return
			}
		}
	}
}

// swim goes forwards, or as the player steers, and floats up to just under the surface.
type swim struct {
	speed, accel grid.Fixed
	float        grid.Fixed // rows a second
	steer        bool
}

func (c *swim) Params() []Param {
	return []Param{
		{Name: "speed", Number: &c.speed}, {Name: "accel", Number: &c.accel},
		{Name: "float", Number: &c.float}, {Name: "steer", Flag: &c.steer},
	}
}

func (*swim) Start(*World, *Actor) {}

func (c *swim) Step(w *World, a *Actor) {
	const strokeTicks, draught = 8, grid.One / 4
	if a.water < 0 {
		w.Fall(a)
		w.Slide(a)
		return
	}
	want := a.forwards(c.speed, 0)
	if c.steer {
		want = w.steered(a, c.speed)
	}
	if want.Y == 0 {
		want.Y = -c.float
	}
	accel := accelPerTick(c.accel, c.speed, strokeTicks)
	// Water brakes a dive harder than a stroke can.
	a.Vel.Y -= (a.Vel.Y - want.Y) / strokeTicks
	toSurface := perSecond(grid.Vec{Y: draught - w.depthInWater(a)}).Y
	a.Vel.Y, want.Y = max(a.Vel.Y, min(toSurface, 0)), max(want.Y, min(toSurface, c.float.Abs()))
	a.airTicks = 0
	w.glide(a, want, accel)
}

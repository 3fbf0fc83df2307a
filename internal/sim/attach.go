package sim

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// This file is about actors on other actors: standing on a platform, and being held.

// movingBucket is the size, as a power of two, of the buckets that moving things are found by.
const movingBucket = 3

// listPlatforms finds the platforms that are awake, and indexes them as far as they can move.
func (w *World) listPlatforms() {
	w.platforms = w.platforms[:0]
	for _, a := range w.awake {
		if w.kindOf(a).Platform {
			w.platforms = append(w.platforms, a)
		}
	}
	w.indexPlatforms(maxSpeed/grid.TickRate + 1)
}

// indexPlatforms indexes the cells that each platform's top has swept, and a margin round them.
func (w *World) indexPlatforms(margin int) {
	w.platformIndex.Reset(w.stage().Source.Size, movingBucket+1)
	for _, p := range w.platforms {
		top := w.Body(p)
		top.Max.Y = top.Min.Y - min(p.moved.Y, 0)
		w.platformIndex.Add(top.Cells().Inset(-margin))
	}
}

// settleOnPlatforms makes riders of the actors that a level starts with on platforms, before
// either can move or fall asleep.
func (w *World) settleOnPlatforms() {
	w.listPlatforms()
	for _, a := range w.awake {
		w.moveDown(a, 0)
	}
	w.platforms = w.platforms[:0]
}

// platformBelow returns the top of a platform under box, if one is no lower than best.
func (w *World) platformBelow(a *Actor, box Box, best floor) floor {
	feet := box.Max.Y
	w.found = w.platformIndex.Find(Box{grid.Vec{X: box.Min.X, Y: feet}, grid.Vec{X: box.Max.X, Y: best.y + 1}}.Cells(), w.found)
	for _, i := range w.found {
		p := w.platforms[i]
		if p == a || p.id == 0 || p.holder != 0 || p.carrier == a.id {
			continue
		}
		top := w.Body(p)
		// A platform that has just risen past the feet catches them.
		wasUnder := top.Min.Y-min(p.moved.Y, 0) >= feet
		if wasUnder && top.Min.Y < best.y && top.Min.X < box.Max.X && box.Min.X < top.Max.X &&
			(top.Min.Y >= feet || w.isClear(w.kindOf(a), grid.Vec{X: box.centre().X, Y: top.Min.Y})) {
			best = floor{y: top.Min.Y, tile: level.Tile{Shape: level.OneWay}, carrier: p.id}
		}
	}
	return best
}

// ride moves an actor with the platform that it stands on.
func (w *World) ride(a *Actor) {
	if p := w.Actor(a.carrier); p != nil && p.turn == w.tick && p.moved != (grid.Vec{}) {
		w.moveAcross(a, p.moved.X, 0)
		if f, ok := w.floorBelow(a, a.Pos, max(p.moved.Y, 0)); ok {
			a.standOn(f)
		}
	}
}

// pullTicks is how long a grabbed actor takes to come into place.
const pullTicks = 6

// attach has holder hold held, unless either is taken or that would make a ring.
func (w *World) attach(holder, held *Actor) bool {
	if holder.holding != 0 || held.holder != 0 {
		return false
	}
	for link := holder; link != nil; link = w.Actor(link.holder) {
		if link == held {
			return false
		}
	}
	holder.holding, held.holder, held.pull = held.id, holder.id, pullTicks
	held.leaveGround()
	w.rouse(held)
	return true
}

// detach parts holder and held, and tells the one of them that did not choose it.
func (w *World) detach(holder, held, told *Actor) {
	holder.holding, held.holder = 0, 0
	from := holder
	if told == holder {
		from = held
	}
	w.send(message{to: told.id, from: from.id, event: compiled.Released})
}

// attached keeps an actor at a point of its holder's sprite. It is "carried" at the point
// called hand, and "ride" at the one called seat.
type attached struct{ point string }

func (*attached) Params() []Param { return nil }

func (*attached) Start(*World, *Actor) {}

func (c *attached) Step(w *World, a *Actor) {
	holder := w.Actor(a.holder)
	if holder == nil {
		w.Fall(a)
		w.Slide(a)
		return
	}
	gap := w.pointOf(holder, c.point).Sub(a.Pos)
	if a.pull > 0 {
		// Keep pace with the holder, and close an even share of what is left.
		left := gap.Sub(holder.moved)
		gap = holder.moved.Add(grid.Vec{X: left.X / grid.Fixed(a.pull), Y: left.Y / grid.Fixed(a.pull)})
		a.pull--
	}
	a.Vel, a.airTicks = perSecond(holder.moved), 0
	a.face(int(holder.Facing))
	// Only walls hold it back, not the floors that it could stand on.
	const leash = 8 * grid.One
	if to := a.Pos.Add(gap); w.isClear(w.kindOf(a), to) && a.pull == 0 {
		a.Pos = to
	} else if !w.shove(a, gap) && distance(gap) > leash {
		w.place(a, holder.Pos)
	}
	a.leaveGround()
}

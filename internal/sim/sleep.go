package sim

import (
	"cmp"
	"slices"

	"github.com/halfcell/halfcell/grid"
)

// The level is cut into chunks, and the actors in chunks far from the hero sleep: they do
// not move, and cost nothing. Which are awake depends only on where they and the hero are
// at the start of a tick, never on the view.
const chunkShift = 5

// wakeMargin is added to the largest view, since the hero can be at its very edge.
var wakeMargin = grid.Pt(16, 8)

type sleep struct {
	awake    []*Actor // in the order of their slots from the start of a tick; then newcomers
	asleep   map[grid.Point][]ID
	isAwake  []bool       // by slot
	beds     []grid.Point // by slot, the chunk that a sleeper is listed in
	wakeArea grid.Rect    // in chunks
}

func chunkOf(pos grid.Vec) grid.Point {
	return grid.Pt(pos.X.Floor()>>chunkShift, pos.Y.Floor()>>chunkShift)
}

// nearHero returns the cells that a view could show.
func (w *World) nearHero() grid.Rect {
	hero := w.Hero().Pos.Cell()
	return grid.Rect{Min: hero.Sub(w.pack.MaxView.Add(wakeMargin)), Max: hero.Add(w.pack.MaxView.Add(wakeMargin))}
}

// rouse lists an actor as awake, because it is new or something may have moved it.
func (w *World) rouse(a *Actor) {
	slot := int(a.slot())
	for len(w.isAwake) <= slot {
		w.isAwake, w.beds = append(w.isAwake, false), append(w.beds, grid.Point{})
	}
	if !w.isAwake[slot] {
		w.isAwake[slot], w.awake = true, append(w.awake, a)
		if sleepers := w.asleep[w.beds[slot]]; len(sleepers) > 0 {
			w.asleep[w.beds[slot]] = slices.DeleteFunc(sleepers, func(id ID) bool { return id == a.id })
		}
	}
}

// support returns the actor at the bottom of what a stands on or is held by, or else a.
// They sleep and wake together, so that no crate falls through a lift that sleeps.
func (w *World) support(a *Actor) *Actor {
	for range maxStack {
		under := w.Actor(cmp.Or(a.holder, a.carrier))
		if under == nil {
			break
		}
		a = under
	}
	return a
}

// copyFrom makes s the same lists, for a copy of the actors.
func (s *sleep) copyFrom(from *sleep, actors []*Actor) {
	*s = sleep{
		awake: s.awake[:0], asleep: keepKeysOf(s.asleep, from.asleep), wakeArea: from.wakeArea,
		isAwake: refill(s.isAwake, from.isAwake), beds: refill(s.beds, from.beds),
	}
	for chunk, sleepers := range from.asleep {
		s.asleep[chunk] = refill(s.asleep[chunk], sleepers)
	}
	for _, a := range from.awake {
		if a.id != 0 {
			s.awake = append(s.awake, actors[a.slot()])
		}
	}
}

// sortSleepers wakes the actors that the hero has come near, and puts the others to sleep.
func (w *World) sortSleepers() {
	for _, slot := range w.freed {
		if int(slot) < len(w.isAwake) {
			w.isAwake[slot] = false
		}
	}
	w.free, w.freed = append(w.free, w.freed...), w.freed[:0]

	near := w.nearHero()
	area := grid.Rect{
		Min: grid.Pt(near.Min.X>>chunkShift, near.Min.Y>>chunkShift),
		Max: grid.Pt(near.Max.X>>chunkShift+1, near.Max.Y>>chunkShift+1),
	}
	if area != w.wakeArea {
		w.wakeArea = area
		w.wakeChunks()
	}
	last, sorted := int32(0), true
	w.awake = slices.DeleteFunc(w.awake, func(a *Actor) bool {
		if a.id != 0 {
			last, sorted = a.slot(), sorted && a.slot() >= last
		}
		base := w.support(a)
		chunk := chunkOf(base.Pos)
		if a.id == 0 || chunk.In(area) || w.kindOf(a).Awake || w.kindOf(base).Awake || a == w.Hero() {
			return a.id == 0
		}
		if a.emitted {
			w.Destroy(a) // or drips would pile up at the edge of the waking area
			return true
		}
		if w.asleep == nil {
			w.asleep = map[grid.Point][]ID{}
		}
		w.asleep[chunk], w.isAwake[a.slot()], w.beds[a.slot()] = append(w.asleep[chunk], a.id), false, chunk
		return true
	})
	if !sorted {
		slices.SortFunc(w.awake, func(a, b *Actor) int { return cmp.Compare(a.slot(), b.slot()) })
	}
}

func (w *World) wakeChunks() {
	for y := w.wakeArea.Min.Y; y < w.wakeArea.Max.Y; y++ {
		for x := w.wakeArea.Min.X; x < w.wakeArea.Max.X; x++ {
			sleepers := w.asleep[grid.Pt(x, y)]
			if len(sleepers) == 0 {
				continue
			}
			w.asleep[grid.Pt(x, y)] = sleepers[:0]
			for _, id := range sleepers {
				if a := w.Actor(id); a != nil {
					w.rouse(a)
				}
			}
		}
	}
}

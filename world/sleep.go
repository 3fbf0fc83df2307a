package world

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
	isAwake  []bool    // by slot
	wakeArea grid.Rect // in chunks
}

func chunkOf(pos grid.Vec) grid.Point {
	return grid.Pt(pos.X.Floor()>>chunkShift, pos.Y.Floor()>>chunkShift)
}

// nearHero returns the cells that a view could show.
func (w *World) nearHero() grid.Rect {
	hero := w.Hero().Pos.Cell()
	return grid.Rect{Min: hero.Sub(w.game.wake), Max: hero.Add(w.game.wake)}
}

// rouse lists an actor as awake, because it is new or something may have moved it.
func (w *World) rouse(a *Actor) {
	slot := int(a.slot())
	for len(w.isAwake) <= slot {
		w.isAwake = append(w.isAwake, false)
	}
	if !w.isAwake[slot] {
		w.isAwake[slot], w.awake = true, append(w.awake, a)
		if sleepers := w.asleep[chunkOf(a.Pos)]; len(sleepers) > 0 {
			w.asleep[chunkOf(a.Pos)] = slices.DeleteFunc(sleepers, func(id ID) bool { return id == a.id })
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
	w.awake = slices.DeleteFunc(w.awake, func(a *Actor) bool {
		chunk := chunkOf(a.Pos)
		if a.id == 0 || chunk.In(area) || w.kindOf(a).awake {
			return a.id == 0
		}
		if w.asleep == nil {
			w.asleep = map[grid.Point][]ID{}
		}
		w.asleep[chunk], w.isAwake[a.slot()] = append(w.asleep[chunk], a.id), false
		return true
	})
	bySlot := func(a, b *Actor) int { return cmp.Compare(a.slot(), b.slot()) }
	if !slices.IsSortedFunc(w.awake, bySlot) {
		slices.SortFunc(w.awake, bySlot)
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

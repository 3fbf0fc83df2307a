package sim

import (
	"cmp"
	"slices"

	"github.com/halfcell/halfcell/grid"
)

// sleep knows which actors are awake.
//
// The level is cut into square chunks, and the actors in chunks far from the hero sleep: they do
// not move, and cost nothing. Which are awake depends only on where they and the hero are at the
// start of a tick, and never on the view.
type sleep struct {
	awake    []*Actor            // in the order of their slots at the start of a tick; then those woken since
	asleep   map[grid.Point][]ID // by chunk
	isAwake  []bool              // by slot
	beds     []bed               // by slot
	wakeArea grid.Rect           // in chunks
}

// bed is where in the lists of sleepers an actor was last put.
type bed struct {
	sleeper ID
	chunk   grid.Point
	index   int
}

const (
	// chunkShift is the side of a chunk in cells, as a power of two.
	chunkShift = 5
	// These cells are added to the largest view, since the hero can be at its very edge.
	wakeMarginX, wakeMarginY = 16, 8
	// maxStack bounds a chain of holders and carriers that is followed.
	maxStack = 8
)

func chunkOf(cell grid.Point) grid.Point { return grid.Pt(cell.X>>chunkShift, cell.Y>>chunkShift) }

// nearHero returns the cells that a view could show.
func (w *World) nearHero() grid.Rect {
	hero := w.Hero().Pos.Cell()
	reach := w.pack.MaxView.Add(grid.Pt(wakeMarginX, wakeMarginY))
	return grid.Rect{Min: hero.Sub(reach), Max: hero.Add(reach)}
}

// clear forgets all the actors.
func (s *sleep) clear() { *s = sleep{awake: s.awake[:0]} }

// wake lists an actor as awake, because it is new or something may have moved it.
func (s *sleep) wake(a *Actor) {
	slot := int(a.Slot())
	for len(s.isAwake) <= slot {
		s.isAwake = append(s.isAwake, false)
		s.beds = append(s.beds, bed{})
	}
	if s.isAwake[slot] {
		return
	}
	s.isAwake[slot] = true
	s.awake = append(s.awake, a)
	if s.beds[slot].sleeper == a.ID() {
		s.vacate(s.beds[slot])
	}
}

// vacate takes a sleeper out of its chunk's list, if it is still there, and puts the last in its place.
func (s *sleep) vacate(left bed) {
	sleepers := s.asleep[left.chunk]
	if left.index >= len(sleepers) || sleepers[left.index] != left.sleeper {
		return
	}
	last := sleepers[len(sleepers)-1]
	sleepers[left.index] = last
	s.asleep[left.chunk] = sleepers[:len(sleepers)-1]
	moved := &s.beds[slotOf(last)]
	if moved.sleeper == last { // or else it has been destroyed, and its slot is another's
		moved.index = left.index
	}
}

// update begins a tick. It drops the actors that have been destroyed, wakes those that the hero
// has come near, and puts those that are far away to sleep.
func (s *sleep) update(w *World) {
	for _, slot := range w.actors.freed {
		if int(slot) < len(s.isAwake) {
			s.isAwake[slot] = false
		}
	}
	w.actors.releaseFreed()

	near := w.nearHero()
	area := grid.Rect{Min: chunkOf(near.Min), Max: chunkOf(near.Max).Add(grid.Pt(1, 1))}
	if area != s.wakeArea {
		s.wakeArea = area
		s.wakeChunks(&w.actors)
	}
	s.dropDistant(w)
}

// wakeChunks wakes every actor that sleeps in the waking area.
func (s *sleep) wakeChunks(actors *roster) {
	for y := s.wakeArea.Min.Y; y < s.wakeArea.Max.Y; y++ {
		for x := s.wakeArea.Min.X; x < s.wakeArea.Max.X; x++ {
			chunk := grid.Pt(x, y)
			sleepers := s.asleep[chunk]
			if len(sleepers) == 0 {
				continue
			}
			s.asleep[chunk] = sleepers[:0]
			for _, id := range sleepers {
				a := actors.find(id)
				if a != nil {
					s.wake(a)
				}
			}
		}
	}
}

// dropDistant leaves in the awake list only the live actors that are to stay awake, in the order
// of their slots.
func (s *sleep) dropDistant(w *World) {
	kept := s.awake[:0]
	inOrder := true
	var lastSlot int32
	for _, a := range s.awake {
		if !a.isAlive() {
			continue
		}
		// An actor sleeps and wakes with what it is on, so that no crate falls through a sleeping lift.
		base := a.base(&w.actors)
		chunk := chunkOf(grid.Pt(base.Pos.X.Floor(), base.Pos.Y.Floor()))
		switch {
		case chunk.In(s.wakeArea) || a.kind.Awake || base.kind.Awake || a == w.Hero():
			inOrder = inOrder && a.Slot() >= lastSlot
			lastSlot = a.Slot()
			kept = append(kept, a)
		case a.emitted:
			w.Destroy(a) // or drips would pile up at the edge of the waking area
		default:
			s.putToSleep(a, chunk)
		}
	}
	s.awake = kept
	if !inOrder {
		slices.SortFunc(s.awake, func(a, b *Actor) int { return cmp.Compare(a.Slot(), b.Slot()) })
	}
}

func (s *sleep) putToSleep(a *Actor, chunk grid.Point) {
	if s.asleep == nil {
		s.asleep = map[grid.Point][]ID{}
	}
	s.beds[a.Slot()] = bed{sleeper: a.ID(), chunk: chunk, index: len(s.asleep[chunk])}
	s.asleep[chunk] = append(s.asleep[chunk], a.ID())
	s.isAwake[a.Slot()] = false
}

// base returns the actor at the bottom of what a stands on or is held by, or else a itself.
func (a *Actor) base(actors *roster) *Actor {
	for range maxStack {
		under := a.Holder
		if under == 0 {
			under = a.Carrier
		}
		support := actors.find(under)
		if support == nil {
			break
		}
		a = support
	}
	return a
}

// copyFrom makes s a copy of another world's lists, in its own memory and for the given copies of
// that world's actors.
func (s *sleep) copyFrom(from *sleep, actors *roster) {
	s.wakeArea = from.wakeArea
	s.isAwake = refill(s.isAwake, from.isAwake)
	s.beds = refill(s.beds, from.beds)
	s.asleep = keepKeysOf(s.asleep, from.asleep)
	for chunk, sleepers := range from.asleep {
		s.asleep[chunk] = refill(s.asleep[chunk], sleepers)
	}
	s.awake = s.awake[:0]
	for _, a := range from.awake {
		if a.isAlive() {
			s.awake = append(s.awake, actors.slots[a.Slot()])
		}
	}
}

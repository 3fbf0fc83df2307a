package sim

import (
	"math"
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim/motion"
)

// savedRoster is the stored form of the roster, and of who in it sleeps. Actors keep their IDs, since
// any VAR or counter may hold one.
type savedRoster struct {
	Serial   int64         `json:"serial"`
	Actors   []savedActor  `json:"actors"` // by slot, so the hero is first
	Free     []int32       `json:"free,omitempty"`
	Freed    []int32       `json:"freed,omitempty"`
	Named    map[string]ID `json:"named,omitempty"`
	Awake    []ID          `json:"awake"`
	WakeArea [4]int16      `json:"wakeArea"` // in chunks: x, y, width, height
}

// maxSerial is the highest serial number that leaves room in an ID for many more.
const maxSerial = math.MaxInt64 >> (slotBits + 1)

func (l *labeller) saveRoster(w *World) savedRoster {
	r := &w.actors
	area := w.sleep.wakeArea
	saved := savedRoster{
		Serial:   r.serial,
		Free:     r.free,
		Freed:    r.freed,
		Named:    map[string]ID{},
		WakeArea: [4]int16{int16(area.Min.X), int16(area.Min.Y), int16(area.Dx()), int16(area.Dy())},
	}
	for _, a := range r.slots {
		if a.isAlive() {
			saved.Actors = append(saved.Actors, l.saveActor(w, a))
		}
	}
	for name, id := range r.named {
		saved.Named[l.pack.Symbols.Names[name]] = id
	}
	for _, a := range w.sleep.awake {
		if a.isAlive() {
			saved.Awake = append(saved.Awake, a.ID())
		}
	}
	return saved
}

// addsUp reports whether the hero is first, and each slot is used once: by an actor, or as an empty one.
func (saved *savedRoster) addsUp() bool {
	slots := slices.Concat(saved.Free, saved.Freed)
	for _, a := range saved.Actors {
		if a.ID <= 0 || int64(a.ID>>slotBits) > saved.Serial {
			return false
		}
		slots = append(slots, int32(slotOf(a.ID)))
	}
	slices.Sort(slots)
	for i, slot := range slots {
		if int(slot) != i {
			return false
		}
	}
	hasHero := len(saved.Actors) > 0 && slotOf(saved.Actors[0].ID) == 0
	return hasHero && len(saved.Actors) <= MaxActors && len(slots) <= maxSlots && saved.Serial <= maxSerial
}

func (l *labeller) restoreRoster(w *World, saved *savedRoster) error {
	if !saved.addsUp() {
		return errDamagedExact
	}
	r := &w.actors
	heroKind := l.pack.Kinds.Items[l.pack.Hero]
	r.clear(len(l.pack.Kinds.Items))
	for range len(saved.Actors) + len(saved.Free) + len(saved.Freed) {
		r.occupy(r.takeSlot(), 0, heroKind, 1) // even an empty slot has a kind
	}
	r.serial = saved.Serial
	r.free = slices.Clone(saved.Free)
	r.freed = slices.Clone(saved.Freed)
	for i, actor := range saved.Actors {
		slot := int32(slotOf(actor.ID))
		kind, known := l.pack.Kinds.Find(actor.Kind)
		switch {
		case i == 0:
			kind = l.pack.Hero
		case !known:
			r.free = append(r.free, slot)
			continue
		}
		r.population[kind]++
		r.occupy(slot, actor.ID, l.pack.Kinds.Items[kind], facingOf(actor.Left))
	}
	for name, id := range saved.Named {
		symbol, known := l.pack.Symbols.Find(name)
		if known {
			r.named[compiled.Symbol(symbol)] = id
		}
	}
	saved.eachKept(r, func(a *Actor, actor *savedActor) { l.restoreActor(w, a, actor) })
	w.sleep.restore(r, saved)
	saved.eachKept(r, func(a *Actor, actor *savedActor) { a.mendAfterEdits(w, actor) })
	return nil
}

// eachKept visits the saved actors whose behaviours the pack still has.
func (saved *savedRoster) eachKept(r *roster, visit func(*Actor, *savedActor)) {
	for i := range saved.Actors {
		a := r.find(saved.Actors[i].ID)
		if a != nil {
			visit(a, &saved.Actors[i])
		}
	}
}

// restore lists the actors that were awake in the same order, and puts the others back in their chunks.
func (s *sleep) restore(r *roster, saved *savedRoster) {
	area := saved.WakeArea
	*s = sleep{
		wakeArea: grid.Area(int(area[0]), int(area[1]), int(area[2]), int(area[3])),
		isAwake:  make([]bool, len(r.slots)),
		beds:     make([]bed, len(r.slots)),
	}
	for _, id := range saved.Awake {
		a := r.find(id)
		if a != nil {
			s.wake(a)
		}
	}
	saved.eachKept(r, func(a *Actor, actor *savedActor) {
		if !s.isAwake[a.Slot()] {
			s.putToSleep(a, grid.Pt(int(actor.Bed[0]), int(actor.Bed[1])))
		}
	})
	s.wake(r.hero())
}

// isMisplaced reports whether an actor is inside the ground, or beside or under the level.
func (a *Actor) isMisplaced(w *World) bool {
	return w.space.IsBuried(&a.Body) || a.Cell().Y >= w.space.Size.Y
}

// mendAfterEdits sees to what an edit of the pack has done to a restored actor. In the pack that it
// was saved from, it changes nothing.
func (a *Actor) mendAfterEdits(w *World, saved *savedActor) {
	for _, other := range [...]*ID{&a.Holder, &a.Holding} {
		if w.actors.find(*other) == nil {
			*other = 0
		}
	}
	if int(a.Route.Waypoint) > max(len(w.space.Host.Path(&a.Body)), 1) || a.Route.Waypoint < 0 {
		a.Route = motion.Route{Direction: 1}
	}
	isHero := a == w.Hero()
	moves := isHero || !a.kind.Immovable || a.kind.Pushable || a.kind.Listens.Has(compiled.Acted)
	if !moves || saved.Misplaced || !a.isMisplaced(w) {
		return
	}
	w.space.Dislodge(&a.Body)
	if isHero && !a.Cell().In(grid.Rect{Max: w.space.Size}) {
		w.space.Place(&a.Body, w.level.Entrance())
	}
	w.sleep.wake(a)
	w.searches.moved(a)
}

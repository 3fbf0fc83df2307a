package sim

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// activeBox is a box that is switched on, where it is in the level.
type activeBox struct {
	actor *Actor
	id    ID
	rule  *compiled.BoxRule
	box   Box
}

type contact struct{ hitter, taker int32 }

// boxOf returns where a rule's box is, if the actor's frame has it.
func (w *World) boxOf(a *Actor, rule *compiled.BoxRule) (Box, bool) {
	k := w.kindOf(a)
	switch {
	case rule.Name != "":
		box, ok := pose(k, a).Box(rule.Name)
		return between(locate(k, a, box.At), locate(k, a, box.At.Add(box.Size))), ok
	case rule.Size != grid.Vec{}:
		end := rule.Corner.Add(rule.Size)
		return between(a.forwards(rule.Corner.X, rule.Corner.Y), a.forwards(end.X, end.Y)).shift(a.Pos), true
	}
	return w.Body(a), true
}

// swept returns the cells that a box has passed through on this tick.
func (b *activeBox) swept() grid.Rect {
	return b.box.Cells().Union(b.box.shift(grid.Vec{}.Sub(b.actor.moved)).Cells())
}

// meet finds the hitting boxes that met a taking box of their group on this tick, however
// fast either went, and tells both actors. The hero's hits come first, so that a stomp is
// settled before the harm of what it lands on.
func (w *World) meet() {
	w.collectBoxes()
	w.contacts = w.contacts[:0]
	for i := 0; i < len(w.hitters) && len(w.contacts) < maxMessages; i++ {
		h := &w.hitters[i]
		w.found = w.takerIndex.Find(h.swept(), w.found)
		for _, j := range w.found {
			t := &w.takers[j]
			if t.rule.Group == h.rule.Group && t.actor != h.actor && t.actor.holder != h.id && h.actor.holder != t.id &&
				h.box.met(t.box, h.actor.moved.Sub(t.actor.moved), h.actor.age == 0 || t.actor.age == 0) {
				w.contacts = append(w.contacts, contact{int32(i), j})
			}
		}
	}
	for _, c := range w.contacts {
		h, t := &w.hitters[c.hitter], &w.takers[c.taker]
		// An earlier contact may have taken either actor to a state without the box.
		if w.stillOn(h) && w.stillOn(t) {
			h.actor.noteTouch(touch{group: h.rule.Group, other: t.id})
			w.fire(h.actor, compiled.Hit, h.rule.Group, t.id)
			w.fire(t.actor, compiled.Hurt, t.rule.Group, h.id)
			w.deliver()
		}
	}
}

func (w *World) collectBoxes() {
	w.hitters, w.takers = w.hitters[:0], w.takers[:0]
	w.takerIndex.Reset(w.stage().Source.Size, movingBucket)
	for _, a := range w.awake {
		if a.id == 0 || a.turn != w.tick || !a.entered {
			continue
		}
		if a.touched {
			a.touches, a.touched = [len(a.touches)]touch{}, false
		}
		for _, rule := range w.stateOf(a).Boxes {
			box, on := w.boxOf(a, rule)
			if !on || a.faulty || !w.test(a, rule.Guard) {
				continue
			}
			if active := (activeBox{actor: a, id: a.id, rule: rule, box: box}); rule.Hits {
				w.hitters = append(w.hitters, active)
			} else {
				w.takers = append(w.takers, active)
				w.takerIndex.Add(active.swept())
			}
		}
	}
}

func (w *World) stillOn(b *activeBox) bool {
	return b.actor.id == b.id && !b.actor.faulty && slices.Contains(w.stateOf(b.actor).Boxes, b.rule)
}

// noteTouch remembers the first actor hit in each group, for as many groups as there is room.
func (a *Actor) noteTouch(t touch) {
	a.touched = true
	for i, known := range a.touches {
		if known.group == 0 {
			a.touches[i] = t
		}
		if known.group == 0 || known.group == t.group {
			return
		}
	}
}

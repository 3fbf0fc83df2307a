package sim

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/pack/spatial"
	"github.com/halfcell/halfcell/internal/sim/motion"
)

// contacts finds the boxes of actors that meet. Its lists are made anew on each tick.
type contacts struct {
	hitters    []activeBox
	takers     []activeBox
	takerIndex spatial.Index
	nearby     []int32 // memory for the results of takerIndex
	found      []contact
}

// takerBucket is the size, as a power of two, of the buckets that taking boxes are found by.
const takerBucket = 3

// activeBox is a box that is switched on, where it is in the level.
type activeBox struct {
	actor *Actor
	id    ID // the actor's, which it loses if a contact destroys it
	rule  *compiled.BoxRule
	box   Box
}

// contact is a hitting box and a taking box that have met, by their indexes.
type contact struct{ hitter, taker int32 }

// touch is an actor that one of another's boxes has hit.
type touch struct {
	group compiled.Symbol
	other ID
}

// resolve finds the hitting boxes that met a taking box of their group on this tick, however fast
// either went, and tells both actors. The hero's hits come first, so that a stomp is settled before
// the harm of what it lands on.
func (c *contacts) resolve(w *World) {
	c.collectBoxes(w)
	c.findContacts()
	for _, contact := range c.found {
		hitter := &c.hitters[contact.hitter]
		taker := &c.takers[contact.taker]
		// An earlier contact may have taken either actor to a state without the box.
		if !hitter.isStillOn() || !taker.isStillOn() {
			continue
		}
		group := hitter.rule.Group
		hitter.actor.noteTouch(touch{group: group, other: taker.id})
		hitter.actor.fire(w, compiled.Hit, group, taker.id)
		taker.actor.fire(w, compiled.Hurt, group, hitter.id)
		w.messages.deliver(w)
	}
}

// collectBoxes lists the boxes that are switched on, and clears their actors' touches.
func (c *contacts) collectBoxes(w *World) {
	c.hitters = c.hitters[:0]
	c.takers = c.takers[:0]
	c.takerIndex.Reset(w.space.Size, takerBucket)
	for _, a := range w.sleep.awake {
		if !a.hadTurn(w.tick) || !a.entered {
			continue
		}
		if a.touched {
			clear(a.touches[:])
			a.touched = false
		}
		for _, rule := range a.state.Boxes {
			box, exists := a.boxFor(rule)
			switchedOn := exists && !a.faulty && w.scripts.test(a, rule.Guard)
			if !switchedOn {
				continue
			}
			active := activeBox{actor: a, id: a.ID(), rule: rule, box: box}
			if rule.Hits {
				c.hitters = append(c.hitters, active)
			} else {
				c.takers = append(c.takers, active)
				c.takerIndex.Add(active.swept())
			}
		}
	}
}

func (c *contacts) findContacts() {
	c.found = c.found[:0]
	for i := 0; i < len(c.hitters) && len(c.found) < maxMessages; i++ {
		hitter := &c.hitters[i]
		c.nearby = c.takerIndex.Find(hitter.swept(), c.nearby)
		for _, j := range c.nearby {
			taker := &c.takers[j]
			if hitter.canHit(taker) && hitter.met(taker) {
				c.found = append(c.found, contact{hitter: int32(i), taker: j})
			}
		}
	}
}

// canHit reports whether two boxes are of one group, and of two actors that do not hold each other.
func (b *activeBox) canHit(taker *activeBox) bool {
	return taker.rule.Group == b.rule.Group && taker.actor != b.actor &&
		taker.actor.Holder != b.id && b.actor.Holder != taker.id
}

// met reports whether two boxes overlapped at some moment of this tick.
func (b *activeBox) met(other *activeBox) bool {
	relativeMove := b.actor.Moved.Sub(other.actor.Moved)
	firstTick := b.actor.age == 0 || other.actor.age == 0
	return b.box.Met(other.box, relativeMove, firstTick)
}

// swept returns the cells that a box has passed through on this tick.
func (b *activeBox) swept() grid.Rect {
	before := b.box.Shift(grid.Vec{}.Sub(b.actor.Moved))
	return b.box.Cells().Union(before.Cells())
}

func (b *activeBox) isStillOn() bool {
	return b.actor.ID() == b.id && !b.actor.faulty && slices.Contains(b.actor.state.Boxes, b.rule)
}

// boxFor returns where a rule's box is, and whether the actor's frame has that box.
func (a *Actor) boxFor(rule *compiled.BoxRule) (Box, bool) {
	switch {
	case rule.Name != "":
		inSprite, exists := a.pose().Box(rule.Name)
		return motion.Between(a.locate(inSprite.At), a.locate(inSprite.At.Add(inSprite.Size))), exists
	case rule.Size != grid.Vec{}:
		start := rule.Corner
		end := start.Add(rule.Size)
		return motion.Between(a.Forwards(start.X, start.Y), a.Forwards(end.X, end.Y)).Shift(a.Pos), true
	}
	return a.Box(), true
}

// noteTouch remembers the first actor hit in each group, for as many groups as there is room.
func (a *Actor) noteTouch(t touch) {
	a.touched = true
	for i, known := range a.touches {
		if known.group == 0 {
			a.touches[i] = t
			return
		}
		if known.group == t.group {
			return
		}
	}
}

package sim

import (
	"cmp"
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/pack/spatial"
	"github.com/halfcell/halfcell/internal/sim/motion"
)

// contacts finds the boxes of actors that meet. Its lists are made anew on each tick.
type contacts struct {
	hitters []activeBox
	takers  []activeBox
	groups  []boxGroup        // by symbol
	hitting []compiled.Symbol // the groups that have a hitter
	taking  []compiled.Symbol // those that have a taker
	found   []contact

	// These find the takers of the group that is being searched.
	takerIndex spatial.Index
	takerTree  spatial.Tree // where they are too crowded for takerIndex
	nearby     []int32      // memory for the results of either
}

// boxGroup is the boxes of one group, by their indexes. Each group is searched by itself, so that
// boxes which cannot meet cost each other nothing.
type boxGroup struct{ hitters, takers []int32 }

// fewSearches is how many times a list can be looked through for the price of making a tree of it.
const fewSearches = 8

const (
	// takerBucket is the size, as a power of two, of the buckets that taking boxes are found by.
	takerBucket = 3
	// crowdedBucket is how many boxes in one bucket make a tree the quicker way to search them.
	crowdedBucket = 24
)

// activeBox is a box that is switched on, where it is in the level.
type activeBox struct {
	actor *Actor
	id    ID // the actor's, which it loses if a contact destroys it
	rule  *compiled.BoxRule
	box   Box
	swept grid.Rect // the cells that it has passed through on this tick
}

// contact is a hitting box and a taking box that have met, by their indexes.
type contact struct{ hitter, taker int32 }

// resolve finds the hitting boxes that met a taking box of their group on this tick, however fast
// either went, and tells both actors. The hero's hits come first, so that a stomp is settled before
// the harm of what it lands on.
func (c *contacts) resolve(w *World) {
	c.collectBoxes(w)
	c.findContacts(w.space.Size)
	for _, contact := range c.found {
		hitter := &c.hitters[contact.hitter]
		taker := &c.takers[contact.taker]
		// An earlier contact may have taken either actor to a state without the box.
		if !hitter.isStillOn() || !taker.isStillOn() {
			continue
		}
		group := hitter.rule.Group
		hitter.actor.noteTouch(w, touch{group: group, other: taker.id})
		hitter.actor.fire(w, compiled.Hit, group, taker.id)
		taker.actor.fire(w, compiled.Hurt, group, hitter.id)
		w.messages.deliver(w)
	}
}

// collectBoxes lists the boxes that are switched on, and clears their actors' touches.
func (c *contacts) collectBoxes(w *World) {
	c.clear()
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
			before := box.Shift(grid.Vec{}.Sub(a.Moved))
			c.add(activeBox{actor: a, id: a.ID(), rule: rule, box: box, swept: box.Cells().Union(before.Cells())})
		}
	}
}

func (c *contacts) clear() {
	for _, symbol := range c.hitting {
		c.groups[symbol].hitters = c.groups[symbol].hitters[:0]
	}
	for _, symbol := range c.taking {
		c.groups[symbol].takers = c.groups[symbol].takers[:0]
	}
	c.hitting = c.hitting[:0]
	c.taking = c.taking[:0]
	c.hitters = c.hitters[:0]
	c.takers = c.takers[:0]
}

func (c *contacts) add(active activeBox) {
	symbol := active.rule.Group
	for len(c.groups) <= int(symbol) {
		c.groups = append(c.groups, boxGroup{})
	}
	group := &c.groups[symbol]
	if active.rule.Hits {
		if len(group.hitters) == 0 {
			c.hitting = append(c.hitting, symbol)
		}
		group.hitters = append(group.hitters, int32(len(c.hitters)))
		c.hitters = append(c.hitters, active)
		return
	}
	if len(group.takers) == 0 {
		c.taking = append(c.taking, symbol)
	}
	group.takers = append(group.takers, int32(len(c.takers)))
	c.takers = append(c.takers, active)
}

// findContacts lists the boxes that have met, in the order of the hitters and then of the takers.
// The list ends with the hitter that brings it to maxMessages.
func (c *contacts) findContacts(levelSize grid.Point) {
	c.found = c.found[:0]
	lastHitter := int32(len(c.hitters))
	for _, symbol := range c.hitting {
		c.searchGroup(&c.groups[symbol], lastHitter, levelSize)
		if len(c.found) >= maxMessages {
			c.sortFound()
			lastHitter = c.found[maxMessages-1].hitter
			c.found = slices.DeleteFunc(c.found, func(found contact) bool { return found.hitter > lastHitter })
		}
	}
	c.sortFound()
}

func (c *contacts) sortFound() {
	slices.SortFunc(c.found, func(a, b contact) int {
		return cmp.Or(cmp.Compare(a.hitter, b.hitter), cmp.Compare(a.taker, b.taker))
	})
}

// searchGroup adds the contacts of a group's hitters, up to the one with the index lastHitter.
func (c *contacts) searchGroup(group *boxGroup, lastHitter int32, levelSize grid.Point) {
	many := min(len(group.hitters), len(group.takers)) > fewSearches
	if many {
		c.takerIndex.Reset(levelSize, takerBucket)
		for _, j := range group.takers {
			c.takerIndex.Add(c.takers[j].swept)
		}
	}
	useTree := many && c.takerIndex.Fullest() > crowdedBucket
	if useTree {
		c.takerTree.Build(len(group.takers), func(n int32) spatial.Box { return c.takers[group.takers[n]].bounds() })
	}
	full := len(c.found) + maxMessages
	for _, i := range group.hitters {
		if i > lastHitter || len(c.found) >= full {
			return
		}
		hitter := &c.hitters[i]
		candidates := group.takers
		if many {
			if useTree {
				c.nearby = c.takerTree.Find(hitter.bounds(), c.nearby)
			} else {
				c.nearby = c.takerIndex.Find(hitter.swept, c.nearby)
			}
			for place, n := range c.nearby {
				c.nearby[place] = group.takers[n]
			}
			candidates = c.nearby
		}
		for _, j := range candidates {
			taker := &c.takers[j]
			if hitter.swept.Overlaps(taker.swept) && hitter.canHit(taker) && hitter.met(taker) {
				c.found = append(c.found, contact{hitter: i, taker: j})
			}
		}
	}
}

// canHit reports whether two boxes are of two actors that do not hold each other.
func (b *activeBox) canHit(taker *activeBox) bool {
	return taker.actor != b.actor && taker.actor.Holder != b.id && b.actor.Holder != taker.id
}

// met reports whether two boxes overlapped at some moment of this tick.
func (b *activeBox) met(other *activeBox) bool {
	relativeMove := b.actor.Moved.Sub(other.actor.Moved)
	firstTick := b.actor.age == 0 || other.actor.age == 0
	return b.box.Met(other.box, relativeMove, firstTick)
}

// bounds returns the area that a box has passed through on this tick.
func (b *activeBox) bounds() spatial.Box {
	before := b.box.Shift(grid.Vec{}.Sub(b.actor.Moved))
	return spatial.Box(b.box).Union(spatial.Box(before))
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

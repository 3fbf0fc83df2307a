package sim

import (
	"cmp"
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/pack/spatial"
	"github.com/halfcell/halfcell/internal/sim/motion"
)

// searches finds actors by where they are, for the instructions that do so.
//
// A search looks through a list of actors, until a tick has made so many that a tree is the quicker
// way. The results are the same either way. For that, whatever moves an actor during a tick must
// call moved, and whatever may have moved any must call forget.
type searches struct {
	inTick    bool    // between ticks a Go program can move actors unseen, so no tree is made
	kinds     []crowd // by kind, those that are awake
	sought    []int32 // the kinds that have been searched since forget
	listeners crowd   // those whose behaviour waits for a signal in any of its states
	everyone  crowd
	cells     occupancy

	born    []*Actor // those that have been spawned since forget
	numbers []int32  // memory for the results of a tree
	found   []*Actor // memory for the results of a search
}

// crowd is a tree of some of the actors.
type crowd struct {
	byBody  bool // the tree holds their bodies, and not just their positions
	planted bool // the tree is in use
	effort  int  // actors that searches have looked at one by one, since it was made or forgotten
	seen    int  // the length, when it was made, of the list that newcomers join

	actors  []*Actor
	numbers map[int32]int32 // by slot, the index in actors
	tree    spatial.Tree
}

// isDue notes that a search has some actors to look at one by one, and reports whether such
// searches have come to cost more than a new tree of all the actors would.
func (c *crowd) isDue(looks, all int) bool {
	c.effort += looks
	return c.effort > fewSearches*all
}

// plant makes the tree of those of some actors that are alive and belong.
func (c *crowd) plant(actors []*Actor, seen int, belongs func(*Actor) bool) {
	c.planted = true
	c.effort = 0
	c.seen = seen
	c.actors = c.actors[:0]
	if c.numbers == nil {
		c.numbers = map[int32]int32{}
	}
	clear(c.numbers)
	for _, a := range actors {
		if a.isAlive() && belongs(a) {
			c.numbers[a.Slot()] = int32(len(c.actors))
			c.actors = append(c.actors, a)
		}
	}
	c.tree.Build(len(c.actors), func(number int32) spatial.Box { return c.boundsOf(c.actors[number]) })
}

func (c *crowd) boundsOf(a *Actor) spatial.Box {
	if c.byBody {
		return spatial.Box(a.Box())
	}
	return spatial.Box{Min: a.Pos, Max: a.Pos}
}

func (c *crowd) forget() {
	c.planted = false
	c.effort = 0
	c.seen = 0
}

func (c *crowd) moved(a *Actor) {
	if !c.planted {
		return
	}
	number, isMember := c.numbers[a.Slot()]
	if isMember {
		c.tree.Move(number, c.boundsOf(a))
	}
}

// forget drops the trees.
func (s *searches) forget() {
	for _, kind := range s.sought {
		s.kinds[kind].forget()
	}
	s.sought = s.sought[:0]
	s.born = s.born[:0]
	s.listeners.forget()
	s.everyone.forget()
	s.cells.forget()
}

// spawned notes a new actor.
func (s *searches) spawned(a *Actor) {
	s.cells.moved(a)
	if s.inTick {
		s.born = append(s.born, a)
	}
}

// moved notes where an actor is.
func (s *searches) moved(a *Actor) {
	if int(a.kind.Index) < len(s.kinds) {
		s.kinds[a.kind.Index].moved(a)
	}
	s.listeners.moved(a)
	s.everyone.moved(a)
	s.cells.moved(a)
}

// nearest returns the actor of a kind that is awake and nearest to another, within a reach in
// columns, or nil. Of several it returns the first to act.
func (s *searches) nearest(w *World, to *Actor, kind *compiled.Kind, reach grid.Fixed) (found *Actor) {
	toBeat := reach + 1
	distanceOf := func(other *Actor) grid.Fixed {
		if !other.isAlive() || other == to || other.kind != kind {
			return spatial.Never
		}
		return to.distanceTo(other)
	}
	c := s.awakeOfKind(w, kind)
	if c.planted {
		least := func(bounds spatial.Box) grid.Fixed { return motion.Distance(bounds.Nearest(to.Pos).Sub(to.Pos)) }
		cost := func(number int32) grid.Fixed { return distanceOf(c.actors[number]) }
		number := c.tree.Cheapest(spatial.Everywhere(), toBeat, least, cost)
		if number != spatial.None {
			found = c.actors[number]
			toBeat = distanceOf(found)
		}
	}
	for _, other := range w.sleep.awake[c.seen:] {
		distance := distanceOf(other)
		if distance < toBeat {
			found = other
			toBeat = distance
		}
	}
	return found
}

// awakeOfKind returns the crowd of a kind, ready for a search. The actors that its tree lacks are
// those from seen on in the world's list of those that are awake.
func (s *searches) awakeOfKind(w *World, kind *compiled.Kind) *crowd {
	for len(s.kinds) <= int(kind.Index) {
		s.kinds = append(s.kinds, crowd{})
	}
	c := &s.kinds[kind.Index]
	if !s.inTick {
		return c
	}
	if c.effort == 0 && !c.planted {
		s.sought = append(s.sought, kind.Index)
	}
	awake := w.sleep.awake
	due := c.isDue(len(awake)-c.seen, len(awake))
	if due {
		c.plant(awake, len(awake), func(a *Actor) bool { return a.kind == kind })
	}
	return c
}

// listenersIn returns some actors in the order of their slots. Among them is each that waits for
// a signal and whose position is in an area. The list is good until the next search.
func (s *searches) listenersIn(w *World, area Box) []*Actor {
	isSignal := func(t *compiled.Transition) bool { return t.Event == compiled.Signalled }
	canListen := func(a *Actor) bool { return slices.ContainsFunc(a.kind.Transitions, isSignal) }
	return s.within(w, &s.listeners, canListen, area)
}

// bodiesIn is like listenersIn, for all the actors whose bodies touch an area.
func (s *searches) bodiesIn(w *World, area Box) []*Actor {
	s.everyone.byBody = true
	return s.within(w, &s.everyone, func(*Actor) bool { return true }, area)
}

func (s *searches) within(w *World, c *crowd, belongs func(*Actor) bool, area Box) []*Actor {
	all := w.actors.slots
	looks := len(all)
	if c.planted {
		looks = len(s.born) - c.seen
	}
	due := s.inTick && c.isDue(looks, len(all))
	if due {
		c.plant(all, len(s.born), belongs)
	}
	if !c.planted {
		return all
	}
	s.found = append(s.found[:0], s.born[c.seen:]...)
	s.numbers = c.tree.Find(spatial.Box(area), s.numbers)
	for _, number := range s.numbers {
		s.found = append(s.found, c.actors[number])
	}
	slices.SortFunc(s.found, func(a, b *Actor) int { return cmp.Compare(a.Slot(), b.Slot()) })
	return s.found
}

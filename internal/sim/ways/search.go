package ways

import (
	"iter"
	"math"

	"github.com/halfcell/halfcell/grid"
)

// NoWay is the distance of a cell from which no goal can be reached.
const NoWay = -1

// Search is a map of distances: the least cost of walking from each cell to the nearest goal.
//
// It spreads out from the goals only as far as it is asked, and goes on from there when it is asked
// for more. No answer depends on what was asked before. The zero Search is ready for Start, which
// reuses its memory.
//
// All the neighbours of a cell pay the same to enter it. So a cell waits in a queue until the search
// has reached its own distance plus its cost, and then gives that sum to each neighbour that has no
// distance yet. The first distance that a cell is given is its least.
type Search struct {
	ground *Ground
	costs  []uint8 // the ground's, unless this is the search of an Escape
	labels []int32 // by place: 1 more than the distance, or 0 if the search has not come there
	found  []place // those that have a label, nearest first

	reached int32                      // every cell that is at most this far has its label
	queue   [math.MaxUint8 + 1][]place // by the distance at which each is due, in a ring
	waiting int                        // places in the queue
}

// Start begins a search. A goal may be blocked, and then costs 1 to enter. Those that are off the
// ground are left out.
func (s *Search) Start(g *Ground, goals ...grid.Point) {
	s.reset(g, g.costs)
	for _, goal := range goals {
		if g.has(goal) {
			s.admit(g.placeOf(goal))
		}
	}
}

func (s *Search) reset(g *Ground, costs []uint8) {
	for _, at := range s.found {
		s.labels[at] = 0
	}
	if len(s.labels) != len(costs) {
		s.labels = make([]int32, len(costs))
	}
	for i := range s.queue {
		s.queue[i] = s.queue[i][:0]
	}
	s.ground = g
	s.costs = costs
	s.found = s.found[:0]
	s.reached = 0
	s.waiting = 0
}

// admit gives a place the distance that the search has reached, unless it has one.
func (s *Search) admit(at place) {
	if s.labels[at] != 0 {
		return
	}
	s.labels[at] = s.reached + 1
	s.found = append(s.found, at)
	due := uint8(s.reached + s.costOf(at))
	s.queue[due] = append(s.queue[due], at)
	s.waiting++
}

// costOf returns what it costs to enter a place that has a distance.
func (s *Search) costOf(at place) int32 { return int32(max(s.costs[at], 1)) }

// spread takes the search one unit of cost further.
func (s *Search) spread() {
	s.reached++
	now := uint8(s.reached)
	due := s.queue[now]
	s.waiting -= len(due)
	g := s.ground
	for _, from := range due {
		for i := range (g.exitsOf(from).open & s.unlabelledAround(from)).all() {
			to := from + g.moves[i]
			if s.costs[to] != Blocked { // an Escape blocks more than the ground does
				s.admit(to)
			}
		}
	}
	// Most places are due at the next step, so the longest lists are passed on, and few have to grow.
	s.queue[now] = s.queue[now+2][:0]
	s.queue[now+2] = append(due[:0], s.queue[now+2]...)
}

// unlabelledAround returns the directions from a place in which the neighbour has no label. It is
// most of a search's work, and has no branch that a processor could guess wrongly.
func (s *Search) unlabelledAround(at place) compass {
	stride := s.ground.stride
	above := s.labels[int(at)-stride-1:][:3]
	beside := s.labels[int(at)-1:][:3]
	below := s.labels[int(at)+stride-1:][:3]
	bit := func(label int32) compass { return compass(uint32(label-1) >> 31) } // 1 for 0, since no label is below that
	straight := bit(beside[2]) | bit(beside[0])<<1 | bit(below[1])<<2 | bit(above[1])<<3
	diagonal := bit(below[2]) | bit(below[0])<<1 | bit(above[2])<<2 | bit(above[0])<<3
	return straight | diagonal<<straightDirections
}

// anyDistance is a limit that no distance is past.
const anyDistance = math.MaxInt32

// within returns the distance of a place if that is at most limit, and otherwise NoWay.
func (s *Search) within(at place, limit int32) int32 {
	for s.labels[at] == 0 && s.costs[at] != Blocked && s.reached < limit && s.waiting > 0 {
		s.spread()
	}
	distance := s.labels[at] - 1
	if distance > limit {
		return NoWay
	}
	return distance
}

// Distance returns the cost of walking from a cell to the nearest goal, or NoWay.
func (s *Search) Distance(from grid.Point) int {
	if !s.ground.has(from) {
		return NoWay
	}
	return int(s.within(s.ground.placeOf(from), anyDistance))
}

// Outwards yields each cell from which a goal can be reached, and its distance, nearest first.
func (s *Search) Outwards() iter.Seq2[grid.Point, int] {
	return func(yield func(grid.Point, int) bool) {
		for i := 0; s.findMoreThan(i); i++ {
			at := s.found[i]
			if !yield(s.ground.cellOf(at), int(s.labels[at]-1)) {
				return
			}
		}
	}
}

// findMoreThan spreads the search until it has found more than n places, and reports whether it has.
func (s *Search) findMoreThan(n int) bool {
	for len(s.found) <= n && s.waiting > 0 {
		s.spread()
	}
	return len(s.found) > n
}

// AppendPath appends the cells of a cheapest way from a cell to the nearest goal, the first left out.
// Of equal steps it takes the one that ends nearest to aim. It appends none if there is no way.
func (s *Search) AppendPath(cells []grid.Point, from, aim grid.Point) []grid.Point {
	return s.AppendSteps(cells, from, aim, math.MaxInt)
}

// AppendSteps is AppendPath for the first steps of the way, up to a number of them.
func (s *Search) AppendSteps(cells []grid.Point, from, aim grid.Point, most int) []grid.Point {
	for ; most > 0 && s.Distance(from) > 0; most-- {
		from = s.downhill(from, aim)
		cells = append(cells, from)
	}
	return cells
}

// downhill returns the next cell of a cheapest way from a cell whose distance is known and above 0.
func (s *Search) downhill(from, aim grid.Point) grid.Point {
	way := nearestTo(aim, from, s.cheapestExits(from))
	return from.Add(directions[way])
}

// cheapestExits returns the directions in which the cheapest ways leave a cell whose distance is known.
func (s *Search) cheapestExits(from grid.Point) (cheapest compass) {
	g := s.ground
	at := g.placeOf(from)
	for i := range (g.exitsOf(at).allowed &^ s.unlabelledAround(at)).all() {
		to := at + g.moves[i]
		if s.labels[to]+s.costOf(to) == s.labels[at] {
			cheapest |= 1 << i
		}
	}
	return cheapest
}

// nearestTo returns which of some directions from a cell leads nearest to aim.
func nearestTo(aim, from grid.Point, choices compass) (way int) {
	nearest := math.MaxInt
	for i := range choices.all() {
		gap := squaredGap(from.Add(directions[i]), aim)
		if gap < nearest {
			nearest = gap
			way = i
		}
	}
	return way
}

func squaredGap(a, b grid.Point) int {
	way := a.Sub(b)
	return way.X*way.X + way.Y*way.Y
}

package ways

import (
	"math"
	"slices"

	"github.com/halfcell/halfcell/grid"
)

// SafeDistance is the distance from a threat at which there is no more need to flee.
const SafeDistance = 40

// What a walker who flees weighs up. A unit of distance from the threat is worth more than a unit of
// walking, so that a way out beats a corner even if it starts towards the threat.
const (
	distanceWorth = 3
	walkingWorth  = 2
	brushWorth    = 8 // for coming next to the threat
)

// Escape is a map for fleeing from one threat. Each cell has a danger: the least, over all cells, of
// what it costs to walk there plus how near that is to the threat. The zero Escape is ready for Start,
// which reuses its memory.
type Escape struct {
	threat  grid.Point
	dangers Search
	costs   []uint8 // of the places near the threat; all the others are Blocked
}

// Start works out the map, from a search whose one goal is the threat.
func (e *Escape) Start(distances *Search, threat grid.Point) {
	g := distances.ground
	for _, at := range e.dangers.found {
		e.costs[at] = Blocked
	}
	if len(e.costs) != len(g.costs) {
		e.costs = make([]uint8, len(g.costs))
	}
	e.threat = threat
	e.dangers.reset(g, e.costs)

	near := distances.asFarAs(SafeDistance)
	near = near[min(1, len(near)):] // there is no way through the threat itself
	for _, at := range near {
		cost := walkingWorth * int(g.costs[at])
		if squaredGap(g.cellOf(at), threat) <= 2 {
			cost += brushWorth
		}
		e.costs[at] = uint8(min(cost, math.MaxUint8))
	}
	for _, at := range slices.Backward(near) {
		dangerOfStaying := distanceWorth * max(SafeDistance-(distances.labels[at]-1), 0)
		for e.dangers.reached < dangerOfStaying {
			e.dangers.spread()
		}
		e.dangers.admit(at)
	}
}

// asFarAs returns the places that are at most some distance from a goal, nearest first.
func (s *Search) asFarAs(distance int32) []place {
	count := 0
	for s.findMoreThan(count) && s.labels[s.found[count]]-1 <= distance {
		count++
	}
	return s.found[:count]
}

// Away returns the best step from a cell into one that is not taken. It returns no step if none
// lessens the danger, as for a walker who is cornered or is safe.
func (e *Escape) Away(from grid.Point, crowd Crowd) (step grid.Point) {
	s := &e.dangers
	g := s.ground
	if !g.has(from) {
		return step
	}
	at := g.placeOf(from)
	here := s.labels[at]
	if from == e.threat {
		here = anyDistance
	}
	least := int32(anyDistance)
	furthest := 0
	for i := range g.exitsOf(at).open.all() {
		to := at + g.moves[i]
		cell := from.Add(directions[i])
		if s.labels[to] == 0 || s.labels[to] >= here || crowd.IsTaken(cell) {
			continue
		}
		danger := s.labels[to] + s.costOf(to)
		gap := squaredGap(cell, e.threat)
		if danger < least || danger == least && gap > furthest {
			least = danger
			furthest = gap
			step = directions[i]
		}
	}
	return step
}

package ways

import (
	"cmp"

	"github.com/halfcell/halfcell/grid"
)

// Crowd says which cells others stand in.
type Crowd interface {
	IsTaken(cell grid.Point) bool
}

const (
	// lookAhead is how much walking, by cost, a walker plans in order to get round others.
	lookAhead = 5
	// longestDetour is the most cost that it will add to its way for that.
	longestDetour = 4
)

// Towards returns the best step from a cell towards the search's one goal, or no step if there is none.
// It goes round the cells that are taken if a short detour does. The goal never counts as taken.
//
// The step is the first of the plan that gets furthest. What is left of that plan can still be chosen
// after the step, so a walker does not go to and fro.
func (s *Search) Towards(from, goal grid.Point, crowd Crowd) grid.Point {
	if s.Distance(from) <= 0 {
		return grid.Point{}
	}
	step, isClear := s.clearWay(from, goal, crowd, lookAhead)
	if isClear {
		return step
	}
	return s.detour(from, goal, crowd)
}

// clearWay returns the first step of a cheapest way that is free for some cost, and whether there is one.
func (s *Search) clearWay(from, goal grid.Point, crowd Crowd, cost int32) (step grid.Point, isClear bool) {
	for choices := s.cheapestExits(from); choices != 0 && !isClear; {
		way := nearestTo(goal, from, choices)
		choices &^= 1 << way
		step = directions[way]
		next := from.Add(step)
		left := cost - s.costOf(s.ground.placeOf(next))
		isClear = next == goal || !crowd.IsTaken(next)
		if isClear && next != goal && left > 0 {
			_, isClear = s.clearWay(next, goal, crowd, left)
		}
	}
	return step, isClear
}

// plan is a short walk through free cells.
type plan struct {
	end       grid.Point
	firstStep grid.Point
	spent     int32 // its cost
	left      int32 // from its end to the goal, and what it has spent past lookAhead
}

// planSide is the side of the square round a walker that its plans can reach.
const planSide = 2*lookAhead + 1

// detour returns the first step of the best plan. It makes longer plans of shorter ones, cheapest first.
func (s *Search) detour(from, goal grid.Point, crowd Crowd) grid.Point {
	var tried [planSide][planSide]bool
	var memory [planSide * planSide]plan
	g := s.ground
	best := plan{end: from, left: int32(s.Distance(from))}
	allowed := best.left + longestDetour
	plans := append(memory[:0], best)
	tried[lookAhead][lookAhead] = true
	for spent := range int32(lookAhead) {
		for _, shorter := range plans {
			if shorter.spent != spent || shorter.end == goal {
				continue
			}
			for i := range g.exitsOf(g.placeOf(shorter.end)).allowed.all() {
				end := shorter.end.Add(directions[i])
				wasTried := &tried[end.Y-from.Y+lookAhead][end.X-from.X+lookAhead]
				if *wasTried {
					continue
				}
				*wasTried = true
				longer, isShort := s.extend(shorter, directions[i], allowed)
				if isShort && (end == goal || !crowd.IsTaken(end)) {
					plans = append(plans, longer)
					best = better(best, longer, goal)
				}
			}
		}
	}
	return best.firstStep
}

// extend returns a plan with one more step, and whether a way to the goal by it costs at most allowed.
func (s *Search) extend(p plan, step grid.Point, allowed int32) (plan, bool) {
	if p.spent == 0 {
		p.firstStep = step
	}
	p.end = p.end.Add(step)
	at := s.ground.placeOf(p.end)
	p.spent += s.costOf(at)
	distance := s.within(at, allowed-p.spent)
	p.left = distance + max(p.spent-lookAhead, 0)
	return p, distance != NoWay
}

// better returns the plan that gets further, or else is cheaper, or else ends nearer to the goal, or else a.
func better(a, b plan, goal grid.Point) plan {
	order := cmp.Or(int(b.left-a.left), int(b.spent-a.spent), squaredGap(b.end, goal)-squaredGap(a.end, goal))
	if order < 0 {
		return b
	}
	return a
}

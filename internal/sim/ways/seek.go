package ways

import "github.com/halfcell/halfcell/grid"

// Crowd says which cells others stand in.
type Crowd interface {
	IsTaken(cell grid.Point) bool
}

const (
	// lookAhead is how many steps a walker plans, to get round others.
	lookAhead = 5
	// longestDetour is the most cost that it will add to its way for that.
	longestDetour = 4
)

// Towards returns the best step from a cell towards the search's one goal, or no step if there is none.
// It goes round the cells that are taken if a short detour does. The goal never counts as taken.
func (s *Search) Towards(from, goal grid.Point, crowd Crowd) grid.Point {
	if s.Distance(from) <= 0 {
		return grid.Point{}
	}
	first := s.downhill(from, goal)
	next := first
	for steps := 1; next == goal || !crowd.IsTaken(next); steps++ {
		if next == goal || steps == lookAhead {
			return first.Sub(from)
		}
		next = s.downhill(next, goal)
	}
	return s.detour(from, goal, crowd)
}

// lead is a cell that a walker can get to.
type lead struct {
	cell      grid.Point
	firstStep grid.Point
	steps     int32
	spent     int32 // the cost of those steps
	distance  int32 // from there to the goal
}

// detour returns the first step to the cell that is nearest to the goal, of those that a few steps
// through free cells lead to. After the step that cell is still among them, so a walker does not
// go to and fro.
func (s *Search) detour(from, goal grid.Point, crowd Crowd) grid.Point {
	const side = 2*lookAhead + 1
	var tried [side][side]bool
	var memory [side * side]lead
	g := s.ground
	best := lead{cell: from, distance: int32(s.Distance(from))}
	allowed := best.distance + longestDetour
	leads := append(memory[:0], best)
	tried[lookAhead][lookAhead] = true
	for i := 0; i < len(leads) && leads[i].steps < lookAhead && best.distance > 0; i++ {
		last := &leads[i]
		at := g.placeOf(last.cell)
		for n, m := range g.moves {
			cell := last.cell.Add(directions[n])
			wasTried := &tried[cell.Y-from.Y+lookAhead][cell.X-from.X+lookAhead]
			if *wasTried || g.isPinched(at, m) {
				continue
			}
			*wasTried = true
			next := lead{cell: cell, firstStep: last.firstStep, steps: last.steps + 1}
			next.spent = last.spent + s.costOf(at+m.whole)
			next.distance = s.within(at+m.whole, allowed-next.spent)
			if next.distance == NoWay || cell != goal && crowd.IsTaken(cell) {
				continue
			}
			if i == 0 {
				next.firstStep = directions[n]
			}
			leads = append(leads, next)
			if next.beats(&best, goal) {
				best = next
			}
		}
	}
	return best.firstStep
}

// beats reports whether a lead is better than one that was found before it.
func (l *lead) beats(earlier *lead, goal grid.Point) bool {
	if l.distance == earlier.distance && l.steps == earlier.steps {
		return squaredGap(l.cell, goal) < squaredGap(earlier.cell, goal)
	}
	return l.distance < earlier.distance
}

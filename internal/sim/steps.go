package sim

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// This file moves actors by whole cells. docs/turns.md has the rules.

const (
	// maxStep is the most cells that one step goes along each axis.
	maxStep = 64
	// maxPushed is the most actors that one step pushes.
	maxPushed = 64
	// maxLooks is the number of cells and actors after which a step is given up, as if at a wall.
	maxLooks = 1 << 20
)

// way is what lies in the way of a step.
type way struct {
	walled  bool     // by a tile, or the level's edge
	actors  []*Actor // the solid ones short of any wall, in the order in which they are met
	earlier int      // how many of those were met before the last cell of the line
	looks   int      // how many cells and actors were looked at
}

// step moves an actor by some cells, with what it pushes, or else tells it what it bumped into.
// It returns how many cells and actors it looked at.
func (a *Actor) step(w *World, by grid.Point) (looks int) {
	a.gait.stepped = false
	if by == (grid.Point{}) {
		return 0
	}
	a.Face(by.X)
	ahead := a.wayAhead(w, by)
	looks = ahead.looks
	for _, other := range ahead.actors {
		gives := other.kind.Pushable && !ahead.walled && looks < maxLooks
		if gives {
			beyond := other.wayAhead(w, by)
			looks += beyond.looks
			gives = !beyond.walled && len(beyond.actors) == 0
		}
		if !gives {
			a.tell(w, compiled.Bumped, other.ID())
			return looks
		}
	}
	if ahead.walled {
		a.tell(w, compiled.Bumped, 0)
		return looks
	}

	var pushed ID
	for _, other := range slices.Backward(ahead.actors) {
		other.shift(w, by, a.ID())
		pushed = other.ID()
	}
	a.gait.stepped = true
	a.shift(w, by, pushed)
	return looks
}

// wayAhead looks along the line of a step, a cell at a time.
func (a *Actor) wayAhead(w *World, by grid.Point) (found way) {
	start := a.footprint()
	length := max(by.X, -by.X, by.Y, -by.Y)
	from := start
	for i := 1; i <= length; i++ {
		to := start.Add(grid.Pt(by.X*i/length, by.Y*i/length))
		found.looks += to.Dx() * to.Dy()
		if a.isWalledOff(w, from, to) {
			found.walled = true
			return found
		}
		found.addSolids(w, a, to, start)
		found.walled = len(found.actors) > maxPushed || found.looks >= maxLooks
		if found.walled {
			return found
		}
		from = to
	}
	return found
}

// addSolids adds the solid actors in some cells, but for the one that steps. It leaves out the cells
// that this one starts in, so that two which overlap can part.
func (found *way) addSolids(w *World, stepper *Actor, cells, start grid.Rect) {
	found.earlier = len(found.actors)
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			cell := grid.Pt(x, y)
			if !cell.In(start) && found.looks < maxLooks {
				found.addSolidsAt(w, stepper, cell)
			}
		}
	}
	slices.SortFunc(found.actors[found.earlier:], byAge)
	found.actors = slices.Compact(found.actors)
}

// addSolidsAt adds the solid actors in a cell that were not met at an earlier stage of the step.
func (found *way) addSolidsAt(w *World, stepper *Actor, cell grid.Point) {
	for _, other := range w.actorsAt(cell) {
		if other.kind.Solid && other != stepper && !slices.Contains(found.actors[:found.earlier], other) {
			found.actors = append(found.actors, other)
		}
	}
	found.looks += w.searches.cells.looks
}

// isWalledOff reports whether tiles or the level's edge keep an actor from going on from one
// footprint to the next. A diagonal step needs one of the two ways round its corner to be open.
func (a *Actor) isWalledOff(w *World, from, to grid.Rect) bool {
	by := to.Min.Sub(from.Min)
	switch {
	case !a.fits(w, to):
		return true
	case by.X == 0 || by.Y == 0:
		return false
	}
	return !a.fits(w, from.Add(grid.Pt(by.X, 0))) && !a.fits(w, from.Add(grid.Pt(0, by.Y)))
}

// fits reports whether some cells are inside the level, and have no tile that stops an actor.
func (a *Actor) fits(w *World, cells grid.Rect) bool {
	return cells.In(grid.Rect{Max: w.space.Size}) && !w.space.Stops(&a.Body, cells)
}

// shift moves an actor by some cells whatever is there, squarely into its new footprint, and tells it
// that it has stepped. other is the actor that it pushed, or was pushed by or changed places with.
func (a *Actor) shift(w *World, by grid.Point, other ID) {
	from := a.Pos
	underWay := a.glide
	w.putInCell(a, a.Cell().Add(by))
	a.glide = underWay.After(a.Pos.Sub(from), w.shownTick(), a.kind.Glide)
	a.tell(w, compiled.Stepped, other)
}

// swapPlaces has two actors change places, unless the tiles have no room for one of them.
func (a *Actor) swapPlaces(w *World, other *Actor) {
	mine := a.footprint()
	theirs := other.footprint()
	by := theirs.Min.Sub(mine.Min)
	a.gait.stepped = other != a && a.fits(w, mine.Add(by)) && other.fits(w, theirs.Sub(by))
	if a.gait.stepped {
		a.Face(by.X)
		a.shift(w, by, other.ID())
		other.shift(w, by.Mul(-1), a.ID())
	}
}

// tell raises an event for an actor that waits for it in any state, once the running script has ended.
func (a *Actor) tell(w *World, event compiled.Event, other ID) {
	if a.kind.Listens.Has(event) {
		w.messages.send(message{to: a.ID(), from: other, event: event})
	}
}

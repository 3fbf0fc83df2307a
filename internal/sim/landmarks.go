package sim

import (
	"cmp"
	"iter"
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/lag"
	"github.com/halfcell/halfcell/internal/sim/vision"
	"github.com/halfcell/halfcell/layers"
)

// maxLandmarks is the most that the hero remembers in a level.
const maxLandmarks = 4096

// Landmark is an actor as the hero last saw it. The actor may have moved since, or be gone.
type Landmark struct {
	ID     ID
	Cell   grid.Point
	Figure Figure
	// Likeness is the actor as it was, for its drawings to run as. It is nil if it had none.
	Likeness *Actor
}

// likeness returns a copy of an actor that never changes, and so can be shared by clones. It makes
// a new one only if the last is out of date.
func (a *Actor) likeness() *Actor {
	last := a.lastLikeness
	isCurrent := last != nil && last.state == a.state && last.Pos == a.Pos && last.Facing == a.Facing
	if isCurrent && slices.Equal(last.vars, a.vars) {
		return last
	}
	copied := *a
	copied.details = new(*a.details)
	copied.vars = slices.Clone(a.vars)
	copied.lastLikeness = nil
	a.lastLikeness = &copied
	return &copied
}

// recallLikenesses is for landmarks that have come from a save. Those whose actors are still there
// draw as these are now.
func (w *World) recallLikenesses() {
	for i := range w.sight.landmarks {
		mark := &w.sight.landmarks[i]
		a := w.actors.find(mark.ID)
		if a != nil && len(a.state.Drawings) > 0 {
			mark.Likeness = a.likeness()
		}
	}
}

// Landmarks yields the landmarks that are remembered and are not in the hero's Sight.
func (w *World) Landmarks(seen *vision.Sight) iter.Seq[*Landmark] {
	return func(yield func(*Landmark) bool) {
		for i := range w.sight.landmarks {
			mark := &w.sight.landmarks[i]
			a := w.actors.find(mark.ID)
			isInSight := seen.Has(mark.Cell) || a != nil && w.IsIn(seen, a)
			if !isInSight && !yield(mark) {
				return
			}
		}
	}
}

// memoriseLandmarks replaces what is remembered of the cells that are in sight by what is there.
func (w *World) memoriseLandmarks(seen *vision.Sight) {
	w.sight.forgetLandmarks(seen.Has)
	w.noteLandmarks(w.sleep.awake, func(a *Actor) bool { return w.IsIn(seen, a) })
}

// recallLandmarks remembers the landmarks in the known cells of a level that has just been entered.
func (w *World) recallLandmarks() {
	if w.HasSight() {
		w.noteLandmarks(w.actors.slots, func(a *Actor) bool { return w.Chart().At(a.Cell()) != 0 })
	}
}

func (s *sight) forgetLandmarks(isOutdated func(cell grid.Point) bool) {
	s.landmarks = slices.DeleteFunc(s.landmarks, func(mark Landmark) bool { return isOutdated(mark.Cell) })
}

// noteLandmarks remembers, as they are now, those of some actors that are landmarks and are known.
func (w *World) noteLandmarks(actors []*Actor, isKnown func(*Actor) bool) {
	for _, a := range actors {
		if a.isAlive() && a.kind.Landmark && isKnown(a) {
			w.noteLandmark(a, a.Cell())
		}
	}
}

// noteLandmark remembers an actor as it looks now, in a cell.
func (w *World) noteLandmark(a *Actor, cell grid.Point) {
	mark := Landmark{ID: a.ID(), Cell: cell, Figure: w.Figure(a)}
	shift := cell.Sub(a.Cell())
	mark.Figure.Spot.At = mark.Figure.Spot.At.Add(grid.At(shift.X, shift.Y))
	*lag.Of(&mark.Figure.Spot) = grid.Vec{}
	mark.Figure.Blink = false
	mark.Figure.Layer.Role = layers.Map // so that it does not look as if it were in sight
	if len(a.state.Drawings) > 0 {
		mark.Likeness = a.likeness()
	}

	marks := &w.sight.landmarks
	i, isListed := slices.BinarySearchFunc(*marks, a.ID(), func(m Landmark, id ID) int { return cmp.Compare(m.ID, id) })
	if isListed {
		(*marks)[i] = mark
	} else if len(*marks) < maxLandmarks {
		*marks = slices.Insert(*marks, i, mark)
	}
}

package sim

import "github.com/halfcell/halfcell/duhasm"

// A visitor is an actor that a level places with a guard. It comes when the guard begins to hold,
// and goes when that ends. One that is destroyed meanwhile does not come back within that visit.
type visitor struct {
	isDue bool // the guard held when it was last tested
	actor ID   // the one that came then
}

// placeActors makes the actors that a level starts with, in the order of its file.
func placeActors(w *World) {
	w.visitors = w.visitors[:0]
	for i := range w.level.Placements {
		if w.level.Placements[i].Guard == 0 {
			spawnPlaced(w, i)
			continue
		}
		w.visitors = append(w.visitors, visitor{})
		w.visitors[len(w.visitors)-1].update(w, i)
	}
}

// updateVisitors lets each visitor come or go, as its guard says.
func updateVisitors(w *World) {
	for i, placement := range w.level.Visitors {
		w.visitors[i].update(w, placement)
	}
}

// update lets the visitor come or go. index is that of its placement.
func (v *visitor) update(w *World, index int) {
	placement := &w.level.Placements[index]
	isDue := w.isPresent(placement.Guard)
	if isDue == v.isDue {
		return
	}
	if isDue {
		*v = visitor{isDue: true, actor: spawnPlaced(w, index)}
		return
	}
	a := w.actors.find(v.actor)
	*v = visitor{}
	if a == nil {
		return
	}
	if a.entered && placement.Memory != "" {
		w.memory.remember(placement.Memory, a.memo(placement, &w.pack.Rules))
	}
	a.placement = -1 // so that it is not remembered as destroyed
	w.Destroy(a)
}

// isPresent reports whether a layer, a block of art or a placed actor with a guard is there.
func (w *World) isPresent(guard duhasm.Entry) bool {
	return guard == 0 || w.unveiled || w.scripts.holdsForHero(w.level.Script, guard)
}

// Unveil makes every layer, block of art and placed actor be there, whatever its guard. It is for
// an editor, whose world is not played.
func (w *World) Unveil() {
	w.unveiled = true
	updateVisitors(w)
}

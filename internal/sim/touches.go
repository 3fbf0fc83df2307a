package sim

import (
	"slices"

	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// This file is what a transition's "touching" goes by.

// touch is an actor that one of another's boxes has hit.
type touch struct {
	group compiled.Symbol
	other ID
}

// noteTouch remembers the first actor hit in each group, for as many groups as there is room. One
// that is behind a wall gives way to one that is not.
func (a *Actor) noteTouch(w *World, t touch) {
	a.touched = true
	for i, known := range a.touches {
		if known.group == 0 {
			a.touches[i] = t
			return
		}
		if known.group != t.group {
			continue
		}
		if a.asksAbout(t.group) && a.isWalledFrom(w, known) && a.canReach(w, t) {
			a.touches[i] = t
		}
		return
	}
}

// asksAbout reports whether any transition of the actor's behaviour needs it to touch a group.
func (a *Actor) asksAbout(group compiled.Symbol) bool {
	return slices.ContainsFunc(a.kind.Transitions, func(t *compiled.Transition) bool { return t.Touching == group })
}

func (a *Actor) isWalledFrom(w *World, t touch) bool {
	return w.actors.find(t.other) != nil && !a.canReach(w, t)
}

// canReach reports whether the actor that a has touched is alive, and a has a way past the walls
// to its body or to a box of its that takes the group.
func (a *Actor) canReach(w *World, t touch) bool {
	other := w.actors.find(t.other)
	if other == nil {
		return false
	}
	for _, rule := range other.state.Boxes {
		if rule.Hits || rule.Group != t.group {
			continue
		}
		box, exists := other.boxFor(rule)
		if exists && w.space.Reaches(&a.Body, &other.Body, box) {
			return true
		}
	}
	return w.space.Reaches(&a.Body, &other.Body, other.Box())
}

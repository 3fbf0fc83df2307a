package sim

import (
	"iter"
	"slices"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// HUDItem is an item of the head-up display as it shows now.
type HUDItem struct {
	compiled.HUDItem
	Value, Max int // of a bar: how many of its cells are full, and how many it has
}

// maxBar is the most cells that a bar shows.
const maxBar = 200

// HUD yields the items of the head-up display that show now.
func (w *World) HUD() iter.Seq[HUDItem] {
	return func(yield func(HUDItem) bool) {
		for _, declared := range w.pack.Rules.HUD {
			item := HUDItem{HUDItem: declared}
			if item.Kind == HUDBar {
				item.Value = int(min(w.counters[item.Counter], maxBar))
				if item.Max = item.Value; w.pack.Rules.Counters.Items[item.Counter].Max <= maxBar {
					item.Max = int(w.pack.Rules.Counters.Items[item.Counter].Max)
				}
			}
			if w.holds(w.pack.Rules.Script, item.Guard) && !yield(item) {
				return
			}
		}
	}
}

// Move is something that the player can do now.
type Move struct {
	Action input.Action
	Key    string // the catalogue key that says what it does
}

// Moves appends to moves what the hero can do now, one for each action at most: using the
// zone that it is in, and each of its transitions that has an "as".
func (w *World) Moves(moves []Move) []Move {
	add := func(m Move) {
		if m.Key != "" && !slices.ContainsFunc(moves, func(other Move) bool { return other.Action == m.Action }) {
			moves = append(moves, m)
		}
	}
	if zone := w.usableZone(); zone != nil {
		add(Move{Action: input.Use, Key: zone.Hint})
	}
	hero := w.Hero()
	for _, t := range w.stateOf(hero).Transitions {
		if t.Hint != "" && w.wouldTake(hero, t) {
			add(Move{Action: t.Action, Key: t.Hint})
		}
	}
	return moves
}

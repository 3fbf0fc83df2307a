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
	Value, Max int // of a bar: how many of its sprites are full, and how many it has
}

// maxBar is the most sprites that a bar has. One whose counter can go higher has only full ones.
const maxBar = 200

// HUD yields the items of the head-up display that show now.
func (w *World) HUD() iter.Seq[HUDItem] {
	return func(yield func(HUDItem) bool) {
		rules := &w.pack.Rules
		for i := range rules.HUD {
			item := HUDItem{HUDItem: rules.HUD[i]}
			if item.Kind == compiled.HUDBar {
				item.Value, item.Max = w.counters.bar(item.Counter)
			}
			shows := w.scripts.holdsForHero(rules.Script, item.Guard)
			if shows && !yield(item) {
				return
			}
		}
	}
}

// bar returns how many sprites are full in the bar of a counter, and how many it has.
func (c *counters) bar(index int) (full, length int) {
	full = int(min(max(c.values[index], 0), maxBar))
	most := c.declared.Items[index].Max
	if most > maxBar {
		return full, full
	}
	return full, int(most)
}

// Move is something that the player can do now.
type Move struct {
	Action input.Action
	Key    string // the catalogue key that says what it does
}

// Moves appends to moves what the hero can do now, with one for each action at most: using the
// zone that it is in, and taking each of its transitions that has an "as".
func (w *World) Moves(moves []Move) []Move {
	zone := usableZone(w)
	if zone != nil {
		moves = addMove(moves, Move{Action: input.Use, Key: zone.Hint})
	}
	hero := w.Hero()
	for _, t := range hero.state.Transitions {
		if t.Hint != "" && hero.wouldTake(w, t) {
			moves = addMove(moves, Move{Action: t.Action, Key: t.Hint})
		}
	}
	return moves
}

// AwaitsTap reports whether the hero would take an "on tap" for one of some actions.
func (w *World) AwaitsTap(actions input.Actions) bool {
	hero := w.Hero()
	for _, t := range hero.state.Transitions {
		if t.OnTap && actions.Has(t.Action) && hero.wouldTake(w, t) {
			return true
		}
	}
	return false
}

// addMove appends a move, unless it has no key or its action is taken.
func addMove(moves []Move, move Move) []Move {
	taken := slices.ContainsFunc(moves, func(other Move) bool { return other.Action == move.Action })
	if move.Key == "" || taken {
		return moves
	}
	return append(moves, move)
}

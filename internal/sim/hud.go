package sim

import (
	"iter"
	"slices"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/sprites"
)

// HUDKind says what a HUDItem shows.
type HUDKind uint8

// The kinds of HUDItem.
const (
	HUDText   HUDKind = iota // the string Key, in which {name} is a counter
	HUDSprite                // Sprite, playing Anim
	HUDBar                   // Sprite, Max times over: Value in its animation "full", the rest "empty"
	HUDMoves                 // World.Moves
	HUDList                  // World.Items of the list Key
)

// HUDItem is one thing that the pack shows over the level.
type HUDItem struct {
	Kind HUDKind
	// At is the item's top-left cell. A negative X counts from the right of the view to the
	// item's last cell, and a negative Y from the bottom: -1 is the last column or row.
	At         grid.Point
	Color      grid.Color
	Key        string
	Sprite     *sprites.Sprite
	Anim       string
	Value, Max int
}

type hudItem struct {
	HUDItem
	counter int
	guard   duhasm.Entry
}

// maxBar is the most cells that a bar shows.
const maxBar = 200

// hudItem reads "hud X Y KIND ... [color COLOUR] [if GUARD]".
func (r *rulesReader) hudItem(st *syntax.OldStatement) {
	index := len(r.hud)
	r.hud = append(r.hud, hudItem{HUDItem: HUDItem{At: st.Point(), Color: grid.White}})
	item := &r.hud[index]
	options := syntax.Options{"color": func() { item.Color = st.Color() }}
	switch item.Kind = HUDKind(st.Choice("something to show", "text", "sprite", "bar", "moves", "list")); item.Kind {
	case HUDText:
		item.Key = r.textKey(st.Key())
	case HUDSprite:
		sprite, anim := st.Name("a sprite"), syntax.Name{}
		options["anim"] = func() { anim = st.Name("an animation") }
		r.link(st, func() {
			r.hud[index].Sprite, r.hud[index].Anim = r.findSprite(sprite), anim.Text
			r.checkAnim(r.hud[index].Sprite, anim)
		})
	case HUDBar:
		counter, sprite := st.Name("a counter"), st.Name("a sprite")
		r.link(st, func() {
			r.hud[index].counter, r.hud[index].Sprite = resolve(r.compiler, &r.counters, "counter", counter), r.findSprite(sprite)
			r.checkAnim(r.hud[index].Sprite, syntax.Name{Text: "full", At: sprite.At})
		})
	case HUDList:
		list := st.Name("a list")
		item.Key = list.Text
		r.link(st, func() { resolve(r.compiler, &r.lists, "list", list) })
	}
	st.Options(options, "if")
	item.guard = r.script.guard(st.Guard())
}

// HUD yields the items of the head-up display that show now.
func (w *World) HUD() iter.Seq[HUDItem] {
	return func(yield func(HUDItem) bool) {
		for _, item := range w.game.hud {
			if item.Kind == HUDBar {
				item.Value = int(min(w.counters[item.counter], maxBar))
				if item.Max = item.Value; w.game.counters.items[item.counter].max <= maxBar {
					item.Max = int(w.game.counters.items[item.counter].max)
				}
			}
			if w.holds(w.game.unit, item.guard) && !yield(item.HUDItem) {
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
		add(Move{Action: input.Use, Key: zone.hint})
	}
	hero := w.Hero()
	for _, t := range w.stateOf(hero).transitions {
		if t.hint != "" && w.wouldTake(hero, t) {
			add(Move{Action: t.action, Key: t.hint})
		}
	}
	return moves
}

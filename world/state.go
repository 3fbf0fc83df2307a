package world

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/random"
)

// This file has the state that scripts keep. All of it is saved, rewound and hashed as it is for them.

// Var returns one of an actor's VARs, and whether it has that. A name that starts with $ is that of a
// built-in variable, such as "$col" or "$kind", as the actor sees it. For a nil actor ok is false.
func (w *World) Var(a *Actor, name string) (value int64, ok bool) {
	if a == nil {
		return 0, false
	}
	return w.sim().Var(w.simActor(a), name)
}

// SetVar sets what Var returns, or says why a script could not. For a nil actor it does nothing, as
// POKE does nothing to one that is gone.
func (w *World) SetVar(a *Actor, name string, value int64) error {
	if a == nil {
		return nil
	}
	return w.sim().SetVar(w.simActor(a), name, value)
}

// Const returns a CONST of the rules or the number of a table's row, such as "item.dagger", and whether
// there is one.
func (w *World) Const(name string) (value int64, ok bool) { return w.sim().Const(name) }

// Array returns a copy of an array of the rules or of a table's column, such as "bag" or "item.price",
// and whether there is one.
func (w *World) Array(name string) (values []int64, ok bool) {
	index, ok := w.sim().FindArray(name)
	if !ok {
		return nil, false
	}
	return slices.Clone(w.sim().Array(index)), true
}

// SetArray makes an array or a column a copy of values, or says why a script could not.
func (w *World) SetArray(name string, values []int64) error { return w.sim().SetArray(name, values) }

// Element returns one element of an array or a column, and whether there is one. It copies nothing.
func (w *World) Element(name string, i int) (value int64, ok bool) {
	index, ok := w.sim().FindArray(name)
	if !ok || i < 0 || i >= len(w.sim().Array(index)) {
		return 0, false
	}
	return w.sim().Array(index)[i], true
}

// SetElement sets what Element returns, or says why a script could not.
func (w *World) SetElement(name string, i int, value int64) error {
	return w.sim().SetElement(name, i, value)
}

// Bounds returns the cells of the level.
func (w *World) Bounds() grid.Rect { return grid.Rect{Max: w.sim().Level().Size} }

// Tile returns the name of a cell's kind of tile, such as "wall". For a cell with no kind it returns the
// shape and any material, such as "empty" or "solid ice".
func (w *World) Tile(x, y int) string { return w.sim().TileName(x, y) }

// SetTiles fills the part of an area that is in the level, for good, as TILE does. It takes the names
// that Tile returns, except those of slopes.
func (w *World) SetTiles(area grid.Rect, tile string) error { return w.sim().SetTiles(area, tile) }

// Send sends a signal from one actor to another, whose "on signal NAME" sees the sender as $other. It
// arrives when the script that is running has ended, or else by the start of the next tick. If either
// actor is nil it does nothing.
func (w *World) Send(from, to *Actor, signal string) {
	if from != nil && to != nil {
		w.sim().Send(w.simActor(from), w.simActor(to), signal)
	}
}

// Shout is Send to every other actor in the level.
func (w *World) Shout(from *Actor, signal string) {
	if from != nil {
		w.sim().Shout(w.simActor(from), signal)
	}
}

// Random returns the generator that scripts' RND draws on. Like an Actor, it is valid only during
// the call or the tick in which it was returned.
func (w *World) Random() *random.Generator { return w.sim().Random() }

// NameValue returns the number that scripts write as @name. It depends on the name alone.
func NameValue(name string) int64 { return compiled.NameValue(strings.ToLower(name)) }

// NameOf returns the name that a number stands for, in lower case, and whether the pack has such a name.
func (w *World) NameOf(value int64) (name string, ok bool) { return w.sim().Pack().NameOf(value) }

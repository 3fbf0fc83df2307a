package sim

import (
	"fmt"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/dialect"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/random"
)

// This file gives package world what scripts reach. It looks names up as it runs, where a script's
// are looked up as it is compiled. Names match in any case.

// Var does what PEEK does, and reports whether there is such a VAR or built-in $variable.
func (w *World) Var(a *Actor, name string) (value int64, ok bool) {
	builtin, isBuiltin := strings.CutPrefix(strings.ToLower(name), "$")
	if !isBuiltin {
		index, ok := w.varIndex(a, name)
		if !ok {
			return 0, false
		}
		return a.vars[index], true
	}
	v := allBuiltinVariables()[builtin]
	if v.Get == nil || dialect.Of(&v).ForDrawings {
		return 0, false
	}
	w.scripts.as(a, func() { value = v.Get(w) })
	return value, true
}

// SetVar does what POKE does.
func (w *World) SetVar(a *Actor, name string, value int64) error {
	builtin, isBuiltin := strings.CutPrefix(strings.ToLower(name), "$")
	if !isBuiltin {
		index, ok := w.varIndex(a, name)
		if !ok {
			return a.unknownVar(name)
		}
		a.vars[index] = value
		return nil
	}
	v, exists := allBuiltinVariables()[builtin]
	switch {
	case !exists:
		return compiled.Unknown("built-in variable", builtin, syntax.Names(allBuiltinVariables()))
	case v.Set == nil:
		return fmt.Errorf("cannot write to %s, which can only be read", name)
	}
	w.scripts.as(a, func() { v.Set(w, value) })
	return nil
}

func (w *World) varIndex(a *Actor, name string) (index int, ok bool) {
	symbol, isKnown := w.pack.Symbols.Find(name)
	index, ok = a.kind.Vars[compiled.Symbol(symbol)]
	if isKnown && ok {
		return index, true
	}
	// A library's VAR has a symbol for its bare name only if a script writes that.
	isNamed := func(full string) bool { return strings.EqualFold(compiled.BareName(full), name) }
	index = slices.IndexFunc(a.kind.Script.Vars(), isNamed)
	return index, index >= 0
}

// Const returns a CONST of the rules, or the number of a row that is named as "table.row".
func (w *World) Const(name string) (value int64, ok bool) {
	meaning, found := w.pack.Rules.Shared.Names[sharedKey(name)]
	if !found || meaning.IsArray {
		return 0, false
	}
	return meaning.Value, true
}

// FindArray returns the index of an array or of a column, for Array, and whether there is one.
func (w *World) FindArray(name string) (index int, ok bool) {
	meaning := w.pack.Rules.Shared.Names[sharedKey(name)]
	return int(meaning.Value), meaning.IsArray
}

func sharedKey(name string) string { return strings.TrimPrefix(strings.ToLower(name), "$") }

// SetArray makes an array or a column a copy of values.
func (w *World) SetArray(name string, values []int64) error {
	index, ok := w.FindArray(name)
	if !ok {
		return w.unknownArray(name)
	}
	return w.arrays.contents.Set(index, values)
}

// SetElement sets one element of an array or of a column.
func (w *World) SetElement(name string, element int, value int64) error {
	index, ok := w.FindArray(name)
	if !ok {
		return w.unknownArray(name)
	}
	return w.arrays.contents.SetElement(index, element, value)
}

func (w *World) unknownArray(name string) error {
	shared := w.pack.Rules.Shared.Names
	known := slices.DeleteFunc(syntax.Names(shared), func(name string) bool { return !shared[name].IsArray })
	return compiled.Unknown("array or column", sharedKey(name), known)
}

// TileName returns a cell's tile as TILE would be given it: "wall", "solid" or "solid ice".
func (w *World) TileName(x, y int) string {
	rules := &w.pack.Rules
	tile := w.space.Tiles.At(x, y)
	shape, material := level.ShapeNames()[tile.Shape], rules.Materials.Names[tile.Material]
	switch {
	case rules.Tiles.Kind(tile.Material).Declared && rules.Tiles.Tile(tile.Material) == tile:
		return material
	case tile.Material == 0:
		return shape
	}
	return shape + " " + material
}

// SetTiles does what TILE does, with a name such as TileName returns.
func (w *World) SetTiles(area grid.Rect, name string) error {
	rules := &w.pack.Rules
	first, materialName, hasMaterial := strings.Cut(strings.ToLower(name), " ")
	choice, found := rules.FindTile(first)
	if !found {
		flatShapes := level.ShapeNames()[:level.Rise]
		return compiled.Unknown("tile or flat shape", first, append(rules.TileNames(), flatShapes...))
	}
	tile := rules.TileOf(choice)
	if hasMaterial {
		material, err := rules.Materials.Lookup("material", materialName)
		if err != nil {
			return err
		}
		tile.Material = uint8(material)
	}
	changeTiles(w, area.Intersect(grid.Rect{Max: w.space.Size}), tile)
	return nil
}

// Send does what SEND does in a script of from's. A signal that the pack never names does nothing.
func (w *World) Send(from, to *Actor, name string) {
	symbol, isKnown := w.pack.Symbols.Find(name)
	if isKnown {
		w.messages.send(signal(from, to, int64(symbol)))
	}
}

// Shout does what SHOUT does with no range, in a script of from's.
func (w *World) Shout(from *Actor, name string) {
	symbol, isKnown := w.pack.Symbols.Find(name)
	if isKnown {
		w.shout(from, int64(symbol), grid.Int(maxRange))
	}
}

// Random returns the generator that RND draws on at present: the level's own while a level is generated.
func (w *World) Random() *random.Generator { return (*random.Generator)(&w.random) }

package compile

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// A VAR of a library is called "path:name". Other actors and levels can also give it its bare name,
// unless the behaviour has a VAR of that name itself, or an earlier library has.

// findVar returns the index of one of a kind's VARs, and whether it has one of that name.
func (c *compiler) findVar(kind *compiled.Kind, name string) (int, bool) {
	index, isOwn := kind.Vars[c.symbol(name)]
	if isOwn || kind.Script == nil {
		return index, isOwn
	}
	isNamed := func(full string) bool { return strings.EqualFold(compiled.BareName(full), name) }
	index = slices.IndexFunc(kind.Script.Vars(), isNamed)
	return max(index, 0), index >= 0
}

// linkLibraryVars lets PEEK, POKE and HAS find the VARs of libraries. It comes after every script,
// since it must add no symbol.
func (c *compiler) linkLibraryVars() {
	for _, kind := range c.Kinds.Items {
		if kind.Script == nil {
			continue
		}
		for i, full := range kind.Script.Vars() {
			symbol, isWritten := c.Symbols.Find(compiled.BareName(full))
			_, isTaken := kind.Vars[compiled.Symbol(symbol)]
			if isWritten && !isTaken {
				kind.Vars[compiled.Symbol(symbol)] = i
			}
		}
	}
}

package compile

import (
	"fmt"
	"maps"
	"slices"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/format/dialect"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// This file is about names as values, which scripts write as @name.

// addName makes a name, in lower case, known to Pack.NameOf, and returns its value.
func (c *compiler) addName(name string) int64 {
	value := compiled.NameValue(name)
	c.Names[value] = name
	return value
}

// nameValue is addName for a name that an author has written, which checkNameValues will look for.
func (c *compiler) nameValue(name syntax.Name) int64 {
	c.writtenNames = append(c.writtenNames, name)
	return c.addName(name.Text)
}

// checkNameValues makes the names of all the pack's things known. A written name that is none of
// them can only be a key of the catalogue, and is left for the checker to look for there.
func (c *compiler) checkNameValues() {
	things := slices.Concat(c.Kinds.Names, c.LevelTable.Names, c.Talks.Names, c.Symbols.Names, c.Sounds,
		c.Rules.Menus.Names, c.Rules.Materials.Names, c.Rules.Swaps.Names, c.Rules.Bindings.Names(),
		slices.Collect(maps.Keys(c.Sprites)))
	things = append(things, flatShapeNames()...)
	things = append(things, c.rowKeys()...)
	for _, kind := range c.Kinds.Items {
		things = append(things, kind.States.Names...)
	}
	if len(c.writtenNames) > 0 {
		things = append(things, c.animNames()...)
	}
	isThing := map[string]bool{}
	for _, name := range things {
		c.addName(name)
		isThing[name] = true
	}
	for _, name := range c.writtenNames {
		if !isThing[name.Text] {
			c.textKey(name)
		}
	}
}

// orNameValue lets an operand also be a name value that the script works out. find gives the
// operand's number for a name, and is called as the game runs, so it must not use the compiler.
// A word that find knows is a name whatever it starts with, since a file can be called $coin.
func (c *compiler) orNameValue(o duhasm.Operand, what string, find func(name string) (int, bool)) duhasm.Operand {
	isName := func(word string) bool {
		_, found := find(word)
		return found
	}
	return computed(o, c.converter(what, find), isName)
}

// computed returns a copy of a Name that can also be a number, as dialect.Operand describes.
func computed(o duhasm.Operand, convert func(int64) (int64, error), isName func(string) bool) duhasm.Operand {
	*dialect.Of(&o) = dialect.Operand{Convert: convert, IsName: isName}
	return o
}

// converter returns a function that gives what find does for the name that a name value stands for.
func (c *compiler) converter(what string, find func(name string) (int, bool)) func(int64) (int64, error) {
	pack := c.Pack
	return func(value int64) (int64, error) {
		name, isName := pack.NameOf(value)
		if !isName {
			return 0, fmt.Errorf("%d is a number, where the %s's name is needed; write one as @name", value, what)
		}
		number, found := find(name)
		if !found {
			return 0, fmt.Errorf("no %s %s", what, syntax.Quote(name))
		}
		return int64(number), nil
	}
}

// nameChecker is converter for an operand whose number is the name value itself.
func (c *compiler) nameChecker(what string, exists func(name string) bool) func(int64) (int64, error) {
	check := c.converter(what, func(name string) (int, bool) { return 0, exists(name) })
	return func(value int64) (int64, error) {
		_, err := check(value)
		return value, err
	}
}

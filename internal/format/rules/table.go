// Package rules is the grammar of game.rules, which declares what all of a pack's levels share.
// docs/rules.md teaches it. Its statements refer to the rest of a pack, so their meanings are in
// package compile.
package rules

import (
	"math"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// Table is the grammar.
var Table = &syntax.Table{
	Kind:    "rules",
	Version: 1,
	Rules: slices.Concat(
		worldRules(),
		stateRules(),
		screenRules(),
		turnRules(),
		boardRules(),
		styleRules(),
		syntax.DeclarationRules(),
	),
}

// variableName returns the type of a name that scripts will know as a $variable.
func variableName(what string) syntax.Type {
	return syntax.Word("NAME", what).Checked(func(name string) *syntax.Diagnostic {
		others := strings.TrimLeft(strings.ToLower(name), "abcdefghijklmnopqrstuvwxyz0123456789_")
		if others != "" || syntax.IsNumber(name) {
			return syntax.Invalid("%s must be a letter or _, then letters, digits and _", what)
		}
		return nil
	})
}

func counter() syntax.Field { return syntax.Arg("counter", syntax.Word("COUNTER", "a counter")) }

func worldRules() []syntax.Rule {
	start := syntax.Int("START", "a starting value", -math.MaxInt32, math.MaxInt32)
	least := syntax.Int("N", "the least", -math.MaxInt32, 0)
	from, to := syntax.Color(), syntax.Color()
	from.Label, to.Label = "FROM", "TO"
	return []syntax.Rule{
		{
			Word: "counter",
			Help: "A whole number that every script shares",
			Fields: []syntax.Field{
				syntax.Arg("name", variableName("a counter's name")),
				syntax.Arg("start", start).OnlyIf(syntax.IsNumber),
				syntax.Option("min", "The least that it can be", least).Or("0"),
				syntax.Option("max", "The most that it can be", syntax.Int("N", "the most", 1, math.MaxInt32)),
			},
		},
		{
			Word: "on",
			Help: "Runs whenever the event happens",
			Fields: []syntax.Field{
				syntax.Switch("event", "EVENT", "an event", events()...),
				syntax.Guard(),
				syntax.Do().Needed("write a colon and an instruction after the event"),
			},
		},
		syntax.EveryRule("[Runs](living.md) each time that long has passed in the game"),
		{
			Word: "action",
			Help: "Something that the player can press, and [the keys](input.md#keys) that do it, or `none`",
			Fields: []syntax.Field{
				syntax.Arg("name", variableName("an action's name")),
				syntax.Arg("keys", syntax.Word("KEY", "a key")).AndMore(syntax.AnyWord),
			},
		},
		{
			Word:   "material",
			Help:   "What a tile or water is made of",
			Fields: slices.Insert(materialOptions(), 0, syntax.Arg("name", syntax.Word("NAME", "the material's name"))),
		},
		tileRule(),
		{
			Word: "swap",
			Help: "A palette swap, which replaces colours in a sprite",
			Fields: []syntax.Field{
				syntax.Arg("name", syntax.Word("NAME", "the swap's name")),
				syntax.Arg("colours", from, to).AndMore(syntax.AnyWord),
			},
		},
	}
}

func events() []syntax.Case {
	return []syntax.Case{
		{Word: "zero", Help: "The counter falls to zero", Fields: []syntax.Field{counter()}},
		{Word: "act", Help: "A [turn](turns.md) has passed"},
		{Word: "start", Help: "A new game [starts](living.md)"},
		{Word: "enter", Help: "The hero enters any level, or respawns"},
	}
}

func screenRules() []syntax.Rule {
	key := syntax.Arg("key", syntax.CatalogKey())
	list := syntax.Arg("list", syntax.Word("LIST", "a list"))
	sprite := syntax.Arg("sprite", syntax.Word("SPRITE", "a sprite"))
	anim := syntax.Option("anim", "Its animation", syntax.Word("ANIM", "an animation"))
	shown := syntax.Switch("what", "WHAT", "something to show",
		syntax.Case{
			Word:   "text",
			Help:   "A catalogue string, in which `{lives}` is that counter",
			Fields: []syntax.Field{key},
		},
		syntax.Case{Word: "sprite", Help: "A sprite", Fields: []syntax.Field{sprite, anim}},
		syntax.Case{
			Word:   "bar",
			Help:   "The sprite's animation `full` for each unit, and `empty` up to the counter's `max`",
			Fields: []syntax.Field{counter(), sprite},
		},
		syntax.Case{
			Word: "moves",
			Help: "What the hero can do now, with the keys: its transitions that have `as`, and a door or console",
		},
		syntax.Case{Word: "list", Help: "The items that the hero has", Fields: []syntax.Field{list}},
	)
	return []syntax.Rule{
		{
			Word: "hud",
			Help: "Shows something over the level",
			Fields: []syntax.Field{
				syntax.Cell("at"),
				shown,
				syntax.Option("color", "The colour of its text", syntax.Color()).Or("ffffff"),
				syntax.Guard(),
			},
		},
		{
			Word: "draw",
			Help: "A [script that draws](drawing.md) in every frame",
			Fields: []syntax.Field{
				syntax.Switch("where", "WHERE", "where to draw",
					syntax.Case{Word: "screen", Help: "Over the level and unlit, in cells of the view"},
					art.DrawingInWorld()),
				syntax.Guard(),
				art.DrawingCode(),
			},
		},
		{
			Word:   "list",
			Help:   "Starts a list of items",
			Fields: []syntax.Field{syntax.Arg("name", syntax.Word("NAME", "the list's name"))},
		},
		{
			Word: "item",
			Help: "Shows as the string `item.COUNTER` while the counter is above zero. " +
				"In a menu, choosing it runs the action",
			Fields: []syntax.Field{counter(), syntax.Guard(), syntax.Do()},
		},
		{
			Word: "menu",
			Help: "Starts a menu with the title KEY, which `MENU NAME` opens. The world waits while it is open",
			Fields: []syntax.Field{
				syntax.Arg("name", syntax.Word("NAME", "the menu's name")),
				key,
				syntax.Option("on", "An action that opens it too", syntax.Word("ACTION", "an action")),
				syntax.Option("stay", "It stays open after a choice, with fresh rows, until `CLOSE` or Esc"),
			},
		},
		{Word: "text", Help: "A line of the menu", Fields: []syntax.Field{key, syntax.Guard()}},
		{
			Word: "choice",
			Help: "A choice, which closes the menu unless that stays. It is greyed while its guard fails",
			Fields: []syntax.Field{
				key,
				syntax.Guard(),
				syntax.Do().Needed("a choice needs a colon and something to do"),
			},
		},
		{Word: "items", Help: "The list's items, as lines of the menu", Fields: []syntax.Field{list}},
		{
			Word:   "rows",
			Help:   "Choices that [a script makes](drawing.md#menus), with `ROW`",
			Fields: []syntax.Field{syntax.Guard(), art.DrawingCode()},
		},
		{
			Word:   "chosen",
			Help:   "What choosing one of the rows above does. `$choice` is its value",
			Fields: []syntax.Field{syntax.Do().Needed(`write a colon and an instruction after "chosen"`)},
		},
		{
			Word:   "detail",
			Help:   "What shows under the menu, by `SAY`, while one of the rows above is lit",
			Fields: []syntax.Field{art.DrawingCode()},
		},
		{Word: "messages", Help: "The whole log, as lines of the menu"},
	}
}

// Package scenario is the grammar of a .playtest file, which holds an author's tests of a game.
// docs/playtests.md teaches it. Its statements refer to a pack, so their meanings are in package trial.
package scenario

import (
	"math"
	"path"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// Where a pack keeps its tests.
const (
	Folder    = "tests"
	Extension = ".playtest"
)

// IsTest reports whether a path inside a pack, with slashes, is that of a file of tests.
func IsTest(inside string) bool {
	inside = strings.ToLower(inside)
	isHidden := strings.Contains(inside, "/.")
	return strings.HasPrefix(inside, Folder+"/") && path.Ext(inside) == Extension && !isHidden
}

// MaxTicks is the longest that one test can play for.
const MaxTicks = 60 * 60 * grid.TickRate

// MaxSize is the largest screen of a test.
var MaxSize = grid.Pt(500, 200)

// Table is the grammar.
var Table = &syntax.Table{
	Kind:    "playtest",
	Version: 1,
	Rules:   slices.Concat(startRules(), stepRules(), expectationRules()),
}

func rule(word, help string, fields ...syntax.Field) syntax.Rule {
	return syntax.Rule{Word: word, Help: help, Fields: fields}
}

// withFacts returns a rule that also takes the options which make up a condition.
func withFacts(word, help string, fields ...syntax.Field) syntax.Rule {
	return rule(word, help, append(fields, facts()...)...)
}

func startRules() []syntax.Rule {
	size := syntax.Arg("size", syntax.Size("WxH", MaxSize)).Or("80x24")
	return []syntax.Rule{
		rule("test", "Starts a test. The lines before the first one are the start of each",
			syntax.Arg("name", syntax.Quoted("NAME", "the test's name"))),
		rule("level", "The level that the game starts in", syntax.Arg("level", levelType)),
		rule("seed", "The seed of the random numbers", syntax.Arg("seed", syntax.Int("N", "a seed", 0, math.MaxInt))),
		rule("lang", "The language of the screen", syntax.Arg("lang", syntax.Word("TAG", "a language"))),
		rule("size", "The columns and rows of the screen", size),
	}
}

func stepRules() []syntax.Rule {
	isFor := func(word string) bool { return word == "for" }
	isTime := func(word string) bool { return isFor(word) || syntax.IsNumber(word) }
	isAction := func(word string) bool { return !isTime(word) && word != "until" && word != "times" }
	actions := syntax.Arg("actions", syntax.Word("ACTION", "an action")).AndMore(isAction)
	forWord := syntax.Choice("for", `the word "for"`, "for").OnlyIf(isFor)
	length := syntax.Arg("time", forWord, syntax.Duration("a time")).OnlyIf(isTime)
	until := syntax.Option("until", "Goes on until the condition after it holds, and fails if it does not in time")
	within := syntax.Option("within", "The time that `until` has", syntax.Duration("a time")).Or("30s")
	times := syntax.Option("times", "Does it again and again", syntax.Int("N", "a count", 1, 10_000)).Or("1")
	return []syntax.Rule{
		rule("replay", "Plays a recording to its end. Its path starts from the test's folder",
			syntax.Arg("file", syntax.Word("FILE", "a replay's file")),
			syntax.Option("exact", "Also fails where the game differs at all from the one that was recorded")),
		withFacts("hold", "Holds actions for a time, or until something is so", actions, length, until, within),
		withFacts("wait", "Lets time pass, or waits until something is so", length, until, within),
		rule("tap", "Holds actions for one tick, and lets them go for one", actions, times),
		rule("key", "Presses a key such as `Enter`, `i` or `Ctrl+r` for one tick, and lets it go for one",
			syntax.Arg("key", syntax.Word("KEYNAME", "a key")), times),
		rule("type", "Presses the key of each character in turn", syntax.Arg("text", textType)),
		rule("point", "Moves the mouse to a cell of the screen, which takes a tick", syntax.Cell("at")),
		rule("click", "Points, holds the left button for one tick, and lets it go for one",
			syntax.Cell("at"), syntax.Option("right", "Uses the right button")),
		rule("set", "Gives a counter a value", syntax.Arg("counter", counterType), syntax.Arg("value", valueType)),
		rule("put", "Moves the hero to a place in its level", syntax.Arg("at", syntax.Position())),
	}
}

func expectationRules() []syntax.Rule {
	tick := []syntax.Type{syntax.Choice("tick", `the word "tick"`, "tick"), syntax.Int("N", "a tick", 0, MaxTicks)}
	from := syntax.Option("from", "The first tick that counts", tick...)
	until := syntax.Option("until", "The last tick that counts. The test plays at least that far", tick...)
	screen := rule("screen", "The rows below it are what the screen shows now. `halfcell test --update` writes them",
		syntax.Option("at", "Looks after that many ticks, wherever the line stands", tick...),
		syntax.Option("area", "Looks only at a part, given by its top left and its size",
			syntax.Int("X Y", "a column or a row", 0, MaxSize.X), syntax.Size("WxH", MaxSize)))
	screen.Below = syntax.Rows
	return []syntax.Rule{
		withFacts("expect", "The condition holds now"),
		withFacts("at", "The condition holds after exactly that many ticks", syntax.Arg("tick", tick...)),
		withFacts("by", "The condition holds on that tick or on an earlier one", syntax.Arg("tick", tick...)),
		withFacts("always", "The condition holds on every tick of the test", from, until),
		withFacts("never", "The condition holds on no tick of the test", from, until),
		screen,
	}
}

var (
	levelType   = syntax.Word("LEVEL", "a level")
	counterType = syntax.Word("COUNTER", "a counter")
	textType    = syntax.Quoted("TEXT", "a text")
	// valueType is a whole number, or a $constant or a @name as a script writes it.
	valueType = syntax.Word("VALUE", "a value")
)

// facts returns the options that a condition is made of.
func facts() []syntax.Field {
	is := syntax.Choice("is", `the word "is"`, "is")
	compares := syntax.Choice("IS", "a comparison", "is", "==", "!=", "<", "<=", ">", ">=")
	actor := syntax.Word("ACTOR", "an actor")
	state := syntax.Word("STATE", "a state")
	all := []syntax.Field{
		syntax.Option("counter", "A counter's value", counterType, compares, valueType),
		syntax.Option("array", "An element of an array, or of a table's column",
			syntax.Word("ARRAY", "an array"), valueType, compares, valueType),
		syntax.Option("level", "The level that the hero is in", is, levelType),
		syntax.Option("state", "The hero's state", is, state),
		syntax.Option("x", "The hero's column in the level, as `$x` has it", compares, valueType),
		syntax.Option("y", "The hero's row in the level, as `$y` has it", compares, valueType),
		syntax.Option("var", "One of the hero's VARs, or a `$variable` such as `$grounded`",
			syntax.Word("VAR", "a variable"), compares, valueType),
		syntax.Option("count", "How many actors of a behaviour the level has", actor, compares, valueType),
		syntax.Option("actor", "Some actor of a behaviour is in that state", actor, is, state),
		syntax.Option("text", "A row of the screen has that text", textType),
		syntax.Option("ended", "The game has come to an ending"),
		syntax.Option("not", "Turns round the fact after it"),
		syntax.Option("and", "Stands between two facts"),
	}
	for i := range all {
		all[i] = all[i].Repeated()
	}
	return all
}

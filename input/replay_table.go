package input

import (
	"math"
	"strconv"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// maxTick leaves room in 32 bits for the number of ticks, which is one more than the last.
const maxTick = math.MaxInt32 - 1

// maxViewSide is in cells. A game may allocate by the size of its view.
const maxViewSide = 1000

// replayTable is the grammar of a replay. A line starts with a setting, or else with a tick.
var replayTable = &syntax.Table{
	Kind:    "replay",
	Version: 1,
	Rules: settingRules(
		syntax.Option("seed", "The seed of the game's random numbers", unsigned("N", "a seed", 10)),
		syntax.Option("level", "The level that the game starts in", syntax.Word("LEVEL", "a level")),
		syntax.Option("lang", "The language that the game starts in", syntax.Word("TAG", "a language")),
		syntax.Option("content", "A hash of the pack that it was recorded with", syntax.Word("HASH", "a hash")),
		syntax.Option("engine", "The version of the simulation that its hashes are from",
			syntax.Int("N", "a version", 1, 1<<30)),
		syntax.Option("start", "The saved game that it starts from", syntax.Text("JSON")),
	),
	// The words after a tick come in any order, and among them are the pack's own actions, which
	// no table can list. They are read one at a time, by the types below.
	Other: &syntax.Rule{
		Help: "The input from a tick on",
		Fields: []syntax.Field{
			syntax.Arg("tick", syntax.Int("TICK", "a tick", 0, maxTick)).OnlyIf(syntax.IsNumber),
		},
	},
}

// The types of the words after a tick.
var (
	anyWord   = syntax.Word("WORD", "a word")
	speedType = syntax.Int("N", "a speed", 0, 100)
	hashType  = unsigned("HEX", "a hash", 16)
	keyType   = syntax.Word("KEY", "a key")
	pasteType = syntax.Text(`"TEXT"`)

	languageType = syntax.Word("TAG", "a language")
	viewSideType = syntax.Int("N", "a side of the view", 1, maxViewSide)

	columnType  = syntax.Int("X", "a column", math.MinInt32, math.MaxInt32)
	rowType     = syntax.Int("Y", "a row", math.MinInt32, math.MaxInt32)
	buttonsType = syntax.Int("N", "a set of buttons", 0, math.MaxUint8)
	wheelType   = syntax.Int("N", "a number of notches", math.MinInt32, math.MaxInt32)
)

// settingRules returns a rule for each setting. Any of the settings can follow it on its line.
func settingRules(settings ...syntax.Field) []syntax.Rule {
	var rules []syntax.Rule
	for _, setting := range settings {
		fields := append([]syntax.Field{syntax.Arg(setting.Name, setting.Types...)}, settings...)
		rules = append(rules, syntax.Rule{Word: setting.Keyword, Help: setting.Help, Fields: fields})
	}
	return rules
}

// unsigned returns the type of a whole number of up to 64 bits, written in a base.
func unsigned(label, what string, base int) syntax.Type {
	return syntax.Word(label, what).Checked(func(word string) *syntax.Diagnostic {
		_, err := strconv.ParseUint(word, base, 64)
		if err != nil {
			return syntax.Invalid("%s is not %s", syntax.Quote(word), what).About(word)
		}
		return nil
	})
}

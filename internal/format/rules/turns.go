package rules

import "github.com/halfcell/halfcell/internal/format/syntax"

// The most columns and rows that the camera's margins can take, both sides together.
const MaxMarginColumns, MaxMarginRows = 60, 16

// turnRules returns the statements that turn-based games have most use for.
func turnRules() []syntax.Rule {
	columns := func(label string) syntax.Type { return syntax.Int(label, "a margin", 0, MaxMarginColumns) }
	rows := func(label string) syntax.Type { return syntax.Int(label, "a margin", 0, MaxMarginRows) }
	return []syntax.Rule{
		{
			Word:   "steps",
			Help:   "In how many directions [paths](sight.md#paths) go. Without this line it is 8",
			Fields: []syntax.Field{syntax.Arg("directions", syntax.Choice("4|8", "a number of directions", "4", "8"))},
		},
		{
			Word: "camera",
			Help: "How the view [follows the hero](turns.md#the-camera)",
			Fields: []syntax.Field{
				syntax.Option("centered", "It keeps the hero near the middle, and does not look ahead"),
				syntax.Option("margin", "The level does not show in these columns and rows at the sides of the view",
					columns("LEFT"), rows("TOP"), columns("RIGHT"), rows("BOTTOM")),
			},
		},
		{
			Word:   "saves",
			Help:   "A save holds [the whole world](turns.md#exact-saves), and not just the way to a checkpoint",
			Fields: []syntax.Field{syntax.Arg("how", syntax.Choice("exact", "a kind of save", "exact"))},
		},
		{
			Word:   "escape",
			Help:   "[Esc taps this action](input.md#backing-out-with-esc) while the hero has an `on tap` for it",
			Fields: []syntax.Field{syntax.Arg("button", syntax.Word("ACTION", "an action"))},
		},
		{
			Word:   "hints",
			Help:   "The game teaches itself, so the engine shows [no hints](input.md#what-a-new-player-is-told)",
			Fields: []syntax.Field{syntax.Arg("which", syntax.Choice("none", "a choice of hints", "none"))},
		},
	}
}

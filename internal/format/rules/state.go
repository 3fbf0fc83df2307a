package rules

import (
	"strings"
	"unicode"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// MaxBudget is the most instructions that the rules can allow one action.
const MaxBudget = 10_000_000

// stateRules returns the rules of what scripts keep from one action to the next, other than counters.
func stateRules() []syntax.Rule {
	return []syntax.Rule{
		{
			Word:  "array",
			Help:  "An [array](state.md#arrays) that every script shares. Its values can go on over indented lines",
			Below: syntax.Indented,
			Fields: []syntax.Field{
				syntax.Arg("name", variableName("an array's name")),
				syntax.Arg("size", syntax.ScriptWord("SIZE", "a size")).OnlyIf(syntax.AnyWord),
				syntax.Clause("values", "=", syntax.Text("VALUES")),
			},
		},
		{
			Word:  "table",
			Help:  "A [table](state.md#tables). Each line indented under it is a name, and a value for each column",
			Below: syntax.Indented,
			Fields: []syntax.Field{
				syntax.Arg("name", variableName("a table's name")),
				syntax.Arg("columns", columnName()).OnlyIf(syntax.AnyWord).AndMore(syntax.AnyWord),
			},
		},
		{
			Word: "budget",
			Help: "The most instructions that one action or guard can run; 10,000 without this line",
			Fields: []syntax.Field{
				syntax.Arg("instructions", syntax.Int("N", "the budget", duhasm.EntryBudget/10, MaxBudget)),
			},
		},
	}
}

func columnName() syntax.Type {
	t := variableName("a column's name")
	t.Label = "COLUMN"
	return t
}

// CheckRowName returns the problem, which has no place yet, if a word cannot name a table's row.
func CheckRowName(word string) *syntax.Diagnostic { return variableName("a row's name").Check(word) }

// Cells cuts a line, from a byte offset on, into the values of an array or a table. Spaces and
// commas part them, except in quotes and parentheses, and one that starts with # or ; starts a comment.
func Cells(line *syntax.Line, from int) []syntax.Name {
	var cells []syntax.Name
	at := line.Span(from, from)
	for {
		rest := strings.TrimLeftFunc(line.Text[from:], partsCells)
		if rest == "" || rest[0] == '#' || rest[0] == ';' {
			return cells
		}
		start := len(line.Text) - len(rest)
		length, _ := syntax.MeasureScriptWord(rest)
		text := rest[:length]
		at.Col = at.EndCol + len([]rune(line.Text[from:start]))
		at.EndCol = at.Col + len([]rune(text))
		cells = append(cells, syntax.Name{Text: text, At: at})
		from = start + len(text)
	}
}

func partsCells(r rune) bool { return r == ',' || unicode.IsSpace(r) }

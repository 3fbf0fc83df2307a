package syntax

import "slices"

// Table is the grammar of one line-based format. The loader, the limits, the editors, the
// checker and the manual all read it, so a statement is spelt out nowhere else.
// A table is never changed once it is in use.
type Table struct {
	// Kind and Version make up the first line, "halfcell KIND VERSION". Version is the newest
	// that can be read. It is 0 for another program's format, which has no such line.
	Kind    string
	Version int
	Rules   []Rule
	// Other, if set, is the rule of each line whose first word is no rule's. Its fields start
	// at that word.
	Other *Rule
}

// Rule is a row of a table: one statement, and what may follow its first word.
type Rule struct {
	Word    string
	Aliases []string // other spellings of the word
	Help    string   // what it means, for the manual; it may have Markdown
	Fields  []Field  // the arguments, then the options, then the clauses
	Below   Below
	Traits  Traits
}

// Below says which of the lines under a statement are a part of it. The lines of an action need
// no mention: they belong to any statement that has a Do field.
type Below uint8

// What can stand below a statement.
const (
	Nothing  Below = iota
	Rows           // rows between bars
	Function       // the lines of a DUHASM function: those indented further, and its END
	Indented       // the lines that are indented further, which Statement.Block yields
)

// Traits is a set of facts about a statement that tools act on, such as that it is a setting.
// Each format defines its own.
type Traits uint16

// Is reports whether the rule has any of the traits. A nil rule has none.
func (r *Rule) Is(traits Traits) bool { return r != nil && r.Traits&traits != 0 }

// clauses returns the rule's last fields, which are its clauses.
func (r *Rule) clauses() []Field {
	first := len(r.Fields)
	for first > 0 && r.Fields[first-1].Role == ClauseRole {
		first--
	}
	return r.Fields[first:]
}

// Rule returns the rule for a statement's first word, or nil.
func (t *Table) Rule(word string) *Rule {
	for i := range t.Rules {
		rule := &t.Rules[i]
		if rule.Word == word || slices.Contains(rule.Aliases, word) {
			return rule
		}
	}
	return nil
}

// Words returns every word that can start a statement, sorted.
func (t *Table) Words() []string {
	var words []string
	for _, rule := range t.Rules {
		words = append(words, rule.Word)
		words = append(words, rule.Aliases...)
	}
	slices.Sort(words)
	return words
}

// WordsOf returns the words of the rules that have any of the traits, in the table's order.
func (t *Table) WordsOf(traits Traits) []string {
	var words []string
	for _, rule := range t.Rules {
		if rule.Is(traits) {
			words = append(words, rule.Word)
		}
	}
	return words
}

// Role says how a field is found in a statement.
type Role uint8

// The roles.
const (
	// An ArgumentRole field is known by its place.
	ArgumentRole Role = iota
	// An OptionRole field starts with its keyword. Options come in any order, and may be left out.
	OptionRole
	// A ClauseRole field starts with its keyword too, but clauses come last and in the table's order.
	ClauseRole
)

// Field is one named part of a statement. Make one with Arg, Option, Clause or Switch.
type Field struct {
	Name    string // what Statement.Get finds it by
	Keyword string // the word that starts an option or a clause
	Role    Role
	Types   []Type // of its words; an option with none is only on or off
	Help    string // what an option means, for the manual
	Default string // the words that it has when it is left out, or ""
	Hint    string // what an editor shows in its empty box, if not the labels of its types
	Repeats bool   // each time that the option is given counts; otherwise the last does

	// IfMissing, when set, makes a clause one that must be there, and is the problem when it is not.
	IfMissing string
	// If, when set, makes an argument optional: it is there if the next word passes the test.
	If WordTest
	// Instead says that an optional argument is not looked for when the one before it is there.
	Instead bool
	// While, when set, has the types read again for as long as the next word passes the test.
	While WordTest
	// Cases are what the word of a Switch can be.
	Cases []Case

	defaults []Token // of Default
}

// Case is one of the words that a Switch takes, with the fields that only it brings.
type Case struct {
	Word   string
	Help   string
	Fields []Field // arguments, which come straight after the word, and then options
}

// Arg returns a field that is known by its place.
func Arg(name string, types ...Type) Field {
	return Field{Name: name, Role: ArgumentRole, Types: types}
}

// Option returns a field that starts with its name.
func Option(name, help string, types ...Type) Field {
	return Field{Name: name, Keyword: name, Role: OptionRole, Help: help, Types: types}
}

// Clause returns a field that starts with a keyword, and comes after the options.
func Clause(name, keyword string, types ...Type) Field {
	return Field{Name: name, Keyword: keyword, Role: ClauseRole, Types: types}
}

// Switch returns an argument of one word, which decides what else the statement takes.
func Switch(name, label, what string, cases ...Case) Field {
	words := make([]string, len(cases))
	for i, c := range cases {
		words[i] = c.Word
	}
	field := Arg(name, Choice(label, what, words...))
	field.Cases = cases
	return field
}

// The names of the fields that hold DUHASM.
const (
	GuardField  = "if"
	ActionField = "action"
)

// Guard returns the clause "if GUARD".
func Guard() Field { return Clause(GuardField, "if", Condition()) }

// Do returns the clause ": ACTION", which goes on over the lines that are indented under it.
func Do() Field { return Clause(ActionField, ":", Type{Kind: ActionKind, Label: "ACTION", count: 1}) }

// Cell returns an argument of a whole column and a whole row.
func Cell(name string) Field {
	column := Int("X", "a column", -MaxCoordinate, MaxCoordinate)
	row := Int("Y", "a row", -MaxCoordinate, MaxCoordinate)
	return Arg(name, column, row)
}

// Or returns the field with a Default, written as an author would write it.
func (f Field) Or(words string) Field {
	f.Default = words
	f.defaults = f.Read(words).Tokens
	return f
}

// Named returns the option under a name other than its keyword.
func (f Field) Named(name string) Field {
	f.Name = name
	return f
}

// Hinted returns the field with a Hint.
func (f Field) Hinted(hint string) Field {
	f.Hint = hint
	return f
}

// Needed returns the clause with IfMissing set.
func (f Field) Needed(ifMissing string) Field {
	f.IfMissing = ifMissing
	return f
}

// Repeated returns the option with Repeats set.
func (f Field) Repeated() Field {
	f.Repeats = true
	return f
}

// OnlyIf returns the argument with If set.
func (f Field) OnlyIf(test WordTest) Field {
	f.If = test
	return f
}

// ElseIf returns the argument with If and Instead set.
func (f Field) ElseIf(test WordTest) Field {
	f.If = test
	f.Instead = true
	return f
}

// AndMore returns the field with While set.
func (f Field) AndMore(test WordTest) Field {
	f.While = test
	return f
}

// Default returns the default of the first field of a statement, which is what holds in a file
// that does not have the statement.
func (t *Table) Default(word string) Value {
	field := &t.Rule(word).Fields[0]
	return Value{Field: field, Tokens: field.defaults}
}

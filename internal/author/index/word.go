package index

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"golang.org/x/text/unicode/norm"
)

// Kind is a sort of thing that has a name. Its value is what the manual calls such a thing.
type Kind string

// The kinds whose names hold in the whole pack.
const (
	Sprite    Kind = "sprite"
	Actor     Kind = "actor" // a behaviour
	Level     Kind = "level"
	Mesh      Kind = "mesh"
	Sound     Kind = "sound" // an effect, a jingle or a song
	Library   Kind = "library"
	Program   Kind = "program" // or a library of programs
	Talk      Kind = "talk"
	Counter   Kind = "counter"
	Action    Kind = "action"
	Array     Kind = "array"
	Table     Kind = "table"
	Material  Kind = "material" // or a kind of tile
	Swap      Kind = "palette swap"
	List      Kind = "list"
	Menu      Kind = "menu"
	Board     Kind = "board"
	Text      Kind = "string" // of the catalogues
	Group     Kind = "group"
	Signal    Kind = "signal"
	ActorName Kind = "named actor"
)

// The kinds whose names hold in one file, which is their scope.
const (
	Animation Kind = "animation"
	Box       Kind = "box"
	Point     Kind = "point"
	Layer     Kind = "layer"
	State     Kind = "state" // or a shared set of lines
	Costume   Kind = "costume"
	Place     Kind = "place" // or a zone
	Voice     Kind = "voice"
	Pattern   Kind = "pattern"
	Test      Kind = "test"
	Variable  Kind = "variable" // a VAR, or a global array
	Constant  Kind = "constant"
	Function  Kind = "function"
)

// The kinds whose scope is a table, and the one whose scope is a function or an action.
const (
	Column Kind = "column"
	Row    Kind = "row"
	Local  Kind = "local variable"
)

var ofOneFile = []Kind{
	Animation, Box, Point, Layer, State, Costume, Place, Voice, Pattern, Test, Variable, Constant, Function,
}

// fold returns the form in which names of the kind are compared.
func (k Kind) fold(name string) string {
	name = norm.NFC.String(name)
	if k == Text || k == Library || k == Program || k == Test {
		return name
	}
	return strings.ToLower(name)
}

// Symbol is one thing that has a name.
type Symbol struct {
	Kind Kind
	// Scope is the key of the file or the name of the table that it belongs to, or a stand-in for its
	// function. It is "" for a thing of the whole pack.
	Scope string
	Name  string // in lower case, unless the kind tells the cases apart
}

// String returns such words as `the sprite "lamp"`.
func (s Symbol) String() string { return "the " + string(s.Kind) + " " + syntax.Quote(s.Name) }

func compareSymbols(a, b Symbol) int {
	return slices.Compare([]string{a.Name, string(a.Kind), a.Scope}, []string{b.Name, string(b.Kind), b.Scope})
}

// Class is the part that a word plays in its line.
type Class uint8

// The classes. Art has no words.
const (
	NameClass Class = iota
	CommentClass
	KeywordClass     // it starts a statement, a clause or a block
	OptionClass      // the keyword of an option
	InstructionClass // of DUHASM
	ValueClass       // one of the engine's own words, such as an event or a note
	NumberClass
	ColorClass // six hex digits, after any "#" or "0x"
	StringClass
	OperatorClass
	UnreadClass // the rest of a line, after a mistake that keeps it from being understood
)

// Word is a piece of one line of a file. It never changes once its file has been read.
type Word struct {
	// At and Text are the name alone, without any Sign before it or quotes round it. A word that is not
	// written, such as the name that a sprite has from its file, has an At of no length.
	At    syntax.Span
	Text  string
	Sign  string // "$", "@", `"`, `@"` or ""
	Class Class

	Wants   []Kind // what it can stand for, the likeliest first; nil unless it is a name
	Defines bool   // it gives a thing its name
	End     int    // the last line of what it defines
	// IsImplied says that the engine makes the name from another, as it does the key of an item's string.
	IsImplied bool

	file    *file
	name    string // what is looked up, if that is not Text
	suffix  string // an extension that follows the name
	owner   *Word  // names the thing that it is a part of, such as an animation's sprite
	routine string // the scope of the locals around it
	callee  *Word  // the instruction that it is an argument of, which a function of that name would replace
	column  *column

	isAnywhere bool   // it can be a part of any owner
	isLoose    bool   // it is a value, and stands for whatever of that name a script may use it as
	spelling   string // the line that would say outright what an implied word implies; %s is the name
}

// column is the @names in one column of a table, which mostly stand for things of one kind.
type column struct{ names []*Word }

// IsWritten reports whether the word is in the text of its file.
func (w *Word) IsWritten() bool { return w.At.EndCol > w.At.Col }

// Whole returns the place of the word with its sign and its quotes.
func (w *Word) Whole() syntax.Span {
	whole := w.At
	whole.Col -= len(w.Sign)
	whole.EndCol += len(w.suffix)
	if strings.HasSuffix(w.Sign, `"`) {
		whole.EndCol++
	}
	return whole
}

// symbol returns what a word that Defines gives a name to.
func (w *Word) symbol() Symbol {
	kind := w.Wants[0]
	s := Symbol{Kind: kind, Name: w.nameAs(kind)}
	switch {
	case kind == Local:
		s.Scope = w.routine
	case kind == Column || kind == Row:
		s.Scope = w.owner.nameAs(Table)
	case slices.Contains(ofOneFile, kind):
		s.Scope = w.file.key
	}
	return s
}

// nameAs returns the name that a thing of some kind must have for the word to stand for it.
func (w *Word) nameAs(kind Kind) string {
	if w.name != "" {
		return kind.fold(w.name)
	}
	return kind.fold(w.Text)
}

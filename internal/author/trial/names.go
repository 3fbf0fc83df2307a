package trial

import (
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/sim"
)

// names finds what the words of a test refer to. A method gives its word a problem if there is no such
// thing, and returns a harmless value.
type names struct {
	pack *pack.Pack // nil if it does not load, and then any name will do
}

// hasWorld reports whether the pack is known to be played in a sim.World. A game written in Go has
// none, and its counters, levels and states are whatever it reports as it runs.
func (n names) hasWorld() bool { return n.pack != nil && !n.pack.Go }

// needWorld refuses a statement or an option that a game written in Go cannot have.
func (n names) needWorld(at syntax.Value, word string) {
	if n.pack != nil && n.pack.Go {
		at.Fail(syntax.WrongKind, "a test of a game that is written in Go cannot have %s", syntax.Quote(word))
	}
}

// among returns a word in lower case. It must be in a list of things that are called what.
func among[T any](list *compiled.NamedList[T], what string, word syntax.Value) string {
	name := word.Name().Text
	_, exists := list.Find(name)
	if !exists {
		failUnknown(word, what, name, list.Names)
	}
	return strings.ToLower(name)
}

func failUnknown(word syntax.Value, what, name string, known []string) {
	word.Report(syntax.Name{Text: name, At: word.Span()}.Unknown(what, known))
}

func (n names) levelName(word syntax.Value) string {
	if !n.hasWorld() {
		return word.Word()
	}
	return among(&n.pack.Compiled.LevelTable, "level", word)
}

func (n names) counter(word syntax.Value) string {
	if !n.hasWorld() {
		return word.Word()
	}
	return among(&n.pack.Compiled.Rules.Counters, "counter", word)
}

// kind returns nil for a behaviour that is not known.
func (n names) kind(word syntax.Value) *compiled.Kind {
	if !n.hasWorld() {
		return nil
	}
	kinds := &n.pack.Compiled.Kinds
	index, exists := kinds.Find(among(kinds, "actor", word))
	if !exists {
		return nil
	}
	return kinds.Items[index]
}

// hero returns the hero's behaviour, or nil if that is not known.
func (n names) hero() *compiled.Kind {
	if !n.hasWorld() {
		return nil
	}
	return n.pack.Compiled.Kinds.Items[n.pack.Compiled.Hero]
}

// stateOf returns the name of a state of a behaviour, which may be nil.
func stateOf(kind *compiled.Kind, word syntax.Value) string {
	if kind == nil {
		return word.Word()
	}
	return among(&kind.States, "state", word)
}

// variable returns the name of one of the hero's VARs, or of a built-in $variable.
func (n names) variable(word syntax.Value) string {
	name := strings.ToLower(word.Word())
	builtIn, hasSign := strings.CutPrefix(name, "$")
	if !n.hasWorld() || hasSign && (sim.Extensions{}).HasVariable(builtIn) {
		return name
	}
	var vars compiled.NamedList[struct{}]
	for _, known := range n.hero().Script.Vars() {
		vars.Add(known, struct{}{})
	}
	return among(&vars, "variable", word)
}

// shared returns what a name of the rules stands for, which must be an array or else a constant.
func (n names) shared(word syntax.Value, wantsArray bool, what string) int64 {
	if !n.hasWorld() {
		return 0
	}
	all := n.pack.Compiled.Rules.Shared.Names
	name, hasSign := strings.CutPrefix(word.Word(), "$")
	meaning, exists := all[strings.ToLower(name)]
	if exists && meaning.IsArray == wantsArray {
		return meaning.Value
	}
	var known []string
	for other, meaning := range all {
		if meaning.IsArray == wantsArray && hasSign {
			known = append(known, "$"+other)
		} else if meaning.IsArray == wantsArray {
			known = append(known, other)
		}
	}
	failUnknown(word, what, word.Word(), known)
	return 0
}

// value returns what a whole number, a $constant or a @name stands for.
func (n names) value(word syntax.Value) int64 {
	text := word.Word()
	switch {
	case strings.HasPrefix(text, "$"):
		n.needWorld(word, text)
		return n.shared(word, false, "row or constant")
	case strings.HasPrefix(text, "@"):
		return n.nameValue(word)
	}
	number, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		word.Fail(syntax.BadValue, "%s is not a whole number, a $constant or a @name", syntax.Quote(text))
	}
	return number
}

func (n names) nameValue(word syntax.Value) int64 {
	value := compiled.NameValue(strings.ToLower(word.Word()[1:]))
	if n.hasWorld() && n.pack.Compiled.Names[value] == "" {
		var known []string
		for _, name := range n.pack.Compiled.Names {
			known = append(known, "@"+name)
		}
		failUnknown(word, "name", word.Word(), known)
	}
	return value
}

// actions returns the set of the actions that the words of a field name.
func (n names) actions(words syntax.Value) input.Actions {
	var set input.Actions
	if n.pack == nil {
		return set
	}
	known := player.ActionNames(n.pack)
	for word := range words.Each(1) {
		set |= input.SetOf(input.Action(word.Among("an action", known)))
	}
	return set
}

func (n names) language(word syntax.Value) string {
	if n.pack == nil || !word.Valid() {
		return ""
	}
	_, err := n.pack.Catalog.Choose(word.Word(), nil)
	if err != nil {
		word.Report(syntax.DiagnosticOf(err).At(word.Span()))
	}
	return word.Word()
}

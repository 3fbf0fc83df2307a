package compile

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/controls/binding"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// This file has the meaning of the rules' "action".

// noKeys stands in place of the keys of an action that no key does.
const noKeys = "none"

func (r *rulesReader) action(st *syntax.Statement) {
	standard := r.standardAction(st)
	if standard >= 0 {
		r.Rules.Bindings[standard].Keys = r.readKeys(st)
		return
	}
	action := input.Binding{Name: r.variableName(st), Keys: r.readKeys(st)}
	if len(r.Rules.Bindings) == input.MaxActions {
		st.FailLine(syntax.OverLimit, "past the limit of %d actions", input.MaxActions)
		return
	}
	r.Rules.Bindings = append(r.Rules.Bindings, action)
}

// standardAction returns the standard action that a statement is the first to give keys to, or -1.
func (r *rulesReader) standardAction(st *syntax.Statement) int {
	name := strings.ToLower(st.Get("name").Word())
	index := slices.Index(input.DefaultBindings().Names(), name)
	if index < 0 || r.rebound.Has(input.Action(index)) {
		return -1
	}
	r.rebound |= input.SetOf(input.Action(index))
	return index
}

// readKeys returns the keys of an action. Capitals among them are settled once the whole file is
// read, because what one means depends on the keys of the other actions.
func (r *rulesReader) readKeys(st *syntax.Statement) []input.Key {
	words := slices.Collect(st.Get("keys").Each(1))
	if len(words) == 1 && strings.EqualFold(words[0].Word(), noKeys) {
		return nil
	}
	keys := make([]input.Key, len(words))
	for i, word := range words {
		keys[i] = r.readKey(st, word)
		r.keyNames = append(r.keyNames, word.Word())
	}
	r.later(st, func() {
		for i, word := range words {
			keys[i], _ = binding.ParseKey(word.Word(), r.keyNames)
		}
	})
	return keys
}

func (r *rulesReader) readKey(st *syntax.Statement, word syntax.Value) input.Key {
	key, err := binding.ParseKey(word.Word(), nil)
	if err != nil {
		problem := syntax.DiagnosticOf(err).At(word.Span())
		st.Report(problem.Offer(problem.Subject, slices.DeleteFunc(problem.Choices, isEngineKey)))
	}
	r.warnOfEngineKey(key, word.Name())
	return key
}

func isEngineKey(name string) bool {
	key, _ := input.ParseKey(name)
	_, isOwn := binding.EngineUse(key)
	return isOwn
}

// warnOfEngineKey finds a key that the engine takes before any action can have it.
func (r *rulesReader) warnOfEngineKey(key input.Key, name syntax.Name) {
	use, isOwn := binding.EngineUse(key)
	if isOwn {
		r.warn(syntax.Unused, name, "%s is the engine's own key, and "+use).Advise("choose another for this action")
	}
}

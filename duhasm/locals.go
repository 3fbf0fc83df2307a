package duhasm

import (
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// declareLocal gives a name a register. It counts as written and read, so that it draws no report.
func (f *function) declareLocal(name word, isArray bool) *symbol {
	r := f.newRegister(name.key())
	s := &symbol{word: name, kind: localNumber, value: registerValue(r), written: true, read: true}
	if isArray {
		s.kind = fixedSymbol
		s.value.kind = localArray
		f.routine.arrays = append(f.routine.arrays, r)
	}
	f.define(f.locals, s)
	f.localsInOrder = append(f.localsInOrder, s)
	return s
}

// declareLocals finds the LOCAL, ARR and DATA lines, which hold for the whole routine.
func (f *function) declareLocals(block []*statement) {
	walk(block, func(s *statement) {
		switch s.name {
		case "LOCAL":
			for _, name := range s.words {
				local := f.declareLocal(name, false)
				local.read = false
			}
		case "ARR", "DATA":
			array := f.declareLocal(s.words[0], true)
			f.ownArrays = append(f.ownArrays, register(array.value.n))
		}
	})
}

// lookup finds a name. One that is not known becomes a local number.
func (f *function) lookup(name word) *symbol {
	key := name.key()
	if local, ok := f.locals[key]; ok {
		return local
	}
	if global, ok := f.module.symbols[key]; ok {
		f.settle(global, name)
		f.checkVarExists(global, name)
		return global
	}
	local := f.declareLocal(name, false)
	local.written = false
	local.read = false
	return local
}

// noteWrite records that the code being compiled sets a local number.
func (f *function) noteWrite(s *symbol) {
	s.written = true
	if !s.assigned {
		s.assigned = true
		f.assignments = append(f.assignments, s)
	}
}

// checkLocals fails for each local that is never written, and warns of each that is never read.
func (f *function) checkLocals() {
	for _, s := range f.localsInOrder {
		switch {
		case f.failed:
			return
		case !s.written:
			f.failUnknown(s.word, "")
			f.resume(nil)
		case !s.read && !strings.HasPrefix(s.text, "_"):
			warning := s.span().Warnf(syntax.Unused, "%q is never read", s.brief()).About(s.text)
			f.suggestHostVariable(warning, s.word)
			f.warnings = append(f.warnings, *newError(warning))
		}
	}
}

// failUnknown reports a name that nothing declares or sets. The message suggests a known name if
// one is near, and otherwise gives the remedy, which may be "".
func (f *function) failUnknown(name word, remedy string) {
	if f.excused[name.key()] {
		f.failed = true
	}
	if f.failed {
		return
	}
	var known []string
	for _, s := range f.module.symbols {
		known = append(known, s.text)
	}
	for _, s := range f.localsInOrder {
		if s.written {
			known = append(known, s.text)
		}
	}
	problem := name.blame(syntax.UnknownName, "unknown name %q").Suggest(name.text, known)
	problem.Remedy = remedy
	f.suggestHostVariable(problem, name)
	f.fail(problem)
}

// suggestHostVariable makes $name the suggestion of problem, if the host has such a variable.
func (f *function) suggestHostVariable(problem *syntax.Diagnostic, name word) {
	if f.isVariable(name.key()) {
		problem.Suggestion = "$" + name.brief()
	}
}

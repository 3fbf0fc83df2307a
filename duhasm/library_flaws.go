package duhasm

import (
	"errors"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// A library is compiled whole into each unit that uses it, and some of its functions may make no
// sense there. That is an error only if one of the unit's entries can lead to them. So such a flaw
// is recorded as a deed, which checkEffects finds.

// noteFlaw records that no entry can run the routine being compiled.
func (f *function) noteFlaw(at word, flaw string) {
	f.deeds[f.routine] = append(f.deeds[f.routine], deed{at: at, flaw: flaw})
}

// checkVarExists notes a flaw if a global, which is named at a word, is a VAR that the unit lacks.
func (f *function) checkVarExists(global *symbol, at word) {
	if f.inUnit && f.noVars && global.kind == globalNumber {
		f.noteFlaw(at, at.brief()+" is a VAR, and only an actor's own scripts have those; use PEEK and POKE")
	}
}

// excuseUnlessCalled notes the host's refusal of a word as a flaw, if it is in a library and is for
// this unit alone. It reports whether it did.
func (f *function) excuseUnlessCalled(at word, refusal error) bool {
	problem, isForThisUser := errors.AsType[syntax.ForThisUser](refusal)
	isInLibrary := f.module.prefix != ""
	if !isForThisUser || !isInLibrary || !f.inUnit {
		return false
	}
	f.noteFlaw(at, problem.Message())
	return true
}

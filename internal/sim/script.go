package sim

import (
	"errors"
	"slices"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// unit is the compiled DUHASM of one file.
type unit = duhasm.Unit[*World]

// Self returns the actor whose script is running. The scripts of levels and of the rules
// run as the hero.
func (w *World) Self() *Actor { return w.self }

// run runs one of an actor's actions, and stops the actor if it fails.
func (w *World) run(a *Actor, action duhasm.Entry) {
	if action == 0 || a.faulty {
		return
	}
	k, caller := w.kindOf(a), w.self
	w.self = a
	w.blame(a, w.runner.Run(k.Script.(*unit), action, w, a.vars[:len(k.Vars)], &w.random))
	w.self = caller
}

// test reports whether one of an actor's guards holds, and stops the actor if it fails.
func (w *World) test(a *Actor, guard duhasm.Entry) bool {
	if guard == 0 {
		return true
	}
	ok, err := w.evaluate(a, guard)
	w.blame(a, err)
	return ok
}

func (w *World) evaluate(a *Actor, guard duhasm.Entry) (bool, error) {
	k, caller := w.kindOf(a), w.self
	w.self = a
	ok, err := w.runner.Test(k.Script.(*unit), guard, w, a.vars[:len(k.Vars)])
	w.self = caller
	return ok && err == nil, err
}

// runShared runs an action of a level or of the rules, and delivers what it sends.
func (w *World) runShared(u compiled.Script, action duhasm.Entry) {
	w.self = w.Hero()
	w.report(w.runner.Run(u.(*unit), action, w, nil, &w.random))
	w.deliver()
}

// holds reports whether a guard of a level or of the rules holds. One that fails does not.
func (w *World) holds(u compiled.Script, guard duhasm.Entry) bool {
	if guard == 0 {
		return true
	}
	w.self = w.Hero()
	ok, err := w.runner.Test(u.(*unit), guard, w, nil)
	w.report(err)
	return ok && err == nil
}

func (w *World) blame(a *Actor, err error) {
	if err != nil {
		a.faulty = true
		w.report(err)
	}
}

// maxFaults bounds the list of faults.
const maxFaults = 20

// report adds a script's failure to Faults, unless one at the same place is there.
func (w *World) report(err error) {
	failure, ok := errors.AsType[*duhasm.Error](err)
	if ok && len(w.faults) < maxFaults && !slices.ContainsFunc(w.faults, func(e *duhasm.Error) bool { return e.Pos == failure.Pos }) {
		w.faults = append(w.faults, failure)
	}
}

// Faults returns the run-time errors of scripts so far, oldest first, one for each place.
// A faulty script stops its own actor and nothing else.
func (w *World) Faults() []*duhasm.Error { return w.faults }

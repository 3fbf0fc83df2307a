package sim

import (
	"errors"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// unit is the compiled DUHASM of one file.
type unit = duhasm.Unit[*World]

// script collects the DUHASM of one file.
type script struct{ duhasm.Source }

func (s *script) guard(code syntax.Script) duhasm.Entry {
	if code == nil {
		return 0
	}
	return s.Guard(fragment(code))
}

func (s *script) action(code syntax.Script) duhasm.Entry {
	if code == nil {
		return 0
	}
	return s.Action(fragment(code))
}

// fragment joins lines of code, each at its own line and column, so that errors point right.
func fragment(code syntax.Script) duhasm.Fragment {
	first := code[0].At
	var text strings.Builder
	text.WriteString(code[0].Text)
	for i, line := range code[1:] {
		text.WriteString(strings.Repeat("\n", line.At.Line-code[i].At.Line) + strings.Repeat(" ", line.At.Col-1) + line.Text)
	}
	return duhasm.Fragment{File: first.File, Line: first.Line, Col: first.Col, Text: text.String()}
}

// compileScript compiles a file's DUHASM. behaviour is nil for the rules and for levels,
// whose scripts act as the hero. After an error it returns nil.
func (c *compiler) compileScript(s *script, behaviour *behaviourReader) *unit {
	host := duhasm.Host[*World]{
		Instructions: slices.Concat(c.instructions(behaviour), c.parts.Instructions),
		Variable:     c.variable,
		Library:      c.parts.Library,
	}
	u, err := host.CompileUnit(&s.Source)
	if err != nil {
		c.note(err)
		return nil
	}
	for _, warning := range u.Warnings() {
		c.warnings = append(c.warnings, &warning)
	}
	return u
}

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
	w.blame(a, w.runner.Run(k.unit, action, w, a.vars[:len(k.vars)], &w.random))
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
	ok, err := w.runner.Test(k.unit, guard, w, a.vars[:len(k.vars)])
	w.self = caller
	return ok && err == nil, err
}

// runShared runs an action of a level or of the rules, and delivers what it sends.
func (w *World) runShared(u *unit, action duhasm.Entry) {
	w.self = w.Hero()
	w.report(w.runner.Run(u, action, w, nil, &w.random))
	w.deliver()
}

// holds reports whether a guard of a level or of the rules holds. One that fails does not.
func (w *World) holds(u *unit, guard duhasm.Entry) bool {
	if guard == 0 {
		return true
	}
	w.self = w.Hero()
	ok, err := w.runner.Test(u, guard, w, nil)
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

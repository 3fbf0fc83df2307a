package sim

import (
	"errors"
	"slices"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// unit is what a compiled.Script is when Extensions has compiled it.
type unit = duhasm.Unit[*World]

// scripts runs a world's DUHASM, and keeps its run-time errors.
type scripts struct {
	world  *World // that instructions and $variables act on
	runner duhasm.Runner[*World]
	self   *Actor // whose script is running
	choice int64  // $choice
	faults []*duhasm.Error
	spent  int // instructions in this tick; counted only if the pack has a TickBudget

	generator *duhasm.Runner[*World] // while a level's generator runs, or else nil
	listed    []int64                // memory for a list of actors
}

// maxFaults bounds the list of faults.
const maxFaults = 20

// Self returns the actor whose script is running. The scripts of levels, talks and the rules run
// as the hero.
func (w *World) Self() *Actor { return w.scripts.self }

// Faults returns the run-time errors of scripts so far, oldest first, one for each place.
// A faulty script stops its own actor and nothing else.
func (w *World) Faults() []*duhasm.Error { return w.scripts.faults }

// initVars gives a new actor's VARs their first values, and stops the actor if that fails.
func (s *scripts) initVars(a *Actor) {
	caller := s.self
	s.self = a
	err := s.runner.Init(a.kind.Script.(*unit), s.world, a.vars, &s.world.random)
	s.ration()
	s.self = caller
	s.blame(a, err)
}

// run runs one of an actor's actions, and stops the actor if it fails.
func (s *scripts) run(a *Actor, action duhasm.Entry) {
	if action == 0 || a.faulty {
		return
	}
	caller := s.self
	s.self = a
	err := s.runner.Run(a.kind.Script.(*unit), action, s.world, a.vars, &s.world.random)
	s.ration()
	s.self = caller
	s.blame(a, err)
}

// test reports whether one of an actor's guards holds, and stops the actor if it fails.
func (s *scripts) test(a *Actor, guard duhasm.Entry) bool {
	return guard == 0 || s.testWritten(a, guard)
}

// testWritten is test for a guard that is not 0. It stands apart so that test can be inlined.
func (s *scripts) testWritten(a *Actor, guard duhasm.Entry) bool {
	holds, err := s.evaluate(a, guard)
	s.blame(a, err)
	return holds
}

// evaluate reports whether one of an actor's guards holds. It leaves a failure to the caller.
func (s *scripts) evaluate(a *Actor, guard duhasm.Entry) (bool, error) {
	caller := s.self
	s.self = a
	holds, err := s.runner.Test(a.kind.Script.(*unit), guard, s.world, a.vars)
	s.ration()
	s.self = caller
	return holds && err == nil, err
}

// runAsHero runs an action of a level, a talk or the rules, and delivers the messages that it sends.
func (s *scripts) runAsHero(script compiled.Script, action duhasm.Entry) {
	s.self = s.world.Hero()
	err := s.runner.Run(script.(*unit), action, s.world, nil, &s.world.random)
	s.ration()
	s.report(err)
	s.world.messages.deliver(s.world)
}

// holdsForHero reports whether a guard of a level, a talk or the rules holds. One that fails does not.
func (s *scripts) holdsForHero(script compiled.Script, guard duhasm.Entry) bool {
	if guard == 0 {
		return true
	}
	s.self = s.world.Hero()
	holds, err := s.runner.Test(script.(*unit), guard, s.world, nil)
	s.ration()
	s.report(err)
	return holds && err == nil
}

// blame stops an actor and reports err, unless err is nil.
func (s *scripts) blame(a *Actor, err error) {
	if err != nil {
		a.faulty = true
		s.report(err)
	}
}

// report adds a script's failure to the faults, unless one at the same place is there already.
func (s *scripts) report(err error) { s.faults = withFault(s.faults, err) }

// withFault adds a script's failure to a list, unless that is full or has one at the same place.
func withFault(faults []*duhasm.Error, err error) []*duhasm.Error {
	failure, ok := errors.AsType[*duhasm.Error](err)
	if !ok || len(faults) >= maxFaults {
		return faults
	}
	known := slices.ContainsFunc(faults, func(fault *duhasm.Error) bool { return fault.Pos == failure.Pos })
	if known {
		return faults
	}
	return append(faults, failure)
}

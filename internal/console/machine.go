package console

import (
	"errors"
	"fmt"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

const (
	// TickBudget is the number of instructions after which a program pauses until the next tick.
	TickBudget = 500_000
	// maxRunDepth is how many programs can be waiting for the one that they have RUN.
	maxRunDepth = 4
)

// The results of RUN.
const (
	runFailed     = -1
	runNotStarted = 0
	runEnded      = 1
	runBroken     = 2
)

// breakError is the end of a program by Ctrl+C.
type breakError struct{ error }

func (b breakError) Unwrap() error { return b.error }

// process is a running program.
type process struct {
	*duhasm.Machine[*Session]
	name     string
	title    string // untranslated
	argument string
	started  int64 // the tick
	wakes    int64 // the tick
	failure  error // what ERROR reports

	// While it waits for a program that it has RUN:
	waiting *duhasm.Call
	pen     grid.Cell
}

func (s *Session) running() *process { return s.processes[len(s.processes)-1] }

// push starts a program on a blank screen.
func (s *Session) push(name string, program *duhasm.Program[*Session], argument string) {
	s.screen.reset()
	s.processes = append(s.processes, &process{
		Machine: program.Start(s.random), name: name, argument: argument, title: program.Title(), started: s.now,
	})
}

// runChild is the last step of RUN and TRY: the caller waits for the program, or learns why it
// could not start. Operand 0 of the call gets the result.
func (s *Session) runChild(call *duhasm.Call, name string, program *duhasm.Program[*Session], argument string, err error) {
	caller := s.running()
	if err == nil && len(s.processes) > maxRunDepth {
		err = fmt.Errorf("programs RUN each other past the limit of %d deep", maxRunDepth)
	}
	if caller.failure = firstOf(err); err != nil {
		call.Set(0, runNotStarted)
		return
	}
	if len(s.kept) > 0 { // whatever the new program does, it cannot lose the caller's work
		call.Charge(writeCost)
		s.flush()
	}
	caller.waiting, caller.pen = call, s.screen.pen
	call.Suspend()
	s.push(name, program, argument)
}

// firstOf returns the first of a program's faults, which is all that a console has room for.
func firstOf(err error) error {
	if err == nil {
		return nil
	}
	return syntax.Flatten(err)[0]
}

// step runs one tick. The programs of a chain of RUNs share its budget.
func (s *Session) step() {
	for budget := TickBudget; budget > 0 && len(s.processes) > 0; {
		p := s.running()
		if p.wakes > s.now {
			break
		}
		status, err := p.Run(s, budget)
		budget = p.BudgetLeft()
		if status == duhasm.Ended {
			if len(s.kept) > 0 {
				budget -= writeCost
			}
			s.finish(err)
		}
	}
	s.now++
	if s.now%flushTicks == 0 {
		s.flush()
	}
}

// finish ends the running program, and tells its caller how.
func (s *Session) finish(err error) {
	s.flush()
	ended := s.running()
	s.processes = s.processes[:len(s.processes)-1]
	if len(s.processes) == 0 {
		s.last, s.err = ended.name, err
		return
	}
	caller, result := s.running(), int64(runEnded)
	if _, broken := errors.AsType[breakError](err); broken {
		result = runBroken
	} else if err != nil {
		result = runFailed
	}
	caller.waiting.Set(0, result)
	caller.failure, s.screen.pen = err, caller.pen
}

// interrupt is Ctrl+C.
func (s *Session) interrupt() {
	s.settle()
	s.keys = nil
	if len(s.processes) > 0 {
		s.finish(breakError{&duhasm.Error{Pos: s.running().Pos(), Problem: s.catalog().Text("console.broken")}})
	}
}

// settle gives a system program time to take the keys that are waiting, before it is stopped.
func (s *Session) settle() {
	for range grid.TickRate {
		if len(s.processes) == 0 || !isSystem(s.running().name) || len(s.keys) == 0 && s.running().wakes >= s.now {
			return
		}
		s.step()
	}
}

package console

import (
	"errors"
	"fmt"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/console/shelf"
	"github.com/halfcell/halfcell/internal/format/dialect"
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

func isBreak(err error) bool {
	_, ok := errors.AsType[breakError](err)
	return ok
}

// process is a running program.
type process struct {
	*duhasm.Machine[*Session]
	name      string
	title     string // untranslated
	argument  string
	startTick int64
	wakeTick  int64  // it sleeps until then
	failure   error  // what ERROR reports
	authored  *build // for the debugger; nil for one of the engine's programs

	allowance Allowance        // nil away from a server
	table     shelf.Table      // where its scores go; zero for the disk
	ranking   shelf.Ranking    // of its scores
	shared    shelf.Address    // zero unless it has come from the shelf
	fileSizes map[string]int64 // of a shared program's files, by path; nil until it saves one

	// While it waits for a program that it has RUN:
	waiting *duhasm.Call // the RUN or TRY, whose result is yet to be set
	pen     grid.Cell    // its colours, which come back afterwards
}

func (s *Session) running() *process { return s.processes[len(s.processes)-1] }

// push starts a program on a blank screen.
func (s *Session) push(built build, argument string) {
	s.screen.reset()
	clear(s.scores.entered) // its table may have been emptied since it last ran
	machine := built.program.Start(s.random)
	allowance := s.allowanceOf(built.name)
	if allowance != nil {
		dialect.Of(machine).Withheld = max(duhasm.MaxNumbers-allowance.Numbers(), 0)
	}
	s.processes = append(s.processes, &process{
		Machine:   machine,
		name:      built.name,
		title:     built.program.Title(),
		argument:  argument,
		authored:  authored(built),
		startTick: s.now,
		allowance: allowance,
		table:     s.tableOf(built),
		shared:    built.shared,
	})
}

// runChild is the last step of RUN, TRY and PLAY: it starts the program, and has the caller wait for it.
func (s *Session) runChild(call *duhasm.Call, built build, argument string) {
	if len(s.processes) > maxRunDepth {
		s.refuseChild(call, fmt.Errorf("programs RUN each other past the limit of %d deep", maxRunDepth))
		return
	}
	if len(s.kept) > 0 { // whatever the new program does, it cannot lose the caller's work
		call.Charge(writeCost)
		s.flush()
	}
	caller := s.running()
	caller.failure = nil
	caller.waiting = call
	caller.pen = s.screen.pen
	call.Suspend()
	s.push(built, argument)
}

// refuseChild ends a RUN or a TRY whose program cannot start, and keeps the reason for ERROR.
func (s *Session) refuseChild(call *duhasm.Call, reason error) {
	s.running().failure = firstOf(reason)
	call.Set(0, runNotStarted)
}

// firstOf returns the first of a program's faults, which is all that a console has room for.
func firstOf(err error) error {
	if err == nil {
		return nil
	}
	return syntax.Flatten(err)[0]
}

// step runs one tick. The programs of a chain of RUNs share its budget. Credit is as for grant.
func (s *Session) step(credit int) {
	budget := TickBudget
	isHeldBack := false
	for budget > 0 && len(s.processes) > 0 {
		p := s.running()
		if p.wakeTick > s.now {
			break
		}
		granted := p.grant(budget, credit)
		isHeldBack = granted <= 0
		if isHeldBack {
			break
		}
		spent := s.advance(p, granted)
		p.spend(spent)
		budget -= spent
	}
	s.noteHeldBack(isHeldBack)
	s.now++
	if s.now%flushTicks == 0 {
		s.flush()
	}
}

// advance runs a program until it has spent a budget, waits or ends.
func (s *Session) advance(p *process, budget int) (spent int) {
	s.watch(p)
	stops := s.stops()
	status, err := p.Run(s, budget)
	if s.stops() != stops {
		p.grant(budget, 0) // an allowance counts the time from here, and so not that of the stop
	}
	spent = budget - p.BudgetLeft()
	if status != duhasm.Ended {
		return spent
	}
	if len(s.kept) > 0 || len(s.scores.waiting) > 0 { // finish writes them
		spent += writeCost
	}
	s.finish(err)
	return spent
}

// finish ends the running program, and tells its caller how it ended.
func (s *Session) finish(err error) {
	s.forgetSlowing()
	s.flush()
	ended := s.running()
	s.processes = s.processes[:len(s.processes)-1]
	if len(s.processes) == 0 {
		s.lastProgram = ended.name
		s.lastErr = err
		return
	}
	caller := s.running()
	caller.waiting.Set(0, runResult(err))
	caller.failure = err
	s.screen.pen = caller.pen
}

// runResult returns what RUN gives for a program that has ended with err.
func runResult(err error) int64 {
	switch {
	case err == nil:
		return runEnded
	case isBreak(err):
		return runBroken
	}
	return runFailed
}

// interrupt is Ctrl+C.
func (s *Session) interrupt() {
	s.drainKeys()
	s.keys = nil
	if len(s.processes) > 0 {
		s.running().relent()
		stopped := &duhasm.Error{Pos: s.running().Pos(), Problem: s.catalog().Text("console.broken")}
		s.finish(breakError{stopped})
	}
}

// drainKeys gives a system program up to a second's ticks to take the keys that are waiting,
// so that the editor loses none when it is stopped.
func (s *Session) drainKeys() {
	for range grid.TickRate {
		if len(s.processes) == 0 || !isSystem(s.running().name) {
			return
		}
		isIdle := len(s.keys) == 0 && s.running().wakeTick >= s.now
		if isIdle {
			return
		}
		s.step(drainCredit)
	}
}

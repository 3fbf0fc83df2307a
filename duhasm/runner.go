package duhasm

import (
	"cmp"
	"fmt"
	"math/rand/v2"

	"github.com/halfcell/halfcell/internal/debug/probe"
	"github.com/halfcell/halfcell/internal/format/dialect"
)

// EntryBudget is the number of instructions that an entry may run, unless a Runner says otherwise.
const EntryBudget = 10_000

// maxNesting is how many entries can be running at once, each started by the one before.
const maxNesting = 16

// Runner runs the entries of any units, and allocates nothing once it has warmed up.
// The zero Runner is ready. A host's instruction may use the runner that called it.
//
// Its methods take the actor's VARs, which must be as many as [Unit.Vars].
type Runner[C any] struct {
	Budget int // instructions for one entry; 0 means EntryBudget

	runnerDoor
	debugSocket
	noArrays dialect.Arrays // stands in if the host has none
	machines []*vm          // one for each depth of nesting
	running  int            // how many of them are in use
}

// Init sets vars as the unit's VAR lines say.
func (r *Runner[C]) Init(u *Unit[C], ctx C, vars []int64, random rand.Source) error {
	clear(vars)
	_, err := r.enter(u, 0, ctx, vars, random)
	return err
}

// Run runs an action to its end. RND draws on random. Entry 0 does nothing.
func (r *Runner[C]) Run(u *Unit[C], action Entry, ctx C, vars []int64, random rand.Source) error {
	if action == 0 {
		return nil
	}
	_, err := r.enter(u, action, ctx, vars, random)
	return err
}

// Test reports whether a guard holds. Entry 0 always does.
func (r *Runner[C]) Test(u *Unit[C], guard Entry, ctx C, vars []int64) (bool, error) {
	if guard == 0 {
		return true, nil
	}
	return r.enter(u, guard, ctx, vars, nil)
}

// enter runs an entry to its end, and returns the result if it is a guard.
func (r *Runner[C]) enter(u *Unit[C], e Entry, ctx C, vars []int64, random rand.Source) (bool, error) {
	if r.running == maxNesting {
		problem := fmt.Sprintf("scripts start each other past the limit of %d deep", maxNesting)
		return false, newFault(u.places[u.entries[e]], problem)
	}
	if r.running == len(r.machines) {
		r.machines = append(r.machines, new(vm))
	}
	m := r.machines[r.running]
	budget := cmp.Or(r.Budget, EntryBudget)
	var outer *vm
	if r.running > 0 {
		outer = r.machines[r.running-1]
	}
	m.stackAfter(outer)
	door := dialect.Of(&r.runnerDoor)
	m.start(&u.bytecode, u.entries[e], vars, cmp.Or(door.Arrays, &r.noArrays), random)
	othersArrays := len(m.arrays)
	interrupted := m.table.User
	m.table.User = m
	enclosing := door.Innermost
	door.Innermost = m
	r.running++
	var status Status
	var err error
	wire := probe.WireOf(&r.debugSocket)
	if wire.Watcher == nil {
		status, err = run(m, &u.linked, ctx, budget)
	} else {
		m.clearLocals(0, u.routineAt(m.pc))
		script := &watched[C]{vm: m, linked: &u.linked, entry: m.pc}
		status, err = script.run(wire, ctx, budget)
	}
	r.running--
	door.Innermost = enclosing
	door.Spent = budget - m.budgetLeft()
	m.freeArrays(len(m.arrays) - othersArrays)
	m.table.User = interrupted
	if interrupted != nil {
		interrupted.ViewArrays()
	}
	switch {
	case err != nil:
		return false, err
	case status != Ended:
		return false, m.unfinished(status, budget)
	}
	return m.code[m.pc].k != 0, nil
}

// unfinished returns the error of an entry that has paused or been suspended.
func (m *vm) unfinished(status Status, budget int) error {
	if status == Paused {
		return m.failure(m.pc, fmt.Sprintf("still running after the limit of %d instructions", budget))
	}
	return m.failure(m.pc-1, "cannot wait here")
}

package duhasm

import (
	"iter"
	"slices"
	"sync"

	"github.com/halfcell/halfcell/internal/debug/probe"
)

// A script that the debugger watches runs a second copy of its bytecode, so the first has nothing to
// check. The copy is twice as long. Its first half has the same addresses, with an opTrap in place of
// each bytecode that starts a line, makes a call, or goes on with a line after a call. Its second half has
// what the traps stand in for.

// The aliases keep the embedded fields unexported.
type (
	debugSocket = probe.Socket
	debugIndex  = probe.Index
)

// traps holds the copy, which is made when it is first needed and is then shared.
type traps struct {
	original *bytecode
	once     sync.Once
	code     []code
}

// trapped returns the copy.
func (t *traps) trapped() []code {
	t.once.Do(func() { t.code = withTraps(t.original) })
	return t.code
}

func withTraps(b *bytecode) []code {
	original := b.code
	program := withRoomForWindows(slices.Concat(original, original))
	for i := range program {
		c := &program[i]
		c.link(program)
		if i < len(original) && (c.startsLine || c.op == opCall || b.resumesLine(i)) {
			c.op = opTrap
			c.form = doOuter
		}
		c.run = bestRun(program[i : i+1]) // a longer run would pass over the traps in it
	}
	return program
}

// resumesLine reports whether the bytecode at an address goes on with a line when a call in that has returned.
func (b *bytecode) resumesLine(pc int) bool {
	followsCall := pc > 0 && b.code[pc-1].op == opCall
	return followsCall && !b.code[pc].startsLine && b.placeOf(pc) == b.placeOf(pc-1)
}

// All implements probe.Lines.
func (t *traps) All() iter.Seq2[probe.Place, bool] {
	return func(yield func(probe.Place, bool) bool) {
		b := t.original
		for pc := range b.code {
			if b.code[pc].startsLine && !yield(b.placeOf(pc), b.routineAt(pc).role == probe.Guard) {
				return
			}
		}
	}
}

// spring does an opTrap, and has the machine go on with the bytecode that it stands in for.
func (m *vm) spring(trap *code) {
	m.pc = int(trap.address)
	if trap.startsLine && !m.isRetrying {
		m.count-- // the line has yet to run
		m.watcher.Line(m.program.placeOf(m.pc))
	}
	if m.program.resumesLine(m.pc) && !m.isRetrying {
		m.count = int(m.code[m.pc-1].count) // nothing has run since the call
		m.watcher.Return(m.program.placeOf(m.pc))
	}
	m.isRetrying = false
	m.pc += len(m.program.code)
	if m.code[m.pc].op == opCall {
		m.clearLocals(m.base+int(trap.b), m.program.routineAt(int(trap.to)))
	}
}

// clearLocals zeroes the locals of a routine that is about to start. It would never read what was
// there before, but the debugger would show that.
func (m *vm) clearLocals(base int, r *routine) {
	end := min(base+len(r.registers), len(m.stack))
	first := min(base+int(firstParameter)+r.parameters, end)
	clear(m.stack[first:end])
}

func (b *bytecode) placeOf(pc int) probe.Place {
	return probe.Place{File: b.places[pc].File, Line: b.places[pc].Line}
}

// routineAt returns the routine that has the bytecode at an address.
func (b *bytecode) routineAt(pc int) *routine {
	startsAfter := func(r *routine, pc int) int { return r.entry - pc }
	i, startsThere := slices.BinarySearchFunc(b.routines, pc, startsAfter)
	if !startsThere {
		i--
	}
	return b.routines[i]
}

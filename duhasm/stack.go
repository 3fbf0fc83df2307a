package duhasm

import "sync"

// The inner loop needs room for the largest possible frame after the one that is running, which is
// half a megabyte. Little of that holds anything, so machines share it: a server has thousands.
// A vm's stack is one of three things:
//
//   - Borrowed from spareStacks, by a Machine for one Run. Between runs it has only its live registers.
//   - The unused end of another's, for a Runner's entry that an outer entry has started.
//   - Its own: that of a Runner's outermost entry, and of any vm whose calls have outgrown the others.

// roomForCalls is the registers that a new stack has for frames. growStack adds more.
const roomForCalls = 1024

type stackSpace = [frameLimit + roomForCalls]int64

// spareStacks holds stacks that no Machine is running on. They hold the numbers of whichever
// program ran last, which may be another player's.
var spareStacks = sync.Pool{New: func() any { return new(stackSpace) }}

// liveRegisters returns how much of the stack holds the frames of calls that have not returned.
func (m *vm) liveRegisters() int { return m.base + m.program.widestFrame }

// borrowStack moves the live registers to a spare stack, and returns that.
func (m *vm) borrowStack() *stackSpace {
	space := spareStacks.Get().(*stackSpace)
	moved := copy(space[:], m.stack)
	// A routine sets each register before it reads it, but the debugger reads any that a frame has.
	reach := min(roomForCalls+m.program.widestFrame, len(space))
	clear(space[min(moved, reach):reach])
	m.stack = space[:]
	m.setBaseLimit()
	return space
}

// returnStack gives back what borrowStack took. The live registers move into home, which grows if
// it must, unless the machine has meanwhile made a stack of its own.
func (m *vm) returnStack(space *stackSpace, home []int64) {
	if !m.ownsStack {
		m.stack = append(home[:0], m.stack[:m.liveRegisters()]...)
	}
	spareStacks.Put(space)
}

// stackAfter has m run on what outer does not use of its stack, if that is enough, and otherwise
// on a stack of its own. outer must not run again until m has ended. It may be nil.
func (m *vm) stackAfter(outer *vm) {
	if m.ownsStack {
		return
	}
	if outer != nil && len(outer.stack)-outer.liveRegisters() >= frameLimit {
		m.stack = outer.stack[outer.liveRegisters():]
		return
	}
	m.stack = new(stackSpace)[:]
	m.ownsStack = true
}

// growStack makes room for a frame at base, and steps back so that the call is tried again.
func (m *vm) growStack(base int) error {
	if m.depth == MaxCallDepth {
		return errCallDepth
	}
	if base+m.elements > m.maxNumbers() {
		return m.outOfMemory()
	}
	stack := make([]int64, frameLimit+min(2*base, MaxNumbers))
	copy(stack, m.stack[:m.liveRegisters()])
	m.stack = stack
	m.ownsStack = true
	m.setBaseLimit()
	m.pc--
	m.isRetrying = m.code[m.pc].op == opTrap
	return nil
}

func (m *vm) setBaseLimit() { m.baseLimit = min(len(m.stack)-frameLimit, m.maxNumbers()-m.elements) }

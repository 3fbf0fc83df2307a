package duhasm

import (
	"errors"
	"fmt"
	"math/rand/v2"
)

// overdraft is how far past its budget a program may get without meeting a loop or a call.
// Only a long run of huge array instructions does, and it is then paused where it stands.
const overdraft = 20_000_000

var (
	errDivision  = errors.New("division by zero")
	errMemory    = fmt.Errorf("out of memory: the limit is %d million numbers in arrays and calls", MaxNumbers/1_000_000)
	errCallDepth = fmt.Errorf("calls are nested past the limit of %d deep", MaxCallDepth)
)

// vm is the state of running bytecode.
type vm struct {
	code      []code
	pc        int
	stack     []int64 // holds a whole frame above baseLimit
	base      int     // of the running call's frame
	baseLimit int     // a call past it must grow the stack, or is out of memory
	depth     int
	vars      []int64
	arrays    [][]int64 // global ones, and then those of calls
	elements  int       // in all of arrays

	// fuel meters the budget without a step for every instruction. Between jumps, the
	// instructions run are the rise in code.count, so only jumps, calls and returns adjust it:
	//
	//	budget left = fuel + program.longest - count
	//
	// where count is that of the present place. No count exceeds longest, so there is budget
	// left while fuel is positive, and the inner loop checks only that.
	fuel  int
	count int // of the place where the inner loop last stopped

	program *bytecode
	random  rand.Source
	call    Call
	scratch []int64
}

// start points m at an entry, with no calls or arrays alive.
func (m *vm) start(program *bytecode, entry int, vars []int64, random rand.Source) {
	if m.stack == nil {
		m.stack = make([]int64, frameLimit+1024)
	}
	m.freeArrays(len(m.arrays))
	m.program, m.code, m.vars, m.random = program, program.code, vars, random
	m.pc, m.base, m.depth, m.count = entry, 0, 0, 0
	m.setBaseLimit()
}

func (m *vm) setBaseLimit() { m.baseLimit = min(len(m.stack)-frameLimit, MaxNumbers-m.elements) }

func (m *vm) budgetLeft() int { return m.fuel + m.program.longest - m.count }

func (m *vm) register(r register) *int64 { return &m.stack[m.base+int(r)] }

func (m *vm) x(in *code) int64 { return *m.register(in.c) + in.k }

// Status says why a machine stopped running.
type Status uint8

// The reasons for a machine to stop.
const (
	Ended     Status = iota // the program ended, or failed
	Paused                  // the budget ran out
	Suspended               // an instruction called [Call.Suspend]
)

// run goes on from where m stopped, for about budget instructions.
func run[C any](m *vm, l *linked[C], ctx C, budget int) (Status, error) {
	m.fuel = budget - l.longest + m.count
	for {
		in, done := m.interpret()
		if done {
			if m.pausesAfter(in) {
				return Paused, nil
			}
			continue
		}
		m.count = int(in.count)
		var err error
		switch in.op {
		case opHalt:
			m.pc--
			return Ended, nil
		case opGetHost:
			*m.register(in.a) = l.variables[in.n].Get(ctx)
		case opSetHost:
			l.variables[in.n].Set(ctx, m.x(in))
		case opBuiltin:
			err = m.prepare(in).run(&m.call)
		case opHost:
			if err = l.instructions[m.prepare(in).hostIndex].Run(ctx, &m.call); err == nil && m.call.suspended {
				return Suspended, nil
			}
		default:
			err = m.assist(in)
		}
		if err != nil {
			return Ended, m.failure(m.pc-1, err.Error())
		}
		if m.budgetLeft() < -overdraft {
			return Paused, nil
		}
	}
}

// pausesAfter decides whether to pause after a jump, call or return that left the fuel low.
func (m *vm) pausesAfter(in *code) bool {
	m.count = int(in.count - in.cost)
	if in.op == opReturn {
		m.count = int(m.code[m.pc-1].count)
	}
	if in.op == opCall || in.op != opReturn && in.cost > 0 { // only a loop jumps to a lower count
		return m.budgetLeft() <= 0
	}
	return m.budgetLeft() < -overdraft
}

func (m *vm) prepare(in *code) *site {
	s := &m.program.sites[in.n]
	m.call = Call{vm: m, args: s.args}
	for _, r := range s.dests {
		*m.register(r) = 0
	}
	return s
}

// assist does the bytecode that the inner loop stopped at, or says why it cannot be done.
func (m *vm) assist(in *code) error {
	switch in.op {
	case opDiv, opMod:
		return errDivision
	case opCall:
		return m.growStack(m.base + int(in.b))
	case opNewArray:
		*m.register(in.a) = int64(m.newArray())
		return m.replace(len(m.arrays)-1, 0, 0, m.program.texts[in.n])
	case opFreeArrays:
		m.freeArrays(int(in.n))
		return nil
	}
	var array []int64
	if in.op == opLoadText {
		array = m.program.texts[in.n]
	} else {
		array = m.arrays[*m.register(in.b)+int64(in.n)]
	}
	i := m.x(in)
	if i < 0 || i >= int64(len(array)) {
		return indexError(i, len(array))
	}
	*m.register(in.a) = array[i] // only opLoadText stops with a good index
	return nil
}

func indexError(i int64, length int) error {
	return fmt.Errorf("index %d is out of range for an array of length %d", i, length)
}

// growStack makes room for a frame at base, and steps back so that the call is tried again.
func (m *vm) growStack(base int) error {
	if m.depth == MaxCallDepth {
		return errCallDepth
	}
	if base+m.elements > MaxNumbers {
		return errMemory
	}
	stack := make([]int64, frameLimit+min(2*base, MaxNumbers))
	copy(stack, m.stack)
	m.stack = stack
	m.setBaseLimit()
	m.pc--
	return nil
}

// failure returns the error of the bytecode at pc, with the calls that led there.
func (m *vm) failure(pc int, problem string) *Error {
	e := newFault(m.program.places[pc], problem)
	for base := m.base; base > 0; {
		call := m.stack[base+int(callerRegister)]
		e.Calls = append(e.Calls, m.program.places[call])
		base -= int(m.code[call].b)
	}
	return e
}

// newArray adds an empty array, and returns its handle. It reuses the memory of a freed one.
func (m *vm) newArray() int {
	if n := len(m.arrays); n < cap(m.arrays) {
		m.arrays = m.arrays[:n+1]
	} else {
		m.arrays = append(m.arrays, nil)
	}
	return len(m.arrays) - 1
}

// freeArrays drops the n newest arrays.
func (m *vm) freeArrays(n int) {
	for range n {
		last := len(m.arrays) - 1
		m.setLength(last, 0)
		m.arrays = m.arrays[:last]
	}
}

// checkRoom says whether the arrays can take extra more elements.
func (m *vm) checkRoom(extra int64) error {
	if extra > int64(MaxNumbers-m.elements-m.base) {
		return errMemory
	}
	return nil
}

// setLength resizes an array, and leaves any new elements for the caller to fill.
// It gives back memory that is mostly unused, so that the limit on numbers bounds the heap.
func (m *vm) setLength(handle, n int) []int64 {
	array := m.arrays[handle]
	m.elements += n - len(array)
	m.setBaseLimit()
	spare := 4
	if handle < 256 {
		spare = 1024 // so that the few arrays of a usual program settle, and allocate no more
	}
	if n > cap(array) || cap(array) > 4*n+spare {
		array = append(make([]int64, 0, n+min(n/2, len(array))+4), array[:min(n, len(array))]...)
	}
	m.arrays[handle] = array[:n]
	return array[:n]
}

// replace puts with in the place of n elements of an array from i, and charges for the
// elements that move. With must not be a part of that array.
func (m *vm) replace(handle, i, n int, with []int64) error {
	growth := len(with) - n
	if err := m.checkRoom(int64(growth)); err != nil {
		return err
	}
	array := m.arrays[handle]
	length := len(array)
	if growth > 0 {
		array = m.setLength(handle, length+growth)
	}
	if growth != 0 {
		m.fuel -= copy(array[i+len(with):], array[i+n:length])
	}
	m.fuel -= copy(array[i:], with)
	if growth < 0 {
		m.setLength(handle, length+growth)
	}
	return nil
}

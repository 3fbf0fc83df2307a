package duhasm

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/halfcell/halfcell/internal/debug/probe"
	"github.com/halfcell/halfcell/internal/format/dialect"
)

// overdraft is how far past its budget a program may get without meeting a loop or a call.
// Only a long run of huge array instructions does, and it is then paused where it stands.
const overdraft = 20_000_000

const maxMillions = MaxNumbers / 1_000_000

var (
	errDivision  = errors.New("division by zero")
	errMemory    = fmt.Errorf("out of memory: the limit is %d million numbers in arrays and calls", maxMillions)
	errCallDepth = fmt.Errorf("calls are nested past the limit of %d deep", MaxCallDepth)
)

// vm is the state of running bytecode.
type vm struct {
	code      []code
	pc        int             // the address of the bytecode that runs next
	stack     []int64         // the frames of the calls; while it runs, a whole one fits at baseLimit
	ownsStack bool            // the stack is not borrowed, and stays from run to run
	base      int             // where the running call's frame starts in stack
	baseLimit int             // a call whose frame would start past it must grow the stack, or is out of memory
	depth     int             // calls that have not returned
	vars      []int64         // the global numbers
	arrays    [][]int64       // table.All: the host's or the global ones, and then those of calls
	writable  [][]int64       // table.Writable
	table     *dialect.Arrays // shared by the entries that are running at once
	elements  int             // in the arrays that this machine has made
	isProgram bool            // it runs a Program, and so is the only user of its table
	capacity  int             // of a Program: the memory of its arrays, in numbers, with that of those which were freed
	withheld  int             // how much lower than MaxNumbers its limit is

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
	call    Call    // the operands of the last instruction that is written in Go
	scratch []int64 // memory that such instructions reuse

	watcher    probe.Watcher // nil unless code has traps
	isRetrying bool          // the next trap has been sprung before, by a call that had no room
}

// start points m at an entry, with no calls alive.
func (m *vm) start(program *bytecode, entry int, vars []int64, arrays *dialect.Arrays, random rand.Source) {
	m.table = arrays
	m.ViewArrays()
	m.program = program
	m.code = program.code
	m.vars = vars
	m.random = random
	m.pc = entry
	m.base = 0
	m.depth = 0
	m.count = 0
	m.isRetrying = false
	m.setBaseLimit()
}

// maxNumbers returns the most numbers that may be alive in arrays and calls.
func (m *vm) maxNumbers() int { return MaxNumbers - m.withheld }

// outOfMemory returns the error for passing maxNumbers.
func (m *vm) outOfMemory() error {
	if m.withheld == 0 {
		return errMemory
	}
	return fmt.Errorf("out of memory: the limit here is %d numbers in arrays and calls", m.maxNumbers())
}

func (m *vm) budgetLeft() int { return m.fuel + m.program.longest - m.count }

// frame returns the registers of the running call.
func (m *vm) frame() *frame { return (*frame)(m.stack[m.base : m.base+frameLimit]) }

func (m *vm) register(r register) *int64 { return &m.stack[m.base+int(r)] }

// callerOf returns the mark of the call whose frame starts at base.
func (m *vm) callerOf(base int) callerMark { return callerMark(m.stack[base+int(callerRegister)]) }

// x returns the operand x of a bytecode; see code.
func (m *vm) x(in *code) int64 { return *m.register(in.c) + in.k }

// Status says why a machine stopped running.
type Status uint8

// The reasons for a machine to stop.
const (
	Ended     Status = iota // the program ended, or failed
	Paused                  // the budget ran out
	Suspended               // an instruction called [Call.Suspend]
)

// run goes on from where m stopped, for about budget instructions. It is the outer loop, which
// does whatever the inner one, interpret, stops at.
func run[C any](m *vm, l *linked[C], ctx C, budget int) (Status, error) {
	m.fuel = budget - l.longest + m.count
	m.frame()[zeroRegister] = 0
	m.call.vm = m
	next, registers := windowAt(m.code, m.pc), m.frame()
	for {
		in := &next[0]
		if in.form != doOuter {
			var done bool
			in, m.fuel, registers, done = m.interpret(next, m.fuel, registers)
			if done && m.pausesAfter(in) {
				return Paused, nil
			}
			if done {
				next = windowAt(m.code, m.pc)
				continue
			}
		}
		m.pc = int(in.address) + 1
		m.count = int(in.count)
		next = in.next
		var err error
		switch in.op {
		case opHost:
			use := m.prepareCall(in, registers)
			err = l.instructions[use.hostIndex].Run(ctx, &m.call)
			if err == nil && m.call.suspended {
				return Suspended, nil
			}
		case opBuiltin:
			use := m.prepareCall(in, registers)
			err = use.run(&m.call)
		case opGetHost:
			registers[in.a] = l.variables[in.n].Get(ctx)
		case opSetHost:
			l.variables[in.n].Set(ctx, m.x(in))
		case opHalt:
			m.pc-- // so that running on only halts again
			return Ended, nil
		case opTrap:
			m.spring(in)
			next = windowAt(m.code, m.pc)
			continue
		default:
			err = m.assist(in)
			next, registers = windowAt(m.code, m.pc), m.frame()
		}
		if err != nil {
			return Ended, m.failure(m.pc-1, err.Error())
		}
		if m.fuel < -overdraft && m.budgetLeft() < -overdraft { // the first test is only quicker
			return Paused, nil
		}
	}
}

// pausesAfter notes where a jump, call or return that left the fuel low has led, and decides whether to pause there.
func (m *vm) pausesAfter(in *code) bool {
	if in.op == opReturn {
		m.count = int(m.code[m.pc-1].count)
	} else {
		m.pc = int(in.to)
		m.count = int(in.count - in.cost)
	}
	isLoop := in.op == opJump && in.cost > 0 // only a loop jumps to a lower count
	if isLoop || in.op == opCall {
		return m.budgetLeft() <= 0
	}
	return m.budgetLeft() < -overdraft
}

// prepareCall readies m.call for an instruction that is written in Go, and clears its destinations.
func (m *vm) prepareCall(in *code, registers *frame) *site {
	s := &m.program.sites[in.n]
	m.call.args = s.args
	m.call.suspended = false
	registers[in.a] = 0
	for _, r := range s.dests {
		registers[r] = 0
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
		handle := m.newArray()
		*m.register(in.a) = int64(handle)
		return m.replace(handle, 0, 0, m.program.texts[in.n])
	case opFreeArrays:
		m.freeArrays(int(in.n))
		return nil
	case opStore:
		return m.storeSlowly(in)
	}
	// What is left is opLoadText, or an opLoad whose index is out of range.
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
	*m.register(in.a) = array[i]
	return nil
}

// storeSlowly does an opStore whose array may be shared, or whose index may be out of range.
func (m *vm) storeSlowly(in *code) error {
	handle := int(*m.register(in.b)) + int(in.n)
	i := m.x(in)
	if i < 0 || i >= int64(len(m.arrays[handle])) {
		return indexError(i, len(m.arrays[handle]))
	}
	err := m.prepareWrite(handle, 0)
	if err == nil {
		m.arrays[handle][i] = *m.register(in.a) + int64(in.to)
	}
	return err
}

func indexError(i int64, length int) error {
	return fmt.Errorf("index %d is out of range for an array of length %d", i, length)
}

// failure returns the error of the bytecode at pc, with the calls that led there.
func (m *vm) failure(pc int, problem string) *Error {
	e := newFault(m.program.places[pc], problem)
	for base := m.base; base > 0; {
		from := m.callerOf(base)
		e.Calls = append(e.Calls, m.program.places[from.address()])
		base -= from.frameSize()
	}
	return e
}

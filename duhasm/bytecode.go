package duhasm

import "github.com/halfcell/halfcell/internal/debug/probe"

// register is an index into a call's frame, which is a window on the stack. A frame has two fixed
// registers, then the parameters, and then locals and temporaries.
//
// An array is named by a handle, which is its index in vm.arrays. The handle of a global array is
// known at compile time. That of any other array is held in a register.
type register = uint16

const (
	zeroRegister   register = iota // always 0, so that "a register plus a literal" can be either alone
	callerRegister                 // a callerMark
	firstParameter
)

// callerMark says where a call was made, and how far back the caller's frame starts. A return could look the
// second up in the bytecode, but would have to wait for it.
type callerMark int64

func markOf(call *code) callerMark { return callerMark(call.b)<<32 | callerMark(call.address) }

func (c callerMark) address() int   { return int(uint32(c)) }
func (c callerMark) frameSize() int { return int(uint16(c >> 32)) }

// frameLimit is one more than the largest register, so that indexing a frame needs no check.
const frameLimit = 1 << 16

type frame = [frameLimit]int64

// code is one bytecode instruction. Below, a, b and c stand for what those registers hold,
// and x for c + k. One opcode thus serves for registers and literals alike.
type code struct {
	op      opcode
	when    outcomes // of an opJump
	a, b, c register
	k       int64 // a literal
	n       int32 // an index into a table
	to      int32 // where a jump or a call goes; for opStore, a literal
	cost    int32 // what a taken jump, a call or a return takes from vm.fuel
	count   int32 // source instructions from the top of the routine down to this one; see vm.fuel

	startsLine bool // it is the first of a source instruction, where the debugger can stop

	// What specialise works out from the above, for the inner loop:
	form         form
	chains       form     // the flags that it can have after the bytecode before it
	run          uint16   // the index in runs of what the loop does from here
	other        register // for a chained form of an opcode that commutes, the operand that is not chained
	address      int32
	low          int64 // with span, the numbers for which a jump is taken, or a divisor's mask and shift; a call's mark
	span         uint64
	next, target *window
}

// with returns c with v, a literal or a register, as its operand x.
func (c code) with(v value) code {
	if v.kind == literal {
		c.k += v.n
	} else {
		c.c = register(v.n)
	}
	return c
}

// on returns c with an array as its operand.
func (c code) on(array value) code {
	if array.kind == localArray {
		c.b = register(array.n)
	} else {
		c.n = int32(array.n)
	}
	return c
}

type opcode uint8

const (
	opAdd opcode = iota + 1 // a = b + x, which also moves and loads literals
	opSub                   // and so on
	opMul
	opDiv
	opMod
	opAnd
	opOr
	opXor
	opShl
	opShr
	opMin
	opMax
	opNeg       // a = -x
	opAbs       // a = |x|
	opLen       // a = len(arrays[b+n])
	opLoad      // a = arrays[b+n][x]
	opGetGlobal // a = vars[n]
	opCall      // a = the result of the routine at to, whose frame starts at register b

	opStore     // arrays[b+n][x] = a + to
	opSetGlobal // vars[n] = x
	opAddGlobal // vars[n] += x
	opJump      // if comparing a with x has one of the outcomes in when
	opReturn    // with the result x

	// The inner loop leaves the rest to its caller.
	opHalt       // with a guard's result k
	opLoadText   // a = texts[n][x]
	opNewArray   // a = the handle of a copy of texts[n]
	opFreeArrays // the n newest
	opBuiltin    // sites[n]
	opHost       // sites[n]
	opGetHost    // a = the host's variable n
	opSetHost    // the host's variable n = x
	opTrap       // see traps.go
)

// computes reports whether all that op does to the frame is to put a number in register a.
func (op opcode) computes() bool { return op <= opCall || op == opGetHost }

// outcomes is a set of the ways in which two numbers can compare.
type outcomes uint8

const (
	less outcomes = 1 << iota
	equal
	greater
	always = less | equal | greater
)

// signs names each set of outcomes that a condition can ask for.
var signs = [...]string{
	less:            "<",
	equal:           "==",
	greater:         ">",
	less | equal:    "<=",
	greater | equal: ">=",
	less | greater:  "!=",
}

// bytecode is the part of a compiled program or unit that does not depend on the host's type.
type bytecode struct {
	code     []code
	places   []Pos     // one for each of code
	texts    [][]int64 // literals; texts[0] is empty
	sites    []site
	globals  []string // the names of global numbers
	arrays   []string // the names of global arrays
	hostVars []string // the $names of the host's variables
	routines []*routine
	longest  int // the largest code.count

	widestFrame int // the most registers that a routine uses, with the arguments of its calls

	traps *traps
}

// routine is a function, a file's top-level code or an entry of a unit.
type routine struct {
	name      string
	entry     int      // the address of its first bytecode
	registers []string // their names; "" for a temporary

	// These are for the debugger.
	start      Pos
	role       probe.Role // of one that is not called
	isFunction bool
	prefix     string // of its module
	parameters int
	arrays     []register // those that hold the handle of one
}

// site is a use of an instruction that is written in Go.
type site struct {
	*instruction
	args  []value
	dests []register // cleared before it runs; the first is moved to the bytecode's a, which is quicker to reach
}

type valueKind uint8

const (
	literal     valueKind = iota // n is the number
	inRegister                   // n is the register
	literalText                  // n is an index into bytecode.texts
	globalArray                  // n is the handle
	localArray                   // n is the register that holds the handle
)

// value says where an operand is once the code that works it out has run.
type value struct {
	kind valueKind
	n    int64
}

func (v value) isArray() bool { return v.kind >= literalText }

func registerValue(r register) value { return value{inRegister, int64(r)} }

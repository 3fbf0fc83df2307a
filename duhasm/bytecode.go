package duhasm

// A call's frame is a window of registers on the stack: the return address, the parameters,
// and then locals and temporaries. An array is named by a handle, its index in vm.arrays:
// global arrays have fixed handles, and a register holds that of any other.
type register = uint16

// frameLimit is one more than the largest register, so that indexing a frame needs no check.
const frameLimit = 1 << 16

type frame = [frameLimit]int64

// code is one bytecode instruction. The disassembler shows which fields each opcode uses.
type code struct {
	op      opcode
	a, b, c register
	k       int64 // a literal
	n       int32 // an offset to an index, or an index into a table
	to      int32 // where a jump or a call goes
	cost    int32 // what a taken jump, a call or a return takes from vm.fuel
	count   int32 // source instructions from the top of the routine down to this one; see vm.fuel
}

type opcode uint8

// An opcode whose name ends in K is the one before it with a literal as its last operand.
// One that ends in G has a global array where the plain one has a register.
const (
	opMove opcode = iota
	opMoveK
	opGetGlobal
	opSetGlobal
	opAddGlobal

	opAdd
	opAddK
	opSub
	opSubK
	opMul
	opMulK
	opDiv
	opDivK
	opMod
	opModK
	opAnd
	opAndK
	opOr
	opOrK
	opXor
	opXorK
	opShl
	opShlK
	opShr
	opShrK
	opMin
	opMinK
	opMax
	opMaxK
	opNeg
	opAbs

	opLen
	opLenG
	opLoad
	opLoadG
	opStore
	opStoreK
	opStoreG
	opStoreGK

	opJump
	opIfEq
	opIfEqK
	opIfNe
	opIfNeK
	opIfLt
	opIfLtK
	opIfGe
	opIfGeK
	opIfLe
	opIfLeK
	opIfGt
	opIfGtK

	opCall
	opReturn

	// The inner loop leaves the rest to its caller.
	opHalt
	opLoadText
	opNewArray
	opFreeArrays
	opBuiltin
	opHost
	opGetHost
	opSetHost
)

func (op opcode) jumps() bool { return op >= opJump && op < opCall }

// computes reports whether all that op does is to put a number in register a.
func (op opcode) computes() bool {
	return op < opStore && op != opSetGlobal && op != opAddGlobal || op == opCall || op == opGetHost
}

// bytecode is the part of a compiled program or unit that does not depend on the host's type.
type bytecode struct {
	code     []code
	places   []Pos     // one for each of code
	texts    [][]int64 // literals; texts[0] is empty
	sites    []site
	globals  []string // the names of global numbers
	arrays   []string // the names of global arrays
	hostVars []string
	routines []*routine
	longest  int // the largest code.count
}

// routine is a function, a file's top-level code or an entry of a unit.
type routine struct {
	name      string
	entry     int
	registers []string // their names; "" for a temporary
}

// site is a use of an instruction that is written in Go.
type site struct {
	*instruction
	args  []value
	dests []register // cleared before the instruction runs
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

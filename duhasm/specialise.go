package duhasm

import (
	"math"
	"math/bits"
	"slices"
)

//go:generate go run ./internal/loopgen

// The inner loop does a run of up to longestRun bytecodes in one step. Every bytecode stays in place and
// starts a run of its own, so a jump can still land inside a run, and an error there has its own place.
const longestRun = 4

// window is a bytecode and those after it, which a run reaches with no pointer to follow and no index to check.
type window [longestRun]code

// windowAt returns the window that starts at an address. The program must have come from withRoomForWindows.
func windowAt(program []code, pc int) *window { return (*window)(program[pc : pc+longestRun]) }

// withRoomForWindows returns program with enough capacity for a window just past its end.
func withRoomForWindows(program []code) []code { return slices.Grow(program, longestRun) }

// form is a way for the inner loop to do one bytecode. internal/loopgen/forms.go has the Go of each.
type form uint8

// Each opcode up to opReturn has the form with the same number.
const (
	doAdd       = form(opAdd)
	doSub       = form(opSub)
	doMul       = form(opMul)
	doDiv       = form(opDiv)
	doMod       = form(opMod)
	doAnd       = form(opAnd)
	doOr        = form(opOr)
	doXor       = form(opXor)
	doShl       = form(opShl)
	doShr       = form(opShr)
	doMin       = form(opMin)
	doMax       = form(opMax)
	doNeg       = form(opNeg)
	doAbs       = form(opAbs)
	doLen       = form(opLen)
	doLoad      = form(opLoad)
	doGetGlobal = form(opGetGlobal)
	doCall      = form(opCall)
	doStore     = form(opStore)
	doSetGlobal = form(opSetGlobal)
	doAddGlobal = form(opAddGlobal)
	doJump      = form(opJump) // one that is always taken
	doReturn    = form(opReturn)
)

const (
	doInRange    = doReturn + 1 + iota // a jump that compares with a literal
	doGap                              // a jump if two registers are equal, or if they are not
	doLess                             // a jump if a < c
	doAtMost                           // a jump if a <= c
	doDivByShift                       // for a divisor that is a power of two
	doModByMask                        // likewise
	doOuter                            // leaves the bytecode to the outer loop

	// These flags mark a form that takes the result of the bytecode before it straight from a machine register.
	chained        form = 1 << 6
	chainedOnRight form = 1 << 7 // as the right side of a comparison

	backToStart form = 1 << 5 // marks a jump to the start of its own run
)

// specialise readies finished bytecode for the inner loop. It links each bytecode to those that
// can follow it, and chooses its form and its run.
func specialise(program []code) []code {
	program = withRoomForWindows(program)
	for pc := range program {
		c := &program[pc]
		c.address = int32(pc)
		c.link(program)
		c.chooseForm()
		if pc > 0 && program[pc-1].op.computes() {
			c.chainTo(program[pc-1].a)
		}
	}
	for pc := range program {
		program[pc].run = bestRun(program[pc:])
	}
	return program
}

// link points c at the bytecodes of a program that can follow it.
func (c *code) link(program []code) {
	c.next = windowAt(program, int(c.address)+1)
	if c.op == opJump || c.op == opCall {
		c.target = windowAt(program, int(c.to))
	}
}

// bestRun returns the index of the longest run with which a series of bytecodes starts.
// There always is one, since each form is a run by itself.
func bestRun(series []code) uint16 {
	i := runsStartingWith[series[0].form]
	for !startsWith(series, runs[i]) {
		i++
	}
	return i
}

func startsWith(series []code, run [longestRun]form) bool {
	for i, want := range run {
		if want == 0 { // the run has ended
			break
		}
		if i == len(series) {
			return false
		}
		flags := series[i].chains
		if series[i].to == series[0].address {
			flags |= backToStart
		}
		if want&^flags != series[i].form {
			return false
		}
	}
	return true
}

// chainTo sets c.chains, given the register in which the bytecode before it leaves its result.
func (c *code) chainTo(result register) {
	if c.op == opJump && c.c == result {
		c.chains = chainedOnRight
	}
	operand := c.b
	switch {
	case c.op.commutes() && c.c == result: // k is then 0, since x is a register or a literal
		operand, c.other = c.c, c.b
	case c.op.commutes():
		c.other = c.c
	case c.op == opJump || c.op == opStore:
		operand = c.a
	case c.op == opLoad || c.op == opSetGlobal || c.op == opAddGlobal || c.op == opReturn:
		operand = c.c
	}
	if operand == result {
		c.chains |= chained
	}
}

// chooseForm sets c.form, and whatever else that form needs.
func (c *code) chooseForm() {
	hasLiteral := c.c == zeroRegister
	isPowerOfTwo := hasLiteral && c.k > 0 && c.k&(c.k-1) == 0
	switch {
	case c.op > opReturn:
		c.form = doOuter
	case c.op == opJump && c.when != always && hasLiteral:
		c.chooseLiteralJump()
	case c.op == opJump && c.when != always:
		c.chooseRegisterJump()
	case c.op == opCall:
		c.form = doCall
		c.low = int64(markOf(c))
	case c.op == opDiv && isPowerOfTwo:
		c.form = doDivByShift
		c.low = c.k - 1
		c.span = uint64(bits.TrailingZeros64(uint64(c.k)))
	case c.op == opMod && isPowerOfTwo:
		c.form = doModByMask
		c.low = c.k - 1
	default:
		c.form = form(c.op)
	}
}

// chooseRegisterJump is chooseForm for a comparison of two registers.
func (c *code) chooseRegisterJump() {
	if c.when == greater || c.when == greater|equal { // a > c is c < a
		c.a, c.c = c.c, c.a
		c.when ^= less | greater
	}
	switch c.when {
	case equal:
		c.form = doGap
		c.setRange(0, 0)
	case less | greater:
		c.form = doGap
		c.setRange(1, -1)
	case less:
		c.form = doLess
	case less | equal:
		c.form = doAtMost
	}
}

// chooseLiteralJump turns any comparison with a literal into one test of a range.
func (c *code) chooseLiteralJump() {
	low, high := int64(math.MinInt64), int64(math.MaxInt64)
	neverHolds := c.when == less && c.k == low || c.when == greater && c.k == high
	if neverHolds { // a range cannot be empty, so ask whether a < a
		c.form = doLess
		c.when = less
		c.c = c.a
		c.k = 0
		return
	}
	switch c.when {
	case less:
		high = c.k - 1
	case less | equal:
		high = c.k
	case equal:
		low, high = c.k, c.k
	case greater | equal:
		low = c.k
	case greater:
		low = c.k + 1
	case less | greater:
		low, high = c.k+1, c.k-1
	}
	c.form = doInRange
	c.setRange(low, high)
}

// setRange has c jump for the numbers from low up to high. The range may wrap round.
func (c *code) setRange(low, high int64) {
	c.low = low
	c.span = uint64(high - low)
}

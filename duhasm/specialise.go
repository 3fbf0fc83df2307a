package duhasm

import (
	"math"
	"slices"
)

// fusions lists the runs of bytecode that the inner loop does in one step, longest first.
// Every bytecode stays in place, so a jump can still land inside a run, and an error there
// has its own place.
var fusions = [...]struct {
	quick opcode
	run   []opcode
}{
	{opStoreAddLess, []opcode{opStore, opAdd, opLess}},
	{opAddAdd, []opcode{opAdd, opAdd}},
	{opAddInRange, []opcode{opAdd, opInRange}},
	{opAddLess, []opcode{opAdd, opLess}},
	{opAddAtMost, []opcode{opAdd, opAtMost}},
	{opAddCall, []opcode{opAdd, opCall}},
	{opAddReturn, []opcode{opAdd, opReturn}},
	{opLoadAdd, []opcode{opLoad, opAdd}},
	{opLoadInRange, []opcode{opLoad, opInRange}},
	{opLoadLess, []opcode{opLoad, opLess}},
	{opLoadAtMost, []opcode{opLoad, opAtMost}},
	{opLoadStore, []opcode{opLoad, opStore}},
	{opStoreAdd, []opcode{opStore, opAdd}},
	{opStoreStore, []opcode{opStore, opStore}},
	{opLenLess, []opcode{opLen, opLess}},
}

// specialise readies finished bytecode for the inner loop. It links each bytecode to those that
// can follow it, and chooses its quick opcode.
func specialise(program []code) {
	single := make([]opcode, len(program)) // the quick opcodes, before any are fused
	for pc := range program {
		c := &program[pc]
		c.quick = c.op
		c.address = int32(pc)
		c.next = &program[(pc+1)%len(program)] // the last never goes on to a next
		if c.op == opJump || c.op == opCall {
			c.target = &program[c.to]
		}
		if c.op == opJump {
			c.specialiseJump()
		}
		single[pc] = c.quick
	}
	for pc := range program {
		for _, f := range fusions {
			end := min(pc+len(f.run), len(single))
			if slices.Equal(f.run, single[pc:end]) {
				program[pc].quick = f.quick
				break
			}
		}
	}
}

// specialiseJump chooses the quick opcode of an opJump.
func (c *code) specialiseJump() {
	if c.c == zeroRegister {
		c.specialiseLiteralJump()
		return
	}
	if c.when == greater || c.when == greater|equal { // a > c is c < a
		c.a, c.c = c.c, c.a
		c.when ^= less | greater
	}
	switch c.when {
	case equal:
		c.quick = opEqual
	case less | greater:
		c.quick = opUnequal
	case less:
		c.quick = opLess
	case less | equal:
		c.quick = opAtMost
	}
}

// specialiseLiteralJump turns any comparison with a literal into one test of a range,
// which may wrap round.
func (c *code) specialiseLiteralJump() {
	low, high := int64(math.MinInt64), int64(math.MaxInt64)
	neverHolds := c.when == less && c.k == low || c.when == greater && c.k == high
	if neverHolds { // a range cannot be empty, so ask whether a < a
		c.quick = opLess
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
	c.quick = opInRange
	c.low = low
	c.span = uint64(high - low)
}

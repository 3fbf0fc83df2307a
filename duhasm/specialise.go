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
	single := make([]opcode, len(program))
	for pc := range program {
		c := &program[pc]
		c.quick, c.address, c.next = c.op, int32(pc), &program[(pc+1)%len(program)]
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
			if slices.Equal(f.run, single[pc:min(pc+len(f.run), len(single))]) {
				program[pc].quick = f.quick
				break
			}
		}
	}
}

func (c *code) specialiseJump() {
	if c.c == zeroRegister {
		c.specialiseLiteralJump()
		return
	}
	if c.when&(less|greater) == greater {
		c.a, c.c, c.when = c.c, c.a, c.when^(less|greater)
	}
	c.quick = [...]opcode{equal: opEqual, less | greater: opUnequal, less: opLess, less | equal: opAtMost}[c.when]
}

// specialiseLiteralJump turns any comparison with a literal into one test of a range,
// which may wrap round.
func (c *code) specialiseLiteralJump() {
	low, high := int64(math.MinInt64), int64(math.MaxInt64)
	if c.when == less && c.k == low || c.when == greater && c.k == high {
		c.quick, c.c, c.k, c.when = opLess, c.a, 0, less // no range is empty, so ask whether a < a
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
	c.quick, c.low, c.span = opInRange, low, uint64(high-low)
}

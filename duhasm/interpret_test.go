package duhasm

import (
	"cmp"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

// The registers of a trial's frame. The next frame starts at trialFrame.
const (
	firstNumber    = firstParameter
	trialNumbers   = 4
	handleRegister = firstNumber + trialNumbers
	trialFrame     = handleRegister + 1
)

// trial makes bytecode and numbers at random, for one run of the inner loop.
type trial struct{ *rand.Rand }

func (t trial) number() int64 {
	if t.IntN(4) == 0 {
		return pick[int64](t, math.MinInt64, math.MinInt64+1, math.MaxInt64, -1, -8, -9, 64, 65, 1<<40, 1<<62)
	}
	return t.Int64N(5)
}

func (t trial) numbers(n int) (list []int64) {
	for range n {
		list = append(list, t.number())
	}
	return list
}

func (t trial) register() register { return firstNumber + register(t.IntN(trialNumbers)) }

func pick[T int64 | outcomes | register](t trial, from ...T) T { return from[t.IntN(len(from))] }

// bytecode returns one that often has a form.
func (t trial) bytecode(f form) code {
	c := code{op: opcode(f), a: t.register(), b: t.register(), c: t.register(), n: t.Int32N(2), cost: t.Int32N(9) - 3}
	if t.IntN(2) == 0 {
		c.c, c.k = zeroRegister, t.number()
	}
	switch f {
	case doLoad, doStore, doLen:
		c.b = pick(t, zeroRegister, handleRegister)
		c.k = t.Int64N(3) - 1
		c.to = t.Int32N(3)
	case doCall:
		c.b = trialFrame
	case doJump:
		c.when = always
	case doInRange, doGap, doLess, doAtMost:
		c.op = opJump
		c.when = pick(t, less, equal, greater, less|equal, less|greater, greater|equal)
	case doDivByShift:
		c.op = opDiv
	case doModByMask:
		c.op = opMod
	case doOuter:
		c.op = opHalt
	}
	return c
}

// The addresses in a trial's program.
const (
	trialCall   = 0 // has called the run
	trialTarget = 2 // of every jump and call
	trialStart  = 3
)

// program returns one that has, at trialStart, bytecode with the forms of a run.
func (t trial) program(run [longestRun]form) []code {
	halt := code{op: opHalt}
	program := []code{{op: opCall, a: t.register(), b: trialFrame, cost: 2, to: trialStart}, halt, halt}
	for _, want := range run {
		if want == 0 {
			break
		}
		previous := program[len(program)-1]
		var c code
		for fits := false; !fits; {
			c = t.bytecode(want &^ (chained | chainedOnRight | backToStart))
			chosen := c
			chosen.chooseForm()
			chosen.chainTo(previous.a)
			fits = want&^(chosen.chains|backToStart) == chosen.form
		}
		if c.op == opJump || c.op == opCall {
			c.to = trialTarget
		}
		if want&backToStart != 0 {
			c.to = trialStart
			c.cost = 3
		}
		program = append(program, c)
	}
	return append(program, halt)
}

// loopState is all that the inner loop can change, and what it returns.
type loopState struct {
	stack, vars       []int64
	arrays            [][]int64
	base, depth, fuel int
	last              int
	done              bool
}

const (
	sharedArray    = 2 // it cannot be written
	trialBaseLimit = 2 * int(trialFrame)
)

func (t trial) state() loopState {
	s := loopState{stack: t.numbers(3 * int(trialFrame)), vars: t.numbers(2), base: int(trialFrame), fuel: t.IntN(30) - 2}
	s.arrays = [][]int64{t.numbers(5), t.numbers(4), t.numbers(5)}
	s.depth = int(pick[int64](t, 1, 1, 1, MaxCallDepth))
	s.stack[s.base+int(zeroRegister)] = 0
	s.stack[s.base+int(callerRegister)] = int64(markOf(&code{b: trialFrame, address: trialCall}))
	s.stack[s.base+int(handleRegister)] = t.Int64N(2)
	return s
}

func (s loopState) clone() loopState {
	s.stack = slices.Clone(s.stack)
	s.vars = slices.Clone(s.vars)
	s.arrays = [][]int64{slices.Clone(s.arrays[0]), slices.Clone(s.arrays[1]), slices.Clone(s.arrays[2])}
	return s
}

// interpretPlainly is the slow twin of interpret. It knows nothing of what specialise works out.
func (s *loopState) interpretPlainly(program []code) {
	for pc := trialStart; ; {
		in := program[pc]
		s.last = pc
		pc++
		r := s.stack[s.base:]
		x := r[in.c] + in.k
		switch in.op {
		case opHalt:
			return
		case opJump:
			outcome := [...]outcomes{less, equal, greater}[1+cmp.Compare(r[in.a], x)]
			if in.when&outcome == 0 {
				continue
			}
			pc = int(in.to)
		case opCall:
			if s.depth == MaxCallDepth {
				return
			}
			s.base += int(in.b)
			s.depth++
			r[in.b+zeroRegister] = 0
			r[in.b+callerRegister] = int64(in.b)<<32 + int64(s.last)
			pc = int(in.to)
		case opReturn:
			s.base = 0
			s.depth--
			s.stack[program[trialCall].a] = x
			s.fuel += int(program[trialCall].cost)
			pc = trialCall + 1
		default:
			if !s.doPlainly(in, r, x) {
				return
			}
			continue
		}
		s.fuel -= int(in.cost)
		if s.fuel <= 0 {
			s.done = true
			return
		}
	}
}

// doPlainly does a bytecode that goes on to the next, and reports whether it could.
func (s *loopState) doPlainly(in code, r []int64, x int64) bool {
	b := r[in.b]
	handle := b + int64(in.n)
	isOutside := (in.op == opLoad || in.op == opStore) && (x < 0 || x >= int64(len(s.arrays[handle])))
	if isOutside || in.op == opStore && handle == sharedArray || (in.op == opDiv || in.op == opMod) && x == 0 {
		return false
	}
	switch in.op {
	case opStore:
		s.arrays[handle][x] = r[in.a] + int64(in.to)
	case opLoad:
		r[in.a] = s.arrays[handle][x]
	case opLen:
		r[in.a] = int64(len(s.arrays[handle]))
	case opGetGlobal:
		r[in.a] = s.vars[in.n]
	case opSetGlobal:
		s.vars[in.n] = x
	case opAddGlobal:
		s.vars[in.n] += x
	default:
		divisor := cmp.Or(x, 1)
		r[in.a] = [...]int64{
			opAdd: b + x, opSub: b - x, opMul: b * x, opDiv: b / divisor, opMod: b % divisor, opAnd: b & x, opOr: b | x,
			opXor: b ^ x, opShl: b << (x & 63), opShr: b >> (x & 63), opMin: min(b, x), opMax: max(b, x),
			opNeg: -x, opAbs: max(x, -x),
		}[in.op]
	}
	return true
}

// interpretOn runs the real inner loop, with a stack that is large enough for it.
func (s *loopState) interpretOn(stack []int64, program []code) {
	m := vm{code: program, stack: stack, base: s.base, baseLimit: trialBaseLimit, depth: s.depth, vars: s.vars}
	m.arrays = s.arrays
	m.writable = [][]int64{s.arrays[0], s.arrays[1], sharedArray: nil}
	copy(stack, s.stack)
	last, fuel, _, done := m.interpret(windowAt(program, trialStart), s.fuel, m.frame())
	copy(s.stack, stack)
	s.base, s.depth, s.fuel, s.last, s.done = m.base, m.depth, fuel, int(last.address), done
}

func TestEveryRunAgreesWithItsSlowTwin(t *testing.T) {
	stack := new(stackSpace)[:]
	for i, run := range runs {
		random := trial{rand.New(rand.NewPCG(uint64(i), 0))}
		isChosen := false
		for range 150 {
			plain := random.program(run)
			program := specialise(slices.Clone(plain))
			isChosen = isChosen || int(program[trialStart].run) == i
			start := random.state()
			got, want := start.clone(), start.clone()
			got.interpretOn(stack, program)
			want.interpretPlainly(plain)
			if !reflect.DeepEqual(got, want) {
				t.Fatalf("run %d, as %+v\nfrom %+v\n got %+v\nwant %+v", i, plain[trialStart:], start, got, want)
			}
		}
		if !isChosen {
			t.Errorf("run %d is never chosen", i)
		}
	}
}

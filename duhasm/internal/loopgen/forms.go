package main

import "strings"

// A form is one way for the inner loop to do one bytecode. duhasm/specialise.go chooses a form for each.
//
// Its text is Go, in which "in" is the bytecode, r is the frame, and v is the last number that was worked out.
// LEFT and RIGHT stand for the operands. REFUSE leaves the bytecode undone, for the outer loop.
// NEXT is the window that the loop goes on with.
type form struct {
	name        string
	text        string
	left, right string
	// chainedRight is RIGHT when LEFT is v, which the bytecode before has just worked out.
	chainedRight string
	flag         string // package duhasm's name for the way in which it is chained, if it is
	repeats      bool   // see repeating
	leaves       bool   // it never goes on to the next bytecode
}

// chained returns f for a bytecode that takes the result of the one before from v, and not from the frame.
func (f form) chained() form {
	f.flag = "chained"
	f.left = "v"
	f.right = f.chainedRight
	return f
}

// chainedOnRight is chained for a comparison whose right operand is that result.
func (f form) chainedOnRight() form {
	f.flag = "chainedOnRight"
	f.right = "v"
	return f
}

// repeating returns f for a jump that ends a run and goes back to its start, so that the run is a whole loop.
// The turns of that loop need no trip through the switch.
func (f form) repeating() form {
	f.repeats = true
	f.text = strings.Replace(f.text, "\n"+goToTarget, "", 1)
	f.text += "\nbreak"
	return f
}

const (
	a = "r[in.a]"
	b = "r[in.b]"
	c = "r[in.c]"
	x = "(r[in.c] + in.k)"
)

// computing returns a form whose last step leaves in v the number for register a.
func computing(name string, steps ...string) form {
	text := strings.Join(steps, "\n") + "\nr[in.a] = v"
	return form{name: name, text: text, left: b, right: x, chainedRight: x}
}

// commuting is computing for an operator whose operands can swap, so that either can be chained.
func commuting(name, step string) form {
	f := computing(name, step)
	f.chainedRight = "(r[in.other] + in.k)"
	return f
}

// indexing returns a form that checks an index into one of a list of arrays, and then does its steps.
func indexing(name, list, index, steps string) form {
	return form{name: name, text: `
		array = ` + list + `[r[in.b]+int64(in.n)]
		i = uint64(` + index + ` + in.k)
		if i >= uint64(len(array)) {
			REFUSE
		}
		` + steps}
}

// on returns f with another operand as its LEFT.
func (f form) on(left string) form {
	f.left = left
	return f
}

// takeJump ends a jump or a call.
const takeJump = `fuel -= int(in.cost)
	if fuel <= 0 {
		return &in, fuel, r, true
	}
` + goToTarget

const goToTarget = "NEXT = in.target"

// branching returns a form that jumps if a condition holds.
func branching(name, condition string) form {
	text := "if " + condition + " {\n" + takeJump + "\ncontinue\n}"
	return form{name: name, text: text, left: a, right: c, chainedRight: c}
}

const checkDivisor = "divisor = RIGHT\nif divisor == 0 {\nREFUSE\n}"

var (
	add = commuting("Add", "v = LEFT + RIGHT")
	sub = computing("Sub", "v = LEFT - RIGHT")
	mul = commuting("Mul", "v = LEFT * RIGHT")
	and = commuting("And", "v = LEFT & RIGHT")
	or  = commuting("Or", "v = LEFT | RIGHT")
	xor = commuting("Xor", "v = LEFT ^ RIGHT")
	shl = computing("Shl", "v = LEFT << (RIGHT & 63)")
	shr = computing("Shr", "v = LEFT >> (RIGHT & 63)")
	div = computing("Div", checkDivisor, "v = LEFT / divisor")
	mod = computing("Mod", checkDivisor, "v = LEFT % divisor")

	// For a divisor that is a power of two, low is one less than it and span is its logarithm.
	// Adding low to a negative dividend makes the shift round towards zero.
	divByShift = computing("DivByShift", "v = (LEFT + LEFT>>63&in.low) >> (in.span & 63)")
	modByMask  = computing("ModByMask", "v = (LEFT+LEFT>>63&in.low)&in.low - LEFT>>63&in.low")

	least    = commuting("Min", "v = min(LEFT, RIGHT)")
	greatest = commuting("Max", "v = max(LEFT, RIGHT)")
	neg      = computing("Neg", "v = -RIGHT")
	abs      = computing("Abs", "v = max(RIGHT, -RIGHT)")

	length    = computing("Len", "v = int64(len(m.arrays[r[in.b]+int64(in.n)]))")
	load      = indexing("Load", "m.arrays", "LEFT", "v = array[i]\nr[in.a] = v").on(c)
	store     = indexing("Store", "m.writable", c, "array[i] = LEFT + int64(in.to)").on(a)
	getGlobal = computing("GetGlobal", "v = m.vars[in.n]")
	setGlobal = form{name: "SetGlobal", text: "m.vars[in.n] = LEFT + in.k", left: c}
	addGlobal = form{name: "AddGlobal", text: "m.vars[in.n] += LEFT + in.k", left: c}

	inRange = branching("InRange", "uint64(LEFT-in.low) <= in.span")
	gap     = branching("Gap", "uint64(LEFT-RIGHT-in.low) <= in.span")
	less    = branching("Less", "LEFT < RIGHT")
	atMost  = branching("AtMost", "LEFT <= RIGHT")
	jump    = form{name: "Jump", text: takeJump + "\ncontinue", leaves: true}

	call = form{name: "Call", leaves: true, text: `
		if base+int(in.b) > m.baseLimit || m.depth == MaxCallDepth {
			REFUSE
		}
		base += int(in.b)
		m.base = base
		m.depth++
		r = (*frame)(m.stack[base : base+frameLimit])
		r[zeroRegister] = 0
		r[callerRegister] = in.low
		` + takeJump + "\ncontinue frames"}

	ret = form{name: "Return", leaves: true, left: c, text: `
		v = LEFT + in.k
		from = callerMark(r[callerRegister])
		base -= from.frameSize()
		m.base = base
		m.depth--
		r = (*frame)(m.stack[base : base+frameLimit])
		caller = (*[1 + longestRun]code)(m.code[from.address() : from.address()+1+longestRun])
		r[caller[0].a] = v
		fuel += int(caller[0].cost - in.cost)
		if fuel <= 0 {
			m.pc = from.address() + 1
			return &in, fuel, r, true
		}
		NEXT = (*window)(caller[1:])
		continue frames`}

	outer = form{name: "Outer", leaves: true, text: "REFUSE"}
)

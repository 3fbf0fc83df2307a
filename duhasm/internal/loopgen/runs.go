package main

import "slices"

// A run is a series of forms that the inner loop does in one case of its switch.
type run []form

// anyOf lists the forms that can stand at one place in a run.
type anyOf = []form

// patterns lists the runs. Each row stands for every way of taking one form from each of its places.
// A trip through the switch costs about as much as two bytecodes, so the rows are what programs often say.
func patterns() [][]anyOf {
	bitwise := anyOf{and, or, xor, shl, shr}
	division := anyOf{div, mod, divByShift, modByMask}
	reading := anyOf{load, getGlobal, length}
	writing := anyOf{store, setGlobal, addGlobal}
	value := slices.Concat(anyOf{add, sub, mul, least, greatest}, bitwise, division, reading)
	statement := slices.Concat(value, writing)
	comparison := anyOf{less.chained(), less.chainedOnRight(), atMost.chained(), atMost.chainedOnRight(), gap.chained()}
	test := anyOf{inRange, less, atMost, gap}
	loopTest := anyOf{inRange.chained(), inRange, less.chained(), atMost.chained()}
	sum := anyOf{add.chained()}
	plus := anyOf{add}
	extreme := anyOf{least.chained(), greatest.chained()}

	return [][]anyOf{
		// Each form alone, which is also all that the debugger uses.
		{slices.Concat(statement, test, anyOf{neg, abs, jump, call, ret, outer})},

		// Sums and products.
		{value, sum},
		{statement, plus},
		{{add, sub, mul, load}, {mul, sub}},
		{{add, sub, mul}, {divByShift.chained()}},
		{{add, mul}, {divByShift.chained()}, sum},
		{{mul}, {mul}, {add.chained(), sub}},
		{{mul}, sum, {add, add.chained()}},
		{plus, plus, plus},
		{{add, sub, load}, extreme},
		{{load}, extreme, sum},
		{{sub}, {abs}},

		// Bits.
		{bitwise, {and.chained(), or.chained(), xor.chained()}},
		{{shl, shr}, {or.chained(), xor.chained()}, {and.chained()}},
		{{add, xor, shr}, {and.chained()}, {load.chained()}},

		// Arrays and globals.
		{{add, sub, and, load, getGlobal}, {load, load.chained()}},
		{{add, sub, least, greatest, load}, {store}},
		{{load}, {load}, sum},
		{{load}, sum, {load}, sum},
		{{mul}, sum, {load, store}},
		{{store}, {store}},
		{{store}, {store}, {store}},
		{{load}, {load}, {store}, {store}},
		{{getGlobal, add, sub, neg}, {setGlobal.chained(), addGlobal.chained()}},
		{{setGlobal, addGlobal}, {getGlobal, setGlobal, addGlobal}},
		{{getGlobal}, {addGlobal.chained()}, {getGlobal}, {addGlobal.chained()}},

		// Conditions.
		{value, {inRange.chained()}},
		{slices.Concat(anyOf{add, sub, mul}, reading), comparison},
		{{add, sub}, {load, load.chained()}, slices.Concat(anyOf{inRange.chained()}, comparison)},
		{{load}, {load}, {less.chainedOnRight(), atMost.chainedOnRight(), gap}},
		{{load}, {inRange.chained()}, {load}, {inRange.chained()}},
		{{getGlobal}, {inRange.chained()}, {getGlobal}, {inRange.chained()}},
		{{inRange}, {inRange, add, mul}},
		{statement, {jump}},

		// The ends of loops.
		{plus, test},
		{{add, store, addGlobal}, plus, loopTest},
		{{store}, plus, plus, loopTest},
		{plus, {length}, {less.chainedOnRight()}},
		{plus, {mul}, {less.chained(), atMost.chained()}},

		// Whole loops, which fill an array or search it.
		{{store}, plus, repeating(inRange.chained(), less.chained(), atMost.chained())},
		{plus, {load.chained()}, repeating(append(comparison, inRange.chained())...)},

		// Calls.
		{plus, {call}},
		{plus, plus, {call}},
		{plus, plus, plus, {call}},
		{slices.Concat(anyOf{add}, writing, test), {ret}},
		{plus, {ret.chained()}},
	}
}

func repeating(jumps ...form) (list anyOf) {
	for _, f := range jumps {
		list = append(list, f.repeating())
	}
	return list
}

// expand returns every run that a row of patterns stands for.
func expand(pattern []anyOf) []run {
	runs := []run{nil}
	for _, place := range pattern {
		var longer []run
		for _, start := range runs {
			for _, f := range place {
				longer = append(longer, append(slices.Clone(start), f))
			}
		}
		runs = longer
	}
	return runs
}

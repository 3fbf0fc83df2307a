package duhasm

import "slices"

// This file emits the code of a formula. Operands are worked out from the left, each into a
// literal, a temporary or a local. Nothing in an expression can write to a local, so a later call
// cannot change an earlier operand.

// evaluate emits the code that works out a formula, and returns a literal or a register.
// Of the temporaries that it takes, it keeps only the result's.
func (f *function) evaluate(o *operand) value {
	how := o.formula
	inUse := f.temporariesInUse
	switch how.kind {
	case enclosed:
		return f.number(how.operands[0])
	case signed:
		v := f.number(how.operands[0])
		sign := how.operators[0]
		return f.operate(sign.pos, code{op: sign.op}.with(v), inUse)
	case calculation:
		left := f.number(how.operands[0])
		for i, sign := range how.operators {
			right := f.number(how.operands[i+1])
			if left.kind == literal && sign.op.commutes() {
				left, right = right, left // only the right can be a literal in bytecode
			}
			left = f.operate(sign.pos, f.arithmetic(sign.op, left, right), inUse)
		}
		return left
	case functionCall:
		return f.callFunction(how.name, how.name.pos, how.callee, how.operands)
	case instructionCall:
		return f.callInstruction(how)
	}
	return f.oneOrZero(o)
}

// commutes reports whether an arithmetic opcode gives the same with its operands swapped.
func (op opcode) commutes() bool {
	return op == opAdd || op == opMul || op == opAnd || op == opOr || op == opXor || op == opMin || op == opMax
}

// operate emits c as one operation of an expression. It frees all but the first inUse temporaries,
// and takes one for the result.
func (f *function) operate(pos Pos, c code, inUse int) value {
	f.countOperation()
	f.temporariesInUse = inUse
	return f.compute(pos, c)
}

// countOperation charges the budget for an operator or a call, as the long form's line would.
// The line has paid for its first.
func (f *function) countOperation() {
	if f.hasOperation {
		f.count++
	}
	f.hasOperation = true
}

// callInstruction emits an instructionCall, and returns the register of its result.
func (f *function) callInstruction(how *formula) value {
	in := how.instruction
	f.noteEffect(how.name, in.name, in.effect)
	result := f.temporary()
	inUse := f.temporariesInUse
	use := site{instruction: in, args: []value{registerValue(result)}, dests: []register{result}}
	for i, o := range how.operands {
		use.args = append(use.args, f.argument(in.operandAt(i+1), o))
	}
	f.countOperation()
	f.emitSite(how.name.pos, use)
	f.temporariesInUse = inUse
	return registerValue(result)
}

// oneOrZero emits the code that gives 1 if a condition holds, and otherwise 0.
func (f *function) oneOrZero(condition *operand) value {
	fails := f.newLabel()
	end := f.newLabel()
	f.countOperation()
	f.branch(condition, false, fails)
	one := f.emit(code{op: opAdd, k: 1})
	one.sharesDestination = true
	f.jump(end)
	f.mark(fails)
	result := f.compute(f.pos, code{op: opAdd})
	f.mark(end)
	return result
}

// branch emits a jump to target that is taken when the truth of o equals truth.
func (f *function) branch(o *operand, truth bool, target int32) {
	inUse := f.temporariesInUse
	o = o.bare()
	switch {
	case o.is(negated):
		f.branch(o.formula.operands[0], !truth, target)
	case o.is(conjunction), o.is(disjunction):
		f.branchOnTerms(o.formula, truth, target)
	case o.is(comparison):
		left := f.number(o.formula.operands[0])
		right := f.number(o.formula.operands[1])
		when := o.formula.operators[0].when
		if left.kind == literal {
			left, right, when = right, left, when.mirrored()
		}
		f.jumpIfCompares(left, when, right, truth, target)
	default:
		f.jumpIfCompares(f.number(o), less|greater, value{literal, 0}, truth, target)
	}
	f.temporariesInUse = inUse
}

// branchOnTerms is branch for AND and OR, which test their terms only until the answer is known.
func (f *function) branchOnTerms(how *formula, truth bool, target int32) {
	decisive := how.kind == disjunction // the truth of a term that settles the whole
	after := f.newLabel()
	settled := after
	if decisive == truth {
		settled = target
	}
	last := len(how.operands) - 1
	for _, term := range how.operands[:last] {
		f.branch(term, decisive, settled)
	}
	f.branch(how.operands[last], truth, target)
	f.mark(after)
}

// mirrored returns the outcomes of the same comparison with its operands swapped.
func (when outcomes) mirrored() outcomes {
	isSymmetric := (when&less == 0) == (when&greater == 0)
	if isSymmetric {
		return when
	}
	return when ^ (less | greater)
}

// withIndexSettled returns a destination that can be read and then written, with any expression
// in its index worked out once, now.
func (f *function) withIndexSettled(dest *operand) *operand {
	if !dest.hasExpressionInIndex() {
		return dest
	}
	settled := *dest
	settled.index = heldOperand(dest.index.word, f.number(dest.index))
	return &settled
}

func (o *operand) hasExpressionInIndex() bool {
	return o.index != nil && (o.index.formula != nil || o.index.hasExpressionInIndex())
}

// heldOperand returns an operand for v, a literal or a register that has no name in the source.
func heldOperand(w word, v value) *operand {
	return &operand{word: w, symbol: &symbol{word: w, value: v}}
}

// increaseOf returns b if source is (dest + b) and dest is a global, for which there is a quicker
// bytecode. That reads dest after b, so b must not call anything, which might change dest.
func (f *function) increaseOf(dest word, source *operand) (b *operand, found bool) {
	sum := source.bare()
	if !sum.is(calculation) || len(sum.formula.operators) != 1 || sum.formula.operators[0].op != opAdd {
		return nil, false
	}
	a, b := sum.formula.operands[0], sum.formula.operands[1]
	return b, a.symbol.kind == globalNumber && a.key() == dest.key() && !b.callsAnything()
}

// callsAnything reports whether working out o calls a function, or an instruction written in Go.
func (o *operand) callsAnything() bool {
	if o.formula == nil {
		return o.index != nil && o.index.callsAnything()
	}
	return o.callsFunction || o.is(instructionCall) || slices.ContainsFunc(o.formula.operands, (*operand).callsAnything)
}

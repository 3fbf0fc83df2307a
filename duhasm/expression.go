package duhasm

import "github.com/halfcell/halfcell/internal/format/syntax"

// This file has the tree of an expression, and folds constants as it is built. Every node is an
// operand: a leaf is a plain one, and any other has a formula.

// formula is how an operand is worked out from others.
type formula struct {
	kind      formulaKind
	operands  []*operand
	operators []operator // operators[i] stands between operands i and i+1; a sign has one too

	callee      *declaration // of a functionCall
	instruction *instruction // of an instructionCall
	name        word         // of either, as written

	// fault is set if the operands are all constants, and is why they could not be folded.
	fault *syntax.Diagnostic
}

type formulaKind uint8

const (
	enclosed        formulaKind = iota // a whole expression, in its outermost parentheses
	signed                             // opNeg or opAbs of one operand
	calculation                        // arithmetic on two or more operands, from the left
	negated                            // !
	comparison                         // of two operands
	conjunction                        // AND of two or more
	disjunction                        // OR of two or more
	functionCall                       // the operands are its arguments
	instructionCall                    // the operands are its own, less the destination
)

// operator is a sign in an expression.
type operator struct {
	word
	kind formulaKind
	op   opcode   // of a calculation, or of a signed operand
	when outcomes // of a comparison
}

// literalOperand returns the number n as an operand that is written as w.
func literalOperand(w word, n int64) *operand {
	return &operand{word: w, symbol: &symbol{word: w, value: value{literal, n}}}
}

// formulaOperand returns an operand that is written as w, and is worked out by how.
func formulaOperand(w word, how *formula) *operand {
	o := literalOperand(w, 0)
	o.formula = how
	o.callsFunction = how.kind == functionCall
	for _, part := range how.operands {
		o.callsFunction = o.callsFunction || part.callsFunction
	}
	return o
}

// literal returns the number that o stands for, if it is known at compile time.
func (o *operand) literal() (n int64, known bool) {
	isPlain := o.formula == nil && o.index == nil && !o.length
	return o.symbol.value.n, isPlain && o.symbol.kind == fixedSymbol && o.symbol.value.kind == literal
}

// is reports whether o is a formula of that kind.
func (o *operand) is(kind formulaKind) bool { return o.formula != nil && o.formula.kind == kind }

// bare returns o without its outermost parentheses.
func (o *operand) bare() *operand {
	if o.is(enclosed) {
		return o.formula.operands[0].bare()
	}
	return o
}

// constants returns the values of operands that are all made of constants. If one of them cannot
// be worked out, such as 1 / 0, it returns the first such fault in place of the values.
func constants(operands ...*operand) (values []int64, fault *syntax.Diagnostic, allConstant bool) {
	for _, o := range operands {
		n, known := o.literal()
		if !known && (o.formula == nil || o.formula.fault == nil) {
			return nil, nil, false
		}
		if !known && fault == nil {
			fault = o.formula.fault
		}
		values = append(values, n)
	}
	return values, fault, true
}

// fold returns the operand, written as w, that how works out. If its operands are constants, that
// is the literal which calculate gives. A fault, which belongs at the word at, is left for run
// time, where the long form would have it and where AND or OR may pass it by.
func fold(w, at word, how *formula, calculate func(values []int64) (int64, error)) *operand {
	values, fault, allConstant := constants(how.operands...)
	if allConstant && fault == nil {
		n, err := calculate(values)
		if err == nil {
			return literalOperand(w, n)
		}
		fault = at.errorf(syntax.BadValue, "%v", err)
	}
	how.fault = fault
	return formulaOperand(w, how)
}

// prefixed returns the operand, written as w, that is o with a sign before it.
func prefixed(w word, sign operator, o *operand) *operand {
	how := &formula{kind: sign.kind, operands: []*operand{o}, operators: []operator{sign}}
	return fold(w, sign.word, how, func(values []int64) (int64, error) { return sign.apply(0, values[0]) })
}

// joined returns the operand, written as w, that is left and right with a sign between them.
// It may reuse left, so that a long run of signs is a list and not a deep tree.
func joined(w word, left *operand, sign operator, right *operand) *operand {
	n, known := left.literal()
	_, fault, allConstant := constants(left, right)
	stopsEarly := sign.kind == conjunction && n == 0 || sign.kind == disjunction && n != 0
	if known && allConstant && stopsEarly {
		return literalOperand(w, truthNumber(n != 0))
	}
	if left.is(sign.kind) && sign.kind != comparison {
		left.word = w
		left.callsFunction = left.callsFunction || right.callsFunction
		left.formula.operands = append(left.formula.operands, right)
		left.formula.operators = append(left.formula.operators, sign)
		left.formula.fault = fault
		return left
	}
	how := &formula{kind: sign.kind, operands: []*operand{left, right}, operators: []operator{sign}}
	return fold(w, sign.word, how, func(values []int64) (int64, error) { return sign.apply(values[0], values[1]) })
}

// apply returns what the bytecode for the operator gives. One with a single operand takes it as b.
func (sign operator) apply(a, b int64) (int64, error) {
	switch sign.kind {
	case negated:
		return truthNumber(b == 0), nil
	case comparison:
		return truthNumber(sign.when&outcomeOf(a, b) != 0), nil
	case conjunction:
		return truthNumber(a != 0 && b != 0), nil
	case disjunction:
		return truthNumber(a != 0 || b != 0), nil
	}
	if b == 0 && (sign.op == opDiv || sign.op == opMod) {
		return 0, errDivision
	}
	return arithmeticOf[sign.op](a, b), nil
}

var arithmeticOf = [...]func(a, b int64) int64{
	opAdd: func(a, b int64) int64 { return a + b },
	opSub: func(a, b int64) int64 { return a - b },
	opMul: func(a, b int64) int64 { return a * b },
	opDiv: func(a, b int64) int64 { return a / b },
	opMod: func(a, b int64) int64 { return a % b },
	opAnd: func(a, b int64) int64 { return a & b },
	opOr:  func(a, b int64) int64 { return a | b },
	opXor: func(a, b int64) int64 { return a ^ b },
	opShl: func(a, b int64) int64 { return a << (b & 63) },
	opShr: func(a, b int64) int64 { return a >> (b & 63) },
	opMin: func(a, b int64) int64 { return min(a, b) },
	opMax: func(a, b int64) int64 { return max(a, b) },
	opNeg: func(_, b int64) int64 { return -b },
	opAbs: func(_, b int64) int64 { return max(b, -b) },
}

func outcomeOf(a, b int64) outcomes {
	switch {
	case a < b:
		return less
	case a > b:
		return greater
	}
	return equal
}

func truthNumber(holds bool) int64 {
	if holds {
		return 1
	}
	return 0
}

package duhasm

import (
	"github.com/halfcell/halfcell/internal/format/dialect"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// set compiles SET.
func (f *function) set(s *statement) {
	source := f.operand(s.words[1])
	amount, isIncrease := f.increaseOf(s.words[0], source)
	if isIncrease {
		f.update(opAdd, f.operand(s.words[0]), f.number(amount))
		return
	}
	v := f.number(source)
	dest := f.operand(s.words[0])
	f.store(dest, v)
}

// variable compiles VAR, which sets the global to its second operand or else to 0.
func (f *function) variable(s *statement) {
	if len(s.words) == 2 {
		f.set(s)
		return
	}
	dest := f.operand(s.words[0])
	f.store(dest, value{literal, 0})
}

// binary compiles an instruction such as ADD, in either of the forms "d b" and "d a b".
func (f *function) binary(s *statement) {
	dest := f.operand(s.words[0])
	if len(s.words) == 2 {
		right := f.readNumber(s.words[1])
		f.update(s.op, dest, right)
		return
	}
	left := f.readNumber(s.words[1])
	right := f.readNumber(s.words[2])
	calculation := f.arithmetic(s.op, left, right)
	f.assign(dest, calculation)
}

func (f *function) increment(s *statement) {
	dest := f.operand(s.words[0])
	f.update(opAdd, dest, value{literal, 1})
}

func (f *function) decrement(s *statement) {
	dest := f.operand(s.words[0])
	f.update(opAdd, dest, value{literal, -1})
}

// update emits dest = dest op right.
func (f *function) update(op opcode, dest *operand, right value) {
	if op == opAdd && dest.symbol.kind == globalNumber {
		f.noteChange(dest)
		f.emit(code{op: opAddGlobal, n: int32(dest.symbol.value.n)}.with(right))
		return
	}
	dest = f.withIndexSettled(dest)
	left := f.oldValue(dest)
	calculation := f.arithmetic(op, left, right)
	f.assign(dest, calculation)
}

// arithmetic returns the bytecode for left op right, which still lacks a destination.
func (f *function) arithmetic(op opcode, left, right value) code {
	if op == opSub && right.kind == literal {
		op = opAdd // the inner loop is quickest to add
		right.n = -right.n
	}
	leftRegister := f.inRegister(left)
	return code{op: op, b: leftRegister}.with(right)
}

// unary compiles NEG and ABS.
func (f *function) unary(s *statement) {
	dest := f.withIndexSettled(f.operand(s.words[0]))
	old := f.oldValue(dest)
	f.assign(dest, code{op: s.op}.with(old))
}

func (f *function) array(s *statement) {
	f.arrayDeclaration(s, fillArray)
	if f.failed || len(s.words) < 2 {
		return
	}
	length := f.sites[len(f.sites)-1].args[1]
	if length.kind == literal && length.n > MaxNumbers {
		const problem = "this array is past the limit of %d million numbers, so the line will fail"
		f.warnings = append(f.warnings, *newError(s.words[1].span().Warnf(syntax.OverLimit, problem, maxMillions)))
	}
}

func (f *function) data(s *statement) { f.arrayDeclaration(s, listArray) }

// arrayDeclaration compiles ARR or DATA as a call of run, with the declared array as its first operand.
func (f *function) arrayDeclaration(s *statement, run func(*Call) error) {
	in := called(s.name, run, "", Array("name"), s.operands[1])
	f.goInstruction(&statement{instruction: &in, keyword: s.keyword, words: s.words})
}

// goInstruction compiles an instruction that is written in Go. It puts its results in
// temporaries, from which the bytecode after it stores them.
func (f *function) goInstruction(s *statement) {
	f.noteEffect(s.keyword, s.name, s.effect)
	use := site{instruction: s.instruction}
	var dests []*operand
	for i, w := range s.words {
		if f.failed {
			return
		}
		want := s.operandAt(i)
		if want.kind != destOperand {
			use.args = append(use.args, f.argument(want, f.operandAs(want, w)))
			continue
		}
		result := f.temporary()
		dests = append(dests, f.operand(w))
		use.dests = append(use.dests, result)
		use.args = append(use.args, registerValue(result))
	}
	f.emitSite(f.pos, use)
	for i, dest := range dests {
		f.store(dest, registerValue(use.dests[i]))
	}
}

// emitSite emits the bytecode that runs an instruction which is written in Go.
func (f *function) emitSite(pos Pos, use site) {
	op := opHost
	if use.run != nil {
		op = opBuiltin
	}
	f.count += len(use.args) / codePerInstruction
	c := code{op: op, n: int32(len(f.sites))}
	if len(use.dests) > 0 {
		c.a, use.dests = use.dests[0], use.dests[1:]
	}
	f.emitAt(pos, c)
	f.sites = append(f.sites, use)
}

// operandAs reads a word as the kind of operand that is wanted.
func (f *function) operandAs(want Operand, w word) *operand {
	isName := dialect.Of(&want).IsName
	if want.takesAsName(w.text) || isName != nil && isName(w.key()) {
		return nameOperandOf(w)
	}
	return f.operand(w)
}

// argument emits the code that works out o as the kind of operand that is wanted.
func (f *function) argument(want Operand, o *operand) value {
	if want.kind == nameOperand {
		return f.nameArgument(want, o)
	}
	w := o.word
	if want.kind == numberOperand || want.kind == itemOperand && !o.isArray() {
		return f.number(o)
	}
	if want.kind == textOperand && o.symbol.isUnknown() {
		f.failUnknown(o.symbolWord(), "put a text in double quotes, or declare an array with ARR")
	}
	v := f.arrayValue(o)
	if want.kind == arrayOperand {
		f.noteArrayWrite(o)
	}
	if v.kind != literalText {
		return v
	}
	if want.onLiteral != nil {
		want.onLiteral(textOf(f.texts[v.n]), w.pos)
	}
	if want.kind == arrayOperand {
		f.fail(notWritable(w))
	}
	return v
}

// freeArrays emits the code that drops the n newest arrays.
func (f *function) freeArrays(n int) {
	if n > 0 {
		f.emit(code{op: opFreeArrays, n: int32(n)})
	}
}

// ret compiles RET.
func (f *function) ret(s *statement) {
	var result value
	if len(s.words) == 1 {
		result = f.readNumber(s.words[0])
	}
	f.leave(result)
}

// leave emits the code that frees the routine's arrays and returns result.
func (f *function) leave(result value) {
	f.freeArrays(len(f.ownArrays))
	f.emit(code{op: opReturn}.with(result))
}

func (f *function) halt(*statement) { f.emit(code{op: opHalt}) }

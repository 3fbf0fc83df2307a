package duhasm

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

func (f *function) set(s *statement) {
	v := f.number(f.operand(s.words[1]))
	f.store(f.operand(s.words[0]), v)
}

func (f *function) variable(s *statement) {
	if len(s.words) == 2 {
		f.set(s)
	} else {
		f.store(f.operand(s.words[0]), value{})
	}
}

func (f *function) binary(s *statement) {
	dest := f.operand(s.words[0])
	if len(s.words) == 2 {
		f.update(s.op, dest, f.number(f.operand(s.words[1])))
		return
	}
	left := f.number(f.operand(s.words[1]))
	f.assign(dest, f.arithmetic(s.op, left, f.number(f.operand(s.words[2]))))
}

func (f *function) step(s *statement, by int64) {
	f.update(opAdd, f.operand(s.words[0]), value{literal, by})
}

// update emits dest = dest op right.
func (f *function) update(op opcode, dest *operand, right value) {
	if op == opAdd && dest.symbol.kind == globalNumber {
		f.emit(code{op: opAddGlobal, n: int32(dest.symbol.value.n)}.with(right))
		return
	}
	f.assign(dest, f.arithmetic(op, f.current(dest), right))
}

func (f *function) arithmetic(op opcode, left, right value) code {
	if op == opSub && right.kind == literal {
		op, right.n = opAdd, -right.n // the inner loop is quickest to add
	}
	return code{op: op, b: f.inRegister(left)}.with(right)
}

func (f *function) unary(s *statement) {
	dest := f.operand(s.words[0])
	f.assign(dest, code{op: s.op}.with(f.current(dest)))
}

func (f *function) array(s *statement) { f.builtinAs(s, fillArray) }
func (f *function) data(s *statement)  { f.builtinAs(s, listArray) }

// builtinAs compiles a declaration as a call of run, with the declared array as its first operand.
func (f *function) builtinAs(s *statement, run func(*Call) error) {
	in := instruction{name: s.name, operands: []Operand{Array("name"), s.operands[1]}, run: run}
	f.goInstruction(&statement{instruction: &in, words: s.words})
}

// goInstruction compiles an instruction that is written in Go.
func (f *function) goInstruction(s *statement) {
	use := site{instruction: s.instruction}
	var dests []*operand
	for i, w := range s.words {
		if f.failed {
			return
		}
		if want := s.operands[min(i, len(s.operands)-1)]; want.kind == destOperand {
			r := f.temporary()
			dests, use.dests, use.args = append(dests, f.operand(w)), append(use.dests, r), append(use.args, registerValue(r))
		} else {
			use.args = append(use.args, f.argument(want, w))
		}
	}
	op := opHost
	if s.run != nil {
		op = opBuiltin
	}
	f.count += len(use.args) / codePerInstruction
	f.emit(code{op: op, n: int32(len(f.sites))})
	f.sites = append(f.sites, use)
	for i, dest := range dests {
		f.store(dest, registerValue(use.dests[i]))
	}
}

func (f *function) argument(want Operand, w word) value {
	if want.kind == nameOperand {
		name := w.key()
		if name[0] == '"' {
			name = f.quoted(w)
		}
		n, err := want.resolve(name)
		if err != nil {
			f.fail(w.pos, "%v", err)
		}
		return value{literal, n}
	}
	o := f.operand(w)
	if want.kind == numberOperand || want.kind == itemOperand && !o.isArray() {
		return f.number(o)
	}
	v := f.arrayValue(o)
	if want.literal != nil && v.kind == literalText {
		want.literal(textOf(f.texts[v.n]), w.pos)
	}
	if want.kind == arrayOperand && v.kind == literalText {
		f.fail(w.pos, "cannot write to %s, which is a constant or a literal", w.brief())
	}
	return v
}

func (f *function) call(s *statement) {
	name, args := s.words[0], s.words[1:]
	var dest []word
	if i := slices.IndexFunc(args, func(w word) bool { return w.text == "->" }); i >= 0 {
		if i != len(args)-2 {
			f.fail(args[i].pos, "-> needs one destination after it")
		}
		args, dest = args[:i], args[i+1:]
	}
	callee := f.module.functions[name.key()]
	if callee == nil {
		f.fail(name.pos, "unknown function %q%s", name.brief(), syntax.Hint(name.text, sortedKeys(f.module.functions)))
		return
	}
	if want := len(callee.words) - 1; len(args) != want {
		f.fail(name.pos, "wrong number of arguments: %s takes %d, not %d", name.brief(), want, len(args))
		return
	}
	copies := 0
	for i, w := range args {
		want := Num("")
		if strings.HasSuffix(callee.words[i+1].text, "[]") {
			want = Text("")
		}
		v := f.argument(want, w)
		if v.kind == literalText {
			copies++
		}
		f.move(firstParameter+register(i), v).outgoing = true
	}
	f.mostArgs = max(f.mostArgs, len(args))
	result := f.temporary()
	f.emitCall(&callee.routine, result)
	f.freeArrays(copies)
	if len(dest) == 1 {
		f.store(f.operand(dest[0]), registerValue(result))
	}
}

func (f *function) emitCall(callee *routine, result register) {
	f.emit(code{op: opCall, a: result}).callee = callee
}

func (f *function) freeArrays(n int) {
	if n > 0 {
		f.emit(code{op: opFreeArrays, n: int32(n)})
	}
}

func (f *function) ret(s *statement) {
	var result value
	if len(s.words) == 1 {
		result = f.number(f.operand(s.words[0]))
	}
	f.leave(result)
}

func (f *function) leave(result value) {
	f.freeArrays(len(f.ownArrays))
	f.emit(code{op: opReturn}.with(result))
}

func (f *function) halt(*statement) { f.emit(code{op: opHalt}) }

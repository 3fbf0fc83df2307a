package duhasm

import (
	"github.com/halfcell/halfcell/internal/format/dialect"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// readNumber emits the code that reads the operand w, and returns a literal or a register.
func (f *function) readNumber(w word) value { return f.number(f.operand(w)) }

// number emits the code that reads o, and returns a literal or a register.
func (f *function) number(o *operand) value {
	s := o.symbol
	switch {
	case o.formula != nil:
		return f.evaluate(o)
	case o.isArray():
		f.fail(notANumber(o.word))
		return value{}
	case o.length && s.value.kind == literalText:
		return value{literal, int64(len(f.texts[s.value.n]))}
	case o.length:
		return f.compute(o.pos, code{op: opLen}.on(s.value))
	case o.index != nil:
		inUse := f.temporariesInUse
		load := f.element(o, opLoad)
		f.temporariesInUse = inUse
		return f.compute(o.pos, load)
	case s.kind == globalNumber:
		return f.compute(o.pos, code{op: opGetGlobal, n: int32(s.value.n)})
	case s.kind == hostNumber:
		if s.forDrawings {
			f.noteEffect(o.word, s.text, dialect.Draws)
		}
		return f.compute(o.pos, code{op: opGetHost, n: int32(s.value.n)})
	case s.kind == localNumber:
		s.read = true
		if !s.assigned {
			s.needsZero = true
		}
	}
	return s.value
}

// oldValue is number for a destination that is about to be updated. It does not count as a
// read, so that a local which is only ever increased still draws a warning.
func (f *function) oldValue(o *operand) value {
	wasRead := o.symbol.read
	v := f.number(o)
	o.symbol.read = wasRead
	return v
}

// arrayValue returns o, which must be an array or a text.
func (f *function) arrayValue(o *operand) value {
	if o.length || o.index != nil || o.formula != nil {
		f.fail(notAnArray(o.word))
	}
	f.checkArray(o)
	return o.symbol.value
}

// compute emits c with a temporary as its result.
func (f *function) compute(pos Pos, c code) value {
	c.a = f.temporary()
	f.emitAt(pos, c)
	return registerValue(c.a)
}

// element emits the code for the index of o, and returns op with the element as its operand.
func (f *function) element(o *operand, op opcode) code {
	if o.symbol.value.kind == literalText {
		op = opLoadText
	}
	index := f.number(o.index)
	return code{op: op, k: o.offset}.on(o.symbol.value).with(index)
}

// inRegister returns a register that holds v, and emits the code to load a literal if need be.
func (f *function) inRegister(v value) register {
	if v.kind != literal {
		return register(v.n)
	}
	if v.n == 0 {
		return zeroRegister
	}
	loaded := f.compute(f.pos, code{op: opAdd}.with(v))
	return register(loaded.n)
}

// assign emits c, whose result goes to the destination o.
func (f *function) assign(o *operand, c code) {
	if o.symbol.kind != localNumber {
		result := f.compute(f.pos, c)
		f.store(o, result)
		return
	}
	c.a = register(o.symbol.value.n)
	f.emit(c)
	f.noteWrite(o.symbol)
}

// store emits the code that works out the destination o and puts v there.
func (f *function) store(o *operand, v value) {
	s := o.symbol
	switch {
	case o.formula != nil:
		f.fail(o.blame(syntax.WrongKind, "cannot write to %s, which is an expression"))
	case o.length:
		f.fail(o.errorf(syntax.WrongKind, "cannot write to a length").About(o.text).Advise("use RESIZE"))
	case s.value.kind == literalText || s.kind == fixedSymbol && !s.value.isArray():
		f.fail(notWritable(o.symbolWord()))
	case o.isArray():
		f.fail(notANumber(o.word))
	case s.readOnly:
		f.fail(o.symbolWord().blame(syntax.WrongKind, "cannot write to %s, which can only be read"))
	case o.index != nil:
		f.storeElement(o, v)
	case s.kind == globalNumber:
		f.noteChange(o)
		f.emit(code{op: opSetGlobal, n: int32(s.value.n)}.with(v))
	case s.kind == hostNumber:
		f.noteChange(o)
		f.emit(code{op: opSetHost, n: int32(s.value.n)}.with(v))
	default:
		f.move(register(s.value.n), v)
		f.noteWrite(s)
	}
}

func (f *function) storeElement(o *operand, v value) {
	f.noteArrayWrite(o)
	c := f.element(o, opStore)
	fitsInBytecode := v.kind == literal && v.n == int64(int32(v.n))
	if fitsInBytecode {
		c.to = int32(v.n)
	} else {
		c.a = f.inRegister(v)
	}
	f.emitAt(o.pos, c)
}

// move puts v, or the handle of the array v, in a register. It returns the bytecode that does so.
func (f *function) move(to register, v value) *pending {
	switch v.kind {
	case literal, globalArray:
		return f.emit(code{op: opAdd, a: to, k: v.n})
	case literalText:
		return f.emit(code{op: opNewArray, a: to, n: int32(v.n)})
	}
	// If this line's last bytecode put v in a temporary, it can put it in the register instead.
	if f.codeInLine > 0 && f.isTemporary(v) {
		last := &f.body[len(f.body)-1]
		if last.op.computes() && !last.outgoing && last.a == register(v.n) {
			last.a = to
			return last
		}
	}
	return f.emit(code{op: opAdd, a: to}.with(v))
}

func (f *function) isTemporary(v value) bool { return v.kind == inRegister && f.registers[v.n] == "" }

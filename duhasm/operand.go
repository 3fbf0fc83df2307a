package duhasm

import (
	"strings"
)

// operand is a word with its names looked up. No code has been emitted for it yet.
type operand struct {
	word
	symbol *symbol  // a literal has one of its own
	length bool     // #symbol
	index  *operand // symbol[index+offset]
	offset int64
}

func (o *operand) isArray() bool { return o.symbol.value.isArray() && !o.length && o.index == nil }

func (f *function) operand(w word) *operand {
	o, rest := f.cutOperand(w, w.text, 0)
	if rest != "" {
		f.badOperand(w)
	}
	return o
}

func (f *function) badOperand(w word) {
	hint := ""
	switch {
	case strings.ContainsAny(w.text, "<=>"):
		hint = "; a comparison is one of == != < <= > >=, with spaces around it"
	case strings.Contains(w.text, "["):
		hint = "; an element is written a[i] or a[i+1], with no spaces"
	case strings.Contains(w.text, ".") && strings.Trim(w.text, "+-.0123456789") == "":
		hint = "; numbers are whole"
	case strings.ContainsAny(w.text, ".-"):
		hint = "; text, or a name with a dot or a hyphen, goes in double quotes"
	}
	f.fail(w.pos, "%q is not an operand%s", w.brief(), hint)
}

// cutOperand reads the operand that s, a part of w, starts with.
func (f *function) cutOperand(w word, s string, depth int) (o *operand, rest string) {
	o = &operand{word: w}
	s, o.length = strings.CutPrefix(s, "#")
	o.symbol, s = f.cutSymbol(w, s)
	if o.length {
		f.checkArray(o)
		return o, s
	}
	s, indexed := strings.CutPrefix(s, "[")
	if !indexed {
		return o, s
	}
	if depth == MaxBlockDepth {
		f.fail(w.pos, "indices are nested past the limit of %d deep", MaxBlockDepth)
		return o, ""
	}
	f.checkArray(o)
	o.index, s = f.cutOperand(w, s, depth+1)
	if s != "" && (s[0] == '+' || s[0] == '-') {
		negative := s[0] == '-'
		var offset *symbol
		if offset, s = f.cutSymbol(w, s[1:]); offset.kind != fixedSymbol || offset.value.kind != literal {
			f.fail(w.pos, "only a literal or a constant can be added to an index; use ADD first")
		}
		if o.offset = offset.value.n; negative {
			o.offset = -o.offset
		}
	}
	s, closed := strings.CutPrefix(s, "]")
	if !closed {
		f.badOperand(w)
	}
	return o, s
}

// cutSymbol reads the literal, name or $name that s, a part of w, starts with.
func (f *function) cutSymbol(w word, s string) (*symbol, string) {
	if v, rest, ok := f.cutLiteral(s, w.pos); ok {
		return &symbol{word: word{s[:len(s)-len(rest)], w.pos}, value: v}, rest
	}
	s, isHost := strings.CutPrefix(s, "$")
	name, rest := cutName(s)
	switch {
	case name == "":
		f.badOperand(w)
		return &symbol{word: w}, ""
	case isHost:
		return f.hostSymbol(word{name, w.pos}), rest
	}
	return f.lookup(word{name, w.pos}), rest
}

func (f *function) hostSymbol(name word) *symbol {
	if s := f.hostSymbols[name.key()]; s != nil {
		return s
	}
	s, err := f.compiler.variable(name.key())
	if s.word = (word{"$" + name.text, name.pos}); err != nil {
		f.fail(name.pos, "%v", err)
		return &s
	}
	f.hostSymbols[name.key()] = &s
	return &s
}

// checkArray makes sure that the symbol of o is an array.
func (f *function) checkArray(o *operand) {
	switch s := o.symbol; {
	case s.value.isArray():
	case s.kind == localNumber && !s.written:
		f.unknown(word{s.text, o.pos}, "; declare an array with ARR")
	default:
		f.fail(o.pos, "%q is a number, where an array is needed", s.brief())
	}
}

// number emits the code that reads o, and returns a literal or a register.
func (f *function) number(o *operand) value {
	s := o.symbol
	switch {
	case o.isArray():
		f.fail(o.pos, "%s is an array, where a number is needed", o.brief())
		return value{}
	case o.length && s.value.kind == literalText:
		return value{literal, int64(len(f.texts[s.value.n]))}
	case o.length:
		return f.compute(o.pos, code{op: opLen}.on(s.value))
	case o.index != nil:
		return f.compute(o.pos, f.element(o, opLoad))
	case s.kind == globalNumber:
		return f.compute(o.pos, code{op: opGetGlobal, n: int32(s.value.n)})
	case s.kind == hostNumber:
		return f.compute(o.pos, code{op: opGetHost, n: int32(s.value.n)})
	case s.kind == localNumber:
		s.read, s.needsZero = true, s.needsZero || !s.assigned
	}
	return s.value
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
	return code{op: op, k: o.offset}.on(o.symbol.value).with(f.number(o.index))
}

func (f *function) inRegister(v value) register {
	if v.kind == literal && v.n != 0 {
		v = f.compute(f.pos, code{op: opAdd}.with(v))
	}
	return register(v.n)
}

// arrayValue returns o, which must be an array or a text.
func (f *function) arrayValue(o *operand) value {
	if o.length || o.index != nil {
		f.fail(o.pos, "%q is a number, where an array is needed", o.brief())
	}
	f.checkArray(o)
	return o.symbol.value
}

// current is number for a destination that is about to be updated. That is not a use of it.
func (f *function) current(o *operand) value {
	read := o.symbol.read
	v := f.number(o)
	o.symbol.read = read
	return v
}

// assign emits c, whose result goes to the destination o.
func (f *function) assign(o *operand, c code) {
	if s := o.symbol; s.kind == localNumber {
		c.a = register(s.value.n)
		f.emit(c)
		f.noteWrite(s)
		return
	}
	f.store(o, f.compute(f.pos, c))
}

func (f *function) noteWrite(s *symbol) {
	if s.written = true; !s.assigned {
		s.assigned, f.assignments = true, append(f.assignments, s)
	}
}

// store emits the code that works out the destination o and puts v there.
func (f *function) store(o *operand, v value) {
	switch s := o.symbol; {
	case o.length:
		f.fail(o.pos, "cannot write to a length; use RESIZE")
	case s.value.kind == literalText || s.kind == fixedSymbol && !s.value.isArray():
		f.fail(o.pos, "cannot write to %s, which is a constant or a literal", s.brief())
	case o.isArray():
		f.fail(o.pos, "%s is an array, where a number is needed", o.brief())
	case s.readOnly:
		f.fail(o.pos, "cannot write to %s, which can only be read", s.brief())
	case o.index != nil:
		c := f.element(o, opStore)
		if v.kind == literal && v.n == int64(int32(v.n)) {
			c.to = int32(v.n)
		} else {
			c.a = f.inRegister(v)
		}
		f.emitAt(o.pos, c)
	case s.kind == globalNumber:
		f.emit(code{op: opSetGlobal, n: int32(s.value.n)}.with(v))
	case s.kind == hostNumber:
		f.emit(code{op: opSetHost, n: int32(s.value.n)}.with(v))
	default:
		f.move(register(s.value.n), v)
		f.noteWrite(s)
	}
}

// move puts v, or the handle of the array v, in a register.
func (f *function) move(to register, v value) *pending {
	switch v.kind {
	case literal, globalArray:
		return f.emit(code{op: opAdd, a: to, k: v.n})
	case literalText:
		return f.emit(code{op: opNewArray, a: to, n: int32(v.n)})
	}
	// A temporary that the last bytecode of this line made can be made in place instead.
	if f.length > 0 && f.isTemporary(v) {
		if last := &f.body[len(f.body)-1]; last.op.computes() && !last.outgoing && last.a == register(v.n) {
			last.a = to
			return last
		}
	}
	return f.emit(code{op: opAdd, a: to}.with(v))
}

func (f *function) isTemporary(v value) bool { return v.kind == inRegister && f.registers[v.n] == "" }

package duhasm

import (
	"fmt"
	"strconv"
	"strings"
)

// Disassemble returns the bytecode as text: for each routine a heading, and then a line for
// each bytecode with its address, its source line and what it does.
func (l *linked[C]) Disassemble() string {
	var out strings.Builder
	d := disassembler{bytecode: &l.bytecode, names: map[opcode]string{}, entries: map[int32]string{}}
	for _, in := range builtins() {
		d.names[in.op] = in.name
	}
	for _, r := range l.routines {
		d.entries[int32(r.entry)] = r.name
	}
	for i, r := range l.routines {
		end := len(l.code)
		if i+1 < len(l.routines) {
			end = l.routines[i+1].entry
		}
		d.routine = r
		fmt.Fprintf(&out, "\n%s (%s):\n", r.name, l.places[r.entry].File)
		for pc := r.entry; pc < end; pc++ {
			fmt.Fprintf(&out, "%5d  line %-4d %s\n", pc, l.places[pc].Line, d.describe(l.code[pc]))
		}
	}
	return strings.TrimPrefix(out.String(), "\n")
}

type disassembler struct {
	*bytecode
	routine *routine
	names   map[opcode]string // of the instructions that compile to one opcode
	entries map[int32]string  // the names of routines, by address
}

// describe writes a bytecode as the DUHASM that would do the same, as far as there is any.
func (d *disassembler) describe(c code) string {
	a := d.register(c.a)
	x := d.sum(c.c, c.k)
	switch c.op {
	case opNeg, opAbs:
		return joinWords(d.names[c.op], a, x)
	case opGetGlobal:
		return joinWords("SET", a, d.globals[c.n])
	case opSetGlobal:
		return joinWords("SET", d.globals[c.n], x)
	case opAddGlobal:
		return joinWords("ADD", d.globals[c.n], x)
	case opGetHost:
		return joinWords("SET", a, d.hostVars[c.n])
	case opSetHost:
		return joinWords("SET", d.hostVars[c.n], x)
	case opLen:
		return joinWords("SET", a, "#"+d.array(c))
	case opLoad, opLoadText:
		return joinWords("SET", a, d.array(c)+"["+x+"]")
	case opStore:
		return joinWords("SET", d.array(c)+"["+x+"]", d.sum(c.a, int64(c.to)))
	case opJump:
		if c.when == always {
			return fmt.Sprint("jump ", c.to)
		}
		return joinWords("IF", a, signs[c.when], x, fmt.Sprint("jump ", c.to))
	case opCall:
		return joinWords("CALL", d.entries[c.to], "->", a)
	case opReturn:
		return joinWords("RET", x)
	case opHalt:
		return "HALT"
	case opNewArray:
		return joinWords("ARR", a, d.value(value{literalText, int64(c.n)}))
	case opFreeArrays:
		return fmt.Sprint("free ", c.n)
	case opBuiltin, opHost:
		return d.site(d.sites[c.n])
	}
	if c.op == opAdd && c.b == zeroRegister {
		return joinWords("SET", a, x)
	}
	return joinWords(d.names[c.op], a, d.register(c.b), x)
}

func (d *disassembler) site(use site) string {
	line := []string{use.name}
	for _, arg := range use.args {
		line = append(line, d.value(arg))
	}
	return joinWords(line...)
}

func joinWords(list ...string) string { return strings.Join(list, " ") }

// register names a temporary %n, and the nth argument of the coming call @n.
func (d *disassembler) register(r register) string {
	names := d.routine.registers
	switch {
	case int(r) >= len(names):
		return fmt.Sprintf("@%d", int(r-firstParameter)-len(names)+1)
	case names[r] == "":
		return fmt.Sprintf("%%%d", r)
	}
	return names[r]
}

func (d *disassembler) value(v value) string {
	switch v.kind {
	case literal:
		return strconv.FormatInt(v.n, 10)
	case literalText:
		return strconv.Quote(textOf(d.texts[v.n]))
	case globalArray:
		return d.arrays[v.n]
	}
	return d.register(register(v.n))
}

// sum writes a register plus a literal, and leaves out a part that is 0.
func (d *disassembler) sum(r register, k int64) string {
	switch {
	case r == zeroRegister:
		return strconv.FormatInt(k, 10)
	case k == 0:
		return d.register(r)
	}
	return fmt.Sprintf("%s%+d", d.register(r), k)
}

func (d *disassembler) array(c code) string {
	switch {
	case c.op == opLoadText:
		return d.value(value{literalText, int64(c.n)})
	case c.b == zeroRegister:
		return d.arrays[c.n]
	}
	return d.register(c.b)
}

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
	entries map[int32]string
}

func (d *disassembler) describe(c code) string {
	a, b, k := d.register(c.a), d.register(c.b), strconv.FormatInt(c.k, 10)
	switch op := c.op; {
	case op >= opAdd && op <= opMaxK && (op-opAdd)%2 == 0:
		return words(d.names[op], a, b, d.register(c.c))
	case op >= opAdd && op <= opMaxK:
		return words(d.names[op-1], a, b, k)
	case op >= opIfEq && op <= opIfGtK:
		if (op-opIfEq)%2 == 1 {
			op, b = op-1, k
		}
		return words("IF", a, comparisons[(op-opIfEq)/2].sign, b, "jump", fmt.Sprint(c.to))
	}
	switch c.op {
	case opMove:
		return words("SET", a, b)
	case opMoveK:
		return words("SET", a, k)
	case opGetGlobal:
		return words("SET", a, d.globals[c.n])
	case opSetGlobal:
		return words("SET", d.globals[c.n], b)
	case opAddGlobal:
		return words("ADD", d.globals[c.n], k)
	case opGetHost:
		return words("SET", a, d.hostVars[c.n])
	case opSetHost:
		return words("SET", d.hostVars[c.n], b)
	case opNeg, opAbs:
		return words(d.names[c.op], a, b)
	case opLen:
		return words("SET", a, "#"+b)
	case opLenG:
		return words("SET", a, "#"+d.arrays[c.b])
	case opLoad, opLoadG, opLoadText:
		return words("SET", a, d.element(c))
	case opStore, opStoreG:
		return words("SET", d.element(c), a)
	case opStoreK, opStoreGK:
		return words("SET", d.element(c), k)
	case opJump:
		return words("jump", fmt.Sprint(c.to))
	case opCall:
		return words("CALL", d.entries[c.to], "->", a)
	case opReturn:
		return words("RET", b)
	case opHalt:
		return "HALT"
	case opNewArray:
		return words("ARR", a, d.value(value{literalText, int64(c.n)}))
	case opFreeArrays:
		return words("free", fmt.Sprint(c.n))
	}
	use := d.sites[c.n]
	line := []string{use.name}
	for _, arg := range use.args {
		line = append(line, d.value(arg))
	}
	return words(line...)
}

func words(list ...string) string { return strings.Join(list, " ") }

// register names a temporary %n, and the nth argument of the coming call @n.
func (d *disassembler) register(r register) string {
	names := d.routine.registers
	switch {
	case int(r) >= len(names):
		return fmt.Sprintf("@%d", int(r)-len(names))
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

func (d *disassembler) element(c code) string {
	array := value{localArray, int64(c.b)}
	switch c.op {
	case opLoadText:
		array = value{literalText, c.k}
	case opLoadG, opStoreG, opStoreGK:
		array.kind = globalArray
	}
	offset := ""
	if c.n != 0 {
		offset = fmt.Sprintf("%+d", c.n)
	}
	return d.value(array) + "[" + d.register(c.c) + offset + "]"
}

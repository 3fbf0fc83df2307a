package duhasm

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// function compiles one routine.
type function struct {
	*compiler
	*routine
	module *module
	start  Pos

	locals      map[string]*symbol
	order       []*symbol // the locals, as they appeared
	assignments []*symbol // those with assigned set, oldest first
	ownArrays   []register
	temporaries []register
	tempsInUse  int
	mostArgs    int

	body   []pending
	labels []label
	loops  []loop
	pos    Pos // of the line being compiled
	count  int // see code.count
	length int // how much bytecode the line has so far
}

// pending is bytecode whose jump still holds a label, and not an address.
type pending struct {
	code
	pos      Pos
	callee   *routine
	outgoing bool // a counts from the start of the next frame
}

type label struct{ index, count int }

// codePerInstruction is how much bytecode a line can take and still count as one instruction,
// so that a line of a thousand operands cannot outrun the budget.
const codePerInstruction = 32

func (c *compiler) newFunction(m *module, r *routine, pos Pos) *function {
	r.registers = []string{zeroRegister: "0", callerRegister: "(caller)"}
	return &function{compiler: c, routine: r, module: m, start: pos, pos: pos, locals: map[string]*symbol{}}
}

// begin starts a source instruction.
func (f *function) begin(pos Pos) {
	f.pos, f.tempsInUse, f.length = pos, 0, 0
	f.count++
}

func (f *function) emit(c code) *pending { return f.emitAt(f.pos, c) }

func (f *function) emitAt(pos Pos, c code) *pending {
	if f.length++; f.length%codePerInstruction == 0 {
		f.count++
	}
	c.count = int32(f.count)
	f.body = append(f.body, pending{code: c, pos: pos})
	return &f.body[len(f.body)-1]
}

func (f *function) newLabel() int32 {
	f.labels = append(f.labels, label{})
	return int32(len(f.labels) - 1)
}

// mark puts a label before the next bytecode.
func (f *function) mark(l int32) { f.labels[l] = label{len(f.body), f.count} }

func (f *function) newRegister(name string) register {
	f.registers = append(f.registers, name)
	return register(len(f.registers) - 1) // finish refuses a frame that overflows
}

// temporary returns a register that is free until the next source instruction.
func (f *function) temporary() register {
	if f.tempsInUse == len(f.temporaries) {
		f.temporaries = append(f.temporaries, f.newRegister(""))
	}
	f.tempsInUse++
	return f.temporaries[f.tempsInUse-1]
}

func (f *function) declareLocal(name word, isArray bool) *symbol {
	s := &symbol{word: name, kind: localNumber, value: registerValue(f.newRegister(name.key())), written: true, read: true}
	if isArray {
		s.kind, s.value.kind = fixedSymbol, localArray
	}
	f.define(f.locals, s)
	f.order = append(f.order, s)
	return s
}

// declareLocals finds the LOCAL, ARR and DATA lines, which hold for the whole routine.
func (f *function) declareLocals(block []*statement) {
	walk(block, func(s *statement) {
		switch s.name {
		case "LOCAL":
			for _, name := range s.words {
				f.declareLocal(name, false).read = false
			}
		case "ARR", "DATA":
			f.ownArrays = append(f.ownArrays, register(f.declareLocal(s.words[0], true).value.n))
		}
	})
}

// lookup finds a name. One that is not known becomes a local number.
func (f *function) lookup(name word) *symbol {
	key := name.key()
	if s := f.locals[key]; s != nil {
		return s
	}
	if s := f.module.symbols[key]; s != nil {
		return s
	}
	s := f.declareLocal(name, false)
	s.written, s.read = false, false
	return s
}

// block compiles statements that may not run, or not to their end.
func (f *function) block(block []*statement) {
	before := len(f.assignments)
	for _, s := range block {
		if f.failed {
			return
		}
		f.begin(s.pos)
		if s.compile != nil {
			s.compile(f, s)
		} else {
			f.goInstruction(s)
		}
		f.resume(s.words)
	}
	for _, s := range f.assignments[before:] {
		s.assigned = false
	}
	f.assignments = f.assignments[:before]
}

// finish checks the routine's names and adds its bytecode to the program.
func (f *function) finish() {
	f.checkLocals()
	size := len(f.registers)
	if size+int(firstParameter)+f.mostArgs > frameLimit {
		f.fail(f.start, "more names and operands in one function than the limit of %d", frameLimit-2*int(firstParameter))
	}
	if len(f.errs) > 0 {
		return
	}
	f.entry = len(f.code)
	f.routines = append(f.routines, f.routine)
	extra := f.prologue()
	top := len(f.code)
	for _, p := range f.body {
		p.count += int32(extra)
		switch {
		case p.op == opJump:
			target := f.labels[p.to]
			p.to, p.cost = int32(top+target.index), p.count-int32(extra+target.count)
		case p.op == opCall:
			p.b, p.cost, f.calls[len(f.code)] = register(size), p.count, p.callee
		case p.op == opReturn:
			p.cost = p.count
		case p.outgoing:
			p.a += register(size)
		}
		f.code, f.places = append(f.code, p.code), append(f.places, p.pos)
	}
	f.longest = max(f.longest, f.count+extra)
}

// prologue sets up the locals, and returns how many instructions that counts for.
func (f *function) prologue() int {
	for _, s := range f.order {
		if s.needsZero {
			f.code = append(f.code, code{op: opAdd, a: register(s.value.n)})
		}
	}
	for _, r := range f.ownArrays {
		f.code = append(f.code, code{op: opNewArray, a: r})
	}
	for len(f.places) < len(f.code) {
		f.places = append(f.places, f.start)
	}
	return (len(f.code) - f.entry) / codePerInstruction
}

func (f *function) checkLocals() {
	for _, s := range f.order {
		switch {
		case f.failed:
			return
		case !s.written:
			f.unknown(s.word, "")
			f.resume(nil)
		case !s.read && !strings.HasPrefix(s.text, "_"):
			f.warnings = append(f.warnings, Error{Pos: s.pos, Problem: fmt.Sprintf("%q is never read%s", s.brief(), f.dollarHint(s.word))})
		}
	}
}

// unknown fails with the nearest known name, or else with advice.
func (f *function) unknown(name word, advice string) {
	if f.failed = f.failed || f.excused[name.key()]; f.failed {
		return
	}
	var known []string
	for _, s := range f.module.symbols {
		known = append(known, s.text)
	}
	for _, s := range f.order {
		if s.written {
			known = append(known, s.text)
		}
	}
	f.fail(name.pos, "unknown name %q%s", name.brief(), cmp.Or(f.dollarHint(name), syntax.Hint(name.text, known), advice))
}

// dollarHint suggests the host's variable of the same name, if there is one.
func (f *function) dollarHint(name word) string {
	if !f.isVariable(name.key()) {
		return ""
	}
	return fmt.Sprintf("; did you mean %q?", "$"+name.brief())
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

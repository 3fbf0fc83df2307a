package duhasm

import "github.com/halfcell/halfcell/internal/format/syntax"

// function compiles one routine.
type function struct {
	*compiler
	*routine
	module *module

	locals           map[string]*symbol
	localsInOrder    []*symbol  // as they first appeared
	assignments      []*symbol  // the locals whose assigned flag is set, oldest first
	ownArrays        []register // those that hold the arrays which the routine makes and frees
	temporaries      []register
	temporariesInUse int
	mostArguments    int // of any call that the routine makes

	body       []pending
	labels     []label
	loops      []loop // those around the line being compiled, innermost last
	pos        Pos    // of the line being compiled
	count      int    // see code.count
	codeInLine int    // how much bytecode the line has so far

	hasOperation  bool // the line has had an operator or a call in an expression
	isAtLineStart bool // the next bytecode is the first of a source instruction
}

// pending is bytecode whose jump still holds a label, and not an address.
type pending struct {
	code
	pos      Pos
	callee   *routine // of an opCall
	outgoing bool     // it sets an argument, so register a counts from the start of the next frame

	// sharesDestination is for the first of two ways to one result. Its register is that of the
	// bytecode two after it, which move may yet change.
	sharesDestination bool
}

// label is a place that a jump can go to.
type label struct {
	index int // into function.body
	count int // see code.count
}

// codePerInstruction is how much bytecode a line can take and still count as one instruction,
// so that a line of a thousand operands cannot outrun the budget.
const codePerInstruction = 32

func (c *compiler) newFunction(m *module, r *routine, pos Pos) *function {
	r.registers = []string{zeroRegister: "0", callerRegister: "(caller)"}
	r.start = pos
	r.prefix = m.prefix
	f := &function{compiler: c, routine: r, module: m, pos: pos, locals: map[string]*symbol{}}
	f.body = c.spareBody
	c.spareBody = nil
	return f
}

// begin starts a source instruction.
func (f *function) begin(pos Pos) {
	f.pos = pos
	f.temporariesInUse = 0
	f.codeInLine = 0
	f.hasOperation = false
	f.isAtLineStart = true
	f.count++
}

// emit adds bytecode for the line being compiled. The result is valid until more is added.
func (f *function) emit(c code) *pending { return f.emitAt(f.pos, c) }

// emitAt is emit for bytecode whose run-time error is to be shown at pos.
func (f *function) emitAt(pos Pos, c code) *pending {
	f.codeInLine++
	if f.codeInLine%codePerInstruction == 0 {
		f.count++
	}
	c.count = int32(f.count)
	c.startsLine = f.isAtLineStart
	f.isAtLineStart = false
	f.body = append(f.body, pending{code: c, pos: pos})
	return &f.body[len(f.body)-1]
}

// newLabel returns an index into f.labels. Jumps can use it before mark gives it a place.
func (f *function) newLabel() int32 {
	f.labels = append(f.labels, label{})
	return int32(len(f.labels) - 1)
}

// mark puts a label before the next bytecode.
func (f *function) mark(l int32) { f.labels[l] = label{index: len(f.body), count: f.count} }

func (f *function) newRegister(name string) register {
	f.registers = append(f.registers, name)
	return register(len(f.registers) - 1) // finish refuses a frame that overflows
}

// temporary returns a register that is the caller's to use until the next source instruction.
func (f *function) temporary() register {
	if f.temporariesInUse == len(f.temporaries) {
		f.temporaries = append(f.temporaries, f.newRegister(""))
	}
	f.temporariesInUse++
	return f.temporaries[f.temporariesInUse-1]
}

// block compiles statements. They may not run, or not to their end, so the locals that they set
// do not count as assigned afterwards.
func (f *function) block(block []*statement) {
	assignedBefore := len(f.assignments)
	for _, s := range block {
		if f.failed {
			return
		}
		f.begin(s.keyword.pos)
		if s.compile != nil {
			s.compile(f, s)
		} else {
			f.goInstruction(s)
		}
		f.isAtLineStart = false // a declaration has no bytecode
		f.resume(s.words)
	}
	f.forgetAssignments(assignedBefore)
}

// forgetAssignments has only the first n of f.assignments count as assigned.
func (f *function) forgetAssignments(n int) {
	for _, s := range f.assignments[n:] {
		s.assigned = false
	}
	f.assignments = f.assignments[:n]
}

// finish checks the routine's names and adds its bytecode to the program.
func (f *function) finish() {
	f.checkLocals()
	frameSize := len(f.registers)
	width := frameSize + int(firstParameter) + f.mostArguments
	f.widestFrame = max(f.widestFrame, width)
	if width > frameLimit {
		const problem = "more names and operands in one function than the limit of %d"
		const limit = frameLimit - 2*int(firstParameter) // its own frame and the next have fixed registers
		f.fail(f.start.span().Errorf(syntax.OverLimit, problem, limit))
	}
	if len(f.errs) > 0 {
		return
	}

	f.entry = len(f.code)
	f.routines = append(f.routines, f.routine)
	prologueCount := f.prologue()
	bodyAddress := len(f.code)
	for i, p := range f.body {
		p.count += int32(prologueCount)
		if p.sharesDestination {
			p.a, p.outgoing = f.body[i+2].a, f.body[i+2].outgoing
		}
		if p.outgoing {
			p.a += register(frameSize)
		}
		switch {
		case p.op == opJump:
			target := f.labels[p.to]
			p.to = int32(bodyAddress + target.index)
			p.cost = p.count - int32(prologueCount+target.count)
		case p.op == opCall:
			p.b = register(frameSize)
			p.cost = p.count
			f.callees[len(f.code)] = p.callee
		case p.op == opReturn:
			p.cost = p.count
		}
		f.code = append(f.code, p.code)
		f.places = append(f.places, p.pos)
	}
	f.longest = max(f.longest, f.count+prologueCount)
	f.spareBody = f.body[:0]
}

// prologue adds the bytecode that sets up the locals, and returns how many instructions it counts for.
func (f *function) prologue() int {
	for _, s := range f.localsInOrder {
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

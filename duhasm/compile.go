package duhasm

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// compiler holds what the files of one program or unit share. It keeps the first error of a line
// and goes on with harmless values, so that its parts need not check after every step.
type compiler struct {
	bytecode
	table      map[string]*instruction
	variable   func(name string) (symbol, error)
	isVariable func(name string) bool
	library    func(name, from string) (string, []byte, error)
	inUnit     bool // global arrays are refused

	hostSymbols map[string]*symbol
	libraries   map[string]*module // by path; nil while the library is being read
	setups      []setup            // in the order in which they run
	calls       map[int]*routine   // the callee of each opCall
	warnings    []Error

	errs    []error
	failed  bool            // further errors would follow from the last; see resume
	excused map[string]bool // the names on faulty lines, which may be unknown for that reason
}

// setup is a library's top-level code, and the USE line that brought it in.
type setup struct {
	routine *routine
	pos     Pos
}

// module holds the global names of one file, or of a unit.
type module struct {
	prefix    string // tells a library's globals from the program's
	title     *string
	symbols   map[string]*symbol
	functions map[string]*declaration
	own       []*declaration // the functions that it declares, in order
}

type declaration struct {
	routine
	*statement
	owner *module
}

type symbolKind uint8

const (
	fixedSymbol  symbolKind = iota // a constant or an array: value is all there is to know
	localNumber                    // value.n is the register
	globalNumber                   // value.n is an index into the globals
	hostNumber                     // value.n is an index into the host's variables
)

type symbol struct {
	word     // its declaration, or its first use
	kind     symbolKind
	value    value
	owner    *module // of a constant
	readOnly bool

	// Of local numbers:
	written, read bool
	assigned      bool // every path to the code being compiled has set it
	needsZero     bool // some path reads it before setting it
}

// linked is bytecode with the host's functions that it calls.
type linked[C any] struct {
	bytecode
	instructions []Instruction[C]
	variables    []Variable[C]
	warnings     []Error
}

// Warnings lists the local numbers that are written and never read: often misspelt names.
func (l *linked[C]) Warnings() []Error { return l.warnings }

// link runs build on a new compiler for this host.
func (h *Host[C]) link(build func(*compiler)) (linked[C], error) {
	result := linked[C]{instructions: slices.Clone(h.Instructions)}
	c := &compiler{
		table: map[string]*instruction{}, library: h.Library,
		hostSymbols: map[string]*symbol{}, libraries: map[string]*module{}, calls: map[int]*routine{},
		excused: map[string]bool{},
	}
	c.texts = [][]int64{nil}
	for _, in := range h.table() {
		if c.table[in.name] != nil {
			panic("duhasm: the instruction " + in.name + " is defined twice")
		}
		c.table[in.name] = &in
	}
	c.isVariable = func(name string) bool {
		if h.Variable == nil {
			return false
		}
		_, err := h.Variable(name)
		return err == nil
	}
	c.variable = func(name string) (symbol, error) {
		if h.Variable == nil {
			return symbol{}, fmt.Errorf("unknown name %q", "$"+name)
		}
		v, err := h.Variable(name)
		if v.Get == nil {
			return symbol{value: value{literal, v.Value}}, err
		}
		result.variables, c.hostVars = append(result.variables, v), append(c.hostVars, "$"+name)
		return symbol{kind: hostNumber, value: value{n: int64(len(c.hostVars) - 1)}, readOnly: v.Set == nil}, err
	}
	if build(c); len(c.errs) == 1 {
		return linked[C]{}, c.errs[0]
	} else if len(c.errs) > 1 {
		return linked[C]{}, errors.Join(c.errs...)
	}
	for pc, callee := range c.calls {
		c.code[pc].to = int32(callee.entry)
	}
	thread(c.code)
	slices.SortStableFunc(c.warnings, func(a, b Error) int { return a.Line - b.Line })
	result.bytecode, result.warnings = c.bytecode, c.warnings
	return result, nil
}

func (c *compiler) fail(pos Pos, format string, args ...any) {
	// A loop's condition is compiled twice.
	if !c.failed && !slices.ContainsFunc(c.errs, func(e error) bool { return e.(*Error).Pos == pos }) {
		c.errs = append(c.errs, &Error{Pos: pos, Problem: fmt.Sprintf(format, args...)})
	}
	c.failed = true
}

// maxErrors bounds the report on a file that is not DUHASM at all.
const maxErrors = 40

// resume goes on to look for more errors, if the line that has these words was faulty.
func (c *compiler) resume(line []word) {
	if c.failed && len(c.errs) < maxErrors {
		c.failed = false
		for _, w := range line {
			c.excused[strings.TrimSuffix(w.key(), "[]")] = true
		}
	}
}

// parseFile decodes and parses a whole source file.
func (c *compiler) parseFile(path string, data []byte) []*statement {
	if len(data) > MaxSource {
		c.fail(Pos{File: path, Line: 1, Col: 1}, "the source is larger than the limit of %d MiB", MaxSource>>20)
		return nil
	}
	return c.parse(Fragment{File: path, Text: strings.ReplaceAll(syntax.Decode(data), "\r", "\n")})
}

// module declares the global names in a top-level block, and compiles the libraries it uses.
func (c *compiler) module(block []*statement, prefix string) *module {
	m := &module{prefix: prefix, symbols: map[string]*symbol{}, functions: map[string]*declaration{}}
	walk(block, func(s *statement) {
		if !c.failed {
			if c.declare(m, s); s.name != "USE" { // without a library, any name could be unknown
				c.resume(s.words)
			}
		}
	})
	return m
}

func (c *compiler) declare(m *module, s *statement) {
	switch s.name {
	case "TITLE":
		if m.title != nil {
			c.fail(s.pos, "TITLE is given twice")
		}
		m.title = new(c.quoted(s.words[0]))
	case "CONST":
		c.define(m.symbols, &symbol{word: s.words[0], value: c.constant(s.words[1]), owner: m})
	case "VAR":
		c.define(m.symbols, &symbol{word: s.words[0], kind: globalNumber, value: value{n: int64(len(c.globals))}})
		c.globals = append(c.globals, m.prefix+s.words[0].key())
	case "ARR", "DATA":
		if c.inUnit {
			c.fail(s.pos, "there can be no global array here; declare it inside an action or a FUNC")
		}
		c.define(m.symbols, &symbol{word: s.words[0], value: value{globalArray, int64(len(c.arrays))}})
		c.arrays = append(c.arrays, m.prefix+s.words[0].key())
	case "FUNC":
		c.checkName(s.words[0])
		d := &declaration{routine: routine{name: s.words[0].key()}, statement: s, owner: m}
		c.defineFunction(m, d, s.words[0].pos)
		m.own = append(m.own, d)
	case "USE":
		c.use(m, s.words[0])
	}
}

func (c *compiler) checkName(w word) {
	if name, rest := cutName(w.text); name == "" || rest != "" {
		c.fail(w.pos, "%q is not a name; write a letter or _, then letters, digits and _", w.brief())
	} else if isReserved(w.key()) {
		c.fail(w.pos, "%q is reserved, and cannot be a name", w.text)
	}
}

func (c *compiler) define(scope map[string]*symbol, s *symbol) {
	c.checkName(s.word)
	if first := scope[s.key()]; first != nil {
		c.declaredTwice(s.pos, first.word)
	}
	scope[s.key()] = s
}

func (c *compiler) defineFunction(m *module, d *declaration, pos Pos) {
	if first := m.functions[d.routine.name]; first != nil && first != d {
		c.declaredTwice(pos, first.words[0])
	}
	m.functions[d.routine.name] = d
}

func (c *compiler) declaredTwice(pos Pos, first word) {
	c.fail(pos, "%q is declared twice; the other is at %s:%d", first.brief(), first.pos.File, first.pos.Line)
}

// use gives m the functions and constants that a library itself declares.
func (c *compiler) use(m *module, file word) {
	library, err := c.load(c.quoted(file), file.pos)
	if err != nil {
		c.fail(file.pos, "cannot USE %s: %v", file.brief(), err)
		return
	}
	for _, d := range library.own {
		c.defineFunction(m, d, file.pos)
	}
	for _, key := range sortedKeys(library.symbols) {
		if s := library.symbols[key]; s.owner == library {
			if first := m.symbols[key]; first != nil && first != s {
				c.declaredTwice(file.pos, first.word)
			}
			m.symbols[key] = s
		}
	}
}

func (c *compiler) load(name string, pos Pos) (*module, error) {
	if c.library == nil {
		return nil, errors.New("there are no libraries here")
	}
	path, data, err := c.library(name, pos.File)
	if err != nil {
		return nil, err
	}
	if library, seen := c.libraries[path]; seen {
		if library == nil {
			return nil, errors.New("files cannot USE each other in a circle")
		}
		return library, nil
	}
	c.libraries[path] = nil
	block := c.parseFile(path, data)
	library := c.module(block, path+":")
	c.libraries[path] = library

	f := c.newFunction(library, &routine{name: "top level of " + path}, pos)
	f.block(block)
	f.leave(value{})
	f.finish()
	c.functions(library)
	c.setups = append(c.setups, setup{f.routine, pos})
	return library, nil
}

// topLevel compiles the code that runs first: that of every library, and then block.
func (c *compiler) topLevel(m *module, block []*statement, pos Pos) (entry int) {
	f := c.newFunction(m, &routine{name: "top level"}, pos)
	for _, library := range c.setups {
		f.begin(library.pos)
		f.emitCall(library.routine, f.temporary())
	}
	f.block(block)
	f.emit(code{op: opHalt})
	f.finish()
	c.functions(m)
	return f.entry
}

func (c *compiler) functions(m *module) {
	for _, d := range m.own {
		if c.failed {
			return
		}
		f := c.newFunction(m, &d.routine, d.pos)
		for _, parameter := range d.words[1:] {
			name, isArray := strings.CutSuffix(parameter.text, "[]")
			f.declareLocal(word{name, parameter.pos}, isArray).assigned = true
		}
		f.declareLocals(d.body)
		f.block(d.body)
		f.begin(d.end.pos)
		f.leave(value{})
		f.finish()
	}
}

// quoted returns the text of a word that must be in double quotes.
func (c *compiler) quoted(w word) string {
	if w.text[0] != '"' {
		c.fail(w.pos, "expected text in double quotes, not %q", w.brief())
		return ""
	}
	v := c.constant(w)
	return textOf(c.texts[v.n])
}

// constant returns the value of a word that must be a literal.
func (c *compiler) constant(w word) value {
	v, rest, ok := c.cutLiteral(w.text, w.pos)
	if !ok || rest != "" {
		c.fail(w.pos, "expected a literal, not %q", w.brief())
		return value{}
	}
	return v
}

// cutLiteral reads the number, character or text that s starts with, if it starts with one.
func (c *compiler) cutLiteral(s string, pos Pos) (v value, rest string, ok bool) {
	var err error
	var chars []int64
	switch {
	case s == "":
		return value{}, s, false
	case s[0] == '"':
		chars, rest, err = cutQuoted(s)
		v, c.texts = value{literalText, int64(len(c.texts))}, append(c.texts, chars)
	case s[0] == '\'':
		if chars, rest, err = cutQuoted(s); len(chars) == 1 {
			v.n = chars[0]
		} else if err == nil {
			err = errors.New(`single quotes hold one character; write text as "text", and a quote as '\''`)
		}
	case s[0] == '-' || s[0] >= '0' && s[0] <= '9':
		v.n, rest, err = cutNumber(s)
	default:
		return value{}, s, false
	}
	if err != nil {
		c.fail(pos, "%v", err)
		return value{}, "", true
	}
	return v, rest, true
}

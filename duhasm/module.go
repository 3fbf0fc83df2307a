package duhasm

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// module holds the global names of one file, or of a unit.
type module struct {
	prefix    string  // starts the names of a library's globals, to tell them from the program's
	title     *string // nil without a TITLE line
	symbols   map[string]*symbol
	functions map[string]*declaration // its own, and those of the libraries that it uses
	own       []*declaration          // the functions that it declares, in order
	computed  []*symbol               // its constants that are expressions
}

// declaration is a FUNC, and the routine that it compiles to.
type declaration struct {
	routine *routine // apart from the declaration, so that a program does not keep its source alive
	source  *statement
	putOff  *module // its library, for as long as it is left until something calls it
}

func (d *declaration) name() word         { return d.source.words[0] }
func (d *declaration) parameters() []word { return d.source.words[1:] }

// setup is a library's top-level code, and the place of the USE line that brought it in.
type setup struct {
	routine *routine
	pos     Pos
}

type symbolKind uint8

const (
	fixedSymbol  symbolKind = iota // a constant or an array: value is all there is to know
	localNumber                    // value.n is the register
	globalNumber                   // value.n is an index into the globals
	hostNumber                     // value.n is an index into the host's variables
)

// symbol is what a name stands for.
type symbol struct {
	word     // its declaration, or its first use
	kind     symbolKind
	value    value
	owner    *module // of a constant
	readOnly bool

	definition  *definition // of a constant whose value is not known yet
	forDrawings bool        // of a host's variable

	// Of local numbers:
	written, read bool
	assigned      bool // every path to the code being compiled has set it
	needsZero     bool // some path reads it before setting it
}

// module declares the global names in a top-level block, and compiles the libraries it uses.
func (c *compiler) module(block []*statement, prefix string) *module {
	m := &module{prefix: prefix, symbols: map[string]*symbol{}, functions: map[string]*declaration{}}
	walk(block, func(s *statement) {
		if c.failed {
			return
		}
		c.declare(m, s)
		// Compiling stops at a faulty USE: without the library, any name could be unknown.
		if s.name != "USE" {
			c.resume(s.words)
		}
	})
	c.settleConstants(m)
	return m
}

// declare adds to m whatever global name s declares.
func (c *compiler) declare(m *module, s *statement) {
	switch s.name {
	case "TITLE":
		if m.title != nil {
			c.fail(s.keyword.errorf(syntax.Duplicate, "TITLE is given twice"))
		}
		title := c.quoted(s.words[0])
		m.title = &title
	case "CONST":
		c.declareConstant(m, s.words[0], s.words[1])
	case "VAR":
		c.define(m.symbols, &symbol{word: s.words[0], kind: globalNumber, value: value{n: int64(len(c.globals))}})
		c.globals = append(c.globals, m.prefix+s.words[0].key())
	case "ARR", "DATA":
		if c.inUnit {
			problem := s.keyword.errorf(syntax.Misplaced, "there can be no global array here")
			c.fail(problem.Advise("declare it inside an action or a FUNC"))
		}
		c.define(m.symbols, &symbol{word: s.words[0], value: value{globalArray, int64(len(c.arrays))}})
		c.arrays = append(c.arrays, m.prefix+s.words[0].key())
	case "FUNC":
		c.checkName(s.words[0])
		d := &declaration{routine: &routine{name: s.words[0].key(), isFunction: true}, source: s}
		d.routine.parameters = len(d.parameters())
		c.defineFunction(m, d, d.name())
		m.own = append(m.own, d)
	case "USE":
		c.use(m, s.words[0])
	}
}

func (c *compiler) checkName(w word) {
	name, rest := cutName(w.text)
	switch {
	case name == "" || rest != "":
		c.fail(w.blame(syntax.BadValue, "%q is not a name").Advise("write a letter or _, then letters, digits and _"))
	case isReserved(w.key()):
		c.fail(w.blame(syntax.BadValue, "%q is reserved, and cannot be a name"))
	}
}

func (c *compiler) define(scope map[string]*symbol, s *symbol) {
	c.checkName(s.word)
	first := scope[s.key()]
	if first != nil {
		c.fail(declaredTwice(s.word, first.word))
	}
	scope[s.key()] = s
}

// defineFunction lets m call d. A clash of names is reported at the word at.
func (c *compiler) defineFunction(m *module, d *declaration, at word) {
	first := m.functions[d.routine.name]
	if first != nil && first != d {
		c.fail(declaredTwice(at, first.name()))
	}
	m.functions[d.routine.name] = d
}

func declaredTwice(at, first word) *syntax.Diagnostic {
	problem := at.part(first.text).blame(syntax.Duplicate, "%q is declared twice")
	return problem.Advise("the other is at %s:%d", first.pos.File, first.pos.Line)
}

// use gives m the functions and constants that a library itself declares.
func (c *compiler) use(m *module, file word) {
	name := c.quoted(file)
	library, err := c.loadLibrary(name, file.pos)
	if err != nil {
		code := syntax.MissingFile
		if errors.Is(err, errUseCircle) {
			code = syntax.BadScript
		}
		problem := hostRefusal(file, name, code, err)
		problem.Problem = "cannot USE " + file.brief() + ": " + problem.Problem
		c.fail(problem)
		return
	}
	for _, d := range library.own {
		c.defineFunction(m, d, file)
	}
	for _, key := range slices.Sorted(maps.Keys(library.symbols)) {
		s := library.symbols[key]
		if s.owner != library {
			continue
		}
		first := m.symbols[key]
		if first != nil && first != s {
			c.fail(declaredTwice(file, first.word))
		}
		m.symbols[key] = s
	}
}

var errUseCircle = errors.New("files cannot USE each other in a circle")

// loadLibrary returns the library that the USE line at pos names, and compiles it the first time.
func (c *compiler) loadLibrary(name string, pos Pos) (*module, error) {
	if c.findLibrary == nil {
		return nil, errors.New("there are no libraries here")
	}
	path, data, err := c.findLibrary(name, pos.File)
	if err != nil {
		return nil, err
	}
	library, seen := c.libraries[path]
	if seen && library == nil {
		return nil, errUseCircle
	}
	if seen {
		return library, nil
	}

	c.libraries[path] = nil
	block := c.parseFile(path, data)
	library = c.module(block, path+":")
	c.libraries[path] = library
	isPutOff := c.putOff(library, path)

	f := c.newFunction(library, &routine{name: "top level of " + path}, pos)
	f.block(block)
	f.leave(value{})
	f.finish()
	if !isPutOff {
		c.compileFunctions(library)
	}
	c.setups = append(c.setups, setup{f.routine, pos})
	return library, nil
}

// topLevel compiles the code that runs first, which is that of every library and then block,
// and the functions of m. It returns the address at which to start.
func (c *compiler) topLevel(m *module, block []*statement, pos Pos) (entry int) {
	f := c.newFunction(m, &routine{name: "top level"}, pos)
	for _, library := range c.setups {
		f.begin(library.pos)
		f.noteCall(word{text: library.routine.name, pos: library.pos}, library.routine)
		unusedResult := f.temporary()
		f.emitCall(library.pos, library.routine, unusedResult)
	}
	f.block(block)
	f.emit(code{op: opHalt})
	f.finish()
	c.compileFunctions(m)
	c.compileCalled()
	if !c.noVars {
		c.checkEffects(f.routine, actionRole)
	}
	return f.entry
}

// compileFunctions compiles the functions that m declares.
func (c *compiler) compileFunctions(m *module) {
	for _, d := range m.own {
		c.compileFunction(m, d)
	}
}

func (c *compiler) compileFunction(m *module, d *declaration) {
	if c.failed {
		return
	}
	f := c.newFunction(m, d.routine, d.source.keyword.pos)
	for _, parameter := range d.parameters() {
		name, isArray := strings.CutSuffix(parameter.text, "[]")
		local := f.declareLocal(parameter.part(name), isArray)
		local.assigned = true
	}
	f.declareLocals(d.source.body)
	f.block(d.source.body)
	f.begin(d.source.end.keyword.pos)
	f.leave(value{})
	f.finish()
}

package duhasm

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/debug/probe"
	"github.com/halfcell/halfcell/internal/format/dialect"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// compiler holds what the files of one program or unit share. It keeps the first error of a line
// and goes on with harmless values, so that its parts need not check after every step.
type compiler struct {
	bytecode
	table  *instructionTable
	inUnit bool // global arrays are refused
	noVars bool // see dialect.Host

	// The host's callbacks, in forms that do not depend on its type parameter.
	bindVariable func(name string) (symbol, error)
	isVariable   func(name string) bool
	numberOfName func(syntax.Name) int64
	findLibrary  func(name, from string) (path string, text []byte, err error)
	isChecked    func(path string) bool

	hostSymbols map[string]*symbol // the $names that are bound, by key
	libraries   map[string]*module // by path; nil while the library is being read
	setups      []setup            // in the order in which they run
	callees     map[int]*routine   // by the address of each opCall
	misencoded  map[string][]byte  // the files that are not UTF-8, by path
	warnings    []Error
	called      []calledFunction // see put_off.go
	spareBody   []pending        // memory for the next function

	openBrackets int // of the expressions being read; a CONST can start one inside another

	deeds  map[*routine][]deed // in a unit
	checks [listingRole + 1]effectCheck

	standIns map[parameterOf]*routine // see array_effects.go

	errs    []*Error
	failed  bool            // further errors would follow from the last; see resume
	excused map[string]bool // the names on faulty lines, which may be unknown for that reason
}

// linked is bytecode with the host's functions that it calls.
type linked[C any] struct {
	bytecode
	debugIndex
	instructions []Instruction[C]
	variables    []Variable[C]
	warnings     []Error
}

// Warnings lists the local numbers that are written and never read, which are often misspelt
// names; the arrays that are too long to be made; and the files that are not UTF-8.
func (l *linked[C]) Warnings() []Error { return l.warnings }

// link runs build on a new compiler for this host, and readies the bytecode that it makes.
func (h *Host[C]) link(build func(*compiler)) (linked[C], error) {
	var result linked[C]
	c := newCompiler(h.newTable(&result.instructions))
	c.findLibrary = h.Library
	extra := dialect.Of(h)
	c.noVars = extra.NoVars
	c.isChecked = extra.Checked
	c.numberOfName = extra.Name
	c.isVariable = func(name string) bool {
		_, err := h.variable(name)
		return err == nil
	}
	c.bindVariable = func(name string) (symbol, error) {
		v, err := h.variable(name)
		array, forDrawings := dialect.Of(&v).Array, dialect.Of(&v).ForDrawings
		if array != nil && !c.inUnit {
			return symbol{}, fmt.Errorf("a program cannot use the array $%s", name)
		}
		if array != nil {
			c.nameHostArray(int(v.Value), "$"+name)
			return symbol{value: value{globalArray, v.Value}, readOnly: array.ReadOnly}, err
		}
		if v.Get == nil {
			return symbol{value: value{literal, v.Value}}, err
		}
		index := int64(len(result.variables))
		result.variables = append(result.variables, v)
		c.hostVars = append(c.hostVars, "$"+name)
		return symbol{kind: hostNumber, value: value{n: index}, readOnly: v.Set == nil, forDrawings: forDrawings}, err
	}

	build(c)
	if len(c.errs) > 0 {
		return linked[C]{}, joinErrors(c.errs)
	}

	if extra.Uses != nil {
		for _, s := range c.sites {
			extra.Uses(s.name)
		}
	}
	for address, callee := range c.callees {
		c.code[address].to = int32(callee.entry)
	}
	c.code = specialise(c.code)
	slices.SortStableFunc(c.warnings, func(a, b Error) int { return a.Line - b.Line })
	finished := c.bytecode
	result.bytecode = finished
	result.traps = &traps{original: &finished}
	result.debugIndex = probe.NewIndex(result.traps)
	result.warnings = c.warnings
	return result, nil
}

// variable is h.Variable, for a host that may have none.
func (h *Host[C]) variable(name string) (Variable[C], error) {
	if h.Variable == nil {
		return Variable[C]{}, fmt.Errorf("unknown name %q", "$"+name)
	}
	return h.Variable(name)
}

func newCompiler(table *instructionTable) *compiler {
	c := &compiler{
		table:       table,
		hostSymbols: map[string]*symbol{},
		libraries:   map[string]*module{},
		callees:     map[int]*routine{},
		deeds:       map[*routine][]deed{},
		standIns:    map[parameterOf]*routine{},
		misencoded:  map[string][]byte{},
		excused:     map[string]bool{},
	}
	c.texts = [][]int64{nil}
	return c
}

// joinErrors returns a lone error as it is, and joins several.
func joinErrors(list []*Error) error {
	if len(list) == 1 {
		return list[0]
	}
	var errs []error
	for _, err := range list {
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}

// fail reports a problem, unless it follows another with no call of resume between them.
func (c *compiler) fail(problem *syntax.Diagnostic) {
	if c.failed {
		return
	}
	c.failed = true
	blamed := syntax.BlameEncoding(problem.File, c.misencoded[problem.File], problem)
	err := newError(syntax.DiagnosticOf(blamed))
	// A loop's condition is compiled twice, and its error is to be reported once.
	repeated := slices.ContainsFunc(c.errs, func(earlier *Error) bool { return earlier.Pos == err.Pos })
	if !repeated {
		c.errs = append(c.errs, err)
	}
}

// maxErrors bounds the report on a file that is not DUHASM at all.
const maxErrors = 40

// resume lets the compiler look for more errors after a faulty line. The line might have declared
// any of its words, so none of those is reported as unknown afterwards.
func (c *compiler) resume(line []word) {
	if !c.failed || len(c.errs) >= maxErrors {
		return
	}
	c.failed = false
	for _, w := range line {
		c.excused[strings.TrimSuffix(w.key(), "[]")] = true
	}
}

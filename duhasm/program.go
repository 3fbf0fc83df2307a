package duhasm

import (
	"math/rand/v2"

	"github.com/halfcell/halfcell/internal/debug/probe"
	"github.com/halfcell/halfcell/internal/format/dialect"
)

// Program is a compiled source file, with its libraries. Any number of machines can run it at once.
type Program[C any] struct {
	linked[C]
	entry int // the address at which it starts
	title string
}

// Compile compiles the bytes of a source file. The error joins one for each faulty line,
// which names the file by path.
func (h *Host[C]) Compile(path string, text []byte) (*Program[C], error) {
	p := &Program[C]{}
	var err error
	p.linked, err = h.link(func(c *compiler) {
		c.libraries[path] = nil // so that a library cannot USE the program
		block := c.parseFile(path, text)
		m := c.module(block, "")
		p.entry = c.topLevel(m, block, Pos{File: path, Line: 1, Col: 1})
		if m.title != nil {
			p.title = *m.title
		}
	})
	if err != nil {
		return nil, err
	}
	p.routineAt(p.entry).role = probe.Program
	return p, nil
}

// Title returns the text of the program's TITLE line, or "".
func (p *Program[C]) Title() string { return p.title }

// Machine is one run of a program.
type Machine[C any] struct {
	vm      vm
	program *Program[C]
	err     error

	machineDoor //lint:ignore U1000 dialect.Of opens it
	debugSocket
	watched *watched[C] // nil until the debugger has watched it
}

// Start returns a machine at the start of the program. RND draws on random.
func (p *Program[C]) Start(random rand.Source) *Machine[C] {
	m := &Machine[C]{program: p, vm: vm{isProgram: true}}
	arrays := new(dialect.Arrays)
	for range p.arrays {
		arrays.Push()
	}
	m.vm.start(&p.bytecode, p.entry, make([]int64, len(p.globals)), arrays, random)
	return m
}

// Run goes on from where the program stopped. Once it has run budget instructions, it pauses
// at its next loop or call. After the program's end or error, Run only repeats that result.
func (m *Machine[C]) Run(ctx C, budget int) (Status, error) {
	if m.err != nil {
		return Ended, m.err
	}
	withheld := dialect.Of(m).Withheld
	if withheld != m.vm.withheld {
		m.vm.withheld = withheld
		m.vm.setBaseLimit()
	}
	if !m.vm.ownsStack {
		home := m.vm.stack
		borrowed := m.vm.borrowStack()
		defer m.vm.returnStack(borrowed, home)
	}
	status, err := m.run(ctx, budget)
	m.err = err
	return status, err
}

func (m *Machine[C]) run(ctx C, budget int) (Status, error) {
	wire := probe.WireOf(&m.debugSocket)
	if wire.Watcher == nil {
		return run(&m.vm, &m.program.linked, ctx, budget)
	}
	if m.watched == nil {
		m.watched = &watched[C]{vm: &m.vm, linked: &m.program.linked, entry: m.program.entry}
	}
	return m.watched.run(wire, ctx, budget)
}

// BudgetLeft returns what the last Run left of its budget. It is negative after an overrun.
func (m *Machine[C]) BudgetLeft() int { return m.vm.budgetLeft() }

// Pos returns the place of the instruction that runs next.
func (m *Machine[C]) Pos() Pos { return m.program.places[m.vm.pc] }

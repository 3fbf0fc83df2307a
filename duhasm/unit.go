package duhasm

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strings"
)

// Fragment is a piece of DUHASM inside a larger file. Line and Col are those of its first
// character; its later lines must be whole, with "\n" between them.
type Fragment struct {
	File      string
	Line, Col int
	Text      string
}

func (f Fragment) start() Pos { return Pos{File: f.File, Line: max(f.Line, 1), Col: max(f.Col, 1)} }

// Entry names an action or a guard of a unit. Entries count from 1, so 0 can stand for none.
type Entry int32

// Source collects the fragments of a unit, in any order. The zero Source is empty.
type Source struct {
	declarations []Fragment
	entries      []entrySource
}

type entrySource struct {
	Fragment
	isGuard bool
}

// Declare adds VAR, CONST, FUNC and USE lines, which every entry can use.
func (s *Source) Declare(f Fragment) { s.declarations = append(s.declarations, f) }

// Action adds a block of instructions. Its locals and arrays last for one run, and HALT ends it.
func (s *Source) Action(f Fragment) Entry { return s.add(entrySource{f, false}) }

// Guard adds a condition, written as after IF.
func (s *Source) Guard(f Fragment) Entry { return s.add(entrySource{f, true}) }

func (s *Source) add(e entrySource) Entry {
	s.entries = append(s.entries, e)
	return Entry(len(s.entries))
}

// Unit is a set of compiled entries that share functions and VARs. It holds no state: the
// caller keeps the VARs, a set for each actor. It has no global arrays.
type Unit[C any] struct {
	linked[C]
	entries []int // the initialisers, and then each Entry
}

// CompileUnit compiles the fragments in src. The error joins one for each faulty line.
func (h *Host[C]) CompileUnit(src *Source) (*Unit[C], error) {
	u := &Unit[C]{}
	var err error
	u.linked, err = h.link(func(c *compiler) {
		c.inUnit = true
		var block []*statement
		var start Pos
		for _, fragment := range src.declarations {
			block, start = append(block, c.parseUnitPart(fragment, true)...), cmp.Or(start, fragment.start())
		}
		m := c.module(block, "")
		u.entries = append(u.entries, c.topLevel(m, block, start))
		for _, e := range src.entries {
			if !c.failed {
				u.entries = append(u.entries, c.unitEntry(m, e))
				c.resume(nil)
			}
		}
	})
	if err != nil {
		return nil, err
	}
	return u, nil
}

// parseUnitPart parses a fragment that must hold only declarations, or none.
func (c *compiler) parseUnitPart(fragment Fragment, declarations bool) []*statement {
	if len(fragment.Text) > MaxSource {
		c.fail(fragment.start(), "the source is larger than the limit of %d MiB", MaxSource>>20)
	}
	block := c.parse(fragment)
	for _, s := range block {
		declares := s.name == "VAR" || s.name == "CONST" || s.name == "FUNC" || s.name == "USE"
		if declares && !declarations {
			c.fail(s.pos, "%s belongs with the declarations, not in an action", s.name)
		} else if declarations && !declares {
			c.fail(s.pos, "%s cannot stand here: only VAR, CONST, FUNC and USE can", s.name)
		}
	}
	return block
}

func (c *compiler) unitEntry(m *module, e entrySource) (entry int) {
	f := c.newFunction(m, &routine{name: "entry at " + e.start().String()}, e.start())
	if e.isGuard {
		if strings.Contains(strings.TrimRight(e.Text, "\n"), "\n") {
			c.fail(e.start(), "a condition must be on one line")
		}
		fails := f.newLabel()
		f.begin(e.start())
		f.branch(splitWords(e.Text, e.start()), false, fails)
		f.emit(code{op: opHalt, k: 1})
		f.mark(fails)
	} else {
		block := c.parseUnitPart(e.Fragment, false)
		f.declareLocals(block)
		f.block(block)
	}
	f.emit(code{op: opHalt})
	f.finish()
	return f.entry
}

// Vars returns the lower-case names of the unit's VARs, in the order of the slice that holds
// their values. Those of a library read "path:name". The caller must not change the list.
func (u *Unit[C]) Vars() []string { return u.globals }

// EntryBudget is the number of instructions that an entry may run, unless a Runner says otherwise.
const EntryBudget = 10_000

// maxNesting is how many entries can be running at once, each started by the one before.
const maxNesting = 16

// Runner runs the entries of any units, and allocates nothing once it has warmed up.
// The zero Runner is ready. A host's instruction may use the runner that called it.
//
// Its methods take the actor's VARs, which must be as many as [Unit.Vars].
type Runner[C any] struct {
	Budget int // instructions for one entry; 0 means EntryBudget

	machines []*vm
	running  int
}

// Init sets vars as the unit's VAR lines say.
func (r *Runner[C]) Init(u *Unit[C], ctx C, vars []int64, random rand.Source) error {
	clear(vars)
	_, err := r.enter(u, 0, ctx, vars, random)
	return err
}

// Run runs an action to its end. RND draws on random. Entry 0 does nothing.
func (r *Runner[C]) Run(u *Unit[C], action Entry, ctx C, vars []int64, random rand.Source) error {
	if action == 0 {
		return nil
	}
	_, err := r.enter(u, action, ctx, vars, random)
	return err
}

// Test reports whether a guard holds. Entry 0 always does.
func (r *Runner[C]) Test(u *Unit[C], guard Entry, ctx C, vars []int64) (bool, error) {
	if guard == 0 {
		return true, nil
	}
	return r.enter(u, guard, ctx, vars, nil)
}

func (r *Runner[C]) enter(u *Unit[C], e Entry, ctx C, vars []int64, random rand.Source) (bool, error) {
	if r.running == maxNesting {
		return false, &Error{Pos: u.places[u.entries[e]], Problem: fmt.Sprintf("scripts start each other past the limit of %d deep", maxNesting)}
	}
	if r.running == len(r.machines) {
		r.machines = append(r.machines, new(vm))
	}
	m, budget := r.machines[r.running], cmp.Or(r.Budget, EntryBudget)
	m.start(&u.bytecode, u.entries[e], vars, random)
	r.running++
	status, err := run(m, &u.linked, ctx, budget)
	r.running--
	switch {
	case err != nil:
		return false, err
	case status == Paused:
		return false, m.failure(m.pc, fmt.Sprintf("still running after the limit of %d instructions", budget))
	case status == Suspended:
		return false, m.failure(m.pc-1, "cannot wait here")
	}
	return m.code[m.pc].k != 0, nil
}

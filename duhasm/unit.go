package duhasm

import (
	"cmp"
	"strings"

	"github.com/halfcell/halfcell/internal/format/dialect"
	"github.com/halfcell/halfcell/internal/format/syntax"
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

	sourceDoor //lint:ignore U1000 dialect.Of opens it
}

type entrySource struct {
	Fragment
	role role
}

// Declare adds VAR, CONST, FUNC and USE lines, which every entry can use.
func (s *Source) Declare(f Fragment) { s.declarations = append(s.declarations, f) }

// Action adds a block of instructions. Its locals and arrays last for one run, and HALT ends it.
func (s *Source) Action(f Fragment) Entry { return s.add(entrySource{Fragment: f}) }

// Guard adds a condition, written as after IF. It and the functions that it calls can only read.
func (s *Source) Guard(f Fragment) Entry { return s.add(entrySource{Fragment: f, role: guardRole}) }

func (s *Source) add(e entrySource) Entry {
	s.entries = append(s.entries, e)
	return Entry(len(s.entries))
}

// roleOf returns the role that an entry was added with, unless the engine has given it another.
func (s *Source) roleOf(e Entry) role {
	switch dialect.Of(s).Role(int32(e)) {
	case dialect.Drawing:
		return drawingRole
	case dialect.Listing:
		return listingRole
	}
	return s.entries[e-1].role
}

// Unit is a set of compiled entries that share functions and VARs. It holds no state: the
// caller keeps the VARs, a set for each actor. It has no global arrays.
type Unit[C any] struct {
	linked[C]
	entries []int // addresses: of the code that sets the VARs, and then of each Entry
}

// CompileUnit compiles the fragments in src. The error joins one for each faulty line.
func (h *Host[C]) CompileUnit(src *Source) (*Unit[C], error) {
	if dialect.Of(h).TakeEvaluator != nil {
		return nil, h.readConstants(src)
	}
	u := &Unit[C]{}
	var err error
	u.linked, err = h.link(func(c *compiler) {
		c.inUnit = true
		var block []*statement
		var start Pos
		for _, fragment := range src.declarations {
			block = append(block, c.parseUnitPart(fragment, true)...)
			start = cmp.Or(start, fragment.start())
		}
		m := c.module(block, "")
		u.entries = append(u.entries, c.topLevel(m, block, start))
		for i, e := range src.entries {
			if !c.failed {
				e.role = src.roleOf(Entry(i + 1))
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
		c.fail(sourceTooLarge(fragment.start()))
	}
	block := c.parse(fragment)
	for _, s := range block {
		declares := s.name == "VAR" || s.name == "CONST" || s.name == "FUNC" || s.name == "USE"
		if declares && !declarations {
			c.fail(s.misplaced("belongs with the declarations, not in an action"))
		} else if declarations && !declares {
			c.fail(s.misplaced("cannot stand here: only VAR, CONST, FUNC and USE can"))
		}
	}
	return block
}

// unitEntry compiles an entry, and returns its address. A guard halts with 1 if it holds.
func (c *compiler) unitEntry(m *module, e entrySource) (entry int) {
	f := c.newFunction(m, &routine{name: "entry at " + e.start().String(), role: watchedRoles[e.role]}, e.start())
	if e.role == guardRole {
		if strings.Contains(strings.TrimRight(e.Text, "\n"), "\n") {
			c.fail(e.start().span().Errorf(syntax.Unexpected, "a condition must be on one line"))
		}
		fails := f.newLabel()
		f.begin(e.start())
		f.jumpIf(splitWords(e.Text, e.start()), false, fails)
		f.emit(code{op: opHalt, k: 1})
		f.mark(fails)
	} else {
		block := c.parseUnitPart(e.Fragment, false)
		f.declareLocals(block)
		f.block(block)
	}
	f.emit(code{op: opHalt})
	f.finish()
	c.compileCalled()
	c.checkEffects(f.routine, e.role)
	return f.entry
}

// Vars returns the lower-case names of the unit's VARs, in the order of the slice that holds
// their values. Those of a library read "path:name". The caller must not change the list.
func (u *Unit[C]) Vars() []string { return u.globals }

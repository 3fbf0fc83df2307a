package duhasm

import (
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// declareConstant adds a CONST to m. One that is an expression is worked out later, when every
// name and function that it could mention is known.
func (c *compiler) declareConstant(m *module, name, written word) {
	s := &symbol{word: name, owner: m}
	if strings.HasPrefix(written.text, "(") {
		s.definition = &definition{word: written}
		m.computed = append(m.computed, s)
	} else {
		s.value = c.constant(written)
	}
	c.define(m.symbols, s)
}

// definition is the expression of a CONST that has not been worked out yet.
type definition struct {
	word
	begun bool // it is being worked out
}

// settleConstants works out each CONST of m that is an expression.
func (c *compiler) settleConstants(m *module) {
	if c.failed {
		return
	}
	for _, s := range m.computed {
		c.settle(s, s.word)
		c.resume(nil)
	}
}

// settle gives s, which is mentioned at a word, its value if it still lacks one.
func (c *compiler) settle(s *symbol, at word) {
	d := s.definition
	if d == nil {
		return
	}
	if d.begun {
		c.fail(at.blame(syntax.BadValue, "the constant %q is defined by way of itself"))
		return
	}
	d.begun = true
	f := c.newFunction(s.owner, &routine{}, d.pos)
	o := f.operand(d.word)
	s.definition = nil
	n, known := o.literal()
	if known {
		s.value.n = n
		return
	}
	f.checkLocals()
	if len(f.localsInOrder) == 0 {
		c.fail(notConstant(o))
	}
}

// notConstant returns the error for the first part of o that cannot be worked out at compile time.
func notConstant(o *operand) *syntax.Diagnostic {
	how := o.formula
	if how != nil && how.fault != nil {
		return how.fault
	}
	isCall := o.is(functionCall) || o.is(instructionCall) && how.instruction.calculate == nil
	if how != nil && !isCall {
		for _, part := range how.operands {
			_, _, isConstant := constants(part)
			if !isConstant {
				return notConstant(part)
			}
		}
	}
	problem := o.blame(syntax.WrongKind, "%s is not a constant")
	return problem.Advise("use a VAR for what is worked out as the program runs")
}

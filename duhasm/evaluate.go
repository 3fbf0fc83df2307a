package duhasm

import (
	"github.com/halfcell/halfcell/internal/format/dialect"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// readConstants reads the CONST lines among the declarations of src, for dialect.Host.TakeEvaluator.
func (h *Host[C]) readConstants(src *Source) error {
	_, err := h.link(func(c *compiler) {
		c.inUnit = true
		var block []*statement
		for _, fragment := range src.declarations {
			block = append(block, c.parseUnitPart(fragment, true)...)
		}
		m := c.module(constantsIn(block), "")
		dialect.Of(h).TakeEvaluator(func(number syntax.Name) (int64, error) {
			at := number.At
			return c.evaluate(m, Fragment{File: at.File, Line: at.Line, Col: at.Col, Text: number.Text})
		})
	})
	return err
}

func constantsIn(block []*statement) []*statement {
	var constants []*statement
	for _, s := range block {
		if s.name == "CONST" {
			constants = append(constants, s)
		}
	}
	return constants
}

// evaluate returns the value of a fragment that must be one operand, and known at compile time.
func (c *compiler) evaluate(m *module, fragment Fragment) (int64, error) {
	c.errs = nil
	c.failed = false
	words := splitWords(fragment.Text, fragment.start())
	if len(words) != 1 {
		return 0, newError(fragment.start().span().Errorf(syntax.BadValue, "expected one number here"))
	}
	f := c.newFunction(m, &routine{}, fragment.start())
	result := f.readNumber(words[0])
	f.checkLocals()
	if result.kind != literal {
		f.fail(words[0].blame(syntax.WrongKind, "%s is not a constant"))
	}
	if len(c.errs) > 0 {
		return 0, c.errs[0]
	}
	return result.n, nil
}

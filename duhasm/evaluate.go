package duhasm

import "github.com/halfcell/halfcell/internal/format/syntax"

// Evaluator reads the CONST lines among the declarations of src, and returns a function that works
// out a number as a CONST would: from literals, those constants and the host's. With an error the
// function still works, and takes each faulty constant for 0.
func (h *Host[C]) Evaluator(src *Source) (evaluate func(Fragment) (int64, error), err error) {
	_, err = h.link(func(c *compiler) {
		c.inUnit = true
		var block []*statement
		for _, fragment := range src.declarations {
			block = append(block, c.parseUnitPart(fragment, true)...)
		}
		m := c.module(constantsIn(block), "")
		evaluate = func(fragment Fragment) (int64, error) { return c.evaluate(m, fragment) }
	})
	return evaluate, err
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

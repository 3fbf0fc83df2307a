package compile

import (
	"strings"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// script collects the DUHASM of one file.
type script struct{ duhasm.Source }

func (s *script) guard(code syntax.Script) duhasm.Entry {
	if code == nil {
		return 0
	}
	return s.Guard(fragment(code))
}

func (s *script) action(code syntax.Script) duhasm.Entry {
	if code == nil {
		return 0
	}
	return s.Action(fragment(code))
}

// fragment joins lines of code, each at its own line and column, so that errors point right.
func fragment(code syntax.Script) duhasm.Fragment {
	first := code[0].At
	var text strings.Builder
	text.WriteString(code[0].Text)
	for i, line := range code[1:] {
		text.WriteString(strings.Repeat("\n", line.At.Line-code[i].At.Line) + strings.Repeat(" ", line.At.Col-1) + line.Text)
	}
	return duhasm.Fragment{File: first.File, Line: first.Line, Col: first.Col, Text: text.String()}
}

// compileScript compiles a file's DUHASM. behaviour is nil for the rules and for levels,
// whose scripts act as the hero. After an error it returns nil.
func (c *compiler) compileScript(s *script, behaviour *behaviourReader) compiled.Script {
	code, err := c.parts.Vocabulary.CompileScript(&s.Source, c.scope(behaviour))
	if err != nil {
		c.note(err)
		return nil
	}
	for _, warning := range code.Warnings() {
		c.Findings.Warnings = append(c.Findings.Warnings, &warning)
	}
	return code
}

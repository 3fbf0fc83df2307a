package compile

import (
	"strings"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/format/dialect"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// script collects the DUHASM of one file, in the order in which it is written.
type script struct {
	source   duhasm.Source
	drawings int // the "draw" statements among it
}

// role is what a piece of DUHASM is for, as the method that adds such a piece to a source.
type role func(*duhasm.Source, duhasm.Fragment) duhasm.Entry

// The roles.
var (
	asGuard   role = (*duhasm.Source).Guard  // a condition
	asAction  role = (*duhasm.Source).Action // instructions
	asDrawing      = inRole(dialect.Drawing) // instructions that only read and draw
	asListing      = inRole(dialect.Listing) // a drawing that can also add rows to a menu
)

// inRole returns one of the roles that only the engine's scripts have.
func inRole(r dialect.Role) role {
	return func(source *duhasm.Source, code duhasm.Fragment) duhasm.Entry {
		entry := source.Action(code)
		dialect.Of(source).SetRole(int32(entry), r)
		return entry
	}
}

// add adds some code in a role and returns its entry, or 0 for no code.
func (s *script) add(as role, code syntax.Snippet) duhasm.Entry {
	if code == nil {
		return 0
	}
	return as(&s.source, fragment(code))
}

// declare is the meaning of a statement that is DUHASM from its first word on, such as VAR.
func (s *script) declare(st *syntax.Statement) { s.source.Declare(fragment(st.Code())) }

// fragment joins lines of code, each at its own line and column, so that errors point right.
func fragment(code syntax.Snippet) duhasm.Fragment {
	first := code[0].At
	var text strings.Builder
	text.WriteString(code[0].Text)
	lastLine := first.Line
	for _, line := range code[1:] {
		text.WriteString(strings.Repeat("\n", line.At.Line-lastLine))
		text.WriteString(strings.Repeat(" ", line.At.Col-1))
		text.WriteString(line.Text)
		lastLine = line.At.Line
	}
	return duhasm.Fragment{File: first.File, Line: first.Line, Col: first.Col, Text: text.String()}
}

// compileScript compiles a file's DUHASM. behaviour is nil for the rules and for levels,
// whose scripts act as the hero. After an error it returns nil.
func (c *compiler) compileScript(s *script, behaviour *behaviourReader) compiled.Script {
	if c.compileSource == nil {
		c.compileSource = c.parts.Vocabulary.ScriptCompiler(c.scope())
	}
	c.inScript = scriptContext{behaviour: behaviour}
	code, err := c.compileSource(&s.source, behaviour == nil)
	c.inScript = scriptContext{}
	if err != nil {
		c.note(err)
		return nil
	}
	for _, warning := range code.Warnings() {
		c.Findings.Warnings = append(c.Findings.Warnings, &warning)
	}
	return code
}

// noteUse notes that some script has an instruction.
func (c *compiler) noteUse(instruction string) {
	c.suspicions.canPass = c.suspicions.canPass || instruction == "PASS"
}

package compile

import (
	"strings"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// This file finds the likely mistakes that show only once every script has been compiled.

// suspicions is what the pack's files need of each other.
type suspicions struct {
	vars    []syntax.Name // that PEEK and POKE name
	acts    []syntax.Span // of each "on act"
	canPass bool          // some script has a PASS
}

// noteVarNeeded implements compiled.Scope.NeedsVar.
func (c *compiler) noteVarNeeded(word string, at duhasm.Pos) {
	if !strings.HasPrefix(word, "$") {
		c.suspicions.vars = append(c.suspicions.vars, syntax.Name{Text: word, At: spanAt(at)})
	}
}

// warnOfUnknownVars finds a PEEK or a POKE that can only fail.
func (c *compiler) warnOfUnknownVars() {
	isVar := map[string]bool{}
	for _, kind := range c.Kinds.Items {
		for _, full := range kind.Script.Vars() {
			isVar[full] = true
			isVar[compiled.BareName(full)] = true
		}
	}
	known := syntax.NewDictionary(func() []string { return syntax.Names(isVar) })
	for _, name := range c.suspicions.vars {
		key := strings.ToLower(name.Text)
		if isVar[key] {
			continue
		}
		warning := c.warn(syntax.UnknownName, name, "no actor has a VAR called %s")
		if c.parts.Vocabulary.HasVariable(key) {
			warning.Advise("write $%s for the built-in variable", key)
		} else {
			warning.SuggestFrom(name.Text, known)
		}
	}
}

// warnIfTimeStandsStill finds the first "on act" of a pack in which no turn can pass.
func (c *compiler) warnIfTimeStandsStill() {
	if len(c.suspicions.acts) > 0 && !c.suspicions.canPass {
		act := syntax.Name{Text: "on act", At: c.suspicions.acts[0]}
		warning := c.warn(syntax.Unused, act, "%s never happens, as no script has a PASS")
		warning.Advise("end the hero's turn with one")
	}
}

package syntax

import (
	"strings"
	"testing"
)

func TestNothingInAnExpressionEndsACondition(t *testing.T) {
	for line, want := range map[string][2]string{
		`(a + 1 > b): GROW (1 + 2)`:         {`(a + 1 > b)`, "GROW (1 + 2)"},
		`( a ) OR b[( c )] : GROW`:          {`( a ) OR b[( c )]`, "GROW"},
		`(FIND(a, "x: y # z") > 0): GROW`:   {`(FIND(a, "x: y # z") > 0)`, "GROW"},
		`(a == ')' OR a == ':' OR #b) # no`: {`(a == ')' OR a == ':' OR #b)`, ""},
		`(a + 1: GROW`:                      {`(a + 1`, "GROW"},

		strings.Repeat("( ", 300_000) + "a: GROW": {strings.Repeat("( ", 300_000) + "a", "GROW"},
	} {
		s := garden.Parse("g", "halfcell garden 2\nplant rose 1 1 if "+line).Statements[1]
		got := [2]string{s.Get(GuardField).Word(), s.Get(ActionField).Word()}
		if got != want || s.Problem != nil {
			t.Errorf("%.50s: got %.50q, and the problem %v", line, got, s.Problem)
		}
	}
}

func TestAScriptWordTakesInItsExpression(t *testing.T) {
	field := Arg("size", ScriptWord("SIZE", "a size"))
	for text, want := range map[string]string{"12 = 3": "12", "(W * (H + 1)) = 3": "(W * (H + 1))", "1,000 x": "1,000"} {
		got := field.Read(text)
		if got.Word() != want {
			t.Errorf("%s: got %q", text, got.Word())
		}
	}
}

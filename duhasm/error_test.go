package duhasm_test

import (
	"errors"
	"fmt"
	"reflect"
	"testing"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// parts is what a program can learn from a diagnostic without reading its message.
type parts struct {
	code                syntax.Code
	subject, suggestion string
	col, endCol         int
}

func partsOf(err error) parts {
	d := syntax.DiagnosticOf(err)
	return parts{d.Code, d.Subject, d.Suggestion, d.Col, d.EndCol}
}

func TestErrorsUnwrapToDiagnostics(t *testing.T) {
	for text, want := range map[string]parts{
		"  pussh a 1":                  {syntax.UnknownStatement, "pussh", "PUSH", 3, 8},
		"VAR score\nEXPECT Scor 1":     {syntax.UnknownName, "Scor", "score", 8, 12},
		"ARR a 1\nEXPECT a[nowhere] 1": {syntax.UnknownName, "nowhere", "", 8, 18},
		"EXPECT $Lives 1":              {syntax.UnknownName, "$Lives", "", 8, 14},
		"FUNC jump\nEND\nCALL jmp":     {syntax.UnknownName, "jmp", "jump", 6, 9},
		"VAR a\nVAR a":                 {syntax.Duplicate, "a", "", 5, 6},
		"CONST top 1\nINC top":         {syntax.WrongKind, "top", "", 5, 8},
		`USE "absent"`:                 {syntax.MissingFile, "absent", "", 5, 13},
		"IF 1":                         {syntax.Missing, "", "", 1, 3},
		"BREAK":                        {syntax.Misplaced, "", "", 1, 6},
		"DIV x 1 0":                    {syntax.ScriptFault, "", "", 1, 0},
	} {
		_, err := runToEnd("f", text, 1000)
		if err == nil {
			t.Fatalf("%q has no error", text)
		}
		got := partsOf(err)
		if got != want {
			t.Errorf("%q: got %+v, want %+v", text, got, want)
		}
		diagnostic := syntax.DiagnosticOf(err)
		if diagnostic.Error() != err.Error() || diagnostic.Severity != syntax.Error {
			t.Errorf("%v unwraps to %v, of severity %d", err, diagnostic, diagnostic.Severity)
		}
	}
}

func TestWarningsUnwrapToDiagnostics(t *testing.T) {
	program, err := actorHost().Compile("f", []byte("SET lives 3"))
	if err != nil {
		t.Fatal(err)
	}
	warning := &program.Warnings()[0]
	got := partsOf(warning)
	if got != (parts{syntax.Unused, "lives", "$lives", 5, 10}) {
		t.Errorf("got %+v", got)
	}
	if syntax.DiagnosticOf(warning).Severity != syntax.Warning {
		t.Error("the warning has the severity of an error")
	}
}

func TestAHostsDiagnosticKeepsItsParts(t *testing.T) {
	refuse := func(name string) error {
		return syntax.Span{}.Errorf(syntax.WrongKind, "not %q", name).Suggest(name, []string{"spark"})
	}
	kind := duhasm.Name("kind", func(name string) (int64, error) { return 0, refuse(name) })
	host := duhasm.Host[int]{
		Instructions: []duhasm.Instruction[int]{{Name: "ADOPT", Operands: []duhasm.Operand{kind}}},
		Variable:     func(name string) (duhasm.Variable[int], error) { return duhasm.Variable[int]{}, refuse(name) },
		Library:      func(name, _ string) (string, []byte, error) { return "", nil, refuse(name) },
	}
	for _, test := range []struct {
		text, message string
		col, endCol   int
	}{
		{"ADOPT sprk", `f:1:7: not "sprk"; did you mean "spark"?`, 7, 11},
		{"SET _ $sprk", `f:1:7: not "sprk"; did you mean "spark"?`, 7, 12},
		{`USE "sprk"`, `f:1:5: cannot USE "sprk": not "sprk"; did you mean "spark"?`, 5, 11},
	} {
		_, err := host.Compile("f", []byte(test.text))
		if err == nil || err.Error() != test.message {
			t.Fatalf("got  %v\nwant %s", err, test.message)
		}
		got := partsOf(err)
		if got != (parts{syntax.WrongKind, "sprk", "spark", test.col, test.endCol}) {
			t.Errorf("%s: got %+v", test.text, got)
		}
	}
}

func TestAWrappedDiagnosticKeepsTheWrappersWords(t *testing.T) {
	host := duhasm.Host[int]{Variable: func(name string) (duhasm.Variable[int], error) {
		inner := syntax.Span{File: "rules"}.Errorf(syntax.WrongKind, "not a counter").About(name)
		return duhasm.Variable[int]{}, fmt.Errorf("see %w", inner)
	}}
	_, err := host.Compile("f", []byte("INC $door"))
	if err == nil || err.Error() != "f:1:5: see rules: not a counter" {
		t.Fatalf("got %v", err)
	}
	got := partsOf(err)
	if got != (parts{syntax.WrongKind, "door", "", 5, 10}) {
		t.Errorf("got %+v", got)
	}
}

func TestTheDiagnosticFollowsChangesToTheError(t *testing.T) {
	_, err := start("f", "pussh")
	changed, ok := errors.AsType[*duhasm.Error](err)
	if !ok {
		t.Fatalf("got %v", err)
	}
	changed.File = "programs/f"
	changed.Problem = "reworded"
	want := &syntax.Diagnostic{
		Span:    syntax.Span{File: "programs/f", Line: 1, Col: 1, EndCol: 6},
		Code:    syntax.UnknownStatement,
		Problem: "reworded",
		Subject: "pussh",
	}
	got := syntax.DiagnosticOf(changed)
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %#v", got)
	}
}

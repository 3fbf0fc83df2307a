package duhasm_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/format/dialect"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// effectHost has an instruction with each effect, a $variable for drawings, and @names that stand
// for their lengths. Its instructions add their names and operands to a log.
func effectHost() *duhasm.Host[*strings.Builder] {
	logged := func(name string, effect duhasm.Effect, o duhasm.Operand) duhasm.Instruction[*strings.Builder] {
		run := func(log *strings.Builder, call *duhasm.Call) error {
			fmt.Fprintf(log, "%s %d;", name, call.Num(0))
			return nil
		}
		return duhasm.Instruction[*strings.Builder]{Name: name, Effect: effect, Operands: []duhasm.Operand{o}, Run: run}
	}
	written := func(string) (int64, error) { return -1, nil }
	short := func(n int64) (int64, error) {
		if n > 3 {
			return 0, fmt.Errorf("no kind %d", n)
		}
		return n * 100, nil
	}
	host := &duhasm.Host[*strings.Builder]{
		Instructions: []duhasm.Instruction[*strings.Builder]{
			logged("MAKE", duhasm.Changes, computed(duhasm.Name("kind", written), short)),
			logged("LOOK", duhasm.Reads, duhasm.Num("n")),
			logged("SHOW", dialect.Draws, duhasm.Num("n")),
		},
		Variable: func(name string) (duhasm.Variable[*strings.Builder], error) {
			v := duhasm.Variable[*strings.Builder]{
				Get: func(*strings.Builder) int64 { return int64(len(name)) },
				Set: func(*strings.Builder, int64) {},
			}
			dialect.Of(&v).ForDrawings = name == "view.w"
			return v, nil
		},
	}
	dialect.Of(host).Name = func(name syntax.Name) int64 { return int64(len(name.Text)) }
	return host
}

func computed(name duhasm.Operand, convert func(int64) (int64, error)) duhasm.Operand {
	dialect.Of(&name).Convert = convert
	return name
}

func addDrawing(src *duhasm.Source, text string) duhasm.Entry {
	entry := src.Action(fragment(text))
	dialect.Of(src).SetRole(int32(entry), dialect.Drawing)
	return entry
}

func TestEachEntryHasOnlyItsOwnEffects(t *testing.T) {
	const declarations = "VAR hp\n" +
		"FUNC hurt\n DEC hp\nEND\n" +
		"FUNC outer n\n IF n\n  CALL outer 0\n END\n CALL hurt\nEND\n" +
		"FUNC paint n\n IF n\n  CALL paint 0\n END\n SHOW n\nEND"
	const changes = "changes something, and a drawing only reads and draws"
	for _, test := range []struct{ action, drawing, guard, want string }{
		{drawing: "ARR list 1\nSET list[0] hp\nLOOK list[0]\nCALL paint $view.w", want: "LOOK 0;SHOW 0;SHOW 6;"},
		{action: "LOOK 1\nCALL outer 1\nMAKE rat", want: "LOOK 1;MAKE -1;"},
		{drawing: "MAKE rat", want: "bug.actor:10:5: MAKE " + changes},
		{drawing: "RND n 2\nSHOW n", want: "bug.actor:10:5: RND " + changes},
		{drawing: "SET hp 1", want: "bug.actor:10:9: setting hp " + changes},
		{drawing: "INC $lives", want: "bug.actor:10:9: setting $lives " + changes},
		{drawing: "CALL outer 1", want: "bug.actor:10:10: cannot call outer here: at bug.actor:12, setting hp " + changes},
		{action: "SHOW 1", want: "bug.actor:10:5: SHOW is only for drawings"},
		{action: "CALL paint 1", want: "bug.actor:10:10: cannot call paint here: at bug.actor:24, SHOW is only for drawings"},
		{guard: "$view.w > 80", want: "bug.actor:10:5: $view.w is only for drawings"},

		{action: `LOOK @rat.king` + "\n" + `LOOK @"big-moth"`, want: "LOOK 8;LOOK 8;"},
		{action: "MAKE @rat\nMAKE $ab", want: "MAKE 300;MAKE 200;"},
		{action: "MAKE @moth", want: "bug.actor:10:10: no kind 4"},
		{action: "MAKE $lives", want: "bug.actor:10:10: no kind 5"},
		{action: "LOOK @", want: "bug.actor:10:10: @ needs a name straight after it"},
	} {
		var src duhasm.Source
		src.Declare(fragment(declarations))
		entries := []duhasm.Entry{src.Action(fragment(test.action)), addDrawing(&src, test.drawing)}
		if test.guard != "" {
			src.Guard(fragment(test.guard))
		}
		var log strings.Builder
		unit, err := effectHost().CompileUnit(&src)
		for _, entry := range entries {
			if err == nil {
				err = new(duhasm.Runner[*strings.Builder]).Run(unit, entry, &log, []int64{0}, nil)
			}
		}
		got := log.String()
		if err != nil {
			got = err.Error()
		}
		if got != test.want {
			t.Errorf("got  %s\nwant %s", got, test.want)
		}
	}
}

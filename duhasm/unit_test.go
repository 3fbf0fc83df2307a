package duhasm_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/halfcell/halfcell/duhasm"
)

type actor struct {
	lives   int64
	spawned [3]int64
}

func actorHost() *duhasm.Host[*actor] {
	kind := func(name string) (int64, error) {
		i := slices.Index([]string{"drop", "spark"}, name)
		if i >= 0 {
			return int64(i), nil
		}
		return 0, fmt.Errorf("no actor %q", name)
	}
	return &duhasm.Host[*actor]{
		Instructions: []duhasm.Instruction[*actor]{{
			Name:     "SPAWN",
			Operands: []duhasm.Operand{duhasm.Name("kind", kind), duhasm.Num("x"), duhasm.Num("y").Optional()},
			Run: func(a *actor, call *duhasm.Call) error {
				a.spawned = [3]int64{call.Num(0), call.Num(1), call.NumOr(2, -1)}
				return nil
			},
		}},
		Variable: func(name string) (duhasm.Variable[*actor], error) {
			v := duhasm.Variable[*actor]{Get: func(a *actor) int64 { return a.lives }}
			switch name {
			case "lives":
				v.Set = func(a *actor, n int64) { a.lives = n }
			case "shown":
			default:
				return v, fmt.Errorf("no counter %q", name)
			}
			return v, nil
		},
	}
}

func ExampleRunner() {
	var src duhasm.Source
	src.Declare(duhasm.Fragment{File: "bug.actor", Line: 2, Text: "VAR health 2"})
	hurt := src.Action(duhasm.Fragment{File: "bug.actor", Line: 5, Text: "DEC health\nINC $lives\nSPAWN spark health"})
	dead := src.Guard(duhasm.Fragment{File: "bug.actor", Line: 9, Col: 12, Text: "health <= 0 AND $lives"})
	unit, err := actorHost().CompileUnit(&src)
	if err != nil {
		panic(err)
	}

	var runner duhasm.Runner[*actor]
	bug, vars, random := &actor{}, make([]int64, len(unit.Vars())), rand.NewPCG(1, 2)
	fmt.Println(runner.Init(unit, bug, vars, random), unit.Vars(), vars)
	for range 2 {
		fmt.Println(runner.Run(unit, hurt, bug, vars, random), *bug)
		fmt.Println(runner.Test(unit, dead, bug, vars))
	}
	// Output:
	// <nil> [health] [2]
	// <nil> {1 [1 1 -1]}
	// false <nil>
	// <nil> {2 [1 0 -1]}
	// true <nil>
}

func fragment(text string) duhasm.Fragment {
	return duhasm.Fragment{File: "bug.actor", Line: 10, Col: 5, Text: text}
}

func TestUnitErrorsNameThePlaceInTheLargerFile(t *testing.T) {
	for _, test := range []struct{ declarations, action, guard, want string }{
		{action: "SPAWN sprk 1", want: `bug.actor:10:11: no actor "sprk"`},
		{action: "SET x 1\n  INC $shown", want: "bug.actor:11:7: cannot write to $shown, which can only be read"},
		{action: "WAIT", want: `bug.actor:10:5: unknown instruction "WAIT"`},
		{action: "VAR x", want: "bug.actor:10:5: VAR belongs with the declarations, not in an action"},
		{declarations: "ARR a", want: "bug.actor:10:5: ARR cannot stand here: only VAR, CONST, FUNC and USE can"},
		{declarations: "VAR health", guard: "helth > 0", want: `bug.actor:10:5: unknown name "helth"; did you mean "health"?`},
		{guard: "1 AND $coins", want: `bug.actor:10:11: no counter "coins"`},
		{action: "IF 1\nLOOP", want: "bug.actor:10:5: still running after the limit of 10000 instructions"},
		{declarations: "FUNC f n\n DIV n 0\nEND", action: "CALL f 1", want: "bug.actor:11:2: division by zero\n  called from bug.actor:10:5"},
	} {
		var src duhasm.Source
		src.Declare(fragment(test.declarations))
		action := src.Action(fragment(test.action))
		if test.guard != "" {
			src.Guard(fragment(test.guard))
		}
		unit, err := actorHost().CompileUnit(&src)
		if err == nil {
			err = new(duhasm.Runner[*actor]).Run(unit, action, &actor{}, nil, nil)
		}
		if fmt.Sprint(err) != test.want {
			t.Errorf("got  %v\nwant %s", err, test.want)
		}
	}
}

func TestEntriesStartAfreshAndAllocateNothing(t *testing.T) {
	var src duhasm.Source
	src.Declare(fragment("VAR total\nFUNC size a[]\n RET #a\nEND"))
	action := src.Action(fragment(`INC n
		ARR list
		RND r 5
		PUSH list r
		INSERT list 0 r
		CALL size "four" -> four
		ADD total n #list
		ADD total four
		SPAWN drop total $lives`))
	unit, err := actorHost().CompileUnit(&src)
	if err != nil {
		t.Fatal(err)
	}
	var runner duhasm.Runner[*actor]
	bug, vars, random := &actor{}, []int64{0}, rand.NewPCG(1, 2)
	allocations := testing.AllocsPerRun(100, func() {
		err := runner.Run(unit, action, bug, vars, random)
		if err != nil || vars[0] != 7 {
			t.Fatalf("total = %d, error %v", vars[0], err)
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations a run", allocations)
	}
}

package duhasm_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/debug/probe"
	"github.com/halfcell/halfcell/internal/format/dialect"
	"github.com/halfcell/halfcell/internal/testkit"
)

// onlooker is a probe.Watcher that calls look at each line, and at the end with line 0.
type onlooker struct {
	script probe.Script
	look   func(script probe.Script, line int)
}

func (o *onlooker) Begin(script probe.Script) { o.script = script }
func (o *onlooker) Line(at probe.Place)       { o.look(o.script, at.Line) }
func (o *onlooker) End(probe.Outcome)         { o.look(o.script, 0) }
func (o *onlooker) Return(probe.Place)        {}
func (o *onlooker) Stops() int                { return 0 }

func wireTo(look func(script probe.Script, line int)) probe.Wire {
	return probe.Wire{Watcher: &onlooker{look: look}, Owner: func() probe.Owner { return probe.Owner{} }}
}

// The unwatched machine is the twin: the two must pause at the same places with the same budget left,
// also when the watcher comes and goes.
func TestBeingWatchedChangesNoRun(t *testing.T) {
	paths, texts := chunks(t)
	looks := 0
	lookAtAll := func(script probe.Script, _ int) {
		looks++
		if script.Depth() < 10 && looks%7 == 0 {
			for call := range script.Calls() {
				script.Variables(call)
			}
		}
	}
	for i, text := range texts {
		for _, watchedRuns := range []int{1, 3} { // of every three
			plain, err := start(paths[i], text)
			if err != nil {
				continue
			}
			watched, _ := start(paths[i], text)
			for run, status := 0, duhasm.Paused; status != duhasm.Ended; run++ {
				*probe.WireOf(watched) = probe.Wire{}
				if run%3 < watchedRuns {
					*probe.WireOf(watched) = wireTo(lookAtAll)
				}
				var want, got string
				_, want = runOnce(plain)
				status, got = runOnce(watched)
				if got != want {
					t.Fatalf("%s, run %d: watched, it came to %s, and not %s", paths[i], run, got, want)
				}
			}
		}
	}
	if looks < 1000 {
		t.Errorf("only %d lines were watched", looks)
	}
}

func runOnce(m *duhasm.Machine[*int]) (duhasm.Status, string) {
	checks := 0
	status, err := m.Run(&checks, 5)
	return status, fmt.Sprint(status, err, checks, m.Pos(), m.BudgetLeft())
}

func watchProgram(t *testing.T, text string, look func(script probe.Script, line int)) {
	t.Helper()
	machine, err := start("f", text)
	testkit.Check(t, err)
	*probe.WireOf(machine) = wireTo(look)
	_, err = machine.Run(new(int), 1_000_000)
	testkit.Check(t, err)
}

func TestEachInstructionIsOneLine(t *testing.T) {
	const text = `CONST N 2
FUNC twice n
  RET (n * 2)
END
FOR i 1 N
  IF i == 1
    SET a (twice(i) + twice(3))
  ELIF a > 0
    INC a
  END
LOOP
IF 1
  BREAK
LOOP
FUNC unused
END`
	var lines []int
	watchProgram(t, text, func(_ probe.Script, line int) { lines = append(lines, line) })
	want := []int{5, 6, 7, 3, 3, 5, 6, 8, 9, 5, 12, 13, 0}
	if !slices.Equal(lines, want) {
		t.Errorf("it went through the lines %v, want %v", lines, want)
	}
}

func TestACallThatGrowsTheStackIsOneLine(t *testing.T) {
	const text = "VAR n\nFUNC down\n  INC n\n  IF n < 3000\n    CALL down\n  END\nEND\nCALL down"
	calls := 0
	watchProgram(t, text, func(_ probe.Script, line int) {
		if line == 5 {
			calls++
		}
	})
	if calls != 2999 {
		t.Errorf("the call was watched %d times, want 2999", calls)
	}
}

func variablesText(script probe.Script, call int) string {
	var words []string
	for _, v := range script.Variables(call) {
		if v.IsArray {
			words = append(words, fmt.Sprintf("%s=%v", v.Name, v.Elements))
		} else {
			words = append(words, fmt.Sprintf("%s=%d", v.Name, v.Number))
		}
	}
	return strings.Join(words, " ")
}

func TestALocalShowsAsZeroUntilItIsSet(t *testing.T) {
	const text = `VAR g 4
DATA all 1 2
FUNC f n list[]
  DATA own n n
  SET late 7
  RET late
END
CALL f 8 all -> first
CALL f first "A"`
	var seen []string
	watchProgram(t, text, func(script probe.Script, line int) {
		if line == 5 {
			seen = append(seen, fmt.Sprint(script.Calls()), variablesText(script, 0), variablesText(script, 1))
		}
	})
	want := []string{
		"[{{f 5} f} {{f 8} }]", "n=8 list=[1 2] own=[8 8] late=0 g=4 all=[1 2]", "first=0 g=4 all=[1 2]",
		"[{{f 5} f} {{f 9} }]", "n=7 list=[65] own=[7 7] late=0 g=4 all=[1 2]", "first=7 g=4 all=[1 2]",
	}
	if !slices.Equal(seen, want) {
		t.Errorf("got  %q\nwant %q", seen, want)
	}
}

// Machines share their stacks, and on a server they are different players'.
func TestAProgramShowsNothingThatAnotherHasLeftOnTheStack(t *testing.T) {
	const secret = "FUNC f\nSET a 4242\nSET b a\nSET c b\nRET c\nEND\nSET a 4242\nSET b a\nSET c (b + f())"
	const prying = "FUNC f\nIF turns < 50\nINC turns\nLOOP\nSET a 1\nSET b a\nEND\nCALL f\nSET a 1\nSET b a\nSET c b"
	for range 20 {
		_, err := runToEnd("secret", secret, 1000)
		testkit.Check(t, err)
		machine, err := start("prying", prying)
		testkit.Check(t, err)
		_, err = machine.Run(new(int), 10)
		testkit.Check(t, err)
		*probe.WireOf(machine) = wireTo(func(script probe.Script, _ int) {
			for call := range script.Calls() {
				shown := variablesText(script, call)
				if strings.Contains(shown, "4242") {
					t.Fatalf("it shows %s", shown)
				}
			}
		})
		_, err = machine.Run(new(int), 10)
		testkit.Check(t, err)
	}
}

func TestLookingAtAVariableChargesNoEntry(t *testing.T) {
	var runner duhasm.Runner[int]
	var unit *duhasm.Unit[int]
	var source duhasm.Source
	outer := source.Action(duhasm.Fragment{Text: "SET _a $dear\nNEST"})
	inner := source.Action(duhasm.Fragment{Text: "SET _b $dear"})
	nest := func(int, *duhasm.Call) error { return runner.Run(unit, inner, 0, nil, nil) }
	dear := func(int) int64 {
		dialect.Of(&runner).Charge(100)
		return 5
	}
	host := duhasm.Host[int]{
		Instructions: []duhasm.Instruction[int]{{Name: "NEST", Run: nest}},
		Variable:     func(string) (duhasm.Variable[int], error) { return duhasm.Variable[int]{Get: dear}, nil },
	}
	unit, err := host.CompileUnit(&source)
	testkit.Check(t, err)

	var scripts []probe.Script
	var seen []string
	*probe.WireOf(&runner) = wireTo(func(script probe.Script, line int) {
		if line == 1 {
			scripts = append(scripts, script)
			seen = append(seen, variablesText(scripts[0], 0), variablesText(script, 0))
		}
	})
	testkit.Check(t, runner.Run(unit, outer, 0, nil, nil))
	want := []string{"_a=0 $dear=5", "_a=0 $dear=5", "_a=5", "_b=0 $dear=5"}
	if !slices.Equal(seen, want) || dialect.Of(&runner).Spent != 102 {
		t.Errorf("it spent %d and showed %q, want 102 and %q", dialect.Of(&runner).Spent, seen, want)
	}
}

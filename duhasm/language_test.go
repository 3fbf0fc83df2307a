package duhasm_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/duhasm"
)

// testHost adds EXPECT got want, which counts its uses.
func testHost() *duhasm.Host[*int] {
	item := func(call *duhasm.Call, i int) string {
		if call.IsArray(i) {
			return fmt.Sprintf("%q", call.Text(i))
		}
		return fmt.Sprint(call.Num(i))
	}
	return &duhasm.Host[*int]{
		Instructions: []duhasm.Instruction[*int]{{
			Name: "EXPECT", Operands: []duhasm.Operand{duhasm.Item("got"), duhasm.Item("want")},
			Run: func(checks *int, call *duhasm.Call) error {
				*checks++
				if item(call, 0) != item(call, 1) {
					return fmt.Errorf("got %s, want %s", item(call, 0), item(call, 1))
				}
				return nil
			},
		}},
		Library: func(name, _ string) (string, []byte, error) {
			text, err := os.ReadFile(filepath.Join("testdata", "lib", filepath.Base(name)+".duhasm"))
			return name, text, err
		},
	}
}

func start(path, text string) (*duhasm.Machine[*int], error) {
	program, err := testHost().Compile(path, []byte(text))
	if err != nil {
		return nil, err
	}
	return program.Start(rand.NewPCG(0, 0)), nil
}

// runToEnd runs text a budget at a time, and returns the number of EXPECTs that it met.
func runToEnd(path, text string, budget int) (checks int, err error) {
	machine, err := start(path, text)
	for status := duhasm.Paused; err == nil && status != duhasm.Ended; {
		status, err = machine.Run(&checks, budget)
	}
	return checks, err
}

// chunks returns the programs in testdata, which lines of "; ----" divide. Each is padded
// so that its lines keep their numbers.
func chunks(t testing.TB) (paths, texts []string) {
	files, _ := filepath.Glob("testdata/*.duhasm")
	if len(files) == 0 {
		t.Fatal("no language tests")
	}
	for _, path := range files {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		line := 0
		for chunk := range strings.SplitSeq(string(data), "\n; ----") {
			paths, texts = append(paths, path), append(texts, strings.Repeat("\n", line)+";"+chunk)
			line += strings.Count(chunk, "\n") + 1
		}
	}
	return paths, texts
}

// TestLanguage runs each program in testdata. A comment "; error COLUMN: PROBLEM" says that
// it must fail on that line. A budget of 1 makes it pause at every chance.
func TestLanguage(t *testing.T) {
	annotation := regexp.MustCompile(`; error (\d+: .*)`)
	paths, texts := chunks(t)
	for i, text := range texts {
		want := ""
		at := annotation.FindStringSubmatchIndex(text)
		if at != nil {
			want = fmt.Sprintf("%s:%d:%s", paths[i], 1+strings.Count(text[:at[0]], "\n"), text[at[2]:at[3]])
		}
		asSavedOnWindows := "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n")
		for budget, text := range map[int]string{1: text, 500_000: asSavedOnWindows} {
			checks, err := runToEnd(paths[i], text, budget)
			switch {
			case want != "" && (err == nil || !strings.HasPrefix(err.Error(), want)):
				t.Errorf("got  %v\nwant %s", err, want)
			case want == "" && (err != nil || checks == 0):
				t.Errorf("%s: %d checks, and the error %v", paths[i], checks, err)
			}
		}
	}
}

func TestErrorsListTheirCalls(t *testing.T) {
	_, err := runToEnd("f", "FUNC down n\n DIV x 1 n\n DEC n\n CALL down n\nEND\nCALL down 3", 1000)
	want := "f:2:2: division by zero\n  called from f:4:2 (3 times)\n  called from f:6:1"
	if fmt.Sprint(err) != want {
		t.Errorf("got %v", err)
	}
	_, err = runToEnd("f", "FUNC a\nCALL b\nEND\nFUNC b\nCALL a\nEND\nCALL a", 1000)
	text := err.Error()
	if strings.Count(text, "\n") > 10 || !strings.HasSuffix(text, "more\n  called from f:7:1") {
		t.Errorf("got %s", text)
	}
}

func TestLimitsOfTheSource(t *testing.T) {
	nested := func(depth int) string { return strings.Repeat("IF 1\n", depth) + strings.Repeat("END\n", depth) }
	var manyNames strings.Builder
	for i := range 70_000 {
		fmt.Fprintf(&manyNames, "INC n%d\n", i)
	}
	for _, test := range []struct{ text, want string }{
		{nested(256), "<nil>"},
		{nested(257), "f:257:1: blocks are nested past the limit of 256 deep"},
		{strings.Repeat(" ", duhasm.MaxSource), "<nil>"},
		{strings.Repeat(" ", duhasm.MaxSource+1), "f:1:1: the source is larger than the limit of 1 MiB"},
		{"ARR a\nSET x " + strings.Repeat("a[", 100_000), "f:2:7: indices are nested past the limit of 256 deep"},
		{manyNames.String(), "f:1:1: more names and operands in one function than the limit of 65532"},
		{"\x1b[2J", `f:1:1: unknown instruction "\x1b[2J"`},
	} {
		_, err := runToEnd("f", test.text, 1000)
		if fmt.Sprint(err) != test.want {
			t.Errorf("got  %v\nwant %s", err, test.want)
		}
	}
}

func TestLibrariesCannotUseEachOther(t *testing.T) {
	host := duhasm.Host[int]{Library: func(name, _ string) (string, []byte, error) { return name, []byte(`USE "main"`), nil }}
	_, err := host.Compile("main", []byte(`USE "other"`))
	want := `other:1:5: cannot USE "main": files cannot USE each other in a circle`
	if fmt.Sprint(err) != want {
		t.Errorf("got %v", err)
	}
}

// TestBudgetCountsSourceInstructions runs loops that have one EXPECT in each turn.
func TestBudgetCountsSourceInstructions(t *testing.T) {
	for _, test := range []struct {
		text    string
		perTurn int
	}{
		{"IF 1\nEXPECT 1 1\nLOOP", 3},
		{"ARR a 1\nIF a[0] >= 0\nEXPECT 1 1\nADD a[a[0]] a[0] a[0]\nLOOP", 4},
		{"IF 1\nEXPECT 1 1\nIF 0\nINC x\nINC x\nELIF 1\nINC x\nELSE\nINC x\nEND\nLOOP", 6},
		{"IF 1\nEXPECT 1 1\nNEXT\nINC x\nLOOP", 3},
		{"FUNC f\nIF 1\nRET\nEND\nINC x\nEND\nIF 1\nCALL f\nEXPECT 1 1\nLOOP", 6},
		{"ARR a\nARR b 96\nIF 1\nEXPECT 1 1\nCOPY a b\nLOOP", 100},
	} {
		machine, err := start("f", test.text)
		if err != nil {
			t.Fatal(err)
		}
		for tick := range 3 {
			turns := 0
			status, err := machine.Run(&turns, 60_000)
			// The first tick also pays for setting up.
			want := 60_000 / test.perTurn
			if status != duhasm.Paused || err != nil || tick > 0 && turns != want {
				t.Errorf("%q: %d turns on tick %d, want %d; status %d, error %v", test.text, turns, tick, want, status, err)
			}
		}
	}
}

func TestOnlyLoopsAndCallsPause(t *testing.T) {
	for text, want := range map[string]duhasm.Status{
		"ARR a 1000000\nIF 0\nEND\nRESIZE a 0":                                 duhasm.Ended,
		"ARR a 1000000\nCALL f\nFUNC f\nEND":                                   duhasm.Paused,
		"ARR a 1000000\nARR b\n" + strings.Repeat("COPY b a\n", 1000) + "HALT": duhasm.Paused, // far overdrawn
	} {
		machine, _ := start("f", text)
		status, err := machine.Run(nil, 100)
		if status != want || err != nil {
			t.Errorf("%.40q: status %d, error %v", text, status, err)
		}
	}
}

func TestWarnings(t *testing.T) {
	program, err := testHost().Compile("f", []byte("SET score 1\nINC socre\nSET _spare score\nFUNC f unused\nLOCAL x\nEND"))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, warning := range program.Warnings() {
		got = append(got, warning.Error())
	}
	want := []string{`f:2:5: "socre" is never read`, `f:5:7: "x" is never read`}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func ExampleProgram_Disassemble() {
	var host duhasm.Host[struct{}]
	program, _ := host.Compile("sum.duhasm", []byte(`FUNC sum list[]
  IF i < #list
    ADD total list[i]
    INC i
  LOOP
  RET total
END
DATA squares 1 4 9
CALL sum squares -> squares[0]`))
	fmt.Print(program.Disassemble())
	// Output:
	// top level (sum.duhasm):
	//     0  line 8    DATA squares 1 4 9
	//     1  line 9    SET @1 0
	//     2  line 9    CALL sum -> %2
	//     3  line 9    SET squares[0] %2
	//     4  line 9    HALT
	//
	// sum (sum.duhasm):
	//     5  line 1    SET i 0
	//     6  line 1    SET total 0
	//     7  line 2    SET %4 #list
	//     8  line 2    IF %4 <= i jump 14
	//     9  line 3    SET %4 list[i]
	//    10  line 3    ADD total total %4
	//    11  line 4    ADD i i 1
	//    12  line 2    SET %4 #list
	//    13  line 2    IF i < %4 jump 9
	//    14  line 6    RET total
	//    15  line 7    RET 0
}

func FuzzCompileAndRun(f *testing.F) {
	_, texts := chunks(f)
	for _, text := range texts {
		f.Add(strings.TrimLeft(text, "\n"))
	}
	f.Fuzz(func(t *testing.T, text string) {
		program, err := testHost().Compile("f", []byte(text))
		if err == nil {
			program.Disassemble()
			machine := program.Start(rand.NewPCG(0, 0))
			for range 3 {
				_, err = machine.Run(new(int), 2000)
				machine.Pos()
			}
		}
		placed, ok := errors.AsType[*duhasm.Error](err)
		if err != nil && (!ok || placed.Line < 1 || placed.Col < 1) {
			t.Errorf("an error without a place: %v", err)
		}
		// The same text as each part of a unit.
		for part := range 3 {
			var src duhasm.Source
			var fragments [3]duhasm.Fragment
			fragments[2].Text, fragments[part].Text = "1", text
			src.Declare(fragments[0])
			action, guard := src.Action(fragments[1]), src.Guard(fragments[2])
			unit, err := testHost().CompileUnit(&src)
			if err == nil {
				var runner duhasm.Runner[*int]
				vars, random := make([]int64, len(unit.Vars())), rand.NewPCG(0, 0)
				runner.Init(unit, new(int), vars, random)
				runner.Run(unit, action, new(int), vars, random)
				runner.Test(unit, guard, new(int), vars)
			}
		}
	})
}

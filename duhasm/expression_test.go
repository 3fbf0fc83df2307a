package duhasm_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/duhasm"
)

var (
	lineNumbers = regexp.MustCompile(`line \d+ +`)
	temporaries = regexp.MustCompile(`%\d+|\bt\d\b|\((last|index)\)`)
)

// bytecodeOf returns the disassembly of lines that " // " divides, with no line numbers. Every
// temporary shows as %, whether it is the compiler's or is named t1 to t9.
func bytecodeOf(t *testing.T, lines string) string {
	const declarations = "VAR g\nARR a\nCONST W 72\nFUNC f p q\nEND\nFUNC test x y z\n"
	text := declarations + strings.ReplaceAll(lines, " // ", "\n") + "\nEND"
	program, err := testHost().Compile("f", []byte(text))
	if err != nil {
		t.Fatalf("%s: %v", lines, err)
	}
	_, code, _ := strings.Cut(program.Disassemble(), "test (f):\n")
	return temporaries.ReplaceAllString(lineNumbers.ReplaceAllString(code, ""), "%")
}

func TestExpressionsCompileToTheBytecodeOfTheLongForm(t *testing.T) {
	for short, long := range map[string]string{
		"SET x (y)":                      "SET x y",
		"SET x (y + z)":                  "ADD x y z",
		"SET x (x - 1)":                  "DEC x",
		"SET x (2 * y)":                  "MUL x y 2",
		"SET x (2 - y)":                  "SUB x 2 y",
		"SET g (g + y)":                  "ADD g y",
		"SET g (g * 2)":                  "MUL g 2",
		"SET x (-x)":                     "NEG x",
		"SET x (ABS(x))":                 "ABS x",
		"SET x (W * 20 / 7 + SQRT(W))":   "SET x 213",
		"SET x (W * 2 * y)":              "MUL x y 144",
		"SET x (y * (W > 1 AND !0))":     "MUL x y 1",
		"SET x (a[y - 1] + #a)":          "ADD x a[y-1] #a",
		"SET a[(y * W + x + 1)] 5":       "MUL t1 y W // ADD t1 x // SET a[t1+1] 5",
		"INC a[(y * W)]":                 "MUL t1 y W // INC a[t1]",
		"SET x (RND(y))":                 "RND x y",
		`SET x (FIND(a, "b", y))`:        `FIND x a "b" y`,
		"SET x (f(y, 1))":                "CALL f y 1 -> x",
		"SET x (f(y, 1) * f(z, 2))":      "CALL f y 1 -> t1 // CALL f z 2 -> t2 // MUL x t1 t2",
		"SET x (y < z)":                  "IF y < z // SET x 1 // ELSE // SET x 0 // END",
		"SET x (x - MAX(1, y*2 - a[z]))": "MUL t1 y 2 // SUB t1 a[z] // MAX t1 1 // SUB x t1",

		"IF (x < y) // INC z // END":                  "IF x < y // INC z // END",
		"IF (0 < x) // INC z // END":                  "IF x > 0 // INC z // END",
		"IF (!a[x]) // INC z // END":                  "IF a[x] == 0 // INC z // END",
		"IF (x AND y > 1 OR g != z) // INC z // END":  "IF x AND y > 1 OR g != z // INC z // END",
		"IF (x AND y > 1 OR g != z) // INC z // LOOP": "IF x AND y > 1 OR g != z // INC z // LOOP",
		"IF (!(x < y OR z)) // INC z // END":          "IF x >= y AND z == 0 // INC z // END",
		"IF (x * x <= y) // INC z // END":             "MUL t1 x x // IF t1 <= y // INC z // END",

		"FOR x 1 W // ADD y x // LOOP": "SET x 1 // IF x <= W // ADD y x // INC x // LOOP",
		"FOR x 1 z // ADD y x // LOOP": "SET t1 z // SET x 1 // IF x <= t1 // ADD y x // INC x // LOOP",
		"EACH x a // ADD y x // LOOP":  "SET t1 0 // IF t1 < #a // SET x a[t1] // ADD y x // INC t1 // LOOP",
	} {
		got, want := bytecodeOf(t, short), bytecodeOf(t, long)
		if got != want || got == "" {
			t.Errorf("%s compiles to\n%s\nand its long form to\n%s", short, got, want)
		}
	}
}

func TestAnArgumentIsWorkedOutInThePlaceThatItIsPassedIn(t *testing.T) {
	got := strings.Join(strings.Fields(bytecodeOf(t, "RET (f(x - 1, f(y, z)) + f(x, y + 1))")), " ")
	const want = "4 ADD % x -1 5 SET @1 y 6 SET @2 z 7 CALL f -> @2 8 SET @1 % 9 CALL f -> % " +
		"10 SET @1 x 11 ADD @2 y 1 12 CALL f -> % 13 ADD % % % 14 RET % 15 RET 0"
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestBudgetCountsEachOperatorAndCall(t *testing.T) {
	const loopCost = 3 // IF, EXPECT and LOOP
	for lines, cost := range map[string]int{
		"SET x (x + 1)":                               1,
		"SET x (1 + 2 * 3 - SQRT(4))":                 1,
		"SET x (x * x + -x)":                          3,
		"SET x (SIN(x) + (x > 0))":                    3,
		"SET x (f(f(x)) + 1)":                         5, // with two RETs
		"SET x (x" + strings.Repeat(" + x", 28) + ")": 28,
		"FOR x 1 2\nINC y\nLOOP":                      7,
		"EACH x \"abc\"\nLOOP":                        7,
		"IF (x" + strings.Repeat(" OR x", 70) + ")\nEND\nINC y\nSET x 0": 5,
	} {
		machine, err := start("f", "FUNC f n\nRET n\nEND\nIF 1\nEXPECT 1 1\n"+lines+"\nLOOP")
		if err != nil {
			t.Fatal(err)
		}
		const wantTurns = 100
		budget := wantTurns * (loopCost + cost)
		machine.Run(new(int), budget)
		turns := 0
		_, err = machine.Run(&turns, budget)
		if err != nil || turns != wantTurns {
			t.Errorf("%.40q: %d turns, want %d; error %v", lines, turns, wantTurns, err)
		}
	}
}

func TestLimitsOfExpressions(t *testing.T) {
	nested := func(opener, closer string, depth int) string {
		inner := strings.Repeat(opener, depth) + "x" + strings.Repeat(closer, depth)
		return "FUNC f n\nEND\nARR a 1\nSET x (" + inner + ")"
	}
	var forward, backward strings.Builder
	for i := range 1000 {
		fmt.Fprintf(&forward, "CONST c%d (c%d)\n", i, i+1)
		fmt.Fprintf(&backward, "CONST c%d (c%d)\n", i+1, i)
	}
	const tooDeep = ": expressions are nested past the limit of 256 deep"
	for _, test := range []struct{ text, want string }{
		{nested("(", ")", 255), "<nil>"},
		{nested("x + -(", ")", 255), "<nil>"},
		{nested("f(", ")", 255), "<nil>"},
		{nested("(", ")", 256), "f:4:263" + tooDeep},
		{nested("(", "", 200_000), "f:4:263" + tooDeep},
		{nested("a[", "]", 256), "f:4:519" + tooDeep},
		{nested("f(", ")", 256), "f:4:519" + tooDeep},
		{nested("!", "", 200_000), "f:4:264" + tooDeep},
		{nested("x*x+", "", 70_000), "<nil>"}, // more operands than a frame has registers
		{nested("x OR ", "", 70_000), "<nil>"},
		{backward.String() + "CONST c0 1", "<nil>"},
		{forward.String() + "CONST c1000 1", "f:257:12" + tooDeep},
		{strings.Repeat("FOR i 1 1\n", 257), "f:257:1: blocks are nested past the limit of 256 deep"},
	} {
		_, err := runToEnd("f", test.text, 1000)
		got, _, _ := strings.Cut(fmt.Sprint(err), "\n")
		if got != test.want {
			t.Errorf("%.60q: got  %s\nwant %s", test.text, got, test.want)
		}
	}
}

func TestAnErrorInAnExpressionMarksOnlyItsCause(t *testing.T) {
	program := "ARR list\nSET x (1 + lsit[0])\nSET x (x + ) \nSET x (x + 2 * list)\nSET x (x)"
	_, err := start("f", program)
	var got []string
	for _, one := range err.(interface{ Unwrap() []error }).Unwrap() {
		p := partsOf(one)
		got = append(got, fmt.Sprintf("%d-%d %s %s", p.col, p.endCol, p.subject, p.suggestion))
	}
	const want = "12-16 lsit list, 12-13 ) , 16-20 list "
	if strings.Join(got, ", ") != want {
		t.Errorf("got %q", got)
	}
}

// askingHost is actorHost with instructions that give a number: COUNT reads, and TAKE changes.
func askingHost() *duhasm.Host[*actor] {
	host := actorHost()
	length := func(name string) (int64, error) { return int64(len(name)), nil }
	tenfold := func(n int64) (int64, error) { return n * 10, nil }
	operands := []duhasm.Operand{duhasm.Dest("d"), computed(duhasm.Name("kind", length), tenfold), duhasm.Num("n").Optional()}
	add := func(_ *actor, call *duhasm.Call) error {
		call.Set(0, call.Num(1)+call.NumOr(2, 0))
		return nil
	}
	host.Instructions = append(host.Instructions,
		duhasm.Instruction[*actor]{Name: "COUNT", Operands: operands, Effect: duhasm.Reads, Run: add},
		duhasm.Instruction[*actor]{Name: "TAKE", Operands: operands, Run: add},
		duhasm.Instruction[*actor]{Name: "WHERE", Operands: []duhasm.Operand{duhasm.Dest("x"), duhasm.Dest("y")}, Run: add},
	)
	return host
}

func TestGuardsCallOnlyWhatReads(t *testing.T) {
	const declarations = "VAR hp 4\n" +
		"FUNC twice n\n ARR own 1\n SET own[0] (n * 2)\n RET own[0]\nEND\n" +
		"FUNC hurt\n FOR hp 1 2\n LOOP\nEND\n" +
		"FUNC outer\n RET (1 + hurt())\nEND"
	const changes = " changes something, and a guard only reads"
	for guard, want := range map[string]string{
		"(twice(hp) + $lives == 11)":                  "true",
		"(twice(hp) < 8) OR hp == (SQRT(15))":         "false",
		`(COUNT(big-moth) + COUNT("a, b)", 1) == 14)`: "true",
		"(COUNT($lives + 1, COUNT((hp))) == 80)":      "true",
		"(1 / (hp - 4))":                              "bug.actor:10:8: division by zero",
		"(RND(2))":                                    "bug.actor:10:6: RND" + changes,
		"(0 AND TAKE(rat))":                           "bug.actor:10:12: TAKE" + changes,
		"(twice(outer()))":                            "bug.actor:10:12: cannot call outer here: at bug.actor:17, setting hp" + changes,
		"(COUNT())":                                   "bug.actor:10:6: wrong number of arguments; write COUNT(kind, [n])",
		"(COUNT(, 1))":                                `bug.actor:10:12: expected a number after "(", not ","`,
		"(WHERE())": "bug.actor:10:6: WHERE does not give one number, so an expression cannot call it; " +
			"write WHERE x y on a line of its own",
	} {
		var src duhasm.Source
		src.Declare(fragment(declarations))
		entry := src.Guard(fragment(guard))
		holds := false
		unit, err := askingHost().CompileUnit(&src)
		if err == nil {
			holds, err = new(duhasm.Runner[*actor]).Test(unit, entry, &actor{lives: 3}, []int64{4})
		}
		got := fmt.Sprint(holds)
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%s:\ngot  %s\nwant %s", guard, got, want)
		}
	}
}

func TestAHostKeepsTheNamesThatTheLanguageTookLater(t *testing.T) {
	for _, name := range []string{"FOR", "each", "Sqrt", "SIN", "COS", "ATAN"} {
		host := duhasm.Host[*int64]{Instructions: []duhasm.Instruction[*int64]{{
			Name:     name,
			Operands: []duhasm.Operand{duhasm.Dest("d"), duhasm.Num("n")},
			Run: func(sum *int64, call *duhasm.Call) error {
				*sum += call.Num(1)
				call.Set(0, 100)
				return nil
			},
		}}}
		program, err := host.Compile("f", fmt.Appendf(nil, "%s _ (%[1]s(4) + 1)", name))
		if err != nil {
			t.Fatal(err)
		}
		var sum int64
		_, err = program.Start(nil).Run(&sum, 100)
		if err != nil || sum != 105 || len(host.Help()) != len(new(duhasm.Host[int]).Help()) {
			t.Errorf("%s: the sum is %d, with the error %v and %d instructions", name, sum, err, len(host.Help()))
		}
	}
}

func TestAnExpressionGoesOnAfterAnInstructionWaits(t *testing.T) {
	var waiting *duhasm.Call
	host := testHost()
	host.Instructions = append(host.Instructions, duhasm.Instruction[*int]{
		Name:     "ASK",
		Operands: []duhasm.Operand{duhasm.Dest("d")},
		Run: func(_ *int, call *duhasm.Call) error {
			call.Suspend()
			waiting = call
			return nil
		},
	})
	program, err := host.Compile("f", []byte("FUNC pair a b\nRET (a * 10 + b)\nEND\nEXPECT (ASK() * 100 + pair(ASK(), ASK())) 123"))
	if err != nil {
		t.Fatal(err)
	}
	machine := program.Start(nil)
	checks := 0
	for answer := int64(1); checks == 0; answer++ {
		_, err = machine.Run(&checks, 100)
		if err != nil {
			t.Fatal(err)
		}
		waiting.Set(0, answer)
	}
}

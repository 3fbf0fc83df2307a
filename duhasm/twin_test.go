package duhasm

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// twin makes a random program and, beside each line, a Go function that does the same in
// the plainest way.
type twin struct {
	*rand.Rand
	text    strings.Builder
	numbers [4]int64 // two globals, and then two locals
	array   [3]int64
	failed  bool
}

var twinLiterals = []int64{0, 1, 2, -1, 3, 64, math.MinInt64, math.MaxInt64, math.MinInt64 + 1, 1 << 40}

func (w *twin) place() (string, func() *int64) {
	i := w.IntN(len(w.numbers))
	if w.IntN(3) > 0 {
		return fmt.Sprint("n", i), func() *int64 { return &w.numbers[i] }
	}
	index, value := fmt.Sprint(i%3), func() int64 { return int64(i % 3) }
	if w.IntN(8) == 0 {
		index, value = fmt.Sprintf("n%d+1", i), func() int64 { return w.numbers[i] + 1 }
	}
	return "a[" + index + "]", func() *int64 {
		at := value()
		if at >= 0 && at < int64(len(w.array)) {
			return &w.array[at]
		}
		w.failed = true
		return new(int64)
	}
}

func (w *twin) number() (string, func() int64) {
	if w.IntN(3) == 0 {
		n := twinLiterals[w.IntN(len(twinLiterals))]
		return fmt.Sprint(n), func() int64 { return n }
	}
	if w.IntN(10) == 0 {
		return "#a", func() int64 { return int64(len(w.array)) }
	}
	text, at := w.place()
	return text, func() int64 { return *at() }
}

func (w *twin) calculate(name string, a, b int64) int64 {
	if b == 0 && (name == "DIV" || name == "MOD") {
		w.failed = true
		return 0
	}
	divisor := cmp.Or(b, 1)
	return map[string]int64{
		"ADD": a + b, "SUB": a - b, "MUL": a * b, "DIV": a / divisor, "MOD": a % divisor, "AND": a & b, "OR": a | b,
		"XOR": a ^ b, "SHL": a << (b & 63), "SHR": a >> (b & 63), "MIN": min(a, b), "MAX": max(a, b), "SET": b,
	}[name]
}

func (w *twin) assignment() func() {
	names := strings.Fields("SET SET SET SET ADD ADD ADD ADD SUB MUL DIV MOD AND OR XOR SHL SHR MIN MAX")
	name := names[w.IntN(len(names))]
	line, dest := w.place()
	left := func() int64 { return *dest() }
	if name != "SET" && w.IntN(2) == 0 {
		var text string
		text, left = w.number()
		line += " " + text
	}
	text, right := w.number()
	if w.IntN(8) == 0 {
		fmt.Fprintln(&w.text, "CALL successor", text, "-> spare")
		argument := right
		text, right = "spare", func() int64 { return argument() + 1 }
	}
	fmt.Fprintln(&w.text, name, line, text)
	return func() { *dest() = w.calculate(name, left(), right()) }
}

func (w *twin) condition() func() bool {
	var alternatives [][]func() bool
	for i := range 1 + w.IntN(3) {
		joint := []string{"OR", "AND"}[w.IntN(2)]
		if i == 0 {
			joint = "IF"
		}
		if joint != "AND" {
			alternatives = append(alternatives, nil)
		}
		leftText, left := w.number()
		rightText, right := w.number()
		sign := strings.Fields("< <= == != >= >")[w.IntN(6)]
		fmt.Fprint(&w.text, joint, " ", leftText, " ", sign, " ", rightText, " ")
		last := &alternatives[len(alternatives)-1]
		*last = append(*last, func() bool {
			a, b := left(), right()
			return map[string]bool{"<": a < b, "<=": a <= b, "==": a == b, "!=": a != b, ">=": a >= b, ">": a > b}[sign]
		})
	}
	w.text.WriteString("\n")
	return func() bool {
		return slices.ContainsFunc(alternatives, func(terms []func() bool) bool {
			return !slices.ContainsFunc(terms, func(holds func() bool) bool { return !holds() })
		})
	}
}

func (w *twin) block(depth int) func() {
	var steps []func()
	for range 1 + w.IntN(5) {
		kind := w.IntN(6)
		switch {
		case kind == 0 && depth < 3:
			holds, then := w.condition(), w.block(depth+1)
			w.text.WriteString("ELSE\n")
			otherwise := w.block(depth + 1)
			w.text.WriteString("END\n")
			steps = append(steps, func() { map[bool]func(){true: then, false: otherwise}[holds()]() })
		case kind == 1 && depth < 3:
			fmt.Fprintf(&w.text, "SET turns%d 2\nSET i%[1]d 0\nIF i%[1]d < turns%[1]d\n", depth)
			body := w.block(depth + 1)
			fmt.Fprintf(&w.text, "INC i%d\nLOOP\n", depth)
			steps = append(steps, body, body)
		default:
			steps = append(steps, w.assignment())
		}
	}
	return func() {
		for _, step := range steps {
			step()
		}
	}
}

func TestInterpreterAgreesWithItsSlowTwin(t *testing.T) {
	for seed := range uint64(1500) {
		w := &twin{Rand: rand.New(rand.NewPCG(seed, 0))}
		w.text.WriteString("FUNC successor n\nINC n\nRET n\nEND\nVAR n0\nVAR n1\nARR a 3\n")
		w.block(0)()
		w.text.WriteString("ADD n2 0\nADD n3 0\nDATA end n0 n1 n2 n3 a[0] a[1] a[2]\n")

		program, err := new(Host[int]).Compile("f", []byte(w.text.String()))
		if err != nil {
			t.Fatalf("%v in\n%s", err, &w.text)
		}
		machine := program.Start(nil)
		for status := Paused; status != Ended; {
			status, err = machine.Run(0, 7)
		}
		got, want := machine.vm.arrays[1], slices.Concat(w.numbers[:], w.array[:])
		if (err != nil) != w.failed || err == nil && !slices.Equal(got, want) {
			t.Fatalf("seed %d: got %v and %v, want %v and failure %v, from\n%s", seed, got, err, want, w.failed, &w.text)
		}
	}
}

func TestSearchAgreesWithItsSlowTwin(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	word := func(most int) []int64 {
		chars := make([]int64, random.IntN(most))
		for i := range chars {
			chars[i] = 'a' + random.Int64N(2)
		}
		return chars
	}
	for range 5000 {
		array, part := word(30), word(8)
		got, want := search(array, part, make([]int64, len(part))), strings.Index(textOf(array), textOf(part))
		if got != want {
			t.Fatalf("%q in %q: got %d, want %d", textOf(part), textOf(array), got, want)
		}
	}
}

package duhasm

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// twinFunctions are what the random expressions call. stir changes everything that it can reach.
const twinFunctions = `VAR n0
VAR n1
CONST three (1 + 2)
ARR a three
FUNC stir by
  ADD n0 by
  XOR n1 5
  INC a[1]
  RET n0
END
FUNC mix p q r
  MUL p 7
  ADD p q
  MUL p 11
  ADD p r
  RET p
END
FUNC tail p list[] q
  SUB last #list 1
  ADD list[last] p
  SUB q list[last] q
  RET q
END
`

// twinTerm is a random expression, and a Go function that works it out in the plainest way.
type twinTerm struct {
	text  string
	rank  int // of its loosest sign, as an index into twinRanks; len(twinRanks) if it has none
	value func() int64
}

// twinRanks has the signs, loosest first.
var twinRanks = [][]string{
	{"OR"}, {"AND"}, {"==", "!=", "<", "<=", ">", ">="}, {"+", "+", "-", "|", "^"}, {"*", "*", "/", "%", "<<", ">>", "&"},
}

const twinComparisonRank = 2

var twinInstructions = map[string]string{
	"+": "ADD", "-": "SUB", "|": "OR", "^": "XOR", "*": "MUL", "/": "DIV", "%": "MOD", "<<": "SHL", ">>": "SHR", "&": "AND",
}

func twinOperand(text string, value func() int64) twinTerm {
	return twinTerm{text, len(twinRanks), value}
}

func twinTruth(holds bool) int64 { return map[bool]int64{true: 1}[holds] }

// within returns the text of t, in parentheses only if it binds more loosely than rank.
func (t twinTerm) within(rank int) string {
	if t.rank < rank {
		return "(" + t.text + ")"
	}
	return t.text
}

func (w *twin) term(depth int) twinTerm {
	kind := w.IntN(10)
	switch {
	case depth == 0 || kind == 0:
		return w.leaf()
	case kind < 6:
		return w.infixTerm(depth - 1)
	case kind < 8:
		return w.callTerm(depth - 1)
	}
	x := w.term(depth - 1)
	switch w.IntN(3) {
	case 0:
		return twinOperand("-"+x.within(len(twinRanks)), func() int64 { return -x.value() })
	case 1:
		return twinOperand("!"+x.within(len(twinRanks)), func() int64 { return twinTruth(x.value() == 0) })
	}
	index, at := w.element(x)
	return twinOperand("a["+index+"]", func() int64 { return *at() })
}

func (w *twin) leaf() twinTerm {
	switch w.IntN(8) {
	case 0:
		return twinOperand("three", func() int64 { return 3 })
	case 1, 2:
		n := w.Int64N(9) - 2
		return twinOperand(fmt.Sprint(n), func() int64 { return n })
	case 3, 4:
		i := w.IntN(len(w.numbers))
		return twinOperand(fmt.Sprint("n", i), func() int64 { return w.numbers[i] })
	}
	return twinOperand(w.number())
}

// element returns an index that is made from x, and a function that finds that element.
func (w *twin) element(x twinTerm) (index string, at func() *int64) {
	offset := w.Int64N(2)
	index = fmt.Sprintf("(%s) & 1 + %d", x.text, offset)
	return index, func() *int64 {
		i := x.value()&1 + offset
		return &w.array[i]
	}
}

func (w *twin) infixTerm(depth int) twinTerm {
	rank := []int{0, 1, 2, 2, 3, 3, 3, 4, 4}[w.IntN(9)]
	sign := twinRanks[rank][w.IntN(len(twinRanks[rank]))]
	left, right := w.term(depth), w.term(depth)
	leftRank := rank
	if rank == twinComparisonRank {
		leftRank++
	}
	space := " "
	if rank >= twinComparisonRank && w.IntN(3) == 0 {
		space = ""
	}
	text := left.within(leftRank) + space + sign + space + right.within(rank+1)
	return twinTerm{text, rank, func() int64 {
		a := left.value()
		if sign == "OR" && a != 0 || sign == "AND" && a == 0 {
			return twinTruth(a != 0)
		}
		b := right.value()
		if rank > twinComparisonRank {
			return w.calculate(twinInstructions[sign], a, b)
		}
		holds := map[string]bool{
			"OR": b != 0, "AND": b != 0, "<": a < b, "<=": a <= b, "==": a == b, "!=": a != b, ">=": a >= b, ">": a > b,
		}
		return twinTruth(holds[sign])
	}}
}

func (w *twin) callTerm(depth int) twinTerm {
	p, q, r := w.term(depth), w.term(depth), w.term(depth/2)
	call := func(name string, value func() int64, args ...string) twinTerm {
		return twinOperand(name+"("+strings.Join(args, ", ")+")", value)
	}
	// Go works out the calls in an expression from the left, as DUHASM is to.
	switch w.IntN(9) {
	case 0:
		return call("MIN", func() int64 { return min(p.value(), q.value()) }, p.text, q.text)
	case 1:
		return call("max", func() int64 { return max(p.value(), q.value()) }, p.text, q.text)
	case 2:
		abs := func(n int64) int64 { return max(n, -n) }
		return call("ABS", func() int64 { return abs(p.value()) }, p.text)
	case 3:
		return call("ATAN", func() int64 { return mustCalculate(arctangent, p.value(), q.value()) }, p.text, q.text)
	case 4:
		return call("tail", func() int64 { return p.value() + 'z' - q.value() }, p.text, `"xyz"`, q.text)
	case 5, 6:
		return call("mix", func() int64 { return (p.value()*7+q.value())*11 + r.value() }, p.text, q.text, r.text)
	}
	return call("stir", func() int64 {
		by := p.value()
		w.numbers[0] += by
		w.numbers[1] ^= 5
		w.array[1]++
		return w.numbers[0]
	}, p.text)
}

func mustCalculate(calculate func(a, b int64) (int64, error), a, b int64) int64 {
	n, err := calculate(a, b)
	if err != nil {
		panic(err)
	}
	return n
}

// expressionLine writes a statement with expressions in it, and does the same to the twin.
func (w *twin) expressionLine() {
	x, y := w.term(w.IntN(5)), w.term(w.IntN(3))
	i := w.IntN(len(w.numbers))
	var result int64
	switch w.IntN(7) {
	case 0:
		index, at := w.element(y)
		fmt.Fprintf(&w.text, "SUB a[(%s)] (%s)\n", index, x.text)
		amount := x.value()
		element := at()
		*element -= amount
		return
	case 1:
		fmt.Fprintf(&w.text, "IF (%s)\nSET n%d 8\nELIF (%s) > 0\nSET n%[2]d 9\nELSE\nSET n%[2]d 10\nEND\n", x.text, i, y.text)
		result = 8
		if x.value() == 0 {
			result = 10 - twinTruth(y.value() > 0)
		}
	case 2:
		fmt.Fprintf(&w.text, "CALL mix (%s) 1 (%s) -> n%d\n", x.text, y.text, i)
		result = (x.value()*7+1)*11 + y.value()
	case 3:
		fmt.Fprintf(&w.text, "SUB n%d (%s) (%s)\n", i, x.text, y.text)
		result = x.value() - y.value()
	case 4:
		fmt.Fprintf(&w.text, "SET n%d (n%[1]d + %s)\n", i, y.within(len(twinRanks)))
		result = w.numbers[i]
		result += y.value()
	default:
		fmt.Fprintf(&w.text, "SET n%d (%s)\n", i, x.text)
		result = x.value()
	}
	w.numbers[i] = result
}

func TestExpressionsAgreeWithTheirSlowTwin(t *testing.T) {
	const programs = 3000
	failures := 0
	for seed := range uint64(programs) {
		w := &twin{Rand: rand.New(rand.NewPCG(seed, 1)), numbers: [4]int64{2, -7, 1, 0}}
		w.text.WriteString(twinFunctions + "SET n0 2\nSET n1 -7\nSET n2 1\nSET n3 0\n")
		for range 1 + w.IntN(3) {
			w.expressionLine()
		}
		w.text.WriteString("DATA end n0 n1 n2 n3 a[0] a[1] a[2]\n")

		program, err := new(Host[int]).Compile("f", []byte(w.text.String()))
		if err != nil {
			t.Fatalf("%v in\n%s", err, &w.text)
		}
		machine := program.Start(nil)
		for status := Paused; status != Ended; {
			status, err = machine.Run(0, 3)
		}
		got, want := machine.vm.arrays[1], slices.Concat(w.numbers[:], w.array[:])
		if (err != nil) != w.failed || err == nil && !slices.Equal(got, want) {
			t.Fatalf("seed %d: got %v and %v, want %v and failure %v, from\n%s", seed, got, err, want, w.failed, &w.text)
		}
		if w.failed {
			failures++
		} else if len(machine.vm.arrays) != 2 {
			t.Fatalf("seed %d: a text that was passed is not freed, in\n%s", seed, &w.text)
		}
	}
	if failures == 0 || failures > programs/2 {
		t.Errorf("%d of %d programs failed, so one side is hardly tested", failures, programs)
	}
}

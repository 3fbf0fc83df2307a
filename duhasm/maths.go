package duhasm

import (
	"fmt"
	"math"

	"github.com/halfcell/halfcell/internal/angles"
)

// This file has SQRT, SIN, COS and ATAN. Each is exact, and so the same on every machine.

// mathematical returns an instruction that sets d to a function of one number or two. With one,
// calculate gets it twice.
func mathematical(name string, calculate func(a, b int64) (int64, error), help string, args ...Operand) instruction {
	run := func(c *Call) error {
		n, err := calculate(c.Num(1), c.Num(len(args)))
		c.Set(0, n)
		return err
	}
	in := called(name, run, help, append([]Operand{Dest("d")}, args...)...)
	in.calculate = calculate
	return replaceable(in)
}

// squareRoot returns the largest number whose square is at most n.
func squareRoot(n, _ int64) (int64, error) {
	if n < 0 {
		return 0, fmt.Errorf("SQRT of %d; it needs at least 0", n)
	}
	root := uint64(math.Sqrt(float64(n))) + 1 // rounding leaves this at the answer or just above it
	for root*root > uint64(n) {
		root--
	}
	return int64(root), nil
}

func sine(degrees, _ int64) (int64, error) { return angles.Sine(degrees), nil }

func cosine(degrees, _ int64) (int64, error) { return angles.Cosine(degrees), nil }

func arctangent(y, x int64) (int64, error) { return angles.Arctangent(y, x), nil }

package duhasm

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/format/dialect"
)

// Two machines take turns on one spare stack, each pausing deep in its calls, and the stack is
// full of rubbish before every turn.
func TestMachinesThatShareAStackKeepTheirOwnRegisters(t *testing.T) {
	const source = `
FUNC sum n
  LOCAL unset
  IF n == 0
    RET unset
  END
  SET less n
  SUB less 1
  CALL sum less -> total
  ADD total n
  RET total
END
CALL sum $depth -> result
SET $result result
`
	type state struct{ depth, result int64 }
	host := Host[*state]{Variable: func(name string) (Variable[*state], error) {
		return Variable[*state]{
			Get: func(s *state) int64 { return s.depth },
			Set: func(s *state, value int64) { s.result = value },
		}, nil
	}}
	program, err := host.Compile("sum", []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	running := map[*state]*Machine[*state]{}
	for _, depth := range []int64{10, 40, 3000} { // the last outgrows a spare stack
		running[&state{depth: depth}] = program.Start(rand.NewPCG(1, 2))
	}
	for len(running) > 0 {
		for s, machine := range running {
			soiled := spareStacks.Get().(*stackSpace)
			for i := range roomForCalls {
				soiled[i] = -7
			}
			spareStacks.Put(soiled)
			status, err := machine.Run(s, 20)
			if status != Ended {
				continue
			}
			if err != nil || s.result != s.depth*(s.depth+1)/2 {
				t.Errorf("the sum up to %d is %d, with %v", s.depth, s.result, err)
			}
			delete(running, s)
		}
	}
}

func TestALowerLimitHoldsArraysAndCalls(t *testing.T) {
	for source, passesIt := range map[string]bool{
		"ARR a 900":                           false,
		"ARR a 1001":                          true,
		"ARR a 400\nFORMAT a a a a":           true,
		"FUNC f n\nCALL f n\nEND\nCALL f 1\n": true,
	} {
		program, err := new(Host[int]).Compile("main", []byte(source))
		if err != nil {
			t.Fatal(err)
		}
		machine := program.Start(nil)
		dialect.Of(machine).Withheld = MaxNumbers - 1000
		_, err = machine.Run(0, 1_000_000)
		isStopped := err != nil && strings.Contains(err.Error(), "the limit here is 1000 numbers")
		if isStopped != passesIt {
			t.Errorf("%q ends with %v", source, err)
		}
	}
}

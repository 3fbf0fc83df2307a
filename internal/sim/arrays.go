package sim

import (
	"io"
	"slices"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/format/dialect"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// arrays holds the contents of the arrays and tables that all of a world's scripts share.
type arrays struct {
	declared *compiled.Shared
	contents dialect.Arrays
}

// reset gives every array what the rules say that it starts with.
func (a *arrays) reset(declared *compiled.Shared) {
	a.declared = declared
	a.contents.Reset(declared.Arrays)
}

func (a *arrays) copyFrom(from *arrays) {
	a.declared = from.declared
	a.contents.CopyFrom(&from.contents)
}

func (a *arrays) hash(h io.Writer) {
	for i, array := range a.declared.Arrays {
		if !array.ReadOnly {
			put(h, int64(len(a.contents.Get(i))))
			put(h, a.contents.Get(i))
		}
	}
}

// Array returns the elements of the array with an index in the rules' Shared.Arrays. They must not
// be changed, and are valid until the next tick.
func (w *World) Array(index int) []int64 { return w.arrays.contents.Get(index) }

// arrayInstructions returns the instructions on arrays that the language itself lacks.
func arrayInstructions() []instruction {
	return []instruction{
		reads("INDEX", "Find where a value first is in an array, or -1.",
			runIndex, duhasm.Dest("d"), duhasm.Text("array"), duhasm.Num("value")),
	}
}

func runIndex(_ *World, _ *Actor, call *duhasm.Call) {
	const numbersPerStep = 8
	values := call.Array(1)
	call.Charge(len(values) / numbersPerStep)
	call.Set(0, int64(slices.Index(values, call.Num(2))))
}

package duhasm_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/format/dialect"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// keeper is a host with arrays. Its instruction NEST runs the entry that is called inner, on a
// runner of its own.
type keeper struct {
	duhasm.Runner[*keeper]
	Arrays *dialect.Arrays
	unit   *duhasm.Unit[*keeper]
	inner  duhasm.Entry
}

const (
	bag = iota
	prices
	names
	big
)

func keptArrays() []dialect.Array {
	return []dialect.Array{
		bag:    {Name: "$bag"},
		prices: {Name: "$prices", Start: []int64{10, 20, 30}, Fixed: true},
		names:  {Name: "$names", Start: []int64{1, 2, 3}, ReadOnly: true},
		big:    {Name: "$big", Start: make([]int64, 5000)},
	}
}

func newKeeper(src *duhasm.Source) (*keeper, error) {
	declared := keptArrays()
	host := duhasm.Host[*keeper]{
		Instructions: []duhasm.Instruction[*keeper]{{
			Name: "NEST",
			Run: func(k *keeper, _ *duhasm.Call) error {
				var other duhasm.Runner[*keeper]
				dialect.Of(&other).Arrays = k.Arrays
				return other.Run(k.unit, k.inner, k, nil, nil)
			},
		}},
		Variable: func(name string) (duhasm.Variable[*keeper], error) {
			i := slices.IndexFunc(declared, func(a dialect.Array) bool { return a.Name == "$"+name })
			if i < 0 {
				return duhasm.Variable[*keeper]{}, fmt.Errorf("no array %q", name)
			}
			v := duhasm.Variable[*keeper]{Value: int64(i)}
			dialect.Of(&v).Array = &declared[i]
			return v, nil
		},
	}
	k := &keeper{Arrays: new(dialect.Arrays)}
	dialect.Of(&k.Runner).Arrays = k.Arrays
	k.Arrays.Reset(declared)
	var err error
	k.unit, err = host.CompileUnit(src)
	return k, err
}

func mustKeep(t *testing.T, src *duhasm.Source) *keeper {
	t.Helper()
	k, err := newKeeper(src)
	if err != nil {
		t.Fatal(err)
	}
	return k
}

func (k *keeper) run(action duhasm.Entry) error { return k.Run(k.unit, action, k, nil, nil) }

const arrayFunctions = `FUNC poke a[]
 SET a[0] 7
END
FUNC grow a[]
 PUSH a 7
END
FUNC relay unchanged[] a[]
 CALL grow a
 RET #unchanged
END
FUNC first a[]
 RET a[0]
END`

func TestHostArraysLastAndRefuseWhatTheyMust(t *testing.T) {
	for action, want := range map[string]string{
		"PUSH $bag 1\nPUSH $bag $prices[2]":      "[1 30] [10 20 30]",
		"ADD $prices[#$prices-1] $names[1]":      "[] [10 20 32]",
		"CALL relay $names $bag\nCALL poke $bag": "[7] [10 20 30]",
		"COPY $bag $prices\nCOPY $prices $names": "[10 20 30] [1 2 3]",
		"APPEND $bag $prices\nPOP _x $bag":       "[10 20] [10 20 30]",
		"SET $prices[3] 1":                       "index 3 is out of range for an array of length 3",
		"PUSH $prices 1":                         "cannot change the length of $prices, which is always 3",
		"POP _x $prices":                         "cannot change the length of $prices",
		"REMOVE $prices 0":                       "cannot change the length of $prices",
		"RESIZE $prices 0":                       "cannot change the length of $prices",
		"SET $names[0] 1":                        "10:9: cannot write to $names, which can only be read",
		"COPY $names $prices":                    "10:10: cannot write to $names, which can only be read",
		"CALL poke $names":                       "11:6: cannot write to $names, which can only be read",
		"RESIZE $bag 999000":                     "$bag cannot grow: the limit is 1000000 numbers",
		"SET $bag 1":                             "$bag is an array, where a number is needed",
	} {
		var src duhasm.Source
		src.Declare(fragment(arrayFunctions))
		entry := src.Action(fragment(action))
		k, err := newKeeper(&src)
		if err == nil {
			err = k.run(entry)
		}
		got := fmt.Sprint(k.Arrays.Get(bag), k.Arrays.Get(prices))
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s:\ngot  %s\nwant %s", action, got, want)
		}
	}
}

func TestADrawingCannotWriteToAHostArrayByAnyRoute(t *testing.T) {
	for drawing, want := range map[string]string{
		"SET $bag[0] 1":                            "writing to $bag changes something",
		"INC $prices[0]":                           "writing to $prices changes something",
		"POP _x $bag":                              "writing to $bag changes something",
		"CALL poke $bag":                           "cannot call poke here: at bug.actor:11, writing to a changes",
		"CALL relay $prices $bag":                  "cannot call relay here: at bug.actor:14, writing to a changes",
		"ARR own\nCALL relay $bag own":             "<nil>",
		"ARR own\nCOPY own $prices\nCALL poke own": "<nil>",
		"CALL first $prices\nCALL poke \"text\"":   "<nil>",
	} {
		var src duhasm.Source
		src.Declare(fragment(arrayFunctions))
		addDrawing(&src, drawing)
		_, err := newKeeper(&src)
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s:\ngot  %v\nwant %s", drawing, err, want)
		}
	}
}

func TestNestedEntriesShareHostArraysAndKeepTheirOwn(t *testing.T) {
	var src duhasm.Source
	outer := src.Action(fragment("DATA mine 1 2\nNEST\nPUSH mine $bag[0]\nSET mine[0] #$bag\nCOPY $prices mine"))
	var many strings.Builder // enough to move the list of arrays
	for i := range 50 {
		fmt.Fprintf(&many, "DATA a%d 8 9\nAPPEND $bag a%[1]d\n", i)
	}
	inner := src.Action(fragment(many.String()))
	k := mustKeep(t, &src)
	k.inner = inner
	err := k.run(outer)
	got := k.Arrays.Get(prices)
	if err != nil || !slices.Equal(got, []int64{100, 2, 8}) {
		t.Errorf("got %v, error %v", got, err)
	}
}

func TestCopiesOfHostArraysActAsDeepCopiesWould(t *testing.T) {
	var src duhasm.Source
	actions := []struct {
		entry duhasm.Entry
		twin  func(arrays [][]int64)
	}{
		{src.Action(fragment("PUSH $bag #$big")), func(a [][]int64) { a[bag] = append(a[bag], int64(len(a[big]))) }},
		{src.Action(fragment("RESIZE $bag 0")), func(a [][]int64) { a[bag] = nil }},
		{src.Action(fragment("INC $prices[1]")), func(a [][]int64) { a[prices][1]++ }},
		{src.Action(fragment("INC $big[9]")), func(a [][]int64) { a[big][9]++ }},
		{src.Action(fragment("PUSH $big $big[9]")), func(a [][]int64) { a[big] = append(a[big], a[big][9]) }},
		{src.Action(fragment("POP _x $big")), func(a [][]int64) { a[big] = a[big][:len(a[big])-1] }},
	}
	var keepers [3]*keeper
	var twins [3][][]int64
	for i := range keepers {
		keepers[i] = mustKeep(t, &src)
		for _, array := range keptArrays() {
			twins[i] = append(twins[i], array.Start)
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	for step := range 2000 {
		i := random.IntN(len(keepers))
		if random.IntN(3) == 0 {
			from := (i + 1 + random.IntN(2)) % len(keepers)
			keepers[i].Arrays.CopyFrom(keepers[from].Arrays)
			for array, values := range twins[from] {
				twins[i][array] = slices.Clone(values)
			}
		}
		action := actions[random.IntN(len(actions))]
		action.twin(twins[i])
		err := keepers[i].run(action.entry)
		for j, k := range keepers {
			for array, want := range twins[j] {
				if err != nil || !slices.Equal(k.Arrays.Get(array), want) {
					t.Fatalf("step %d: array %d of copy %d differs; error %v", step, array, j, err)
				}
			}
		}
	}
}

func TestCopyingAllocatesNothingWhileOnlyShortArraysChange(t *testing.T) {
	var src duhasm.Source
	once := src.Action(fragment("INC $big[0]"))
	often := src.Action(fragment("INC $prices[0]"))
	k := mustKeep(t, &src)
	var keyframe dialect.Arrays
	err := k.run(once)
	allocations := testing.AllocsPerRun(10, func() {
		err = k.run(often)
		keyframe.CopyFrom(k.Arrays)
	})
	isShared := &keyframe.Get(big)[0] == &k.Arrays.Get(big)[0]
	if err != nil || allocations != 0 || !isShared {
		t.Errorf("%v allocations, the long array is shared: %v, error %v", allocations, isShared, err)
	}
}

func TestAnEvaluatorHasTheConstantsOfASource(t *testing.T) {
	var src duhasm.Source
	src.Declare(duhasm.Fragment{Text: "CONST RED 0xff0000"})
	var host duhasm.Host[int]
	var evaluate dialect.Evaluator
	dialect.Of(&host).TakeEvaluator = func(given dialect.Evaluator) { evaluate = given }
	_, err := host.CompileUnit(&src)
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		"RED":  "16711680 <nil>",
		"'a'":  "97 <nil>",
		"REDD": `0 cells:1:1: unknown name "REDD"; did you mean "RED"?`,
	} {
		got := fmt.Sprint(evaluate(syntax.Name{Text: text, At: syntax.Span{File: "cells"}}))
		if got != want {
			t.Errorf("%s gives %s", text, got)
		}
	}
}

// BenchmarkArrays runs the same loop on an array of the host's and on one of the action's own.
func BenchmarkArrays(b *testing.B) {
	const loop = "FOR i 1 4999\n SET %[1]s[i] (%[1]s[i - 1] + i)\nLOOP"
	for name, action := range map[string]string{
		"host": fmt.Sprintf(loop, "$big"),
		"own":  "ARR own 5000\n" + fmt.Sprintf(loop, "own"),
	} {
		b.Run(name, func(b *testing.B) {
			var src duhasm.Source
			entry := src.Action(fragment(action))
			k, err := newKeeper(&src)
			for err == nil && b.Loop() {
				k.Budget = 100_000
				err = k.run(entry)
			}
			if err != nil {
				b.Fatal(err)
			}
		})
	}
}

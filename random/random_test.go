package random_test

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/random"
)

func Example() {
	dice := random.New(7)
	fmt.Println(dice.Between(1, 6), dice.Between(1, 6), dice.Between(1, 6))

	// It is also a source for math/rand/v2, and for any library that takes one.
	fmt.Println(rand.New(&dice).Perm(5))
	// Output:
	// 4 5 1
	// [2 3 0 4 1]
}

func TestASavedGeneratorGoesOnWithTheSameNumbers(t *testing.T) {
	type save struct{ Dice random.Generator }
	before := save{Dice: random.New(3)}
	before.Dice.Uint64()
	var after save
	testkit.Check(t, json.Unmarshal(testkit.Must(json.Marshal(before)), &after))
	for range 10 {
		got, want := after.Dice.Uint64(), before.Dice.Uint64()
		if got != want {
			t.Fatalf("got %d after the save, want %d", got, want)
		}
	}
}

func TestADamagedStateIsRefusedAndChangesNothing(t *testing.T) {
	for _, text := range []string{"", "dice", "7063673a00"} {
		dice := random.New(3)
		err := dice.UnmarshalText([]byte(text))
		if err == nil || dice != random.New(3) {
			t.Errorf("%q: the error is %v, and the generator %v", text, err, dice)
		}
	}
}

func TestBetweenGivesBothEndsAndNothingBeyond(t *testing.T) {
	var dice random.Generator
	for _, least := range []int{-1, math.MinInt, math.MaxInt - 2} {
		counts := map[int]int{}
		for range 300 {
			counts[dice.Between(least, least+2)-least]++
		}
		if len(counts) != 3 || min(counts[0], counts[1], counts[2]) < 70 {
			t.Errorf("from %d: %v", least, counts)
		}
	}
	first := dice.Between(math.MinInt, math.MaxInt)
	if dice.Between(math.MinInt, math.MaxInt) == first {
		t.Error("the widest range gave one number twice")
	}
}

func TestBetweenAllocatesNothing(t *testing.T) {
	dice := random.New(1)
	allocations := testing.AllocsPerRun(10, func() { dice.Between(1, 6) })
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

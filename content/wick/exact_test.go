package wick_test

import (
	"math/rand/v2"
	"testing"

	"github.com/halfcell/halfcell/content/wick"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/sim"
)

func TestAContinuedGameGoesOnAsItWouldHave(t *testing.T) {
	t.Parallel()
	files, err := pack.Read(wick.FS(), "wick")
	if err != nil {
		t.Fatal(err)
	}
	game, err := pack.Load(files, sim.Extensions{})
	if err != nil {
		t.Fatal(err)
	}
	for seed := range uint64(3) {
		original, err := sim.New(game.Compiled, "", seed)
		if err != nil {
			t.Fatal(err)
		}
		keys := rand.New(rand.NewPCG(seed, 1))
		for range 40 {
			resumed, err := sim.Resume(game.Compiled, original.Save(), 0)
			if err != nil {
				t.Fatal(err)
			}
			for range 37 {
				in := input.Buttons{}.Next(input.SetOf(input.Action(keys.IntN(len(game.Compiled.Bindings())))))
				original.Tick(in)
				resumed.Tick(in)
			}
			if resumed.Hash() != original.Hash() {
				t.Fatalf("seed %d: by tick %d the continued game has gone another way", seed, original.Ticks())
			}
		}
		if original.Turn() < 50 {
			t.Errorf("seed %d: only %d turns were played", seed, original.Turn())
		}
	}
}

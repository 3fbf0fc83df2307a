package nightshift_test

import (
	"slices"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/footage"
)

func load(t *testing.T) *pack.Pack {
	t.Helper()
	builtin, err := footage.BuiltinPack()
	testkit.Check(t, err)
	return builtin
}

func start(t *testing.T, options player.Options) (*player.Player, *halfcell.Headless) {
	t.Helper()
	game, err := player.New(load(t), options)
	if err != nil {
		t.Fatal(err)
	}
	return game, halfcell.NewHeadless(game, grid.Pt(80, 24), halfcell.Options{})
}

func TestPackHasNoWarningsAndEveryString(t *testing.T) {
	pack := load(t)
	for _, problem := range slices.Concat(pack.Compiled.Warnings(), pack.Catalog.Check()) {
		t.Error(problem)
	}
	for _, key := range pack.Compiled.TextKeys() {
		if !pack.Catalog.Has(key.Text) {
			t.Errorf("%v: no string %s", key.At, key.Text)
		}
	}
}

func TestHoldingRightForThreeSecondsIsSafeAndScrolls(t *testing.T) {
	game, run := start(t, player.Options{SkipTitle: true})
	err := run.Hold(3*grid.TickRate, input.Right)
	if err != nil {
		t.Fatal(err)
	}
	status := game.Status()
	if status.Counters["health"] != 3 || game.Camera().Cell().X < 40 || game.World().Hero().Vel.X != grid.Int(24) {
		t.Errorf("the camera is at %v, and the game stands at %+v", game.Camera().Cell(), status)
	}
}

package nightshift_test

import (
	"testing"

	"github.com/halfcell/halfcell/content/nightshift"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/sim"
)

// Night Shift has no use for exact saves, but it has more kinds of movement than a game that does.
func TestExactSavesWouldKeepEveryMoment(t *testing.T) {
	t.Parallel()
	files, err := pack.Read(nightshift.FS(), "nightshift")
	if err != nil {
		t.Fatal(err)
	}
	rules := files["game.rules"]
	rules.Data = append(rules.Data, "\nsaves exact\n"...)
	files["game.rules"] = rules
	exact, err := pack.Load(files, sim.Extensions{})
	if err != nil {
		t.Fatal(err)
	}

	const period = 97
	var original, resumed *sim.World
	playBack(t, "everything", &modernTerminal{}, func(w *sim.World) {
		if original != nil {
			original.Tick(w.Buttons())
			resumed.Tick(w.Buttons())
		}
		if w.Ticks()%period != 0 {
			return
		}
		if original != nil && original.Hash() != resumed.Hash() {
			t.Fatalf("in %s, the game that was resumed at tick %d goes another way", w.LevelName(), w.Ticks()-period)
		}
		original = w.Clone()
		original.Reload(exact.Compiled, true)
		resumed, err = sim.Resume(exact.Compiled, original.Save(), 0)
		if err != nil || resumed.Hash() != original.Hash() {
			t.Fatalf("in %s, the game of tick %d is resumed as another, or with the error %v", w.LevelName(), w.Ticks(), err)
		}
	})
}

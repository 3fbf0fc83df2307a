package pack_test

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

func TestASharedPackGrowsOnlyALittleHoweverOftenItIsEdited(t *testing.T) {
	const room = "halfcell level 1\nsize 1000x600\nstart 1 1\n"
	base := packtest.Load(t, nil)
	shared := testkit.Must(base.Shared().With(packtest.Files(map[string]string{"levels/a.level": room})))
	for want, changes := range map[string]map[string]string{
		"1000000 cells":    {"levels/a.level": room, "levels/b.level": room},
		"10000 statements": {"levels/hall.level": packtest.HallLevel + strings.Repeat("fill 0 0 1x1 solid\n", 10_001)},
	} {
		_, err := shared.With(packtest.Files(changes))
		if err == nil || !strings.Contains(err.Error(), "a mod may add at most "+want) {
			t.Errorf("past %s: %v", want, err)
		}
		_, err = base.With(packtest.Files(changes))
		if err != nil {
			t.Errorf("the pack that is not shared refuses %s: %v", want, err)
		}
	}
}

func TestTheScriptsOfAModOfASharedPackHaveABudgetForEachTick(t *testing.T) {
	mod := packtest.Files(map[string]string{
		"game.rules":        "halfcell rules 1\nbudget 10000000\n",
		"actors/gem.actor":  "halfcell actor 1\nbody 1x1\nstate count\n  when 1:\n    FOR i 1 2000000\n    LOOP\n",
		"levels/hall.level": packtest.HallLevel + strings.Repeat("actor gem 30 20\n", 30),
	})
	base := packtest.Load(t, nil)
	for from, wantsFault := range map[*pack.Pack]bool{base: false, base.Shared(): true} {
		w := testkit.Must(sim.New(testkit.Must(from.With(mod)).Compiled, "", 1))
		w.Play(sim.Input{})
		if (len(w.Faults()) > 0) != wantsFault {
			t.Errorf("shared: %v, but the faults are %v", wantsFault, w.Faults())
		}
	}
}

package sim_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/sim"
)

func TestAnExactSaveOpensInAnEditedPack(t *testing.T) {
	const picture = "@o..../.m...."
	const monster = "solid\nVAR rage 1\nstate calm\n on act -> angry: ADD rage 4\nstate angry\n"
	original := board(picture).with(files{"monster.actor": monster, "attic.level": room})
	original["game.rules"] += "saves exact\n"
	original["hero.actor"] = "VAR gold\n" + stepper + "  on step:\n    PASS\n    INC gold\n"
	s := start(t, original)
	s.stepBy(1, 0)
	s.stepBy(1, 0)
	save := s.Save()
	resume := func(edits files, gone ...string) *trial {
		edited := original.with(edits)
		for _, name := range gone {
			delete(edited, name)
		}
		w, err := sim.Resume(build(t, edited), save, 1)
		if err != nil {
			t.Fatal(err)
		}
		resumed := &trial{TB: t, World: w}
		resumed.hold(3)
		equal(t, "the hero's VAR", resumed.varOf(w.Hero(), "gold"), 2)
		equal(t, "the turn", w.Turn(), 2)
		return resumed
	}

	s = resume(files{
		"ant.actor":     "",
		"game.rules":    "counter first\naction dance x\n" + original["game.rules"],
		"monster.actor": "VAR fear 7\n" + strings.Replace(monster, "state angry", "state asleep\nstate angry", 1),
	})
	m := s.all("monster")[0]
	equal(t, "with more of everything", s.picture(picture), "..@o../.m....")
	equal(t, "the state", s.StateName(m), "angry")
	equal(t, "an old VAR and a new one", [...]int64{s.varOf(m, "rage"), s.varOf(m, "fear")}, [...]int64{5, 7})

	s = resume(files{"monster.actor": "state new\n enter: INC $c\n"})
	equal(t, "entries to the first state of one whose own has gone", s.count("c"), 1)

	s = resume(files{"room.level": board("@...../.m....")["room.level"]}, "crate.actor")
	s.stepBy(1, 0)
	equal(t, "with no crates", s.picture(picture), "...@../.m....")

	s = resume(files{"room.level": board("@o#.../.m#...")["room.level"]})
	cell := s.Hero().Cell()
	if s.Tiles().Solid(cell.X, cell.Y) || !cell.In(s.Tiles().Bounds()) {
		t.Errorf("a new wall leaves the hero at %v", cell)
	}

	s = resume(files{"room.level": board("@.")["room.level"]})
	equal(t, "the hero is inside a smaller level", s.Hero().Cell().In(grid.Area(0, 0, 2, 1)), true)

	s = resume(files{"room.level": original["room.level"] + "generate: PLACE $hero 5 1\n"})
	equal(t, "the hero in a level that is now generated", s.Hero().Cell(), grid.Pt(5, 1))
}

// A replay can bring any save, so none may lead to a panic.
func TestAGarbledExactSaveIsRefusedOrPlays(t *testing.T) {
	var saves [][]byte
	var last *trial
	playFunfair(t, 1, func(s *trial, _ sim.Input) {
		last = s
		if s.Ticks() == 42 || s.Ticks() == 250 {
			saves = append(saves, s.Save())
		}
	})
	value := regexp.MustCompile(`[:,\[](-?[0-9.]+|true)`)
	extremes := strings.Fields("0 -1 1 3 99 -99 9999 -9999 32767 2147483647 -2147483648 1048577")
	rng := rand.New(rand.NewPCG(1, 2))
	opened := 0
	for round := range 150 {
		save := saves[round%len(saves)]
		places := value.FindAllSubmatchIndex(save, -1)
		for _, place := range slices.Backward(places) {
			if rng.IntN(len(places)) >= 12 {
				continue
			}
			other := extremes[rng.IntN(len(extremes))]
			if save[place[2]] == 't' {
				other = "false"
			}
			save = slices.Concat(save[:place[2]], []byte(other), save[place[3]:])
		}
		w, err := sim.Resume(last.Pack(), save, 1)
		if err != nil {
			continue
		}
		opened++
		in := w.Buttons()
		for range 20 {
			in = mash(rng, in)
			w.Tick(in)
		}
		resumeExactly(t, w)
	}
	if opened < 20 {
		t.Errorf("only %d saves opened, so little was tried", opened)
	}
}

func BenchmarkExactSave(b *testing.B) {
	s := start(b, files{
		"game.rules": "saves exact\n",
		"hero.actor": "body 1x1\n",
		"rat.actor":  "solid\nVAR health 5\nVAR mood\nVAR dx\nVAR dy\non act: STEP 1 0\n",
		"room.level": "size 200x200\nstart 5 5\nsight 20\ngenerate:\n CAVE 0 0 200 200 solid empty\n" +
			" FOR i 1 500\n  MAKE rat (RND(200)) (RND(200))\n LOOP\n REVEAL 0 0 200 200\n",
	})
	s.hold(2)
	for b.Loop() {
		b.ReportMetric(float64(len(s.Save())), "bytes")
	}
}

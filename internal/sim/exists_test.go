package sim_test

import (
	"testing"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/sim"
)

func TestExistsTellsAnActorThatHasGoneFromAZero(t *testing.T) {
	s := start(t, files{
		"mote.actor": "VAR n",
		"hero.actor": "VAR mote\nenter:\n SPAWN mote\n SET mote $new\n EXISTS $a mote\n DESTROY mote\n" +
			"after 2t:\n SPAWN mote\n SET $b 7\n EXISTS $b mote\n SET $c 7\n EXISTS $c 0",
	})
	s.hold(4)
	equal(t, "alive, gone though its slot is reused, and none", s.counts(), [3]int{1, 0, 0})
}

func TestProgramCanHaveItsOwnExists(t *testing.T) {
	for _, hero := range []string{
		"VAR exists 5\nenter: SET $a exists",
		"CONST EXISTS 5\nenter: SET $a EXISTS",
		"FUNC exists\n SET $a 5\nEND\nenter: CALL exists",
	} {
		s := start(t, files{"hero.actor": hero})
		s.hold(1)
		equal(t, hero, s.count("a"), 5)
	}

	own := duhasm.Instruction[*sim.World]{Name: "exists", Run: func(w *sim.World, _ *duhasm.Call) error {
		w.SetCounter("a", 5)
		return nil
	}}
	extensions := sim.Extensions{Instructions: []duhasm.Instruction[*sim.World]{own}}
	game, err := compileFiles(files{"hero.actor": "enter: EXISTS"}, extensions)
	if err != nil {
		t.Fatal(err)
	}
	s := startGame(t, game)
	s.hold(1)
	equal(t, "the program's own instruction", s.count("a"), 5)
}

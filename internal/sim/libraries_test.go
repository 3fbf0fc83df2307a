package sim_test

import (
	"fmt"
	"testing"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/sim"
)

// sharing is a pack whose every file uses libraries, which use each other. base has a VAR, and
// plays an animation that only one behaviour has.
var sharing = files{
	"game.rules": someRules + "USE \"combat\"\nUSE \"base\"\nCONST BONUS 100\nFUNC own\n  RET 1\nEND\n" +
		"on start: SET $a (damage(2) + own())\n",
	"base.duhasm":   "VAR hp 5\nFUNC double n\n  RET (n * 2)\nEND\nFUNC wince\n  DEC hp\n  PLAY hurt\nEND\n",
	"combat.duhasm": "USE \"base\"\nFUNC damage n\n  RET (double(n) + $BONUS)\nEND\n",
	"room.level": room + "USE \"combat\"\nactor rat 50 20 name rat set hp 9\n" +
		"on enter:\n  NAMED rat rat\n  POKE rat hp (PEEK(rat, hp) + damage(0))\n",
	"chat.talk":  "USE \"combat\"\ntalk chat\ndo: SET $c (damage(1))\n",
	"hero.actor": "body 1x1\nUSE \"combat\"\nVAR hp 77\nafter 3t: SET $b (PEEK(NAMED(rat), hp) + 1000 * PEEK($self, hp))\n",
	"rat.actor":  "USE \"base\"\nenter: CALL wince\n",
	"rat.sprite": "size 1x1\nanim idle\nframe\n|r|\nanim hurt\nframe\n|R|\n",
}

func TestEveryKindOfFileCanShareLibraries(t *testing.T) {
	s := start(t, sharing)
	s.hold(5)
	equal(t, "the counters", s.counts(), [3]int{105, 77_108, 0})
	equal(t, "the warnings", fmt.Sprint(s.Pack().Warnings()), "[]")
}

func TestALibrarysMistakeIsReportedOnceAndOnlyWhereItMatters(t *testing.T) {
	for want, change := range map[string]files{
		`base.duhasm:2:7: unknown name "m"`: {"base.duhasm": "FUNC double n\n  RET m\nEND\nVAR hp\nFUNC wince\nEND\n"},
		`combat.duhasm:3:3: unknown instruction "RETT"`: {
			"combat.duhasm": "USE \"base\"\nFUNC damage n\n  RETT 1\nEND\n",
		},
		"chat.talk:4:10: cannot call wince here: at base.duhasm:6, hp is a VAR, and only an actor's own scripts": {
			"chat.talk": "USE \"base\"\ntalk chat\ndo: CALL wince\n",
		},
		`rat.actor:3:13: cannot call wince here: at base.duhasm:7, no animation "hurt"`: {
			"rat.sprite": "size 1x1\nframe\n|r|\n",
		},
	} {
		_, err := compileFiles(sharing.with(change), sim.Extensions{})
		contains(t, err, want)
		equal(t, fmt.Sprintf("the errors in %q", err), len(syntax.Flatten(err)), 1)
	}
}

func TestALibrarysWarningIsGivenOnce(t *testing.T) {
	combat := sharing["combat.duhasm"] + "FUNC idle\n  SET unused 1\nEND\n"
	game := build(t, sharing.with(files{"combat.duhasm": combat}))
	equal(t, "the warnings", fmt.Sprint(game.Warnings()), `[combat.duhasm:6:7: "unused" is never read]`)
}

func TestALibrarysVarsAreSavedWhereverTheGameIsMoved(t *testing.T) {
	inFolder := func(folder string) files {
		return files{
			folder + "/base.duhasm": "VAR hp 5\nFUNC heal\n  INC hp\nEND\n",
			"rat.actor":             "USE \"" + folder + "/base\"\nenter: CALL heal\n",
			"room.level":            room + "actor rat 50 20 name rat\n",
		}
	}
	s := start(t, inFolder("old"))
	s.hold(2)
	w, err := sim.Resume(build(t, inFolder("new")), s.Save(), 1)
	if err != nil {
		t.Fatal(err)
	}
	s.World = w
	equal(t, "its hp", s.varOf(s.Named("rat"), "new/base.duhasm:hp"), 6)
}

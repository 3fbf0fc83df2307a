package check

import "testing"

func TestWhatOneFileNeedsOfTheOthersIsLookedFor(t *testing.T) {
	const (
		rules = "halfcell rules 1\n"
		rat   = "actors/rat.actor"
		table = rules + "table ware\n  rope\n  lamp\n"
	)
	for want, changes := range map[string]texts{
		`actors/rat.actor:3:22: no actor has a VAR called "helth"; did you mean "health"?`: {
			rat: actor + "VAR health\nafter 1s: POKE $self helth 1\n",
		},
		`game.rules:2:28: no actor has a VAR called "col"; write $col`: {"game.rules": rules + "every 1s: LOG (PEEK($hero, col))\n"},
		`actors/rat.actor:2:1: "on act" never happens`:                 {rat: actor + "on act: STEP 1 0\n"},
		`game.rules:2:1: "on act" never happens`:                       {"game.rules": rules + "on act: LOG 1\n"},
		`actors/rat.actor:2:17: "$kind" is taken as it is written`:     {rat: actor + "after 1s: SHOUT $kind\n"},
		`game.rules:4:3: no string "ware.lamp"`: {
			"game.rules": table, "text/ware.en.toml": "format = 1\n[ware]\nrope = \"rope\"\n",
		},
		"": {
			"game.rules":         table + "on act: LOG (PEEK($hero, health))\n",
			rat:                  actor + "USE \"lib\"\nafter 1s: CALL rest\n",
			"scripts/lib.duhasm": "VAR health\nFUNC rest\n  PASS\nEND\n",
		},
	} {
		if !wantOne(t, changes, want) {
			t.Errorf("the pack does not play, though this is only a warning: %s", want)
		}
	}
}

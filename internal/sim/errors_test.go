package sim_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit"
)

// mistakes holds a file, its text, and a part of the error. Line 1 is the header, and the
// lines of a level come after room's three.
var mistakes = [][3]string{
	{"it.actor", "mvoe walk", `it.actor:2:1: unknown key "mvoe"; did you mean "move"?`},
	{"it.actor", "move wlak", `2:6: "wlak" is not a controller; did you mean "walk"?`},
	{"it.actor", "move walk hieght 3", `2:11: unknown option "hieght"`},
	{"it.actor", "move walk\nmove fall", `3:1: a state has one "move"`},
	{"it.actor", "state a\nghost", "3:1: \"ghost\" describes the whole actor"},
	{"it.actor", "state a\nstate A", `3:7: state "A" is declared twice`},
	{"it.actor", "state a like b\nstate b", `2:14: no earlier state "b"`},
	{"it.actor", "state idle\non wall -> idel", `3:12: no state "idel"; did you mean "idle"?`},
	{"it.actor", "shared s\nstate a\non wall -> s", `4:12: no state "s"`},
	{"it.actor", "on wall", `add "-> STATE"`},
	{"it.actor", "on wall:", "an instruction is missing after the colon"},
	{"it.actor", "on press jupm: TURN", `did you mean "jump"?`},
	{"it.actor", "after 0s: TURN", "from 1ms to an hour"},
	{"it.actor", "when -> x", "a condition is missing"},
	{"it.actor", "when $helth: TURN", `2:6: no counter or variable "helth"`},
	{"it.actor", "enter:\n  TURN\n\n  # why\n  SET $x 1", "it.actor:6:"},
	{"it.actor", "enter: SPAWN heor", `no actor "heor"; did you mean "hero"?`},
	{"it.actor", "enter: GOTO nowhere start", `no level "nowhere"`},
	{"it.actor", "enter: GOTO room strat", `did you mean "start"?`},
	{"it.actor", "enter: TILE 0 0 1 1 rise", `no flat shape "rise"`},
	{"it.actor", "enter: PLAY run", "only a behaviour with a sprite"},
	{"it.actor", "anim run", `2:6: this needs a sprite`},
	{"it.actor", "sprite dot\nanim run", `3:6: no animation "run"`},
	{"it.actor", "sprite dot\nhits x blade", `3:8: no box in the sprite called "blade"`},
	{"it.actor", "body 129x1", "past the limit of 128x64"},
	{"it.actor", testkit.Numbered(257, "VAR v%d\n"), "past the limit of 256 VARs"},
	{"it.actor", testkit.Numbered(17, "costume c%d\n"), "18:1: past the limit of 16 costumes"},
	{"it.sprite", "size 1x1\npart it 0 0\nframe", "is a sprite a part of itself?"},
	{"it.sprite", "size 1x1\npart dto 0 0\nframe", `it.sprite:3: no sprite "dto"`},
	{"it.sprite", "size 1x1\nemit 0 0 rain\nframe", `it.sprite:3: no actor or sprite "rain"`},
	{"it.level", "actor heor 1 1", `it.level:5:7: no actor "heor"`},
	{"it.level", "actor hero 1 1 set n 1", `no VAR in that behaviour called "n"`},
	{"it.level", "fill 0 0 1x1 solid mud", `5:20: no material "mud"`},
	{"it.level", "door d 0 0 1x1 to room at cellar", `no place in level room called "cellar"`},
	{"it.level", "console c 0 0 1x1 signal power", `no counter "power"`},
	{"it.level", "water 0 0 1x1 rises tide", `no counter "tide"`},
	{"it.level", "stamp dot 0 0 times 2000x1000", "past the limit of 1000000 stamps"},
	{"it.level", "stamp wide 0 0 times 40x1000 solid", "stamps are past the limit of 32 million cells"},
	{"it.level", "art 0 0 1x1\n|é|", "6:2: art is ASCII only"},
	{"game.rules", "counter 9lives", "must be a letter or _"},
	{"game.rules", "counter jump", "already an action, a counter"},
	{"game.rules", "counter a 5 max 3", "from 5 to"},
	{"game.rules", "counter a\non zero a", "3:9: write a colon"},
	{"game.rules", "counter a\non zero a: TURN\non zero a: TURN", "4:9: \"a\" has an action for zero already"},
	{"game.rules", "counter a\nitem a", `after a "list" line`},
	{"game.rules", "menu m title\nchoice c", "a choice needs a colon"},
	{"game.rules", "counter a\nhud 0 0 bar a dot", `no animation "full"`},
	{"game.rules", testkit.Numbered(26, "action a%d q\n"), "past the limit of 32 actions"},
	{"game.rules", testkit.Numbered(255, "material m%d\n"), "past the limit of 255 materials"},
	{"it.talk", "say hello", `after a "talk" line`},
	{"it.talk", "talk t\nchoice c", "straight after what is said"},
	{"it.talk", "talk t\ngoto u", `3:6: no talk "u"`},
}

func TestMistakesAreNamedWithTheirPlace(t *testing.T) {
	for _, m := range mistakes {
		if m[0] == "it.level" {
			m[1] = room + m[1]
		}
		_, err := compileFiles(files{m[0]: m[1], "dot.txt": ".", "wide.txt": strings.Repeat("=", 1000)}, sim.Extensions{})
		contains(t, err, m[2])
		contains(t, err, m[0]+":")
	}
}

func TestLevelsTogetherHaveALimit(t *testing.T) {
	pack := files{}
	for i := range 8 {
		pack[fmt.Sprintf("huge%d.level", i)] = "size 8192x1024\nstart 1 1"
	}
	_, err := compileFiles(pack, sim.Extensions{})
	contains(t, err, "huge7.level:2:6: the pack's levels together are past the limit of 64 million tiles")
}

func TestWarnings(t *testing.T) {
	game := build(t, files{"it.actor": "state a\nstate b", "room.level": room + "place pit 5 23"})
	contains(t, errors.Join(game.Warnings()...), `it.actor:3:7: state "b" is never reached`)
	contains(t, errors.Join(game.Warnings()...), `room.level:5:7: "pit" is inside a wall`)
	equal(t, "warnings of a sound pack", len(build(t, files{"it.actor": "body 1x1\nhits touch"}).Warnings()), 0)
}

func TestFilesAsPeopleSaveThemPlayTheSame(t *testing.T) {
	messy := files{}
	for name, text := range busy() {
		if !strings.HasSuffix(name, ".txt") {
			text = strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "  \r\n")
		}
		messy[name] = text
	}
	clean, s := start(t, busy()), start(t, messy)
	clean.hold(100)
	s.hold(100)
	equal(t, "hash", s.Hash(), clean.Hash())
}

package sim_test

import (
	"fmt"
	"testing"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/sim"
)

// diarist returns a behaviour that adds a digit to the counter a at each act.
func diarist(digit int, properties, more string) string {
	return fmt.Sprintf("%s\nstate wait\n  on act:\n    MUL $a 10\n    ADD $a %d\n    %s\n", properties, digit, more)
}

// passer returns a pack whose hero passes at a cost when jump is pressed, among the actors one and two.
// The rules add the digit 9 to the counter a after each turn.
func passer(cost, one, two string) files {
	return files{
		"hero.actor": "body 1x1\nstate play\n  on press jump: PASS " + cost + "\n",
		"one.actor":  one,
		"two.actor":  two,
		"room.level": "size 900x25\nstart 10 20\nactor one 800 20 name one\nactor two 12 20\n",
		"game.rules": someRules + "on act:\n  MUL $a 10\n  ADD $a 9\n  SET $b $turn\n",
	}
}

func TestOrderOfActs(t *testing.T) {
	plain := diarist(2, "", "")
	tests := []struct {
		name, cost, one, two string
		passes, want         int
	}{
		{"oldest first, asleep or not", "", diarist(1, "", ""), plain, 1, 129},
		{"a slow actor", "", diarist(1, "pace 50", ""), plain, 2, 29129},
		{"a quick actor goes again after the rest", "", diarist(1, "pace 200", ""), plain, 1, 1219},
		{"a quick hero", "50", diarist(1, "", ""), plain, 3, 129},
		{"a long turn is taken in turns", "200", diarist(1, "", ""), plain, 1, 129129},
		{"a free action", "0", diarist(1, "", ""), plain, 1, 0},
		{"a costly act", "", diarist(1, "", "PASS 200"), plain, 3, 12929129},
		{"a cheap act", "", diarist(1, "", "PASS 50"), plain, 2, 1291219},
		{"an actor that stops itself", "", diarist(1, "", "SET $pace 0"), plain, 2, 12929},
		{"an actor that is destroyed first", "", diarist(1, "", "DESTROY"), plain, 2, 12929},
		{"a newcomer waits", "", diarist(1, "", "SPAWN two\n    DESTROY"), plain, 2, 129229},
		{"none acts once the hero is leaving", "", diarist(1, "", "GOTO room start"), plain, 1, 19},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			s := start(t, passer(test.cost, test.one, test.two))
			s.hold(30)
			equal(t, "before any PASS", s.count("a"), 0)
			for range test.passes {
				s.tap()
			}
			equal(t, "the acts", s.count("a"), test.want)
			equal(t, "$turn", int64(s.count("b")), s.Turn())
		})
	}
}

func TestTheRulesActOnlyWhileTheirGuardsHold(t *testing.T) {
	pack := passer("", "", "")
	pack["game.rules"] = someRules + "on act if ($turn % 2 == 0): INC $a\non start if $a: INC $b\non enter if $a == 0: INC $c\n"
	s := start(t, pack)
	for range 5 {
		s.tap()
	}
	equal(t, "the counters", s.counts(), [3]int{2, 0, 1})
	_, err := compileFiles(files{"game.rules": someRules + "on zero a if $b: INC $c\n"}, sim.Extensions{})
	contains(t, err, "takes no guard")
}

func TestTimeThatNeverEndsDoesNotHangATick(t *testing.T) {
	pack := passer("", "pace 1000\non act:\n  INC $c\n  PASS 0\n", "")
	pack["game.rules"] = someRules + "on act: PASS\n"
	s := start(t, pack)
	s.hold(2)
	s.hold(1, input.Jump)
	equal(t, "turns in one tick", s.Turn(), 100)
	equal(t, "free acts in them", s.count("c"), 1600)
}

func TestTheHeroKeepsItsPaceThroughADoorAndAReload(t *testing.T) {
	pack := files{"hero.actor": "body 1x1\nwhen 1 == 1: SET $a $pace\non press jump:\n  SET $pace 150\n  GOTO room start\n"}
	s := start(t, pack)
	s.arrive(input.Jump)
	s.Reload(build(t, pack), false)
	s.SetCounter("a", 0)
	s.hold(2)
	equal(t, "$pace", s.count("a"), 150)
}

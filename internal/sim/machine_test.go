package sim_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/sim"
)

func TestTimers(t *testing.T) {
	s, it := startWith(t, "state one\n after 5t: INC $a\n every 4t: INC $b\n after 10t if $c -> two\nstate two\n after 30t -> one", "")
	s.hold(5)
	equal(t, "after five ticks in the state", s.counts(), [3]int{0, 1})
	s.hold(1)
	equal(t, "on the next", s.counts(), [3]int{1, 1})
	s.hold(15)
	equal(t, "after 21", s.counts(), [3]int{1, 5})
	s.SetCounter("c", 1)
	equal(t, "ticks for an overdue timer once its guard holds", s.until(s.isIn(it, "two")), 1)
	equal(t, "ticks in a timed state", s.until(s.isIn(it, "one")), 30)
}

func TestTransitionsGoInOrderUpToTheFirstState(t *testing.T) {
	s, it := startWith(t, `FUNC log digit
  MUL $a 10
  ADD $a digit
END
when 1: CALL log 9
shared base
  enter: CALL log 2
  when 1 -> last: CALL log 5
state first like base
  enter: CALL log 1
  when 1: CALL log 3
  when 0: CALL log 8
  when 1: CALL log 4
state last
  enter: CALL log 6`, "")
	s.hold(2)
	equal(t, "the order of actions", s.count("a"), 1234569)
	equal(t, "history", s.Inspect(it).History[0], sim.Change{Tick: 1, From: "first", To: "last", Cause: "when 1"})
}

func TestBoxesAreAsymmetricAndGoByGroup(t *testing.T) {
	for _, c := range []struct {
		hero, it string
		want     [3]int
	}{
		{"hits x", "takes x", [3]int{3, 3}},
		{"hits x", "takes y", [3]int{}},
		{"hits x", "hits x", [3]int{}},
		{"takes x", "hits x", [3]int{0, 0, 3}},
		{"hits x\ntakes x", "", [3]int{}},
		{"hits x if $tick == 2", "takes x", [3]int{1, 1}},
		{"hits x 1 -1 2x1", "takes x", [3]int{3, 3}},
		{"hits x 1.5 -1 2x1", "takes x", [3]int{}}, // edges touch
		{"hits x 1 -1 2x1\nenter: TURN", "takes x", [3]int{}},
	} {
		s := start(t, files{
			"hero.actor": "body 2x2\non hit x: INC $a\non hurt x: INC $c\n" + c.hero,
			"it.actor":   "body 2x2\non hurt x if $other == $hero: INC $b\n" + c.it, "room.level": room + "actor it 10.5 20",
		})
		s.hold(3)
		equal(t, fmt.Sprintf("%q against %q", c.hero, c.it), s.counts(), c.want)
	}
}

func TestStompIsSettledBeforeHarm(t *testing.T) {
	for y, want := range map[string][3]int{"10": {1, 0}, "20": {0, 1}} {
		s := start(t, files{
			"hero.actor": "body 2x2\nstate well\n move fall\n hits stomp if $vy > 0\n takes harm\n on hurt harm -> ill: INC $b\nstate ill",
			"it.actor":   "state up\n hits harm\n takes stomp\n on hurt stomp -> flat: INC $a\nstate flat",
			"room.level": "size 40x25\nfill 0 20 40x1 solid\nactor it 10 20\nstart 10 " + y,
		})
		s.hold(60)
		equal(t, "stomps and wounds from row "+y, s.counts(), want)
	}
}

func TestShotAtTopSpeedHitsOnceAtAnyRange(t *testing.T) {
	for column := 10.0; column < 45; column += 0.75 {
		for _, target := range []string{"", "move fly speed -600"} {
			if target != "" && column < 21 {
				continue // it would be past the muzzle before the shot is made
			}
			s := start(t, files{
				"hero.actor": "enter: SPAWN shot", "shot.actor": "body 0.25x0.25\nmove fly speed 600\nhits shot\non wall: DESTROY",
				"it.actor": "body 0.25x1\ntakes shot\nstate up\n on hurt shot: INC $a\n " + target, "room.level": room + fmt.Sprintf("actor it %v 20", column),
			})
			s.hold(10)
			equal(t, fmt.Sprintf("hits on %q at column %v", target, column), s.count("a"), 1)
		}
	}
}

func TestWarpSweepsNothing(t *testing.T) {
	s := start(t, files{
		"hero.actor": "move fly speed 600\ntakes x\non hurt x: INC $a\non wall: WARP 100 20",
		"it.actor":   "hits x", "room.level": room + "fill 19 10 1x10 solid\nactor it 96 20",
	})
	s.hold(3)
	equal(t, "hits", s.count("a"), 0)
}

const fencer = `size 1x1
anim idle
frame 3t
|a|
frame 3t
|b|
anim idle.armed
frame
|A|
anim cut once
frame 3t
|1|
frame 2t
|2|
box blade 1 0 3x1
frame 3t
|3|
`

// film returns the glyph that the hero shows after each of some ticks.
func (s *trial) film(ticks int, actions ...input.Action) string {
	var glyphs strings.Builder
	for range ticks {
		s.hold(1, actions...)
		glyphs.WriteString(strings.TrimSpace(s.Figure(s.Hero()).Pose.Frame.Art.String()))
	}
	return glyphs.String()
}

func TestFrameSwitchesABoxOn(t *testing.T) {
	s := start(t, files{
		"hero.sprite": fencer, "hero.actor": "anim cut\nhits cut blade", "it.actor": "takes cut\non hurt cut: INC $a", "room.level": room + "actor it 13 20",
	})
	var hits []int
	for range 8 {
		s.hold(1)
		hits = append(hits, s.count("a"))
	}
	// Boxes meet before the animation moves on, so they are those of the frame last shown.
	want := []int{0, 0, 0, 0, 1, 2, 2, 2}
	if !slices.Equal(hits, want) {
		t.Errorf("hits after each tick are %v, want %v", hits, want)
	}
}

func TestAnimationEnd(t *testing.T) {
	for _, c := range []struct {
		name, behaviour, film string
		ends                  int
	}{
		{"it plays exactly once", "state one\n anim cut\n on end -> two\nstate two\n anim idle", "11122333aaabbbaa", 0},
		{"a loop ends each time round", "anim idle\non end: INC $a", "aaabbbaaabbbaaab", 2},
		{"an action runs once", "anim cut\non end: INC $a", "1112233333333333", 1},
		{"a change of state keeps trying", "state one\n anim cut\n on end if $tick > 11 -> two\nstate two\n anim idle", "11122333333aaabb", 0},
		{"it is not handed on to the next state", "state one\n anim cut\n after 8t -> two\n on end: INC $b\nstate two\n anim idle\n on end: INC $a", "11122333aaabbb", 0},
		{"re-entering starts it again", "state one\n anim cut\n after 4t -> one", "111211121112", 0},
	} {
		s := start(t, files{"hero.sprite": fencer, "hero.actor": c.behaviour})
		equal(t, c.name, s.film(len(c.film)), c.film)
		equal(t, c.name+": ends", s.count("a"), c.ends)
	}
}

func TestTransitionAnimationDoesNotDelayControl(t *testing.T) {
	s := start(t, files{"hero.sprite": fencer, "hero.actor": "speed 24\nanim idle\nmove walk steer\non turn: PLAY cut"})
	s.hold(2)
	equal(t, "glyphs", s.film(6, input.Left), "111223")
	equal(t, "speed", s.Hero().Vel, at(-24, 0))
	equal(t, "the rest, though it has stopped", s.film(4), "33bb")
}

func TestCostumesAndGuardsChooseTheAnimation(t *testing.T) {
	s := start(t, files{"hero.sprite": fencer, "hero.actor": "costume armed if $a\nanim cut if $b\nanim idle"})
	equal(t, "plain", s.film(2), "aa")
	s.SetCounter("a", 1)
	equal(t, "armed", s.film(2), "AA")
	s.SetCounter("b", 1)
	equal(t, "an animation with no such costume", s.film(4), "1112")
}

func TestPaletteSwaps(t *testing.T) {
	s := start(t, files{
		"it.txt": "i", "it.actor": "on press use: SWAP none", "red.actor": "sprite it\nswap red",
		"room.level": room + "actor it 20 20 name plain\nactor it 22 20 name placed swap red\nactor red 24 20 name born\nstamp it 30 19 swap red",
	})
	isRed := func(name string) bool { return len(s.Figure(s.Named(name)).Look.Swap) > 0 }
	equal(t, "plain, placed and born", [3]bool{isRed("plain"), isRed("placed"), isRed("born")}, [3]bool{false, true, true})
	s.hold(1, input.Use)
	equal(t, "after SWAP none", isRed("placed"), false)
	stamps := slices.Collect(s.Scenery(0, s.Body(s.Hero()).Cells().Inset(-40)))
	equal(t, "the stamp's colours", len(stamps[0].Look.Swap), 1)
}

func TestFaultyScriptStopsOnlyItsActor(t *testing.T) {
	for script, want := range map[string]string{
		"after 3t:\n  SET n 0\n  DIV $a n":    "bad.actor:6:",
		"after 3t:\n  IF 1\n  LOOP":           "limit of 10000 instructions",
		"after 3t: POKE $hero nothing 1":      `bad.actor:4:11: no VAR in hero called "nothing"`,
		"USE \"lib\"\nafter 3t: CALL crash 0": "lib.duhasm:2:",
	} {
		s := start(t, files{
			"bad.actor": "move fly speed 60\nhits touch\n" + script, "good.actor": "move fly speed 60", "lib.duhasm": "FUNC crash n\n  DIV $a n\nEND",
			"room.level": room + "actor bad 20 20 name bad\nactor bad 20 10\nactor good 20 20 name good",
		})
		s.allowFaults = true
		s.hold(10)
		if len(s.Faults()) != 1 {
			t.Fatalf("%q has the faults %v, want one for the place", script, s.Faults())
		}
		contains(t, s.Faults()[0], want)
		equal(t, "the faulty actor", s.Named("bad").Pos, at(23, 20))
		equal(t, "marked", s.Inspect(s.Named("bad")).Faulty, true)
		equal(t, "the other", s.Named("good").Pos, at(30, 20))
	}
}

func TestFaultInALevelLeavesTheHeroAlone(t *testing.T) {
	s := start(t, files{"room.level": room + "trigger t 0 0 20x20: DIV $a $b"})
	s.allowFaults = true
	s.hold(30, input.Right)
	contains(t, s.Faults()[0], "room.level:5:")
	near(t, "the hero's speed", s.Hero().Vel.X, 24, 0)
}

func TestRunawayScriptsAreBounded(t *testing.T) {
	s, _ := startWith(t, "enter: SEND $self ping\non signal ping:\n INC $a\n SEND $self ping", "")
	s.hold(3)
	equal(t, "replies", s.count("a"), 16)

	s, _ = startWith(t, "when 1: SPAWN it", "")
	s.hold(18)
	actors, _, _ := s.Census()
	equal(t, "actors", actors, sim.MaxActors)
	equal(t, "full", s.Full(), true)

	s = start(t, files{"it.actor": ""})
	made := 0
	for ; made < 3*sim.MaxActors; made++ {
		a := s.Spawn("it", at(5, 5))
		if a == nil {
			break
		}
		s.Destroy(a)
	}
	equal(t, "actors made and destroyed in one tick", made, 2*sim.MaxActors-1)
	s.hold(1)
	equal(t, "spawning on the next", s.Spawn("it", at(5, 5)) != nil, true)
}

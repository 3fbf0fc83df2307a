package sim_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
)

// heir is the runner with "inherit".
func heir() string {
	return strings.NewReplacer("walk steer", "walk steer inherit", "fall steer", "fall steer inherit",
		"jump steer", "jump steer inherit").Replace(runner)
}

// onLift starts a hero on the middle of a lift ten columns wide, in a large and empty level.
func onLift(t *testing.T, hero, path, lines string) *trial {
	t.Helper()
	s := start(t, files{
		"hero.actor": hero,
		"lift.actor": "body 10x1\nplatform\nghost\nawake\nmove path " + path,
		"room.level": "size 2000x1000\nstart 1000 900\nactor lift 1000 901 name lift\n" + lines,
	})
	s.hold(3)
	return s
}

// jumpAndLand holds jump until the hero is on something again. It returns his greatest height over
// the lift, and how far he ends from its middle.
func (s *trial) jumpAndLand() (height, aside grid.Fixed) {
	s.Helper()
	hero, lift := s.Hero(), s.Named("lift")
	s.hold(1, input.Jump)
	for ticks := 0; !hero.Grounded() && ticks < 70; ticks++ {
		height = max(height, lift.Box().Min.Y-hero.Pos.Y)
		s.hold(1, input.Jump)
	}
	return height, hero.Pos.X - lift.Pos.X
}

func TestJumperLandsOnALiftThatOvertakesHim(t *testing.T) {
	for _, path := range []string{"speed 20 dy -800", "speed 76 dy -800", "speed 600 dy -800", "speed 600 dx 900 dy -400"} {
		s := onLift(t, runner, path, "")
		s.jumpAndLand()
		s.hold(10)
		equal(t, "carrier at "+path, s.Hero().Carrier, s.Named("lift").ID())
		equal(t, "state at "+path, s.StateName(s.Hero()), "run")
	}
}

func TestInheritMakesAJumpGoAsOnAPlatformAtRest(t *testing.T) {
	for _, path := range []string{"speed 12 dx 900", "speed 300 dx -900", "speed 76 dy -800", "speed 60 dx 900 dy -400"} {
		s := onLift(t, heir(), path, "")
		height, aside := s.jumpAndLand()
		equal(t, "carrier at "+path, s.Hero().Carrier, s.Named("lift").ID())
		near(t, "columns from the middle at "+path, aside, 0, 0.01)
		near(t, "height at "+path, height, 5, 0.5)
	}
	_, aside := onLift(t, runner, "speed 12 dx 900", "").jumpAndLand()
	if aside > grid.Int(-5) {
		t.Errorf("without inherit the hero ends %v columns from the middle", aside)
	}
}

func TestInheritLeavesADownwardSpeedBehind(t *testing.T) {
	s := onLift(t, heir(), "speed 20 dy 90", "")
	from := s.Hero().Pos.Y
	s.hold(22, input.Jump)
	near(t, "the rise", from-s.Hero().Pos.Y, 5, 0.1)
}

func TestInheritedSpeedLastsUntilSomethingEndsIt(t *testing.T) {
	for what, lines := range map[string]string{
		"a floor": "fill 1008 896 90x1 oneway",
		"a wall":  "fill 1012 880 1x18 solid",
		"water":   "water 1010 880 90x30",
	} {
		s := onLift(t, heir(), "speed 30 dx 900", lines)
		s.hold(1, input.Jump)
		near(t, "drift after the jump", s.Hero().Drift, 30, 0.01)
		s.hold(45, input.Jump)
		equal(t, "drift after "+what, s.Hero().Drift, 0)
	}

	s := onLift(t, heir(), "speed 30 dx 900", "")
	s.until(s.isIn(s.Hero(), "fall"), input.Left)
	near(t, "drift after walking off", s.Hero().Drift, 30, 0.01)
	hash := s.Hash()
	s.Hero().Drift++
	equal(t, "the hash sees it", s.Hash() != hash, true)
}

func TestCrush(t *testing.T) {
	// The crush must come before the fall, or it would find the hero in another state.
	const rider = "body 2x2\nstate ride\n move fall\n on crush: INC $a\n on fall -> drop\nstate drop\n move fall"
	for _, speed := range []int{6, 40, 600} {
		for _, property := range []string{"", "platform\n"} {
			what := fmt.Sprint(property, "at ", speed)
			s := onLift(t, property+rider, fmt.Sprintf("speed %d dy -90", speed),
				"fill 990 880 20x1 solid\nfill 990 905 20x1 solid")
			s.until(func() bool { return s.count("a") > 0 })
			near(t, "the head "+what, s.Hero().Box().Min.Y, 881.25, 0.25)
			s.hold(3)
			equal(t, "crushes "+what, s.count("a"), 1)
			equal(t, "state "+what, s.StateName(s.Hero()), "drop")
		}
	}

	s := onLift(t, rider, "speed 40 dx 90", "fill 1010 890 1x10 solid")
	s.hold(60)
	equal(t, "crushes by a wall that sweeps it off", s.count("a"), 0)
}

func TestFastCrossingsLand(t *testing.T) {
	for what, c := range map[string]struct{ hero, lift, start string }{
		"a fast body":     {"enter: LAUNCH 600 60", "", "start 45 19.5"},
		"a fast platform": {"enter: LAUNCH 0 60", "move path speed 600 dx -40 pause 9s", "start 45 19.5"},
	} {
		s := start(t, files{
			"hero.actor": "body 1x1\nmaxfall 60\nmove fall\n" + c.hero,
			"lift.actor": "body 3x1\nplatform\n" + c.lift,
			"room.level": "size 100x40\nactor lift 50 21 name lift\n" + c.start,
		})
		s.hold(1)
		equal(t, "carrier after "+what, s.Hero().Carrier, s.Named("lift").ID())
	}
}

func TestCrateLandsOnALiftWhicheverMovesFirst(t *testing.T) {
	const crates, lift = "actor box 48 90 name low\nactor box 48 88 name high\n", "actor lift 50 100 name lift\n"
	for _, path := range []string{"speed 20 dy -90", "speed 400 dy -90", "speed 10 dy 90"} {
		for _, order := range []string{crates + lift, lift + crates} {
			s := start(t, files{
				"box.actor":  "body 2x1\nplatform\nawake\nmove fall",
				"lift.actor": "body 8x1\nplatform\nawake\nmove path pause 9s " + path,
				"room.level": "size 100x200\nstart 5 100\nfill 0 100 10x1 solid\n" + order,
			})
			s.hold(90)
			for range 10 {
				s.hold(1)
				equal(t, path+": the lower crate", s.Named("low").Pos.Y, s.Named("lift").Pos.Y-grid.One)
				equal(t, path+": the higher", s.Named("high").Pos.Y, s.Named("lift").Pos.Y-2*grid.One)
			}
		}
	}
}

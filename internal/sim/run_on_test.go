package sim_test

import (
	"testing"
	"time"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/sim"
)

// TestSimulatedPlayers logs the figures in docs/terminals.md.
func TestSimulatedPlayers(t *testing.T) {
	for _, c := range []struct {
		what             string
		got, least, most float64
	}{
		{"percent of jumps that chain, within 0.3 s of landing", chained(t, 0, 300), 100, 100},
		{"the same, from 0.3 to 1 s", chained(t, 300, 1000), 90, 100},
		{"the same, from 1 to 2 s", chained(t, 1000, 2000), 80, 100},
		{"percent of players who cross five pits", pits(t), 100, 100},
		{"percent who fall off a narrow ledge", falls(t), 0, 0},
		{"columns run on with no key", overrun(t, runAndJump, ""), 30, 36},
		{"columns run on with Down", overrun(t, runAndJump, downKey), 0, 9},
		{"columns run on with the opposite key", overrun(t, runAndJump, leftKey), 0, 5},
		{"columns run on after a hop", overrun(t, hop, ""), 0, 4.5},
		{"percent of upright jumps that stray, after Down", strays(t, downKey), 0, 0},
	} {
		t.Logf("%5.1f %s", c.got, c.what)
		if c.got < c.least || c.got > c.most {
			t.Errorf("that should be from %v to %v", c.least, c.most)
		}
	}
}

func TestRunningOnStopsShortOfDangerOnly(t *testing.T) {
	const start = "fill 0 20 40x1 solid\n"
	for name, c := range map[string]struct {
		ground      string
		least, most float64 // where the hero ends
	}{
		"a drop":    {"fill 0 20 60x1 solid\n", 58, 60.5},
		"ice":       {start + "fill 40 20 20x1 solid ice\n", 56, 60.5},
		"spikes":    {flat + "fill 60 20 4x1 solid spikes\n", 54, 58.5},
		"a wall":    {flat + "fill 60 10 1x10 solid\n", 58.4, 58.6},
		"a raft":    {start + "actor raft 50 21\n", 54, 56.5},
		"a foe":     {flat + "actor foe 70 20\n", 58, 62},
		"a gift":    {flat + "actor gift 70 20\n", 75, 85},
		"a step":    {"fill 0 20 60x1 solid\nfill 60 21 90x1 solid\n", 75, 85},
		"a slope":   {flat + "fill 60 19 2x1 rise\nfill 62 19 90x1 solid\n", 75, 85},
		"a one-way": {start + "fill 40 20 90x1 oneway\n", 75, 85},
	} {
		f := newFingers(t, course(t, c.ground), 0)
		f.press(rightKey)
		f.until(func() bool { return f.x() >= 29 })
		f.leap()
		f.wait(3 * time.Second)
		if f.hasFallen || f.x() < c.least || f.x() > c.most {
			t.Errorf("%s: the hero ends at %.1f; fallen: %v", name, f.x(), f.hasFallen)
		}
	}
}

func TestAJumpFromTheBrinkGoesOnForAMomentOnly(t *testing.T) {
	for wait, goesOn := range map[time.Duration]bool{400 * ms: true, time.Second: false} {
		f := newFingers(t, course(t, "fill 0 20 50x1 solid\nfill 60 20 90x1 solid\n"), 0)
		f.press(rightKey)
		f.until(func() bool { return f.x() >= 29 })
		f.leap()
		f.until(func() bool { return f.Hero().Vel.X == 0 })
		f.wait(wait)
		f.leap()
		equal(t, "over the pit after "+wait.String(), f.x() > 60, goesOn)
	}
}

func TestRunningOnGoesLeftToo(t *testing.T) {
	f := newFingers(t, course(t, flat), 0)
	f.press(rightKey)
	f.wait(4 * time.Second)
	f.press(leftKey)
	f.wait(600 * ms)
	f.leap()
	f.wait(500 * ms)
	equal(t, "running", f.runOn.IsRunning(f.World), true)
	near(t, "speed", f.Hero().Vel.X, -24, 0.01)
}

func TestAKeyThatRepeatsAfterTheJumpIsFollowed(t *testing.T) {
	f := newFingers(t, course(t, flat), 0)
	f.tap(jumpKey)
	f.press(rightKey)
	f.wait(time.Second)
	f.release(rightKey)
	f.wait(300 * ms)
	near(t, "speed", f.Hero().Vel.X, 0, 0)
}

func TestNothingIsPresumedWhereReleasesAreKnown(t *testing.T) {
	w := newFingers(t, course(t, flat), 0).World
	var runOn sim.RunOn
	var in input.Buttons
	for _, keys := range []input.Actions{input.SetOf(input.Right), input.SetOf(input.Right, input.Jump), 0, 0} {
		in = in.Next(keys)
		held, inferred := runOn.Steer(w, in)
		if held != keys || inferred != 0 {
			t.Fatalf("%b became %b at speed %d", keys, held, inferred)
		}
		w.Tick(in)
	}
}

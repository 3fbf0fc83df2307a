package motion_test

import (
	"slices"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/sim/motion"
)

func TestEveryParamHasOneNameAndOnePointer(t *testing.T) {
	for name, construct := range motion.Controllers() {
		seen := map[string]bool{}
		for _, p := range construct(grid.One).Params() {
			set := slices.DeleteFunc([]bool{p.Number != nil, p.Ticks != nil, p.Flag != nil}, func(is bool) bool { return !is })
			if len(set) != 1 || seen[p.Name] {
				t.Errorf("%s: %s has %d pointers, or is listed twice", name, p.Name, len(set))
			}
			seen[p.Name] = true
		}
	}
}

func TestWalkerStopsAtALedge(t *testing.T) {
	r := newRig(t, "        ", "#####   ")
	b := r.add(small(), 1, 1)
	r.move(b, "walk", params{"ledges": 1})
	r.until(b, motion.Ledge)
	r.hold(30)
	near(t, "toe", b.Box().Max.X, 5, 0.05)
	equal(t, "grounded", b.Grounded(), true)
}

func TestJumpReachesItsHeightInItsTime(t *testing.T) {
	for gravity, ticks := range map[grid.Fixed]float64{grid.One: 20, grid.One / 4: 40} {
		r := newRig(t, openRoom()...)
		r.Gravity = gravity
		b := r.add(small(), 5, 12)
		r.move(b, "jump", params{"height": 7, "time": 20})
		near(t, "ticks", grid.Int(r.until(b, motion.Apex)), ticks, 2)
		near(t, "apex", b.Pos.Y, 5, 0.05)
	}
}

func TestFallBouncesOffTheFloor(t *testing.T) {
	r := newRig(t, openRoom()...)
	b := r.add(small(), 5, 1)
	r.move(b, "fall", params{"bounce": 0.5})
	r.until(b, motion.Landed)
	equal(t, "half of the top speed, upwards", b.Vel.Y, grid.Int(-16))
}

func TestClimberStepsOffAtTheTop(t *testing.T) {
	r := newRig(t, "     ", "##H##", "  H  ", "  H  ", "#####")
	b := r.add(small(), 2.2, 4)
	r.move(b, "climb", nil)
	r.hold(1, input.Up)
	r.until(b, motion.Landed, input.Up)
	near(t, "column", b.Pos.X, 2.5, 0.01)
	equal(t, "row", b.Pos.Y, grid.Int(1))
}

func TestSwimmerFloatsJustUnderTheSurfaceAndDrifts(t *testing.T) {
	r := newRig(t, openRoom()...)
	r.Pools = []motion.Pool{{Box: motion.BoxOf(grid.Area(0, 5, 40, 7)), Current: at(3, 0)}}
	b := r.add(small(), 5, 1)
	r.move(b, "swim", params{"steer": 1})
	r.until(b, motion.GotWet)
	r.hold(5 * grid.TickRate)
	near(t, "depth", r.DepthInWater(b), 0.25, 0.02)
	near(t, "column", b.Pos.X, 20, 0.05)
}

func TestChaserArrivesAtItsTarget(t *testing.T) {
	r := newRig(t, openRoom()...)
	target := r.add(small(), 5, 3)
	b := r.add(small(), 30, 10)
	r.move(b, "chase", nil)
	r.until(b, motion.Arrived)
	near(t, "distance", motion.Distance(b.Pos.Sub(target.Pos)), 0, 1)
	equal(t, "facing", b.Facing, -1)
}

func TestPathGoesThroughItsPoints(t *testing.T) {
	r := newRig(t, openRoom()...)
	r.path = []grid.Vec{at(15, 5), at(15, 9)}
	b := r.add(small(), 5, 5)
	r.move(b, "path", params{"speed": 60})
	equal(t, "ticks for 10 columns and 4 rows", r.until(b, motion.Arrived), 18)
	equal(t, "end", b.Pos, at(15, 9))
}

func TestAnimateGoesForwardsByTheFramesStep(t *testing.T) {
	r := newRig(t, openRoom()...)
	r.animStep = at(0.5, 0)
	b := r.add(small(), 20, 12)
	b.Face(-1)
	r.move(b, "animate", nil)
	r.hold(10)
	equal(t, "position", b.Pos, at(15, 12))
}

func TestSwingKeepsToItsRopeWhichThenComesToRest(t *testing.T) {
	r := newRig(t, openRoom()...)
	anchor := small()
	anchor.Rope = grid.Int(5)
	pivot := r.add(anchor, 20, 1)
	b := r.add(small(), 12, 5)
	equal(t, "attached", r.Attach(pivot, b), true)
	r.move(b, "swing", nil)
	for b.Pos.X < grid.Int(24) && !t.Failed() && r.events[b] == 0 {
		r.hold(1, input.Right)
		hands := b.Pos.Sub(grid.At(0, 1))
		near(t, "length", motion.Distance(hands.Sub(pivot.Pos)), 10, 0.01)
	}
	equal(t, "events", r.events[b], 0)

	motion.Detach(pivot, b)
	for range 20 * grid.TickRate {
		r.Dangle(pivot)
	}
	equal(t, "the rope's end", pivot.RopeTip, at(0, 5))
}

func TestCarriedBodyComesToItsHoldersPoint(t *testing.T) {
	r := newRig(t, openRoom()...)
	holder := r.add(small(), 5, 12)
	held := r.add(small(), 9, 12)
	equal(t, "attached", r.Attach(holder, held), true)
	equal(t, "attached in a ring", r.Attach(held, holder), false)
	r.move(holder, "walk", nil)
	r.move(held, "carried", nil)
	r.hold(6)
	equal(t, "offset", held.Pos.Sub(holder.Pos), at(0, -2))
}

func TestDirectionIsKeptThroughAJumpWithoutKeyReleases(t *testing.T) {
	for inferred, want := range map[uint8]int{0: 0, 100: 1} {
		var steering motion.Steering
		steering.Reset()
		in := input.Buttons{Inferred: inferred}
		press := func(inAir bool, actions ...input.Action) {
			in = in.Next(input.SetOf(actions...))
			in.Inferred = inferred
			steering.Update(in, inAir)
		}
		press(false, input.Right)
		press(false, input.Jump)
		for range 30 {
			press(true)
		}
		equal(t, "in the air", steering.Direction(), want)
		press(false)
		equal(t, "after landing", steering.Direction(), 0)
	}
}

package motion_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/sim/motion"
)

func TestWallsAndCeilingsStopABodyAtTopSpeed(t *testing.T) {
	for _, c := range []struct {
		vel, end grid.Vec
		event    motion.Event
	}{
		{at(600, 0), at(5.5, 3.5), motion.Wall},
		{at(-600, 0), at(1.5, 3.5), motion.Wall},
		{at(0, -600), at(3.25, 2), motion.Ceiling},
		{at(0, 600), at(3.25, 5), motion.Landed},
	} {
		r := newRig(t,
			" ##### ",
			"#     #",
			"#     #",
			"#     #",
			"#     #",
			" ----- ")
		b := r.add(small(), 3.25, 3.5)
		r.move(b, "fly", nil)
		b.Vel = c.vel
		equal(t, "ticks", r.until(b, c.event), 1)
		equal(t, "position", b.Pos, c.end)
		equal(t, "velocity", b.Vel, grid.Vec{})
	}
}

func TestWalkerKeepsToAHill(t *testing.T) {
	r := newRig(t,
		`            `,
		`    /##\    `,
		`   /####\   `,
		`############`)
	b := r.add(small(), 1, 3)
	r.move(b, "walk", params{"ledges": 1})
	highest := b.Pos.Y
	for range grid.TickRate * 2 {
		r.hold(1)
		highest = min(highest, b.Pos.Y)
	}
	equal(t, "highest", highest, grid.Int(1))
	equal(t, "end", b.Pos, at(11.5, 3))
	equal(t, "events", r.events[b], 1<<motion.Wall)
}

func TestOnlySomeBodiesAreStoppedByFencesAndWalls(t *testing.T) {
	for _, c := range []struct {
		fenced, ghost bool
		end           float64
	}{{true, false, 2.5}, {false, false, 5.5}, {true, true, 13}} {
		r := newRig(t, "   !  #        ")
		physique := small()
		physique.Fenced = c.fenced
		physique.Ghost = c.ghost
		b := r.add(physique, 1, 0.99)
		r.move(b, "fly", params{"speed": 12})
		r.hold(grid.TickRate)
		near(t, fmt.Sprint(c), b.Pos.X, c.end, 0.01)
	}
}

func TestSinkGoesThroughOnlyAOneWayFloor(t *testing.T) {
	r := newRig(t, "   ", "---", "   ", "###")
	b := r.add(small(), 1.5, 1)
	r.move(b, "fall", nil)
	for range 2 {
		r.Sink(b)
		r.hold(30)
		equal(t, "row", b.Pos.Y, grid.Int(3))
	}
}

func TestMaterials(t *testing.T) {
	end := func(floor string, speed float64) grid.Fixed {
		r := newRig(t, strings.Repeat(" ", 30), strings.Repeat(floor, 30))
		b := r.add(small(), 1, 1)
		r.move(b, "fall", nil)
		b.Vel = at(speed, 0)
		r.hold(grid.TickRate)
		return b.Pos.X
	}
	near(t, "a skid on plain ground", end("#", 12), 1.5, 0.01)
	near(t, "a skid on ice", end("~", 12), 6.9, 0.01)
	near(t, "a second on a conveyor", end(">", 0), 7, 0.01)

	r := newRig(t, " ^ ", "###")
	equal(t, "damage in spikes", r.Damage(r.add(small(), 1.5, 1)), 2)
	equal(t, "damage beside them", r.Damage(r.add(small(), 0.9, 1)), 0)
}

func TestPlaceFindsTheNearestClearPosition(t *testing.T) {
	r := newRig(t,
		"      ",
		"####  ",
		"####  ",
		"######")
	equal(t, "just under the top", r.add(small(), 1.5, 1.5).Pos, at(1.5, 1))
	equal(t, "just inside the side", r.add(small(), 3.5, 3).Pos, at(4.5, 3))
	gate := small()
	gate.Immovable = true
	equal(t, "an immovable body", r.add(gate, 1.5, 3).Pos, at(1.5, 3))
}

func TestBodyIsLostFarUnderTheLevel(t *testing.T) {
	r := newRig(t, "   ")
	equal(t, "8 rows under", r.IsLost(r.add(small(), 1, 10)), false)
	equal(t, "further", r.IsLost(r.add(small(), 1, 10.5)), true)
}

func TestBoxesMeetOnceHoweverFast(t *testing.T) {
	still := motion.BoxOf(grid.Area(10, 0, 1, 1))
	for _, c := range []struct {
		what        string
		from, to    int
		first, want bool
	}{
		{"short of it", 0, 9, false, false},
		{"into it", 0, 10, false, true},
		{"through it", 5, 15, false, true},
		{"at rest in it", 10, 10, false, true},
		{"out of it", 10, 15, false, false},
		{"out of it on the first tick", 10, 15, true, true},
	} {
		moving := motion.BoxOf(grid.Area(c.to, 0, 1, 1))
		equal(t, c.what, moving.Met(still, grid.At(c.to-c.from, 0), c.first), c.want)
	}
}

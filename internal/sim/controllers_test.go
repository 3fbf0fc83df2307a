package sim_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/sim/motion"
)

func TestPatrollerTurnsAtWallsAndLedges(t *testing.T) {
	s, it := startWith(t, "body 3x2\nmove walk speed 12 ledges\non wall: TURN\non ledge: TURN\non turn: INC $a", "fill 60 18 1x2 solid\nfill 35 20 5x5 empty")
	left, right := it.Pos.X, it.Pos.X
	s.until(func() bool {
		left, right = min(left, it.Pos.X), max(right, it.Pos.X)
		return s.count("a") == 6
	})
	near(t, "its furthest right", right, 58.5, 0)
	near(t, "its furthest left", left, 41.6, 0.1)
	near(t, "its row", it.Pos.Y, 20, 0)
}

func TestFall(t *testing.T) {
	s, it := startWith(t, "gravity 60\nmaxfall 10\nmove fall\nenter:\n WARP 50 0\n LAUNCH 6 0", "")
	s.hold(5)
	equal(t, "speed after 5 ticks", it.Vel, at(6, 5))
	s.hold(20)
	equal(t, "top speed", it.Vel, at(6, 10))
	s.hold(200)
	equal(t, "speed on the ground", it.Vel, at(0, 0))

	s, it = startWith(t, "move fall bounce 0.5\nenter:\n WARP 50 0\n LAUNCH 40 0\non land: INC $a", "fill 55 0 1x20 solid")
	s.until(func() bool { return s.count("a") == 1 })
	equal(t, "speed off a wall and the floor", it.Vel, at(-20, -16))
	s.hold(200)
	equal(t, "landings before it rests", s.count("a"), 3)

	s, it = startWith(t, "gravity 0\nmove fall bounce 0.5\nenter: LAUNCH 0 -20\non ceiling: INC $a", "fill 45 10 10x1 solid")
	s.until(func() bool { return s.count("a") == 1 })
	equal(t, "speed off a ceiling", it.Vel, at(0, 10))
}

func TestEventsOfAJump(t *testing.T) {
	const hopper = "move jump height 4 time 20t\non apex: SET $a $tick\non ceiling: SET $b $y\non land: INC $c"
	s, _ := startWith(t, hopper, "")
	s.hold(100)
	near(t, "tick of the apex", grid.Int(s.count("a")), 20, 1)
	equal(t, "ceilings and landings", [2]int{s.count("b"), s.count("c")}, [2]int{0, 1})
	s, _ = startWith(t, hopper, "fill 45 16 10x1 solid")
	s.hold(100)
	equal(t, "row under the ceiling", s.count("b"), 18)
}

func TestAnimationDrivesMovement(t *testing.T) {
	const legs = "size 1x1\nanim rest\nframe 1t move 9 0\n|.|\nframe 1t move 9 0\n|,|\n" +
		"anim step\nframe 3t move 1 0\n|a|\nframe 3t move 2 0\n|b|\nanim slide\nframe 2t move 1 0\n|c|\n"
	for _, c := range []struct {
		trigger, anim string
		want          []int
	}{
		{"after 5t", "step", []int{1, 1, 1, 3, 3, 3, 4}},
		{"after 5t", "slide", []int{1, 1, 2, 2, 3, 3, 4}},
		{"on land", "step", []int{0, 1, 1, 3, 3, 3, 4}},
	} {
		s := start(t, files{
			"it.sprite": legs, "room.level": room + "actor it 50 19.9 left name it",
			"it.actor": fmt.Sprintf("state rest\n anim rest\n move fall\n %s -> go\nstate go\n anim %s\n move animate", c.trigger, c.anim),
		})
		s.until(s.isIn(s.Named("it"), "go"))
		var got []int
		for range c.want {
			got = append(got, 50-s.Named("it").Pos.X.Round())
			s.hold(1)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s, %s: columns gone on each tick are %v, want %v", c.trigger, c.anim, got, c.want)
		}
	}
}

func TestFly(t *testing.T) {
	s, it := startWith(t, "move fly speed 30\nenter: WARP 50 10", "")
	s.hold(60)
	equal(t, "after a second", it.Pos, at(80.5, 10))

	s = start(t, files{"hero.actor": "move fly steer speed 20"})
	s.hold(30, input.Up)
	equal(t, "straight up", s.Hero().Vel, at(0, -10))
	s.hold(30, input.Up, input.Right)
	near(t, "columns a second on a diagonal", s.Hero().Vel.X, 14.14, 0.01)
	near(t, "rows a second on a diagonal", s.Hero().Vel.Y, -7.07, 0.01)
}

func TestPath(t *testing.T) {
	for _, c := range []struct {
		move, points, lines string
		want                []grid.Vec // every ten ticks
	}{
		{"path speed 60 dx 10", "", "", []grid.Vec{at(60, 10), at(50, 10), at(60, 10)}},
		{"path speed 60 dx 10 pause 10t", "", "", []grid.Vec{at(60, 10), at(60, 10), at(50, 10), at(50, 10), at(60, 10)}},
		{"path speed 60", "path 60 10 60 15", "", []grid.Vec{at(60, 10), at(60, 15), at(60, 10), at(50, 10)}},
		{"path speed 60 loop", "path 60 10 60 15 50 15", "", []grid.Vec{at(60, 10), at(60, 15), at(50, 15), at(50, 10), at(60, 10)}},
		{"path speed 60 dy 5", "", "fill 40 12 20x1 oneway", []grid.Vec{at(50, 15), at(50, 10)}},
	} {
		s := start(t, files{"it.actor": "move " + c.move, "room.level": room + "actor it 50 10 name it " + c.points + "\n" + c.lines})
		for i, want := range c.want {
			s.hold(10)
			equal(t, fmt.Sprintf("%s %s, point %d", c.move, c.points, i), s.Named("it").Pos, want)
		}
	}
	s, _ := startWith(t, "move path speed 60 dx 30\non arrive: INC $a\non wall: SET $b $x", "fill 60 10 1x10 solid")
	s.hold(21)
	equal(t, "arrivals, and where a wall turned it back", s.counts(), [3]int{2, 59})
}

func TestChase(t *testing.T) {
	const chaser = "state hunt\n move chase speed 20 %s\n on arrive -> there\n on ledge -> stuck\nstate there\nstate stuck"
	s := start(t, files{"it.actor": fmt.Sprintf(chaser, ""), "room.level": room + "actor it 40 5 name it"})
	it := s.Named("it")
	s.until(s.isIn(it, "there"))
	near(t, "the flyer's column", it.Pos.X, 10, 1)
	near(t, "the flyer's row", it.Pos.Y, 19.5, 0.5)
	equal(t, "facing", it.Facing, -1)

	s, it = startWith(t, fmt.Sprintf(chaser, "ground"), "fill 20 20 5x5 empty")
	s.until(s.isIn(it, "stuck"))
	near(t, "where the gap stops it", it.Pos.X, 25.7, 0.2)

	s, it = startWith(t, "enter: NAMED $target bait\n"+fmt.Sprintf(chaser, "ground"), "actor hero 80 20 name bait")
	s.until(s.isIn(it, "there"))
	near(t, "with another target", it.Pos.X, 80, 1)
}

func TestSwimmerWithoutAPlayerGoesForwards(t *testing.T) {
	s, it := startWith(t, "move swim speed 6 float 0", "water 40 10 40x10")
	s.hold(30)
	equal(t, "speed", it.Vel, at(6, 0))
}

// orbit is a controller written in Go.
type orbit struct{ speed grid.Fixed }

func (c *orbit) Params() []compiled.Param   { return []compiled.Param{{Name: "speed", Number: &c.speed}} }
func (*orbit) Start(*sim.World, *sim.Actor) {}
func (c *orbit) Step(w *sim.World, a *sim.Actor) {
	a.Vel.X = c.speed
	w.Slide(a)
	a.Raise(motion.Arrived)
}

func TestGoAddsControllersAndInstructions(t *testing.T) {
	game, err := compileFiles(files{"hero.actor": "move orbit speed 30\non arrive: LIFT 1"}, sim.Extensions{
		Controllers: map[string]func() sim.Controller{"orbit": func() sim.Controller { return &orbit{} }},
		Instructions: []duhasm.Instruction[*sim.World]{{
			Name: "LIFT", Operands: []duhasm.Operand{duhasm.Num("rows")},
			Run: func(w *sim.World, call *duhasm.Call) error {
				w.Self().Pos.Y -= grid.Int(int(call.Num(0)))
				return nil
			},
		}},
	})
	if err != nil {
		t.Fatal(err)
	}
	s := startGame(t, game)
	s.hold(4)
	equal(t, "position", s.Hero().Pos, at(12, 16))
}

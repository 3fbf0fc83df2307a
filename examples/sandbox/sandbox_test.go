// The sandbox is a pack, with no Go of its own. This plays through it with the player's keys.
package sandbox_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/content"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/play"
	"github.com/halfcell/halfcell/world"
)

func load(t *testing.T) *content.Pack {
	t.Helper()
	files, err := content.Open(".")
	if err != nil {
		t.Fatal(err)
	}
	pack, err := content.Load(files, world.Extensions{})
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

func TestPackHasNoWarningsAndEveryString(t *testing.T) {
	pack := load(t)
	for _, problem := range slices.Concat(pack.Game.Warnings(), pack.Catalog.Check()) {
		t.Error(problem)
	}
	for _, key := range pack.Game.TextKeys() {
		if !pack.Catalog.Has(key.Text) {
			t.Errorf("%v: no string %s", key.At, key.Text)
		}
	}
}

type player struct {
	*testing.T
	*world.World
	run *halfcell.Headless
}

func (p player) hold(ticks int, actions ...input.Action) {
	p.Helper()
	if err := p.run.Hold(ticks, actions...); err != nil || len(p.Faults()) > 0 {
		p.Fatal(err, p.Faults())
	}
}

func (p player) tap(action input.Action) {
	p.Helper()
	p.hold(1, action)
	p.hold(10)
}

// until holds actions until done, for twenty seconds at most.
func (p player) until(done func() bool, actions ...input.Action) {
	p.Helper()
	for ticks := 0; !done(); ticks++ {
		if ticks == 20*grid.TickRate {
			p.Fatalf("stuck in %s at %v:\n%s", p.StateName(p.Hero()), p.Hero().Pos, p.run.Screen())
		}
		p.hold(1, actions...)
	}
}

func (p player) x() int { return p.Hero().Pos.X.Floor() }

// pass goes to a column with some actions held, and does not stop.
func (p player) pass(x int, actions ...input.Action) {
	p.Helper()
	if x > p.x() {
		p.until(func() bool { return p.x() >= x }, append(actions, input.Right)...)
	} else {
		p.until(func() bool { return p.x() <= x }, append(actions, input.Left)...)
	}
}

func (p player) walk(x int) {
	p.Helper()
	p.pass(x)
	p.hold(15)
}

// leap makes a full jump towards a column.
func (p player) leap(x int) {
	p.Helper()
	p.pass(x, input.Jump)
	p.until(p.Hero().Grounded, input.Jump)
	p.hold(2)
}

func (p player) in(state string) func() bool {
	return func() bool { return p.StateName(p.Hero()) == state }
}

func (p player) onRow(y int) func() bool {
	return func() bool { return p.Hero().Grounded() && p.Hero().Pos.Y == grid.Int(y) }
}

func (p player) has(counter string, least int64) func() bool {
	return func() bool { n, _ := p.Counter(counter); return n >= least }
}

func (p player) sees(text string) func() bool {
	return func() bool { return strings.Contains(p.run.Screen().String(), text) }
}

func (p player) press(key input.Key) {
	p.Helper()
	if err := p.run.Send(input.Press(key, 0)); err != nil {
		p.Fatal(err)
	}
}

// door walks to a door on this floor, and goes through it to a level.
func (p player) door(name, to string) {
	p.Helper()
	at, _ := p.Level().Place(name)
	p.walk(at.X.Floor())
	p.tap(input.Use)
	p.until(func() bool { return p.LevelName() == to && p.Fade() == 0 })
}

// visits holds, for each room, a way to do what it is there to show.
var visits = map[string]func(player){
	"jumps": func(p player) {
		p.walk(41)
		p.until(p.onRow(9), input.Up)
		p.pass(54)
		p.leap(73)
		p.tap(input.Use)
		p.leap(83)
		p.until(p.onRow(16))
	},
	"slopes": func(p player) {
		p.pass(88)
		p.leap(96)
		p.leap(110)
		p.until(p.has("health", 3))
	},
	"water": func(p player) {
		p.walk(12)
		p.leap(19)
		p.leap(26)
		p.tap(input.Use)
		p.pass(75)
		p.hold(200, input.Up, input.Right)
		p.leap(79)
		p.until(p.onRow(9))
	},
	"ropes": func(p player) {
		p.pass(26)
		for _, rope := range []int{36, 54} {
			p.hold(2, input.Right, input.Jump)
			p.until(p.in("swing"), input.Right, input.Jump)
			p.pass(rope + 3)
		}
		p.leap(68)
		p.until(p.onRow(21))
	},
	"rides": func(p player) {
		p.walk(12)
		lift := slices.Collect(p.Actors())[1]
		p.until(func() bool { return lift.Pos.X == grid.Int(51) })
		p.until(func() bool { return lift.Pos.X == grid.Int(21) })
		p.walk(20)
		p.until(func() bool { return lift.Pos.X == grid.Int(51) })
		p.walk(68)
		p.tap(input.Use)
		p.pass(88)
		p.pass(102, input.Jump)
	},
	"crates": func(p player) {
		p.walk(16)
		p.tap(input.Fire)
		p.walk(28)
		p.tap(input.Fire)
		p.hold(90)
		p.pass(70)
	},
	"critters": func(p player) {
		p.walk(13)
		p.tap(input.Use)
		p.walk(22)
		crawler := p.Named("crawler")
		p.until(func() bool { return crawler.Pos.X < grid.Int(30) })
		p.tap(input.Fire)
		p.until(func() bool { return p.StateName(crawler) == "stunned" })
	},
	"looks": func(p player) {
		p.walk(20)
		p.until(func() bool { return p.Inspect(p.Hero()).Anim == "idle.hat" })
		p.walk(102)
		p.until(p.in("hurt"))
	},
	"shooter": func(p player) {
		p.walk(18)
		p.tap(input.Use)
		for range 8 {
			p.hold(30, input.Up, input.Fire)
			p.hold(25, input.Down, input.Fire)
		}
		p.until(p.has("score", 2))
	},
	"items": func(p player) {
		p.walk(19)
		p.tap(input.Use)
		p.leap(30)
		p.tap(input.Use)
		p.walk(47)
		p.tap(input.Use)
		p.until(p.sees("Not today."))
		p.tap(input.Use)
		p.walk(64)
		p.tap(input.Use)
		p.walk(78)
		p.SetCounter("health", 1)
		p.tap(input.Extra)
		p.until(p.sees("Back to the hub"))
		p.press(input.KeyEnter)
		p.until(p.has("health", 2))
	},
	"console": func(p player) {
		p.walk(26)
		p.tap(input.Use)
		p.until(p.sees("lamp posts"))
		p.press('3')
		p.until(p.sees("The gate is open"))
		p.press(input.KeyEsc)
		p.pass(60)
	},
}

func TestEveryRoomCanBePlayedFromTheHub(t *testing.T) {
	pack := load(t)
	for _, room := range slices.DeleteFunc(pack.Game.Levels(), func(name string) bool { return name == "hub" }) {
		t.Run(room, func(t *testing.T) {
			game, err := play.New(pack, play.Options{SkipTitle: true, Home: t.TempDir()})
			if err != nil {
				t.Fatal(err)
			}
			p := player{t, game.World(), halfcell.NewHeadless(game, grid.Pt(80, 24), halfcell.Options{})}
			if at, _ := p.Level().Place(room); at.Y < p.Hero().Pos.Y {
				p.walk(75)
				p.until(p.onRow(at.Y.Floor()), input.Up)
			}
			p.door(room, room)
			p.door("back", "hub")
			p.door(room, room)
			visits[room](p)
		})
	}
}

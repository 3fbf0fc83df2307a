// The sandbox is a pack, with no Go of its own. This plays through it with the player's keys.
package sandbox_test

import (
	"os"
	"slices"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit/playtest"
)

type tester struct{ playtest.Player }

// door walks to a door on this floor, and goes through it to a level.
func (p tester) door(name, to string) {
	p.Helper()
	at, _ := p.Level().Place(name)
	p.Walk(at.X.Floor())
	p.Tap(input.Use)
	p.Until(func() bool { return p.LevelName() == to && p.Fade() == 0 })
}

// visits holds, for each room, a way to do what it is there to show.
var visits = map[string]func(tester){
	"jumps": func(p tester) {
		p.Walk(41)
		p.Until(p.OnRow(9), input.Up)
		p.Pass(54)
		p.Leap(73)
		p.Tap(input.Use)
		p.Leap(83)
		p.Until(p.OnRow(16))
	},
	"slopes": func(p tester) {
		p.Pass(88)
		p.Leap(96)
		p.Leap(110)
		p.Until(p.Has("health", 3))
	},
	"water": func(p tester) {
		p.Walk(12)
		p.Leap(19)
		p.Leap(26)
		p.Tap(input.Use)
		p.Pass(75)
		p.Hold(200, input.Up, input.Right)
		p.Leap(79)
		p.Until(p.OnRow(9))
	},
	"ropes": func(p tester) {
		p.Pass(26)
		for _, rope := range []int{36, 54} {
			p.Hold(2, input.Right, input.Jump)
			p.Until(p.In("swing"), input.Right, input.Jump)
			p.Pass(rope + 3)
		}
		p.Leap(68)
		p.Until(p.OnRow(21))
	},
	"rides": func(p tester) {
		p.Walk(12)
		lift := slices.Collect(p.Actors())[1]
		p.Until(func() bool { return lift.Pos.X == grid.Int(51) })
		p.Until(func() bool { return lift.Pos.X == grid.Int(21) })
		p.Walk(20)
		p.Until(func() bool { return lift.Pos.X == grid.Int(51) })
		p.Walk(68)
		p.Tap(input.Use)
		p.Pass(88)
		p.Pass(102, input.Jump)
	},
	"solids": func(p tester) {
		p.Pass(56) // over the one block, and behind the other
		p.Hold(10, input.Right)
		p.Hold(10)
		for _, row := range []int{18, 13} {
			p.Hold(22, input.Right, input.Jump)
			p.Until(p.OnRow(row))
			p.Hold(5)
		}
		p.Walk(77)
		p.Until(p.OnRow(21))
		p.Walk(88)
		p.Until(p.In("hurt")) // under the press
		p.Until(p.In("run"))
		p.Walk(102)
		p.Until(func() bool { return p.Named("lift").Pos.Y == grid.Int(22) })
		p.Walk(111)
		p.Until(p.Has("coins", 2))
	},
	"crates": func(p tester) {
		p.Walk(16)
		p.Tap(input.Fire)
		p.Walk(28)
		p.Tap(input.Fire)
		p.Hold(90)
		p.Pass(70)
	},
	"critters": func(p tester) {
		p.Walk(13)
		p.Tap(input.Use)
		p.Walk(22)
		crawler := p.Named("crawler")
		p.Until(func() bool { return crawler.Pos.X < grid.Int(30) })
		p.Tap(input.Fire)
		p.Until(func() bool { return p.StateName(crawler) == "stunned" })
	},
	"looks": func(p tester) {
		p.Walk(20)
		p.Until(func() bool { return p.Inspect(p.Hero()).Anim == "idle.hat" })
		p.Walk(102)
		p.Until(p.In("hurt"))
	},
	"shooter": func(p tester) {
		p.Walk(18)
		p.Tap(input.Use)
		for range 8 {
			p.Hold(30, input.Up, input.Fire)
			p.Hold(25, input.Down, input.Fire)
		}
		p.Until(p.Has("score", 2))
	},
	"items": func(p tester) {
		p.Walk(19)
		p.Tap(input.Use)
		p.Leap(30)
		p.Tap(input.Use)
		p.Walk(47)
		p.Tap(input.Use)
		p.Until(p.Sees("Not today."))
		p.Tap(input.Use)
		p.Walk(64)
		p.Tap(input.Use)
		p.Walk(78)
		p.SetCounter("health", 1)
		p.Tap(input.Extra)
		p.Until(p.Sees("Back to the hub"))
		p.Press(input.KeyEnter)
		p.Until(p.Has("health", 2))
	},
	"console": func(p tester) {
		p.Walk(26)
		p.Tap(input.Use)
		p.Until(p.Sees("lamp posts"))
		p.Press('3')
		p.Until(p.Sees("The gate is open"))
		p.Press(input.KeyEsc)
		p.Pass(60)
	},
}

func TestEveryRoomCanBePlayedFromTheHub(t *testing.T) {
	pack := playtest.Load(t, os.DirFS("."), sim.Extensions{})
	for _, room := range slices.DeleteFunc(pack.Compiled.Levels(), func(name string) bool { return name == "hub" }) {
		t.Run(room, func(t *testing.T) {
			p := tester{playtest.Start(t, pack)}
			at, _ := p.Level().Place(room)
			if at.Y < p.Hero().Pos.Y {
				p.Walk(75)
				p.Until(p.OnRow(at.Y.Floor()), input.Up)
			}
			p.door(room, room)
			p.door("back", "hub")
			p.door(room, room)
			visits[room](p)
		})
	}
}

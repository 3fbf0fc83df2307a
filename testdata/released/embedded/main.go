// Embedded is a whole game in one executable: the pack in the folder "game", with a controller
// and a DUHASM instruction that are written in Go.
package main

import (
	"embed"
	"math"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/launch"
	"github.com/halfcell/halfcell/world"
)

//go:embed all:game
var game embed.FS

func main() { launch.Main(game, launch.Options{Extensions: extensions}) }

var extensions = world.Extensions{
	Controllers: map[string]func() world.Controller{
		"thrust": func() world.Controller { return &thrust{lift: grid.Int(10), side: grid.Int(10)} },
	},
	Instructions: []duhasm.Instruction[*world.World]{{
		Name: "SPEED", Operands: []duhasm.Operand{duhasm.Dest("d")},
		Help: "Measure this actor's speed, in columns a second.",
		Run: func(w *world.World, call *duhasm.Call) error {
			// A row is as tall as two columns. A square root is the same on every machine.
			x, y := int64(w.Self().Vel.X), 2*int64(w.Self().Vel.Y)
			call.Set(0, int64(math.Sqrt(float64(x*x+y*y)))/int64(grid.One))
			return nil
		},
	}},
}

// thrust flies a rocket that burns the counter "fuel". Its parameters are in cells a second squared.
type thrust struct{ lift, side grid.Fixed }

func (c *thrust) Params() []world.Param {
	return []world.Param{{Name: "lift", Number: &c.lift}, {Name: "side", Number: &c.side}}
}

func (*thrust) Start(*world.World, *world.Actor) {}

func (c *thrust) Step(w *world.World, a *world.Actor) {
	held := w.Buttons().Held
	if fuel, _ := w.Counter("fuel"); fuel > 0 && (held.Has(input.Up) || held.Has(input.Jump)) {
		w.SetCounter("fuel", fuel-1)
		a.Vel.Y -= c.lift / grid.TickRate
	}
	if a.Grounded() {
		a.Vel.X = 0
	} else {
		a.Vel.X += c.side.Mul(w.Steering()) / grid.TickRate
	}
	w.Fall(a)
	w.Slide(a)
}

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

func main() {
	launch.Main(game, launch.Options{Extensions: extensions})
}

// extensions is what the pack's .actor files may use, beyond what the engine has built in.
var extensions = world.Extensions{
	Controllers: map[string]func() world.Controller{
		"thrust": newThrust,
	},
	Instructions: []duhasm.Instruction[*world.World]{{
		Name:     "SPEED",
		Operands: []duhasm.Operand{duhasm.Dest("d")},
		Help:     "Measure this actor's speed, in columns a second.",
		Run:      measureSpeed,
	}},
}

// measureSpeed carries out SPEED, which stores the actor's speed in its one operand.
func measureSpeed(w *world.World, call *duhasm.Call) error {
	velocity := w.Self().Vel
	across := int64(velocity.X)
	down := 2 * int64(velocity.Y) // a row is as tall as two columns
	// A game must play the same on every machine. Unlike a sine, a square root does.
	speed := int64(math.Sqrt(float64(across*across + down*down)))
	call.Set(0, speed/int64(grid.One))
	return nil
}

// thrust is a controller that flies a rocket, which burns the counter "fuel".
type thrust struct {
	lift grid.Fixed // the push upwards, in rows a second squared
	side grid.Fixed // the push sideways, in columns a second squared
}

// newThrust returns the controller with its default parameters.
func newThrust() world.Controller {
	return &thrust{lift: grid.Int(10), side: grid.Int(10)}
}

// Params lists the numbers that an .actor file may set.
func (c *thrust) Params() []world.Param {
	return []world.Param{
		{Name: "lift", Number: &c.lift},
		{Name: "side", Number: &c.side},
	}
}

// Start is called when an actor enters a state with this controller. A rocket has nothing to set up.
func (*thrust) Start(*world.World, *world.Actor) {}

// Step moves the rocket on by one tick.
func (c *thrust) Step(w *world.World, rocket *world.Actor) {
	held := w.Buttons().Held
	firing := held.Has(input.Up) || held.Has(input.Jump)
	fuel, _ := w.Counter("fuel")
	if firing && fuel > 0 {
		w.SetCounter("fuel", fuel-1)
		rocket.Vel.Y -= c.lift / grid.TickRate
	}
	if rocket.Grounded() {
		rocket.Vel.X = 0
	} else {
		rocket.Vel.X += c.side.Mul(w.Steering()) / grid.TickRate
	}
	w.Fall(rocket)  // gravity adds to its velocity
	w.Slide(rocket) // it moves by that velocity, as far as the walls allow
}

package main

import (
	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/world"
)

// rise is a controller that floats straight up, as in "move rise speed 4".
type rise struct {
	speed grid.Fixed // rows a second
}

func newRise() world.Controller {
	return &rise{speed: grid.Int(2)}
}

// Params lists the words that can follow "rise", and where their values go.
func (c *rise) Params() []world.Param {
	return []world.Param{{Name: "speed", Number: &c.speed}}
}

// Start is called as an actor enters the state.
func (c *rise) Start(*world.World, *world.Actor) {}

// Step moves an actor by one tick.
func (c *rise) Step(w *world.World, a *world.Actor) {
	a.Vel = grid.Vec{Y: -c.speed}
	w.Slide(a)
}

// height is the instruction "HEIGHT d row". Operands are numbered from 0.
func height(w *world.World, call *duhasm.Call) error {
	row := call.Num(1)
	ownRow := int64(w.Self().Pos.Y.Floor())
	call.Set(0, row-ownRow)
	return nil
}

var extensions = world.Extensions{
	Controllers: map[string]func() world.Controller{"rise": newRise},
	Instructions: []duhasm.Instruction[*world.World]{{
		Name:     "HEIGHT",
		Operands: []duhasm.Operand{duhasm.Dest("d"), duhasm.Num("row")},
		Help:     "Measure how far this actor is above a row.",
		Effect:   duhasm.Reads, // it changes nothing, so a guard can use it too
		Run:      height,
	}},
}

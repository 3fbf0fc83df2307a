// Package extend hands the simulation the controllers and instructions that a program has
// written against package world.
package extend

import (
	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/world"
)

// Sim returns the extensions in the simulation's own types.
func Sim(e world.Extensions) sim.Extensions {
	out := sim.Extensions{Controllers: map[string]func() sim.Controller{}}
	for name, construct := range e.Controllers {
		out.Controllers[name] = func() sim.Controller { return controller{construct()} }
	}
	for _, in := range e.Instructions {
		out.Instructions = append(out.Instructions, duhasm.Instruction[*sim.World]{
			Name: in.Name, Operands: in.Operands, Help: in.Help, Effect: in.Effect,
			Run: func(w *sim.World, call *duhasm.Call) error { return in.Run((*world.World)(w), call) },
		})
	}
	return out
}

// controller is a program's controller as a sim.Controller.
type controller struct{ theirs world.Controller }

func (c controller) Params() []compiled.Param {
	var params []compiled.Param
	for _, p := range c.theirs.Params() {
		params = append(params, compiled.Param(p))
	}
	return params
}

func (c controller) Start(w *sim.World, a *sim.Actor) {
	c.theirs.Start((*world.World)(w), (*world.Actor)(&a.Core))
}

func (c controller) Step(w *sim.World, a *sim.Actor) {
	c.theirs.Step((*world.World)(w), (*world.Actor)(&a.Core))
}

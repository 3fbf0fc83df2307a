package world

import (
	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
)

// Extensions are what a program adds to the language of behaviours.
type Extensions struct {
	// Controllers holds a constructor for each name that "move" can take. One can replace a
	// built-in controller of the same name.
	Controllers map[string]func() Controller
	// Instructions can be used in every action. World.Self is the actor that runs one. One can
	// replace a built-in instruction that acts on the world, such as SPAWN, by taking its name.
	// One whose Effect is duhasm.Reads can be used in guards and drawings too, and must then change
	// nothing and take no random number.
	Instructions []duhasm.Instruction[*World]
}

// Controller moves the actors that are in a state. One serves them all, so it keeps nothing but
// its parameters.
type Controller interface {
	// Params lists the words that may follow the controller's name, and where each goes.
	Params() []Param
	// Start is called as an actor enters the state, after its entry action.
	Start(w *World, a *Actor)
	// Step moves the actor by one tick, usually by setting Vel and calling World.Slide.
	Step(w *World, a *Actor)
}

// Param is a word that can follow a controller's name. Set one of its pointers.
type Param struct {
	Name   string
	Number *grid.Fixed // takes a number from -10000 to 10000
	Ticks  *int        // takes a time, such as 400ms
	Flag   *bool       // takes nothing
}

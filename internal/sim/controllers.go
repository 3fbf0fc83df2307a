package sim

import (
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim/motion"
)

// This file joins the world to package motion, which holds the built-in controllers.

// Controller is a way of moving that a Go program adds. Unlike a motion.Controller, it can reach
// the whole world. One value serves every actor in its state, in every world, so it must keep
// nothing but its parameters.
type Controller interface {
	// Params lists the words that may follow the controller's name, and where each goes.
	Params() []compiled.Param
	// Start is called as an actor enters the state, after its entry action.
	Start(w *World, a *Actor)
	// Step moves the actor by one tick, usually by setting Vel and calling World.Slide.
	Step(w *World, a *Actor)
}

// stateController is what a compiled.Controller is when Extensions has made it. One of its fields is set.
type stateController struct {
	builtin motion.Controller
	added   Controller
}

// controller returns the controller of the actor's state, which must have one.
func (a *Actor) controller() *stateController { return a.state.Controller.(*stateController) }

// Params implements compiled.Controller.
func (c *stateController) Params() []compiled.Param {
	if c.builtin == nil {
		return c.added.Params()
	}
	var params []compiled.Param
	for _, param := range c.builtin.Params() {
		params = append(params, compiled.Param(param))
	}
	return params
}

func (c *stateController) start(w *World, a *Actor) {
	if c.builtin == nil {
		c.added.Start(w, a)
		w.doubtPositions()
		return
	}
	c.builtin.Start(&w.space, &a.Body)
	w.searches.moved(a)
}

func (c *stateController) step(w *World, a *Actor) {
	if c.builtin == nil {
		c.added.Step(w, a)
		w.doubtPositions()
		return
	}
	c.builtin.Step(&w.space, &a.Body)
	w.searches.moved(a)
}

// doubtPositions is for after a Go program's own code has run, since that can move any actor.
func (w *World) doubtPositions() {
	w.searches.forget()
	w.space.DoubtBodies()
}

// Body returns the box of an actor that tiles stop.
func (w *World) Body(a *Actor) Box { return a.Box() }

// Fall adds a tick of gravity to an actor's velocity.
func (w *World) Fall(a *Actor) { w.space.Fall(&a.Body) }

// Slide moves an actor for one tick at its velocity, as motion.Space.Slide does.
func (w *World) Slide(a *Actor) { w.space.Slide(&a.Body) }

package sim

import "github.com/halfcell/halfcell/grid"

// Controller is a way of moving, which a state names after "move". One value serves every
// actor in that state, in every world, so it must keep nothing of its own but its parameters.
type Controller interface {
	// Params lists the words that may follow the controller's name, and where each goes.
	Params() []Param
	// Start is called as an actor enters the state, after its entry action.
	Start(w *World, a *Actor)
	// Step moves the actor by one tick, usually by setting Vel and calling World.Slide.
	Step(w *World, a *Actor)
}

// builtinControllers returns a constructor for each controller, with the defaults for
// actors of kind k. docs/actors.md describes them.
func builtinControllers(speed grid.Fixed) map[string]func() Controller {
	legs := stride{speed: speed, control: grid.One * 65 / 100}
	return map[string]func() Controller{
		"walk":    func() Controller { return &walk{stride: legs} },
		"fall":    func() Controller { return &fall{stride: legs} },
		"jump":    func() Controller { return &jump{stride: legs, height: grid.Int(5), time: 22} },
		"animate": func() Controller { return &animated{} },
		"climb":   func() Controller { return &climb{speed: speed / 2} },
		"swim":    func() Controller { return &swim{speed: speed / 2, float: grid.Int(2)} },
		"fly":     func() Controller { return &fly{} },
		"path":    func() Controller { return &path{speed: speed} },
		"chase":   func() Controller { return &chase{speed: speed} },
		"swing":   func() Controller { return &swing{pump: grid.Int(40), speed: grid.Int(8)} },
		"carried": func() Controller { return &attached{point: "hand"} },
		"ride":    func() Controller { return &attached{point: "seat"} },
	}
}

// accelPerTick returns the change of speed in a tick: from accel if the author gave one,
// and otherwise enough to reach speed in the given number of ticks.
func accelPerTick(accel, speed grid.Fixed, ticks grid.Fixed) grid.Fixed {
	if accel != 0 {
		return accel.Abs() / grid.TickRate
	}
	return max(speed.Abs(), 8*grid.One) / ticks
}

package motion

import "github.com/halfcell/halfcell/grid"

// Controller is a way of moving. One value serves many bodies, in many worlds at once, so after
// its parameters have been set it must not change. What it has to remember goes in the Body.
type Controller interface {
	// Params lists the words that may follow the controller's name, and where each goes.
	Params() []Param
	// Start is called as a body begins to move in this way.
	Start(s *Space, b *Body)
	// Step moves the body by one tick, usually by setting Vel and calling Space.Slide.
	Step(s *Space, b *Body)
}

// Param is an optional word of a controller. Exactly one of its pointers is set.
type Param struct {
	Name   string
	Number *grid.Fixed // takes a number from -10000 to 10000
	Ticks  *int        // takes a time, such as 400ms
	Flag   *bool       // takes nothing
}

// Controllers returns the constructor of each controller, by the name that follows "move".
// A constructor sets the defaults for bodies whose Physique.Speed is the one given.
//
// Each controller has a file of its own and a row here. docs/actors.md describes them.
func Controllers() map[string]func(speed grid.Fixed) Controller {
	return map[string]func(speed grid.Fixed) Controller{
		"walk":    withInherit(newWalk),
		"fall":    withInherit(newFall),
		"jump":    withInherit(newJump),
		"animate": withInherit(newAnimate),
		"climb":   newClimb,
		"swim":    newSwim,
		"fly":     newFly,
		"path":    newPath,
		"chase":   newChase,
		"roam":    newRoam,
		"hunt":    newHunt,
		"swing":   newSwing,
		"carried": newCarried,
		"ride":    newRide,
	}
}

// runUpTicks is how long a body takes to reach full speed, unless it is given an acceleration.
const runUpTicks = 6

// accelPerTick returns the change of speed in a tick. It comes from accel if the author gave one,
// and is otherwise enough to reach speed in the given number of ticks.
func accelPerTick(accel, speed, ticks grid.Fixed) grid.Fixed {
	if accel != 0 {
		return accel.Abs() / grid.TickRate
	}
	const leastSpeed = 8 * grid.One // so that a body with no speed of its own can still stop
	return max(speed.Abs(), leastSpeed) / ticks
}

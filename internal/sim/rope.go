package sim

import "github.com/halfcell/halfcell/grid"

// tether returns where something at offset from a pivot is after a tick at vel, on a rope
// of the given length in columns.
func tether(offset, vel grid.Vec, length grid.Fixed) grid.Vec {
	next := offset.Add(perTick(vel))
	if distance(next) > length {
		return scaleTo(next, length)
	}
	return next
}

// dangle swings an actor's rope, when nothing hangs from it, until it comes to rest.
func (w *World) dangle(a *Actor) {
	const drag = 24 // a tick takes one part in this many of the speed
	k := w.kindOf(a)
	if a.holding != 0 || a.tip.X == 0 && a.tipVel.X == 0 {
		return
	}
	a.tipVel.Y += (k.Gravity / grid.TickRate).Mul(w.gravity)
	next := tether(a.tip, grid.Vec{X: a.tipVel.X - a.tipVel.X/drag, Y: a.tipVel.Y}, 2*k.Rope)
	a.tip, a.tipVel = next, perSecond(next.Sub(a.tip))
	if a.tip.X.Abs() < grid.One/8 && a.tipVel.X.Abs() < grid.One/2 {
		a.tip, a.tipVel = grid.Vec{Y: k.Rope}, grid.Vec{}
	}
}

// swing hangs from the actor that it has mounted. It keeps the speed that it arrives with,
// and leaves with the speed that it has. Left and right pump; up and down climb.
type swing struct{ pump, speed grid.Fixed }

const shortestRope = 6 * grid.One // columns

func (c *swing) Params() []Param {
	return []Param{{Name: "pump", Number: &c.pump}, {Name: "speed", Number: &c.speed}}
}

// grip returns where an actor's hands are, from the pivot.
func (w *World) grip(a, pivot *Actor) grid.Vec {
	return grid.Vec{X: a.Pos.X, Y: a.Pos.Y - w.kindOf(a).Size.Y}.Sub(pivot.Pos)
}

func (*swing) Start(w *World, a *Actor) {
	if pivot := w.Actor(a.holder); pivot != nil {
		a.ropeLength = distance(w.grip(a, pivot))
	}
}

func (c *swing) Step(w *World, a *Actor) {
	w.Fall(a)
	pivot := w.Actor(a.holder)
	if pivot == nil {
		w.Slide(a)
		return
	}
	full, grip := max(2*w.kindOf(pivot).Rope, shortestRope), w.grip(a, pivot)
	climbed := a.ropeLength + 2*(c.speed/grid.TickRate)*grid.Fixed(w.in.Vertical())
	// A grab from beyond the end of the rope is pulled in gently.
	a.ropeLength = approach(a.ropeLength, min(max(climbed, shortestRope), full), grid.One/2)
	a.face(int(w.steering.direction))
	if grip.Y > a.ropeLength/4 { // within 60 degrees of straight down
		a.Vel.X += c.pump / grid.TickRate * grid.Fixed(w.steering.direction)
	}
	// The pull of a shortening rope moves the actor without adding to its swing.
	swung := tether(grip, a.Vel, max(distance(grip), a.ropeLength))
	a.Vel, a.airTicks = perSecond(swung.Sub(grip)), 0
	if !w.shove(a, tether(swung, grid.Vec{}, a.ropeLength).Sub(grip)) {
		a.Vel = grid.Vec{}
		a.Raise(Wall)
	}
	pivot.tip, pivot.tipVel = scaleTo(w.grip(a, pivot), full), a.Vel
}

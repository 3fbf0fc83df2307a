package sim

import "github.com/halfcell/halfcell/grid"

// This file holds the controllers of actors that gravity leaves alone. Their speeds are in
// columns a second, and half that in rows, which looks the same in every direction.

// glide accelerates an actor towards a velocity and moves it.
func (w *World) glide(a *Actor, to grid.Vec, accel grid.Fixed) {
	a.Vel = grid.Vec{X: approach(a.Vel.X, to.X, accel), Y: approach(a.Vel.Y, to.Y, accel/2)}
	w.Slide(a)
}

// steered returns the velocity that the player asks for, in any of eight directions.
func (w *World) steered(a *Actor, speed grid.Fixed) grid.Vec {
	a.face(int(w.steering.direction))
	v := grid.Vec{X: speed.Mul(w.steering.share()), Y: speed / 2 * grid.Fixed(w.in.Vertical())}
	if distance(v) > speed.Abs() {
		return scaleTo(v, speed.Abs())
	}
	return v
}

// fly keeps its velocity. With a speed it sets off forwards, or goes as the player steers.
type fly struct {
	speed, accel grid.Fixed
	steer        bool
}

func (c *fly) Params() []Param {
	return []Param{{Name: "speed", Number: &c.speed}, {Name: "accel", Number: &c.accel}, {Name: "steer", Flag: &c.steer}}
}

func (c *fly) Start(_ *World, a *Actor) {
	if c.speed != 0 && !c.steer {
		a.Vel = a.forwards(c.speed, 0)
	}
}

func (c *fly) Step(w *World, a *Actor) {
	if !c.steer {
		w.Slide(a)
		return
	}
	speed := c.speed
	if speed == 0 {
		speed = w.kindOf(a).Speed
	}
	a.airTicks = 0
	w.glide(a, w.steered(a, speed), accelPerTick(c.accel, speed, runUpTicks))
}

// chase makes for the actor's $target, through the air or along the ground.
type chase struct {
	speed, accel grid.Fixed
	ground       bool
}

func (c *chase) Params() []Param {
	return []Param{{Name: "speed", Number: &c.speed}, {Name: "accel", Number: &c.accel}, {Name: "ground", Flag: &c.ground}}
}

func (*chase) Start(*World, *Actor) {}

func (c *chase) Step(w *World, a *Actor) {
	const turnTicks, near = 20, grid.One
	gap := w.Body(w.targetOf(a)).centre().Sub(w.Body(a).centre())
	if c.ground {
		gap.Y = 0
	}
	want, accel := scaleTo(gap, c.speed), accelPerTick(c.accel, c.speed, turnTicks)
	if distance(gap) < near {
		want = grid.Vec{}
		a.Raise(Arrived)
	}
	a.face(sign(want.X))
	if !c.ground {
		w.glide(a, want, accel)
		return
	}
	if a.Vel.X = approach(a.Vel.X, want.X, accel); w.atLedge(a) {
		a.Vel.X = 0
		a.Raise(Ledge)
	}
	w.Fall(a)
	w.Slide(a)
}

// path flies from the actor's home through the points that the level gives it, and back.
// An actor that has none goes to dx, dy from its home and back.
type path struct {
	speed  grid.Fixed
	offset grid.Vec
	pause  int  // ticks at each end
	loop   bool // go on from the last point to the first
}

func (c *path) Params() []Param {
	return []Param{
		{Name: "speed", Number: &c.speed}, {Name: "dx", Number: &c.offset.X}, {Name: "dy", Number: &c.offset.Y},
		{Name: "pause", Ticks: &c.pause}, {Name: "loop", Flag: &c.loop},
	}
}

func (*path) Start(*World, *Actor) {}

func (c *path) Step(w *World, a *Actor) {
	a.Vel = grid.Vec{}
	if a.waiting > 0 {
		a.waiting--
		return
	}
	points := []grid.Vec{a.home.Add(c.offset)}
	if a.placement >= 0 && len(w.stage().Placements[a.placement].Source.Path) > 0 {
		points = w.stage().Placements[a.placement].Source.Path
	}
	if a.waypoint == 0 && a.way > 0 && a.Pos == a.home {
		a.waypoint = 1
	}
	to := a.home
	if a.waypoint > 0 {
		to = points[a.waypoint-1]
	}
	step, reach := to.Sub(a.Pos), min(c.speed.Abs(), maxSpeed*grid.One)/grid.TickRate
	arrives := distance(step) <= reach
	if !arrives {
		step = scaleTo(step, reach)
	}
	a.Vel = perSecond(step)
	if !w.kindOf(a).Platform {
		a.face(sign(step.X))
	}
	// Only walls bar a path. If one does, the point is given up.
	if !w.pass(a, step) && !w.shove(a, step) {
		a.Raise(Wall)
		arrives = true
	}
	if arrives {
		c.next(a, int32(len(points)))
	}
}

func (c *path) next(a *Actor, last int32) {
	if a.waypoint == 0 || a.waypoint == last && !c.loop {
		a.waiting = int32(c.pause)
		a.Raise(Arrived)
	}
	if a.waypoint == 0 {
		a.way = 1
	} else if a.waypoint == last && !c.loop {
		a.way = -1
	}
	a.waypoint = (a.waypoint + a.way) % (last + 1)
}

package motion

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// path flies from the body's home through the points that the level gives it, and back. A body
// that has no points goes to an offset from its home, and back.
type path struct {
	speed  grid.Fixed // columns a second
	offset grid.Vec
	pause  int  // ticks at each end
	loop   bool // go on from the last point straight to the home
}

// Route is how far along its path a body is.
type Route struct {
	Waypoint  int32 // the point that it is making for: 0 is its home, and 1 is the first after that
	Direction int32 // 1 on the way out, and -1 on the way back
	Waiting   int32 // ticks left of a pause
}

func newPath(speed grid.Fixed) Controller { return &path{speed: speed} }

func (c *path) Params() []Param {
	return []Param{
		{Name: "speed", Number: &c.speed},
		{Name: "dx", Number: &c.offset.X},
		{Name: "dy", Number: &c.offset.Y},
		{Name: "pause", Ticks: &c.pause},
		{Name: "loop", Flag: &c.loop},
	}
}

func (*path) Start(*Space, *Body) {}

func (c *path) Step(s *Space, b *Body) {
	route := &b.Route
	b.Vel = grid.Vec{}
	if route.Waiting > 0 {
		route.Waiting--
		return
	}
	points := s.Host.Path(b)
	if len(points) == 0 {
		points = []grid.Vec{b.Home.Add(c.offset)}
	}
	settingOut := route.Waypoint == 0 && route.Direction > 0 && b.Pos == b.Home
	if settingOut {
		route.Waypoint = 1
	}
	goal := b.Home
	if route.Waypoint > 0 {
		goal = points[route.Waypoint-1]
	}
	done := c.flyTowards(s, b, goal)
	if done {
		c.chooseNextWaypoint(b, int32(len(points)))
	}
}

// flyTowards moves a body for a tick, and reports whether it is done with the goal: it has arrived
// there, or a wall bars the way. Floors that can be passed from below do not bar it.
func (c *path) flyTowards(s *Space, b *Body, goal grid.Vec) (done bool) {
	step := goal.Sub(b.Pos)
	reach := gridkit.LimitSpeed(c.speed.Abs()) / grid.TickRate
	arrives := Distance(step) <= reach
	if !arrives {
		step = ScaleTo(step, reach)
	}
	b.Vel = perSecond(step)
	if !b.Physique.Platform {
		b.Face(Sign(step.X))
	}
	free := s.pass(b, step)
	if !free {
		free = s.shove(b, step)
	}
	if !free {
		b.Raise(Wall)
	}
	return arrives || !free
}

// chooseNextWaypoint moves a body's route on from the waypoint that it is done with.
func (c *path) chooseNextWaypoint(b *Body, last int32) {
	route := &b.Route
	atHome := route.Waypoint == 0
	atFarEnd := route.Waypoint == last && !c.loop
	if atHome || atFarEnd {
		route.Waiting = int32(c.pause)
		b.Raise(Arrived)
	}
	if atHome {
		route.Direction = 1
	} else if atFarEnd {
		route.Direction = -1
	}
	route.Waypoint = (route.Waypoint + route.Direction) % (last + 1)
}

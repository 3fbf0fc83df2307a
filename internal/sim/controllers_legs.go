package sim

import (
	"math"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
)

// This file holds the controllers of actors that gravity pulls.

// stride is the sideways part of walking, falling and jumping.
type stride struct {
	speed, accel grid.Fixed
	control      grid.Fixed // acceleration in the air, against that on the ground
	ramp         int        // ticks in the air over which control grows from nothing
	steer        bool       // the player chooses the direction
}

const (
	runUpTicks = 6 // to full speed, unless accel says otherwise
	// coast is the share of air control that slows an actor which is faster than it can run,
	// so that the speed from a rope or a spring lasts.
	coast = grid.One / 8
)

func (s *stride) Params() []Param {
	return []Param{
		{Name: "speed", Number: &s.speed}, {Name: "accel", Number: &s.accel}, {Name: "control", Number: &s.control},
		{Name: "ramp", Ticks: &s.ramp}, {Name: "steer", Flag: &s.steer},
	}
}

func (*stride) Start(*World, *Actor) {}

// towards accelerates an actor towards a share of full speed, from -1 to 1.
func (s *stride) towards(w *World, a *Actor, share grid.Fixed) {
	accel := accelPerTick(s.accel, s.speed, runUpTicks)
	if a.grounded {
		accel = accel.Mul(w.pack.Rules.Materials.Items[a.floor.Material].Friction)
	} else {
		accel = accel.Mul(min(s.control.Abs(), 10*grid.One))
		if int(a.airTicks) < s.ramp {
			accel = accel.Mul(grid.Fixed(int64(grid.One) * int64(a.airTicks) / int64(s.ramp)))
		}
		if a.Vel.X.Abs() > s.speed.Abs() && sign(share)*sign(a.Vel.X) >= 0 {
			accel = accel.Mul(coast)
		}
	}
	a.Vel.X = approach(a.Vel.X, s.speed.Mul(share), accel)
}

// drift steers an actor if the player does. Otherwise it keeps its speed in the air, and
// friction stops it on the ground.
func (s *stride) drift(w *World, a *Actor) {
	if s.steer {
		a.face(int(w.steering.direction))
		s.towards(w, a, w.steering.share())
	} else if a.grounded {
		s.towards(w, a, 0)
	}
}

// walk goes the way that the actor faces, or the way that the player steers.
type walk struct {
	stride
	ledges bool // stop at the end of the floor
}

func (c *walk) Params() []Param {
	return append(c.stride.Params(), Param{Name: "ledges", Flag: &c.ledges})
}

func (c *walk) Step(w *World, a *Actor) {
	if c.steer {
		c.drift(w, a)
	} else {
		c.towards(w, a, grid.Int(int(a.Facing)))
	}
	if c.ledges && w.atLedge(a) {
		a.Vel.X = 0
		a.Raise(Ledge)
	}
	w.Fall(a)
	w.slide(a, c.steer)
}

// atLedge reports whether the actor's next step forwards would leave its front foot over a
// drop. A slope is not a drop.
func (w *World) atLedge(a *Actor) bool {
	if !a.grounded || sign(a.Vel.X) != int(a.Facing) {
		return false
	}
	k := w.kindOf(a)
	toe := a.Pos.X + a.forwards(k.Size.X/2, 0).X + a.Vel.X/grid.TickRate
	if p := w.Actor(a.carrier); p != nil {
		return toe < w.Body(p).Min.X || toe > w.Body(p).Max.X
	}
	// The heel carries the body down a slope, and the toe is above ground that is further down.
	heel, way, downhill := w.Body(a).Min.X.Floor(), int(a.Facing), level.Fall
	if way < 0 {
		heel, downhill = (w.Body(a).Max.X - 1).Floor(), level.Rise
	}
	lowest := a.Pos.Y.Floor()
	for x := heel; x*way < toe.Floor()*way; x += way {
		if w.tiles.At(x, lowest).Shape == downhill && w.tiles.At(x+way, lowest).Shape != downhill {
			lowest++
		}
	}
	for y := a.Pos.Y.Floor() - 1; y <= lowest; y++ {
		if t := w.tiles.At(toe.Floor(), y); stoppedBy(k, t) || t.Shape == level.OneWay || t.Shape == level.Ladder {
			return false
		}
	}
	return true
}

// fall has no will of its own, unless the player steers it.
type fall struct {
	stride
	bounce grid.Fixed // the share of its speed that it keeps off a wall or floor
}

func (c *fall) Params() []Param {
	return append(c.stride.Params(), Param{Name: "bounce", Number: &c.bounce})
}

func (c *fall) Step(w *World, a *Actor) {
	const leastBounce = 6 * grid.One // rows a second
	c.drift(w, a)
	w.Fall(a)
	before, keep := a.Vel, min(c.bounce.Abs(), 2*grid.One)
	w.slide(a, c.steer)
	if a.Vel.X == 0 {
		a.Vel.X = -before.X.Mul(keep)
	}
	if up := before.Y.Mul(keep); a.grounded && up > leastBounce || up < 0 && a.raised.Has(Ceiling) {
		a.Vel.Y = -up
	}
}

// jump rises to a height in a time, whatever the gravity, and then falls. For a little over
// half the time it keeps its launch speed, and then it brakes. If the player steers it,
// letting go of jump starts the braking at once.
type jump struct {
	stride
	height grid.Fixed // rows
	time   int        // ticks to the apex, at normal gravity
}

// jumpState is the rise of one jump.
type jumpState struct {
	launch, brake grid.Fixed // rows a second, and what a tick takes from that
	sustain       int32      // ticks left at launch speed
}

const (
	sustainShare = 55                // percent of the time
	apexSpeed    = grid.One * 3 / 10 // of the launch speed; slower than this, a held jump feels half the pull
	maxJumpTicks = 10 * grid.TickRate
)

func (c *jump) Params() []Param {
	return append(c.stride.Params(), Param{Name: "height", Number: &c.height}, Param{Name: "time", Ticks: &c.time})
}

func (c *jump) Start(w *World, a *Actor) {
	// Under weaker gravity the same height takes longer, as it would for a thrown ball.
	slowing := grid.Fixed(math.Sqrt(float64(int64(max(w.gravity, grid.One/100)) << 16)))
	ticks := min(max(grid.Int(min(c.time, maxJumpTicks)).Div(slowing).Round(), 2), maxJumpTicks)
	sustain := ticks * sustainShare / 100

	// The height is in proportion to the launch speed, so try a jump at a round speed.
	const trialSpeed = 60 * grid.One
	j := jumpState{launch: trialSpeed, brake: (trialSpeed + trialSpeed.Mul(apexSpeed)) / grid.Fixed(ticks-sustain+1), sustain: int32(sustain)}
	trial, rows := j, grid.Fixed(0)
	for vy := -j.launch; vy < 0; rows -= vy / grid.TickRate {
		vy = trial.rise(vy, true)
	}
	// A hair over, so that a jump of five rows gets on to a ledge five rows up.
	scale := (min(c.height.Abs(), 200*grid.One) + grid.One/64).Div(rows)
	scale = min(scale, maxSpeed*grid.One/60)
	j.launch, j.brake = j.launch.Mul(scale), max(j.brake.Mul(scale), 2)
	a.jump, a.Vel.Y = j, -j.launch
	a.leaveGround()
}

// rise returns the next speed of a rising jump, which is 0 at the apex.
func (j *jumpState) rise(vy grid.Fixed, held bool) grid.Fixed {
	if held && j.sustain > 0 {
		j.sustain--
		return vy
	}
	j.sustain = 0
	if held && j.nearApex(vy) {
		return min(vy+j.brake/2, 0)
	}
	return min(vy+j.brake, 0)
}

func (j *jumpState) nearApex(vy grid.Fixed) bool { return vy.Abs() < j.launch.Mul(apexSpeed) }

func (c *jump) Step(w *World, a *Actor) {
	c.drift(w, a)
	rising, held := a.Vel.Y < 0, !c.steer || w.steering.holdsJump
	switch {
	case rising && a.jump.brake > 0:
		a.Vel.Y = a.jump.rise(a.Vel.Y, held)
	case held && a.jump.nearApex(a.Vel.Y):
		w.fall(a, grid.One/2)
	default:
		w.Fall(a)
	}
	w.slide(a, c.steer)
	if rising && a.Vel.Y >= 0 {
		a.Raise(Apex)
	}
}

// animated moves as each frame of the animation says, so that feet do not slide.
type animated struct{ ledges bool }

func (c *animated) Params() []Param { return []Param{{Name: "ledges", Flag: &c.ledges}} }

// Start chooses the animation now, so that the first step is not taken by the last state's.
func (*animated) Start(w *World, a *Actor) {
	was := a.anim
	if w.chooseAnim(a); a.anim != was {
		a.animTicks = -1
	}
}

func (c *animated) Step(w *World, a *Actor) {
	var move grid.Vec
	// The frame is the one that will show at the end of this tick.
	if k := w.kindOf(a); k.Sprite != nil {
		anim, ticks := animOf(k, a, a.anim), int(a.animTicks)+1
		// A state that an event led to has shown its first frame before its first step.
		if ticks == 0 || ticks == 1 && a.stateTicks == 0 {
			move = anim.Frames[0].Move
		}
		if anim.Index(ticks) != anim.Index(ticks-1) || !anim.Once && plays(anim, ticks) > plays(anim, ticks-1) {
			move = move.Add(anim.Frame(ticks).Move)
		}
	}
	a.Vel.X = perSecond(a.forwards(move.X, 0)).X
	if c.ledges && w.atLedge(a) {
		a.Vel.X = 0
		a.Raise(Ledge)
	}
	if move.Y != 0 {
		w.shove(a, grid.Vec{Y: move.Y})
	}
	w.Fall(a)
	w.Slide(a)
}

// climb goes up and down a ladder as the player steers.
type climb struct{ speed grid.Fixed }

func (c *climb) Params() []Param { return []Param{{Name: "speed", Number: &c.speed}} }

func (*climb) Start(w *World, a *Actor) {
	if !w.ladderAt(a.Pos.X, a.Pos.Y-1) {
		w.sink(a) // from the top of the ladder
	}
	a.leaveGround()
}

func (c *climb) Step(w *World, a *Actor) {
	row := a.Pos.Y - 1
	if !w.ladderAt(a.Pos.X, row) {
		a.Vel = grid.Vec{}
		a.Raise(Ledge)
		return
	}
	a.airTicks = 0
	a.face(int(w.steering.direction))
	a.Vel = grid.Vec{X: c.speed.Mul(w.steering.share()) / 2, Y: c.speed * grid.Fixed(w.in.Vertical())}
	if a.Vel.X == 0 && a.Vel.Y != 0 {
		a.Vel.X = clamp(perSecond(grid.Vec{X: w.ladderMiddle(a.Pos.X, row) - a.Pos.X}).X, c.speed.Abs())
	}
	w.Slide(a)
	if top := grid.Int(row.Floor()); a.Pos.Y <= top && !w.ladderAt(a.Pos.X, top-1) {
		w.moveDown(a, top-a.Pos.Y) // step off at the top
		a.Vel = grid.Vec{}
	}
}

// ladderMiddle returns the middle of the ladder at a position, if the ladder is narrow.
func (w *World) ladderMiddle(x, y grid.Fixed) grid.Fixed {
	const widest = 4 * grid.One
	left := grid.Int(x.Floor())
	right := left + grid.One
	for right-left <= widest && w.ladderAt(left-1, y) {
		left -= grid.One
	}
	for right-left <= widest && w.ladderAt(right, y) {
		right += grid.One
	}
	if right-left > widest {
		return x
	}
	return left + (right-left)/2
}

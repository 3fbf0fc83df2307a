package motion

import (
	"math"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// jump rises to a height in a time, whatever the gravity, and then falls. For a little over half
// of the time it keeps its launch speed, and then it brakes. If the player steers it, letting go
// of the jump button starts the braking at once.
type jump struct {
	stride
	height grid.Fixed // rows
	time   int        // ticks to the apex, at normal gravity
}

// Jump is the rise of one jump. The zero Jump is none.
type Jump struct {
	Launch  grid.Fixed // rows a second
	Brake   grid.Fixed // what a tick of braking takes from the speed
	Sustain int32      // ticks left at the launch speed
}

const (
	defaultJumpHeight = 5 * grid.One
	maxJumpHeight     = 200 * grid.One
	defaultJumpTicks  = 22
	minJumpTicks      = 2
	maxJumpTicks      = 10 * grid.TickRate

	// sustainPercent is the part of the time for which a held jump keeps its launch speed.
	sustainPercent = 55
	// apexShare is the share of its launch speed under which a held jump feels only half the pull.
	apexShare = grid.One * 3 / 10
)

func newJump(speed grid.Fixed) Controller {
	return &jump{stride: newStride(speed), height: defaultJumpHeight, time: defaultJumpTicks}
}

func (c *jump) Params() []Param {
	return append(c.stride.Params(), Param{Name: "height", Number: &c.height}, Param{Name: "time", Ticks: &c.time})
}

func (c *jump) Start(s *Space, b *Body) {
	b.Jump = planJump(min(c.height.Abs(), maxJumpHeight), c.ticksToApex(s.Gravity))
	b.Vel.Y = -b.Jump.Launch
	b.leaveGround()
}

// ticksToApex returns the time of the rise. Under weaker gravity the same height takes longer, as
// it would for a thrown ball.
func (c *jump) ticksToApex(gravity grid.Fixed) int {
	const leastGravity = grid.One / 100
	gravity = max(gravity, leastGravity)
	rootOfGravity := grid.Fixed(math.Sqrt(float64(int64(gravity) << fractionBits)))
	ticks := grid.Int(min(c.time, maxJumpTicks)).Div(rootOfGravity).Round()
	return min(max(ticks, minJumpTicks), maxJumpTicks)
}

// planJump returns the jump that rises by height in the given ticks, if it is held. The height is
// in proportion to the launch speed, so it tries a jump at a round speed and scales that.
func planJump(height grid.Fixed, ticks int) Jump {
	const (
		trialRowsASecond = 60
		trialSpeed       = trialRowsASecond * grid.One
		// extraHeight lets a jump of five rows get on to a ledge that is five rows up.
		extraHeight = grid.One / 64
		// leastBrake is the smallest brake that still slows a jump once it has been halved.
		leastBrake = 2
	)
	sustain := ticks * sustainPercent / 100
	// The last part of the speed is lost at half the rate, and so counts twice.
	speedToLose := trialSpeed + trialSpeed.Mul(apexShare)
	trial := Jump{Launch: trialSpeed, Brake: speedToLose / grid.Fixed(ticks-sustain+1), Sustain: int32(sustain)}

	scale := (height + extraHeight).Div(trial.fullHeight())
	scale = min(scale, gridkit.MaxSpeed*grid.One/trialRowsASecond)
	return Jump{Launch: trial.Launch.Mul(scale), Brake: max(trial.Brake.Mul(scale), leastBrake), Sustain: trial.Sustain}
}

// fullHeight returns the rows by which a jump rises if it is held throughout.
func (j *Jump) fullHeight() grid.Fixed {
	rehearsal := *j
	var rows grid.Fixed
	for speed := -j.Launch; speed < 0; {
		speed = rehearsal.rise(speed, true)
		rows -= speed / grid.TickRate
	}
	return rows
}

// rise returns the downward speed of a rising jump after one more tick. It is 0 at the apex.
func (j *Jump) rise(speed grid.Fixed, held bool) grid.Fixed {
	if held && j.Sustain > 0 {
		j.Sustain--
		return speed
	}
	j.Sustain = 0
	if held && j.nearApex(speed) {
		return min(speed+j.Brake/2, 0)
	}
	return min(speed+j.Brake, 0)
}

func (j *Jump) nearApex(speed grid.Fixed) bool { return speed.Abs() < j.Launch.Mul(apexShare) }

func (c *jump) Step(s *Space, b *Body) {
	c.steerOrCoast(s, b)
	rising := b.Vel.Y < 0
	held := !c.steer || s.Steering.holdsJump
	switch {
	case rising && b.Jump.Brake > 0:
		b.Vel.Y = b.Jump.rise(b.Vel.Y, held)
	case held && b.Jump.nearApex(b.Vel.Y):
		s.fall(b, grid.One/2)
	default:
		s.Fall(b)
	}
	s.slide(b, c.steer)
	if rising && b.Vel.Y >= 0 {
		b.Raise(Apex)
	}
}

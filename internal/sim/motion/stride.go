package motion

import "github.com/halfcell/halfcell/grid"

// stride is the sideways movement that the controllers walk, fall and jump share.
type stride struct {
	speed   grid.Fixed // columns a second
	accel   grid.Fixed // columns a second squared, or 0 for the default
	control grid.Fixed // acceleration in the air, as a share of that on the ground
	ramp    int        // ticks in the air over which control grows from nothing
	steer   bool       // the player chooses the direction
}

const (
	defaultControl = grid.One * 65 / 100
	maxControl     = 10 * grid.One
	// coastShare is the share of its control that slows a body in the air which is going faster
	// than it can run. It is small, so that the speed from a rope or a spring lasts.
	coastShare = grid.One / 8
)

func newStride(speed grid.Fixed) stride { return stride{speed: speed, control: defaultControl} }

func (c *stride) Params() []Param {
	return []Param{
		{Name: "speed", Number: &c.speed},
		{Name: "accel", Number: &c.accel},
		{Name: "control", Number: &c.control},
		{Name: "ramp", Ticks: &c.ramp},
		{Name: "steer", Flag: &c.steer},
	}
}

// accelerate takes a body's sideways speed a tick nearer to a share of full speed, from -1 to 1.
func (c *stride) accelerate(s *Space, b *Body, share grid.Fixed) {
	accel := accelPerTick(c.accel, c.speed, runUpTicks)
	wanted := c.speed.Mul(share)
	if b.grounded {
		accel = accel.Mul(s.Materials[b.Floor.Material].Friction)
	} else {
		accel = c.inAir(b, accel, share)
	}
	sliding := s.slip(b, wanted, accel)
	if !sliding {
		b.Vel.X = Approach(b.Vel.X, wanted, accel)
	}
}

// inAir returns what is left of an acceleration for a body that is off the ground.
func (c *stride) inAir(b *Body, accel, share grid.Fixed) grid.Fixed {
	accel = accel.Mul(min(c.control.Abs(), maxControl))
	if int(b.AirTicks) < c.ramp {
		grown := grid.Fixed(int64(grid.One) * int64(b.AirTicks) / int64(c.ramp))
		accel = accel.Mul(grown)
	}
	braking := Sign(share)*Sign(b.Vel.X) < 0
	if b.Vel.X.Abs() > c.speed.Abs() && !braking {
		accel = accel.Mul(coastShare)
	}
	return accel
}

// steerOrCoast follows the player if the stride is steered. Otherwise the body keeps its speed in
// the air, and friction stops it on the ground.
func (c *stride) steerOrCoast(s *Space, b *Body) {
	if c.steer {
		b.Face(s.Steering.Direction())
		c.accelerate(s, b, s.Steering.Share())
	} else if b.grounded {
		c.accelerate(s, b, 0)
	}
}

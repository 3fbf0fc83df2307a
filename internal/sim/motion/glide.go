package motion

import "github.com/halfcell/halfcell/grid"

// This file is what the controllers fly, chase and swim share. Gravity leaves their bodies alone.
// Their speeds are in columns a second, and half of that in rows, which looks the same in every
// direction.

// glide takes a body's velocity a tick nearer to the wanted one, and moves the body.
func (s *Space) glide(b *Body, wanted grid.Vec, accel grid.Fixed) {
	b.steerTowards(wanted, accel)
	s.Slide(b)
}

// steerTowards takes a body's velocity a tick nearer to the wanted one.
func (b *Body) steerTowards(wanted grid.Vec, accel grid.Fixed) {
	b.Vel.X = Approach(b.Vel.X, wanted.X, accel)
	b.Vel.Y = Approach(b.Vel.Y, wanted.Y, accel/2)
}

// steeredVelocity returns the velocity that the player asks for, in any of eight directions.
func (s *Space) steeredVelocity(speed grid.Fixed) grid.Vec {
	vel := grid.Vec{X: speed.Mul(s.Steering.Share()), Y: speed / 2 * grid.Fixed(s.Buttons.Vertical())}
	if Distance(vel) > speed.Abs() {
		return ScaleTo(vel, speed.Abs())
	}
	return vel
}

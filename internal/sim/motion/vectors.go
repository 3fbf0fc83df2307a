package motion

import (
	"math"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/angles"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// Distance returns the length of v in columns, where a row counts as two.
func Distance(v grid.Vec) grid.Fixed {
	// A quarter of each length is taken, so that the sum of the squares cannot overflow.
	x := int64(v.X) >> 2
	y := int64(v.Y) >> 1
	// A square root is rounded exactly, so it is the same on every machine.
	quarter := int64(math.Sqrt(float64(x*x + y*y)))
	return grid.Fixed(min(quarter<<2, math.MaxInt32))
}

// ScaleTo returns a vector in the direction of v whose Distance is length.
func ScaleTo(v grid.Vec, length grid.Fixed) grid.Vec {
	d := int64(Distance(v))
	if d == 0 {
		return grid.Vec{}
	}
	return grid.Vec{X: grid.Fixed(int64(v.X) * int64(length) / d), Y: grid.Fixed(int64(v.Y) * int64(length) / d)}
}

// Bearing returns the direction of v as it looks on the screen, in degrees clockwise from the right.
func Bearing(v grid.Vec) int64 { return angles.Arctangent(2*int64(v.Y), int64(v.X)) }

// AtBearing returns the vector that has a Bearing and a Distance.
func AtBearing(degrees int64, length grid.Fixed) grid.Vec {
	x := angles.Cosine(degrees) * int64(length) / angles.Unit
	y := angles.Sine(degrees) * int64(length) / angles.Unit
	return grid.Vec{X: grid.Fixed(x), Y: grid.Fixed(y / 2)}
}

// perSecond turns cells a tick into cells a second, up to gridkit.MaxSpeed.
func perSecond(v grid.Vec) grid.Vec {
	const most = gridkit.MaxSpeed * grid.One / grid.TickRate
	return grid.Vec{X: clamp(v.X, most) * grid.TickRate, Y: clamp(v.Y, most) * grid.TickRate}
}

// clamp returns the number nearest to f from -limit to limit.
func clamp(f, limit grid.Fixed) grid.Fixed { return min(max(f, -limit), limit) }

// Approach returns from, moved towards to by at most step.
func Approach(from, to, step grid.Fixed) grid.Fixed { return from + clamp(to-from, step) }

// Sign returns -1, 0 or 1.
func Sign(f grid.Fixed) int { return int(min(max(f, -1), 1)) }

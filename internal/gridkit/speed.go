package gridkit

import "github.com/halfcell/halfcell/grid"

// MaxSpeed is the greatest speed along either axis, in cells a second.
const MaxSpeed = 600

// LimitSpeed returns the speed nearest to the given one that is within MaxSpeed either way.
func LimitSpeed(speed grid.Fixed) grid.Fixed {
	const most = MaxSpeed * grid.One
	return min(max(speed, -most), most)
}

// PerTick turns cells a second into cells a tick.
func PerTick(v grid.Vec) grid.Vec { return grid.Vec{X: v.X / grid.TickRate, Y: v.Y / grid.TickRate} }

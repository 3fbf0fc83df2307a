package lightmap

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/lighting"
)

// flickerTicks is the time from one random brightness to the next.
const flickerTicks = 6

// brightness returns Power times flicker on the given tick. Flicker is a function of the
// tick and the seed, so drawing a frame twice, or skipping one, changes nothing.
func brightness(l *lighting.Light, tick int) float32 {
	power := l.Power
	if power == 0 {
		power = grid.One
	}
	if l.Flicker > 0 {
		phase := uint32(tick) + l.Seed%flickerTicks
		from := dip(l.Seed, phase/flickerTicks)
		to := dip(l.Seed, phase/flickerTicks+1)
		loss := from + (to-from)*grid.Fixed(phase%flickerTicks)/flickerTicks
		power -= power.Mul(min(l.Flicker, grid.One).Mul(loss))
	}
	return toFloat(power)
}

// dip returns a random number from 0 to 1 that is mostly small, as a flame's losses are.
func dip(seed, step uint32) grid.Fixed {
	// The constants are arbitrary odd numbers, which mix the bits of the seed and the step.
	h := (seed+1)*0x9e3779b1 ^ step*0x85ebca6b
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	f := grid.Fixed(h >> 16)
	return f.Mul(f)
}

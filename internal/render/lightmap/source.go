package lightmap

import (
	"math"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/lighting"
)

// This file is how one light varies with time and direction.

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
		from, to := dip(l.Seed, phase/flickerTicks), dip(l.Seed, phase/flickerTicks+1)
		loss := from + (to-from)*grid.Fixed(phase%flickerTicks)/flickerTicks
		power -= power.Mul(min(l.Flicker, grid.One).Mul(loss))
	}
	return float32(power.Float())
}

// dip returns a random number from 0 to 1 that is mostly small, as a flame's losses are.
func dip(seed, step uint32) grid.Fixed {
	h := (seed+1)*0x9e3779b1 ^ step*0x85ebca6b
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	f := grid.Fixed(h >> 16)
	return f.Mul(f)
}

// cone is the angular part of a light. It is full inside two thirds of the spread and fades,
// linearly in the cosine, to nothing at the edge.
type cone struct {
	x, y  float32 // the unit direction
	edge  float32 // the cosine at the edge
	scale float32 // 1 / (the cosine where fading starts - edge)
}

func newCone(direction, spread int) cone {
	const degree = math.Pi / 180
	sin, cos := math.Sincos(float64(direction) * degree)
	edge := math.Cos(float64(spread) / 2 * degree)
	full := math.Cos(float64(spread) / 3 * degree)
	return cone{x: float32(cos), y: float32(sin), edge: float32(edge), scale: float32(1 / (full - edge))}
}

// reach returns cells that include all whose centres the cone can touch.
func (c cone) reach(from grid.Vec, radius float64) grid.Rect {
	sin := math.Sqrt(1 - float64(c.edge*c.edge))
	// extent is how far the cone goes on an axis, from its direction along and across that.
	extent := func(along, across float32) grid.Fixed {
		if along >= c.edge {
			return grid.Float(radius)
		}
		return grid.Float(radius * (float64(along*c.edge) + math.Abs(float64(across))*sin))
	}
	return grid.Rect{
		Min: grid.Pt((from.X - max(extent(-c.x, c.y), 0)).Floor(), (from.Y - max(extent(-c.y, c.x), 0)/2).Floor()),
		Max: grid.Pt((from.X + max(extent(c.x, c.y), 0)).Ceil(), (from.Y + max(extent(c.y, c.x), 0)/2).Ceil()),
	}
}

// share returns the part of the light that goes towards (dx, dy).
// Here and in splat, each product is converted so that no compiler fuses it with a sum,
// which would round differently on some machines.
func (c cone) share(dx, dy, squared float32) float32 {
	if squared == 0 {
		return 1
	}
	cos := (float32(dx*c.x) + float32(dy*c.y)) / float32(math.Sqrt(float64(squared)))
	return clamp01(float32((cos - c.edge) * c.scale))
}

func clamp01(v float32) float32 {
	if v < 0 {
		return 0
	}
	if v > 1 {
		return 1
	}
	return v
}

// Package lighting adds any number of coloured lights to an ambient light, in a map that
// covers the screen.
//
// Distances are in columns, and a row counts as two. At distance d a light of radius r adds
//
//	Color * Power * flicker * (1 - d*d/(r*r))^2 * cone * shadow
//
// to each channel, and a lit colour is its own times the light, clamped to 24 bits.
package lighting

import (
	"math"

	"github.com/halfcell/halfcell/grid"
)

// MaxRadius is the furthest that a light reaches, in columns.
const MaxRadius = 256

// Light is a source of light.
type Light struct {
	Pos    grid.Vec   // in level cells; the centre of cell (3, 4) is (3.5, 4.5)
	Radius grid.Fixed // in columns
	Color  grid.Color
	Power  grid.Fixed // brightness at the centre; 0 means 1

	// A Spread from 1 to 359 narrows the light to a cone that many degrees wide, about a
	// Direction in degrees clockwise from the right: 90 points down.
	Direction, Spread int

	Flicker grid.Fixed // the share of its brightness that the light can lose, from 0 to 1
	Seed    uint32     // lights with different seeds flicker out of step
	Shadows bool       // walls stop the light
}

// Mirror returns the light reflected about the vertical line at x.
func (l Light) Mirror(x grid.Fixed) Light {
	l.Pos.X = 2*x - l.Pos.X
	l.Direction = 180 - l.Direction
	return l
}

// Reach returns the cells whose centres the light can touch.
func (l Light) Reach() grid.Rect {
	r := min(l.Radius, grid.Int(MaxRadius))
	return grid.Rect{
		Min: grid.Pt((l.Pos.X - r).Round(), (l.Pos.Y - r/2).Round()),
		Max: grid.Pt((l.Pos.X + r).Round(), (l.Pos.Y + r/2).Round()),
	}
}

// flickerTicks is the time from one random brightness to the next.
const flickerTicks = 6

// brightness returns Power times flicker on the given tick. Flicker is a function of the
// tick and the seed, so drawing a frame twice, or skipping one, changes nothing.
func (l *Light) brightness(tick int) float32 {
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

package lightmap

import (
	"math"

	"github.com/halfcell/halfcell/grid"
)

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
	left := from.X - max(extent(-c.x, c.y), 0)
	right := from.X + max(extent(c.x, c.y), 0)
	top := from.Y - max(extent(-c.y, c.x), 0)/2 // a row is two columns tall
	bottom := from.Y + max(extent(c.y, c.x), 0)/2
	return grid.Rect{Min: grid.Pt(left.Floor(), top.Floor()), Max: grid.Pt(right.Ceil(), bottom.Ceil())}
}

// share returns the part of the light that goes towards (dx, dy), whose length squared is given.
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

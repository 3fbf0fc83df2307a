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

	// A cosine whose signedSquare is under dark has none of the light, and one over bright has all.
	// Both err on the safe side. They spare most cells a root and a division.
	dark, bright float32
}

func newCone(direction, spread int) cone {
	const degree = math.Pi / 180
	sin, cos := math.Sincos(float64(direction) * degree)
	edge := math.Cos(float64(spread) / 2 * degree)
	full := math.Cos(float64(spread) / 3 * degree)
	const margin = 1e-4 // far more than any error of rounding
	return cone{
		x: float32(cos), y: float32(sin), edge: float32(edge), scale: float32(1 / (full - edge)),
		dark: signedSquare(float32(edge - margin)), bright: signedSquare(float32(full + margin)),
	}
}

// signedSquare returns the square of v with the sign of v, which keeps numbers in their order.
func signedSquare(v float32) float32 {
	if v < 0 {
		return -v * v
	}
	return v * v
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

// share returns the part of the light that goes to a cell, from how far the cell is along the cone's
// direction, and the square of its distance.
func (c *cone) share(along, squared float32) float32 {
	if squared == 0 {
		return 1
	}
	cos := along / float32(math.Sqrt(float64(squared)))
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

package mesh

import "math"

type vec3 [3]float64

func (v vec3) add(w vec3) vec3      { return vec3{v[0] + w[0], v[1] + w[1], v[2] + w[2]} }
func (v vec3) sub(w vec3) vec3      { return vec3{v[0] - w[0], v[1] - w[1], v[2] - w[2]} }
func (v vec3) scale(k float64) vec3 { return vec3{v[0] * k, v[1] * k, v[2] * k} }
func (v vec3) dot(w vec3) float64   { return v[0]*w[0] + v[1]*w[1] + v[2]*w[2] }
func (v vec3) length() float64      { return math.Sqrt(v.dot(v)) }

func (v vec3) cross(w vec3) vec3 {
	return vec3{v[1]*w[2] - v[2]*w[1], v[2]*w[0] - v[0]*w[2], v[0]*w[1] - v[1]*w[0]}
}

// rotation is a matrix, by rows.
type rotation [3]vec3

func (r *rotation) apply(v vec3) vec3 { return vec3{r[0].dot(v), r[1].dot(v), r[2].dot(v)} }

// rotationOf returns the rotation that yaws, then pitches, then rolls, by degrees.
func rotationOf(yaw, pitch, roll float64) rotation {
	const degree = math.Pi / 180
	sy, cy := math.Sincos(yaw * degree)
	sp, cp := math.Sincos(pitch * degree)
	sr, cr := math.Sincos(roll * degree)
	x, y, z := vec3{cy, 0, sy}, vec3{0, 1, 0}, vec3{-sy, 0, cy}
	y, z = y.scale(cp).sub(z.scale(sp)), y.scale(sp).add(z.scale(cp))
	return rotation{x.scale(cr).add(y.scale(sr)), y.scale(cr).sub(x.scale(sr)), z}
}

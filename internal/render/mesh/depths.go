package mesh

import (
	"math"
	"slices"
)

// Faces are sampled this many times across and down a cell, which makes the samples square.
const samplesX, samplesY = 2, 4

// tiny is a length or an area that is taken to be rounding error.
const tiny = 1e-9

// farDepths returns n depths that are all infinitely far, in the memory of depths if they fit there.
func farDepths(depths []float64, n int) []float64 {
	depths = slices.Grow(depths[:0], n)[:n]
	copy(depths, []float64{math.Inf(-1)})
	for done := 1; done < n; done *= 2 {
		copy(depths[done:], depths[:done])
	}
	return depths
}

// sampleIndex returns where in depths one of the samples is.
func (p *Painter) sampleIndex(x, y int) int {
	return (y-p.samples.Min.Y)*p.samples.Dx() + x - p.samples.Min.X
}

// fillTriangle records a triangle's depth at each sample where it is the nearest so far.
func (p *Painter) fillTriangle(a, b, c point) {
	normal := cross(b.minus(a), c.minus(a))
	if math.Abs(normal.depth) < tiny {
		return // it is seen edge on
	}
	// Sort the corners from top to bottom. Each row of samples then runs from the long side, a to c,
	// to the upper side, a to b, or the lower side, b to c.
	if a.y > b.y {
		a, b = b, a
	}
	if b.y > c.y {
		b, c = c, b
	}
	if a.y > b.y {
		a, b = b, a
	}
	longLean := leanOf(a, c)
	upperLean := leanOf(a, b)
	lowerLean := leanOf(b, c)
	depthPerColumn := -normal.x / normal.depth
	depthPerRow := -normal.y / normal.depth
	top, bottom := samplesIn(a.y, c.y, samplesY, p.samples.Min.Y, p.samples.Max.Y)
	for row := top; row < bottom; row++ {
		y := (float64(row) + 0.5) / samplesY
		from := a.x + (y-a.y)*longLean
		to := b.x + (y-b.y)*lowerLean
		if y < b.y {
			to = b.x + (y-b.y)*upperLean
		}
		if from > to {
			from, to = to, from
		}
		left, right := samplesIn(from, to, samplesX, p.samples.Min.X, p.samples.Max.X)
		if left >= right {
			continue
		}
		x := (float64(left) + 0.5) / samplesX
		depth := a.depth + depthPerRow*(y-a.y) + depthPerColumn*(x-a.x)
		depths := p.depths[p.sampleIndex(left, row):][:right-left]
		for i := range depths {
			if depth > depths[i] {
				depths[i] = depth
			}
			depth += depthPerColumn / samplesX
		}
	}
}

func cross(a, b point) point {
	return point{a.y*b.depth - a.depth*b.y, a.depth*b.x - a.x*b.depth, a.x*b.y - a.y*b.x}
}

// leanOf returns how many columns a side moves for each row down, or 0 if it is level.
func leanOf(top, bottom point) float64 {
	if bottom.y-top.y < tiny {
		return 0
	}
	return (bottom.x - top.x) / (bottom.y - top.y)
}

// samplesIn returns the samples, from first up to end, that lie between two positions in cells.
// They are kept from least up to limit. The ends are included, so that no sample falls between two faces.
func samplesIn(from, to, perCell float64, least, limit int) (first, end int) {
	first = int(math.Ceil(from*perCell - 0.5 - tiny))
	end = int(math.Floor(to*perCell-0.5+tiny)) + 1
	return max(first, least), min(end, limit)
}

// hidden reports whether a face is in front of a point. It takes the furthest of the four
// samples around the point, so that an edge is never hidden by its own faces.
func (p *Painter) hidden(at point) bool {
	const margin = 0.75 // how many columns nearer the face must be
	x := int(math.Floor(at.x*samplesX - 0.5))
	y := int(math.Floor(at.y*samplesY - 0.5))
	if x < p.samples.Min.X || y < p.samples.Min.Y || x+1 >= p.samples.Max.X || y+1 >= p.samples.Max.Y {
		return false // there are no faces outside the grid
	}
	upper, lower := p.depths[p.sampleIndex(x, y):], p.depths[p.sampleIndex(x, y+1):]
	z := at.depth + margin
	return upper[0] > z && upper[1] > z && lower[0] > z && lower[1] > z
}

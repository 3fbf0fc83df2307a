package mesh

import (
	"math"
	"slices"

	"github.com/halfcell/halfcell/grid"
)

// Painter draws meshes. The zero Painter is ready, and reuses its memory.
type Painter struct {
	points []vec3    // turned and projected: x and y in cells, and z in columns towards the viewer
	facing []bool    // for each face, whether its outside shows
	depths []float64 // of the nearest face, at samplesX by samplesY places in each cell
	claims []float64 // for each cell, the depth of the edge that has it
	size   grid.Point
}

// Faces are sampled this many times across and down a cell, which makes the samples square.
const samplesX, samplesY = 2, 4

// Draw fills dst, which has the view's Size, with the mesh at the given angles: a glyph
// along each edge that can be seen, and opaque spaces over its faces. There is no perspective.
func (p *Painter) Draw(dst grid.Grid, v *View, angles Angles) {
	m := v.Mesh
	p.size = dst.Size()
	turn := rotationOf(angles[0].Float(), angles[1].Float(), angles[2].Float())
	radius := float64(v.Width) / 2
	p.points, p.facing = p.points[:0], p.facing[:0]
	for _, point := range m.points {
		q := turn.apply(point).scale(radius)
		p.points = append(p.points, vec3{float64(p.size.X)/2 + q[0], float64(p.size.Y)/2 - q[1]/2, q[2]})
	}
	p.depths = filled(p.depths, p.size.X*p.size.Y*samplesX*samplesY)
	p.claims = filled(p.claims, p.size.X*p.size.Y)
	const edgeOn = 1e-6
	for _, f := range m.faces {
		p.facing = append(p.facing, turn[2].dot(f.normal) > edgeOn)
		for i := 2; i < len(f.corners); i++ {
			p.fill(p.points[f.corners[0]], p.points[f.corners[i-1]], p.points[f.corners[i]])
		}
	}

	for y := range p.size.Y {
		row, middles := dst.Row(y), p.depths[(y*samplesY+samplesY/2)*p.size.X*samplesX:]
		for x := range row {
			if row[x] = (grid.Cell{}); middles[x*samplesX+samplesX/2] > -math.MaxFloat64 {
				row[x] = grid.Cell{Glyph: ' ', FG: v.Color}
			}
		}
	}
	for i := range m.edges {
		if e := &m.edges[i]; p.shows(e) {
			p.line(dst, p.points[e.from], p.points[e.to], grid.Cell{FG: e.color.Or(v.Color), Glow: v.Glow})
		}
	}
}

// filled returns n depths that are all infinitely far.
func filled(depths []float64, n int) []float64 {
	depths = slices.Grow(depths[:0], n)[:n]
	copy(depths, []float64{math.Inf(-1)})
	for done := 1; done < n; done *= 2 {
		copy(depths[done:], depths[:done])
	}
	return depths
}

// shows reports whether an edge is a line of the drawing, wherever nothing is in front of it.
func (p *Painter) shows(e *edge) bool {
	if len(e.faces) != 2 {
		return true
	}
	a, b := p.facing[e.faces[0]], p.facing[e.faces[1]]
	return a != b || a && e.crease
}

func (p *Painter) depthAt(x, y int) float64 {
	if x < 0 || y < 0 || x >= p.size.X*samplesX || y >= p.size.Y*samplesY {
		return math.Inf(-1)
	}
	return p.depths[y*p.size.X*samplesX+x]
}

// fill adds a triangle to the depths.
func (p *Painter) fill(a, b, c vec3) {
	normal := b.sub(a).cross(c.sub(a))
	if math.Abs(normal[2]) < 1e-9 {
		return
	}
	// From the top corner to the bottom one, a row of samples runs between the long side and a short one.
	if a[1] > b[1] {
		a, b = b, a
	}
	if b[1] > c[1] {
		b, c = c, b
	}
	if a[1] > b[1] {
		a, b = b, a
	}
	long, upper, lower := leanOf(a, c), leanOf(a, b), leanOf(b, c)
	perColumn, perRow := -normal[0]/normal[2], -normal[1]/normal[2]
	width := p.size.X * samplesX
	top, bottom := samplesIn(a[1], c[1], samplesY, p.size.Y*samplesY)
	for row := top; row < bottom; row++ {
		y := (float64(row) + 0.5) / samplesY
		from, to := a[0]+(y-a[1])*long, b[0]+(y-b[1])*lower
		if y < b[1] {
			to = b[0] + (y-b[1])*upper
		}
		if from > to {
			from, to = to, from
		}
		left, right := samplesIn(from, to, samplesX, width)
		if left >= right {
			continue
		}
		z := a[2] + perRow*(y-a[1]) + perColumn*((float64(left)+0.5)/samplesX-a[0])
		depths := p.depths[row*width:][left:right]
		for i := range depths {
			if z > depths[i] {
				depths[i] = z
			}
			z += perColumn / samplesX
		}
	}
}

// leanOf returns how many columns a side moves for each row down, or 0 if it is level.
func leanOf(top, bottom vec3) float64 {
	if bottom[1]-top[1] < 1e-9 {
		return 0
	}
	return (bottom[0] - top[0]) / (bottom[1] - top[1])
}

// samplesIn returns the samples, first and up to end, that lie in a range of cells or on its ends.
func samplesIn(from, to, perCell float64, count int) (first, end int) {
	const slack = 1e-9 // so that no sample falls between two faces
	return max(int(math.Ceil(from*perCell-0.5-slack)), 0), min(int(math.Floor(to*perCell-0.5+slack))+1, count)
}

// hidden reports whether a face is in front of a point. It takes the furthest of the four
// samples around the point, so that an edge is never hidden by its own faces.
func (p *Painter) hidden(at vec3) bool {
	const margin = 0.75 // columns
	x, y := int(math.Floor(at[0]*samplesX-0.5)), int(math.Floor(at[1]*samplesY-0.5))
	z := at[2] + margin
	return p.depthAt(x, y) > z && p.depthAt(x+1, y) > z && p.depthAt(x, y+1) > z && p.depthAt(x+1, y+1) > z
}

// line draws an edge: one glyph on each row if it is steep, and in each column if it is not.
func (p *Painter) line(dst grid.Grid, from, to vec3, ink grid.Cell) {
	span := to.sub(from)
	axis := 0
	if math.Abs(span[0]) < 1.6*math.Abs(span[1]) {
		axis = 1
	}
	if span[axis] < 0 {
		from, span = to, span.scale(-1)
	}
	// The glyphs go where the line crosses the middles of cells.
	for middle := math.Ceil(from[axis]-0.5) + 0.5; middle < from[axis]+span[axis]; middle++ {
		at := from.add(span.scale((middle - from[axis]) / span[axis]))
		x, y := int(at[0]), int(at[1])
		if axis == 0 {
			ink.Glyph, y = levelGlyph(at[1])
		} else {
			ink.Glyph = steepGlyph(span[0] / span[1])
		}
		// Where edges share a cell the nearer wins, and an upright one has the advantage.
		if claim := at[2] + float64(axis); grid.Pt(x, y).In(dst.Bounds()) && claim > p.claims[y*p.size.X+x] && !p.hidden(at) {
			p.claims[y*p.size.X+x] = claim
			dst.Set(x, y, ink)
		}
	}
}

// steepGlyph returns the glyph of a line that moves lean columns to the right for each row down.
func steepGlyph(lean float64) rune {
	switch {
	case lean > 0.4:
		return '\\'
	case lean < -0.4:
		return '/'
	}
	return '|'
}

// levelGlyph returns the glyph, and its row, whose stroke is nearest to the height y.
func levelGlyph(y float64) (glyph rune, row int) {
	// The line between two rows is the '_' of the upper one.
	whole, fraction := math.Modf(y + 1 - 0.1)
	switch row = int(whole) - 1; {
	case fraction < 0.22:
		return '\'', row
	case fraction < 0.55:
		return '-', row
	case fraction < 0.75:
		return '.', row
	}
	return '_', row
}

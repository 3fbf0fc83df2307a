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
		for x := range p.size.X {
			var c grid.Cell
			if !math.IsInf(p.depthAt(x*samplesX+samplesX/2, y*samplesY+samplesY/2), -1) {
				c = grid.Cell{Glyph: ' ', FG: v.Color}
			}
			dst.Set(x, y, c)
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
	for i := range depths {
		depths[i] = math.Inf(-1)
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
	side := func(from, to vec3, x, y float64) bool {
		return ((to[0]-from[0])*(y-from[1])-(to[1]-from[1])*(x-from[0]))*normal[2] >= 0
	}
	left, right := max(int(min(a[0], b[0], c[0])*samplesX), 0), min(int(max(a[0], b[0], c[0])*samplesX), p.size.X*samplesX-1)
	top, bottom := max(int(min(a[1], b[1], c[1])*samplesY), 0), min(int(max(a[1], b[1], c[1])*samplesY), p.size.Y*samplesY-1)
	for row := top; row <= bottom; row++ {
		for column := left; column <= right; column++ {
			x, y := (float64(column)+0.5)/samplesX, (float64(row)+0.5)/samplesY
			if side(a, b, x, y) && side(b, c, x, y) && side(c, a, x, y) {
				depth := &p.depths[row*p.size.X*samplesX+column]
				*depth = max(*depth, a[2]-(normal[0]*(x-a[0])+normal[1]*(y-a[1]))/normal[2])
			}
		}
	}
}

// hidden reports whether a face is in front of a point. It takes the furthest of the four
// samples around the point, so that an edge is never hidden by its own faces.
func (p *Painter) hidden(at vec3) bool {
	const margin = 0.75 // columns
	x, y := int(math.Floor(at[0]*samplesX-0.5)), int(math.Floor(at[1]*samplesY-0.5))
	return min(p.depthAt(x, y), p.depthAt(x+1, y), p.depthAt(x, y+1), p.depthAt(x+1, y+1)) > at[2]+margin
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

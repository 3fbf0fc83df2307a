package mesh

import (
	"math"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/obj"
)

// A line's lean is how many columns it moves for each row down, either way.
const (
	maxSteepLean   = 1.6 // a line that leans less has one glyph on each row, and any other one in each column
	maxUprightLean = 0.4 // a line that leans no more than this is drawn with '|'
)

// drawEdges draws the mesh's edges over its faces.
func (p *Painter) drawEdges(dst grid.Grid, view *obj.View) {
	p.edgeDepths = farDepths(p.edgeDepths, p.cells.Dx()*p.cells.Dy())
	edges := view.Mesh.Edges
	for i := range edges {
		edge := &edges[i]
		if p.shows(edge) {
			ink := grid.Cell{FG: edge.Color.Or(view.Color), Glow: view.Glow}
			p.drawLine(dst, p.points[edge.From], p.points[edge.To], ink)
		}
	}
}

// shows reports whether an edge is drawn where nothing is in front of it. Borders and free lines
// are, and so are the mesh's outline and the creases on its near side.
func (p *Painter) shows(edge *obj.Edge) bool {
	if len(edge.Faces) != 2 {
		return true
	}
	first, second := p.facing[edge.Faces[0]], p.facing[edge.Faces[1]]
	return first != second || first && edge.Crease
}

// drawLine draws an edge in the colour of ink, with a glyph wherever it crosses the middle of a
// row, if it is steep, or of a column, if it is not.
func (p *Painter) drawLine(dst grid.Grid, from, to point, ink grid.Cell) {
	span := to.minus(from)
	isSteep := math.Abs(span.x) < maxSteepLean*math.Abs(span.y)
	if isSteep && span.y < 0 || !isSteep && span.x < 0 {
		from, span = to, from.minus(to)
	}
	// Where edges share a cell the nearer wins, and a steep one counts as a column nearer than it is.
	start, length, advantage := from.x, span.x, 0.0
	if isSteep {
		start, length, advantage = from.y, span.y, 1
		ink.Glyph = steepGlyph(span.x / span.y)
	}
	for middle := math.Ceil(start-0.5) + 0.5; middle < start+length; middle++ {
		along := (middle - start) / length
		at := point{from.x + span.x*along, from.y + span.y*along, from.depth + span.depth*along}
		x, y := int(at.x), int(at.y)
		if !isSteep {
			ink.Glyph, y = shallowGlyph(at.y)
		}
		if !grid.Pt(x, y).In(p.cells) {
			continue
		}
		nearest := &p.edgeDepths[(y-p.cells.Min.Y)*p.cells.Dx()+x-p.cells.Min.X]
		if at.depth+advantage > *nearest && !p.hidden(at) {
			*nearest = at.depth + advantage
			dst.Set(x, y, ink)
		}
	}
}

// steepGlyph returns the glyph of a line that moves lean columns to the right for each row down.
func steepGlyph(lean float64) rune {
	switch {
	case lean > maxUprightLean:
		return '\\'
	case lean < -maxUprightLean:
		return '/'
	}
	return '|'
}

// shallowGlyph returns the glyph, and its row, whose stroke is nearest to the height y.
func shallowGlyph(y float64) (glyph rune, row int) {
	// A line this close to the top of a row is drawn with the '_' of the row above.
	const topMargin = 0.1
	// Converting rounds towards zero, so a row is added to keep the height positive, and taken off after.
	lowered := y + 1 - topMargin
	fraction := lowered - math.Trunc(lowered)
	row = int(lowered) - 1
	switch {
	case fraction < 0.22:
		return '\'', row
	case fraction < 0.55:
		return '-', row
	case fraction < 0.75:
		return '.', row
	}
	return '_', row
}

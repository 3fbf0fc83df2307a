package lineart

import (
	"github.com/halfcell/halfcell/grid"
)

// tracing chooses the glyphs that follow a set of points. The cost of a choice is the length of
// stroke that no glyph is near, and the length of glyph that no stroke is near. A point may be served
// from a cell beside its own. So a line between two cells is drawn once, and one along the top of a
// cell is drawn with the underscore of the cell above.
type tracing struct {
	pens   *penSet
	points []point
	places []place   // the cells that are in reach of any point, in row order
	links  [][]int32 // for each point, the places that reach it
}

// place is a cell that may take a glyph.
type place struct {
	at     grid.Point
	near   []int32   // the points in its reach
	costs  []float32 // of each pen, for the parts of it that are far from every point
	chosen int       // a pen, or noPen
}

const noPen = -1

// What a glyph's stray ink costs, and ink for a stroke that has some already, beside a stroke that is missed.
const strayWeight, doublingWeight = 0.6, 0.15

func newTracing(points []point, cells grid.Point) *tracing {
	t := &tracing{pens: linePens(), points: points, links: make([][]int32, len(points))}
	near := make([][]int32, cells.X*cells.Y)
	for i, p := range points {
		x, y := int(p.x), int(p.y)
		left, right := max(x-reachX, 0)/grid.CellWidth, min((x+reachX)/grid.CellWidth, cells.X-1)
		top, bottom := max(y-reachY, 0)/grid.CellHeight, min((y+reachY)/grid.CellHeight, cells.Y-1)
		for row := top; row <= bottom; row++ {
			for column := left; column <= right; column++ {
				near[row*cells.X+column] = append(near[row*cells.X+column], int32(i))
			}
		}
	}
	for cell, indices := range near {
		if len(indices) == 0 {
			continue
		}
		for _, i := range indices {
			t.links[i] = append(t.links[i], int32(len(t.places)))
		}
		here := place{at: grid.Pt(cell%cells.X, cell/cells.X), near: indices, chosen: noPen}
		here.costs = t.strayCosts(&here)
		t.places = append(t.places, here)
	}
	return t
}

// strayCosts returns what each pen would cost in a place, before it is credited with any stroke.
func (t *tracing) strayCosts(here *place) []float32 {
	left, top := float32(here.at.X*grid.CellWidth), float32(here.at.Y*grid.CellHeight)
	costs := make([]float32, len(t.pens.pens))
	gains := make([]float32, len(costs))
	t.gains(here, gains, func(int32) float32 { return 1 })
	for index, pen := range t.pens.pens {
		costs[index] = pen.reluctance
		for _, own := range pen.spine {
			if costs[index] >= gains[index] {
				break // it could not pay even if it had every point to itself
			}
			least := float32(1)
			for _, i := range here.near {
				p := &t.points[i]
				dx, dy := p.x-left-own.x, p.y-top-own.y
				if isWithinReach(dx, dy) {
					least = smaller(least, gap(dx, dy, own.direction, p.direction))
				}
			}
			costs[index] += strayWeight * least * own.length
		}
	}
	return costs
}

// gapsFrom returns the gap from a point to each pen in a place.
func (t *tracing) gapsFrom(i int32, here *place) []float32 {
	p := &t.points[i]
	return t.pens.gapsAt(int(p.x)-here.at.X*grid.CellWidth, int(p.y)-here.at.Y*grid.CellHeight, p.direction)
}

// gains fills in how much nearer each pen in a place would be to the points than they are served already.
func (t *tracing) gains(here *place, gains []float32, served func(i int32) float32) {
	clear(gains)
	for _, i := range here.near {
		already, length := served(i), t.points[i].length
		doubling := doublingWeight * (1 - already)
		for pen, gap := range t.gapsFrom(i, here) {
			if gap < 1 {
				gains[pen] += (larger(already-gap, 0) - doubling*(1-gap)) * length
			}
		}
	}
}

// gapWithout returns the gap from a point to the nearest glyph that is not in a given place.
func (t *tracing) gapWithout(i int32, without *place) float32 {
	least := float32(1)
	for _, link := range t.links[i] {
		other := &t.places[link]
		if other != without && other.chosen != noPen {
			least = smaller(least, t.gapsFrom(i, other)[other.chosen])
		}
	}
	return least
}

// settle gives each place in turn the pen that is best beside those round it, until none changes.
// The first rounds take only what gains much, so that a poor glyph does not keep a good one out.
func (t *tracing) settle() {
	const mostRounds = 10
	thresholds := [mostRounds]float32{14, 10, 7, 4, 2}
	gains := make([]float32, len(t.pens.pens))
	for _, threshold := range thresholds {
		changed := false
		for i := range t.places {
			here := &t.places[i]
			t.gains(here, gains, func(i int32) float32 { return t.gapWithout(i, here) })
			best, most := noPen, threshold
			for pen, gain := range gains {
				if gain-here.costs[pen] > most {
					best, most = pen, gain-here.costs[pen]
				}
			}
			changed = changed || best != here.chosen
			here.chosen = best
		}
		if threshold == 0 && !changed {
			return
		}
	}
}

// drawLines draws the strokes that points are on, over whatever art has.
func (d *Drawing) drawLines(art grid.Grid, s *sheet, points []point) {
	t := newTracing(points, s.cells)
	t.settle()
	for i := range t.places {
		here := &t.places[i]
		if here.chosen != noPen {
			ink := d.inks.ofLine(t.colourAlong(here, s))
			art.Set(here.at.X, here.at.Y, grid.Cell{Glyph: t.pens.pens[here.chosen].glyph, FG: ink})
		}
	}
}

// colourAlong returns the colour of the subject round the points that a place's glyph stands for.
// The side that is further from the paper counts for more, as does the more vivid.
func (t *tracing) colourAlong(here *place, s *sheet) colour {
	const reach = 2 // samples
	var sum colour
	var total float32
	for _, i := range here.near {
		if t.gapsFrom(i, here)[here.chosen] >= 1 {
			continue
		}
		x, y := int(t.points[i].x)/sampleSide, int(t.points[i].y)/sampleSide
		for _, by := range [...]grid.Point{{}, {X: -reach}, {X: reach}, {Y: -reach}, {Y: reach}} {
			ink := s.samples[min(max(y+by.Y, 0), s.size.Y-1)*s.size.X+min(max(x+by.X, 0), s.size.X-1)].ink
			vividness := ink.peak() - smaller(ink.r, smaller(ink.g, ink.b))
			weight := (ink.peak() + vividness) * (ink.peak() + vividness)
			sum = sum.plus(ink.times(weight))
			total += weight
		}
	}
	return sum.times(1 / larger(total, 1e-6))
}

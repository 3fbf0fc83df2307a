// Package vision works out what can be seen from a cell of a map, how much light a cell gets, and
// what is remembered of a map. It needs no world, and uses only whole numbers, so that every
// machine gets the same answers.
//
// One rule of sight holds throughout. An opaque cell is a diamond that touches the middles of its
// sides. Two cells see each other if the line between their middles goes through no diamond, and
// does not graze diamonds on both of its sides. Distances are in columns, and a row counts as two.
package vision

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/tiles/tileset"
)

// IsClear reports whether two cells of a map see each other, however far apart they are. It does
// not matter whether they are opaque themselves.
func IsClear(m tileset.Map, from, to grid.Point) bool {
	bounds := m.Tiles.Bounds()
	if !from.In(bounds) || !to.In(bounds) {
		return false
	}
	lowIsClear, highIsClear := trace(m, from, to)
	return lowIsClear || highIsClear
}

// AppendLine appends the cells of the line between two cells, the first left out. If the two see
// each other, then no cell before the last is opaque.
func AppendLine(cells []grid.Point, m tileset.Map, from, to grid.Point) []grid.Point {
	lowIsClear, highIsClear := trace(m, from, to)
	leansHigh := highIsClear && !lowIsClear
	r := newRay(from, to)
	for range r.length {
		low, high := r.next()
		if leansHigh {
			low = high
		}
		cells = append(cells, low)
	}
	return cells
}

// trace reports whether each of the two sides of a line is clear, apart from its ends.
func trace(m tileset.Map, from, to grid.Point) (lowIsClear, highIsClear bool) {
	lowIsClear, highIsClear = true, true
	r := newRay(from, to)
	for range r.length - 1 {
		low, high := r.next()
		blocked := m.IsOpaque(low.X, low.Y)
		lowIsClear = lowIsClear && !blocked
		if high != low {
			blocked = m.IsOpaque(high.X, high.Y)
		}
		highIsClear = highIsClear && !blocked
		if !lowIsClear && !highIsClear {
			break
		}
	}
	return lowIsClear, highIsClear
}

// ray steps along the line between the middles of two cells, a cell at a time on its longer axis.
type ray struct {
	at            grid.Point
	along, across grid.Point // a step on the longer axis, and one on the shorter
	length, rise  int        // how many steps there are on each
	aside         int        // how far the line is across from the middle of at, in cells times 2*length
}

func newRay(from, to grid.Point) ray {
	way := to.Sub(from)
	stepX := grid.Pt(sign(way.X), 0)
	stepY := grid.Pt(0, sign(way.Y))
	width := way.X * stepX.X
	height := way.Y * stepY.Y
	if width >= height {
		return ray{at: from, along: stepX, across: stepY, length: width, rise: height}
	}
	return ray{at: from, along: stepY, across: stepX, length: height, rise: width}
}

// next returns the next cell that the line goes through, twice. Where it runs exactly between two
// cells, they are low and high.
func (r *ray) next() (low, high grid.Point) {
	r.at = r.at.Add(r.along)
	r.aside += 2 * r.rise
	if r.aside > r.length {
		r.at = r.at.Add(r.across)
		r.aside -= 2 * r.length
	}
	if r.aside == r.length {
		return r.at, r.at.Add(r.across)
	}
	return r.at, r.at
}

func sign(n int) int { return min(max(n, -1), 1) }

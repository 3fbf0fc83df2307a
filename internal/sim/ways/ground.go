// Package ways finds ways over a grid of cells: distances, paths, and the steps that seek or flee.
// It needs no world, and uses only whole numbers, so that every machine gets the same answers.
//
// A step costs what the cell that it enters costs. A diagonal step may not pass between two cells
// that cannot be entered.
package ways

import (
	"iter"
	"math/bits"

	"github.com/halfcell/halfcell/grid"
)

// Blocked is the cost of a cell that cannot be entered.
const Blocked = 0

// directions holds the steps to a cell's neighbours. The first four are the straight ones.
var directions = [...]grid.Point{
	{X: 1}, {X: -1}, {Y: 1}, {Y: -1},
	{X: 1, Y: 1}, {X: -1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1},
}

const straightDirections = 4

// place is the number of a cell. Places count row by row through a ground and a blocked border round
// it, so that every cell of the ground has eight neighbours.
type place = int32

// compass is a set of directions, with a bit for each.
type compass uint8

// all yields the index in directions of each of them.
func (c compass) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for left := uint8(c); left != 0; left &= left - 1 { // drops the lowest bit
			if !yield(bits.TrailingZeros8(left)) {
				return
			}
		}
	}
}

// exits is the steps out of a cell.
type exits struct {
	isKnown bool    // or else they have to be worked out
	allowed compass // those that do not pass between two blocked cells
	open    compass // those of them that lead to a cell which is not blocked
}

// Ground is what it costs to enter each cell of a map.
type Ground struct {
	size    grid.Point
	stride  int // places in a row
	costs   []uint8
	moves   [len(directions)]place // what a step in each direction adds to a place
	allowed int                    // how many of the directions a step can take
	exits   []exits                // by place
}

// NewGround returns a ground whose cells are all Blocked.
func NewGround(size grid.Point, diagonals bool) *Ground {
	g := &Ground{size: size, stride: size.X + 2, allowed: straightDirections}
	if diagonals {
		g.allowed = len(directions)
	}
	g.costs = make([]uint8, g.stride*(size.Y+2))
	g.exits = make([]exits, len(g.costs))
	for i, way := range directions {
		g.moves[i] = place(way.Y*g.stride + way.X)
	}
	return g
}

// Fits reports whether the ground is one that NewGround would make of the same arguments.
func (g *Ground) Fits(size grid.Point, diagonals bool) bool {
	return g != nil && g.size == size && diagonals == (g.allowed > straightDirections)
}

// Set gives a cell of the ground a cost, and reports whether that was a change. After one, every
// Search and Escape on the ground must be started again.
func (g *Ground) Set(cell grid.Point, cost uint8) bool {
	at := g.placeOf(cell)
	if g.costs[at] == cost {
		return false
	}
	g.costs[at] = cost
	for _, move := range g.moves {
		g.exits[at+move].isKnown = false
	}
	return true
}

// IsOpen reports whether a cell is on the ground, and can be entered.
func (g *Ground) IsOpen(cell grid.Point) bool {
	return g.has(cell) && g.costs[g.placeOf(cell)] != Blocked
}

func (g *Ground) has(cell grid.Point) bool { return cell.In(grid.Rect{Max: g.size}) }

func (g *Ground) placeOf(cell grid.Point) place { return place((cell.Y+1)*g.stride + cell.X + 1) }

func (g *Ground) cellOf(at place) grid.Point { return grid.Pt(int(at)%g.stride-1, int(at)/g.stride-1) }

// exitsOf returns the exits of a cell of the ground.
func (g *Ground) exitsOf(at place) *exits {
	e := &g.exits[at]
	if !e.isKnown {
		g.workOutExits(at)
	}
	return e
}

func (g *Ground) workOutExits(at place) {
	e := exits{isKnown: true}
	for i, way := range directions[:g.allowed] {
		isPinched := g.costs[at+place(way.X)] == Blocked && g.costs[at+place(way.Y*g.stride)] == Blocked
		if i >= straightDirections && isPinched {
			continue
		}
		e.allowed |= 1 << i
		if g.costs[at+g.moves[i]] != Blocked {
			e.open |= 1 << i
		}
	}
	g.exits[at] = e
}

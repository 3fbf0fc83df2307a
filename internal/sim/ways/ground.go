// Package ways finds ways over a grid of cells: distances, paths, and the steps that seek or flee.
// It needs no world, and uses only whole numbers, so that every machine gets the same answers.
//
// A step costs what the cell that it enters costs. A diagonal step may not pass between two cells
// that cannot be entered.
package ways

import "github.com/halfcell/halfcell/grid"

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

// move is a step in one of the directions, as what it adds to a place.
type move struct {
	whole        place
	across, down place // its two parts; a straight move has its whole as both
}

// Ground is what it costs to enter each cell of a map.
type Ground struct {
	size   grid.Point
	stride int // places in a row
	costs  []uint8
	moves  []move
}

// NewGround returns a ground whose cells are all Blocked.
func NewGround(size grid.Point, diagonals bool) *Ground {
	g := &Ground{size: size, stride: size.X + 2}
	g.costs = make([]uint8, g.stride*(size.Y+2))
	for _, way := range directions[:straightDirections] {
		whole := place(way.Y*g.stride + way.X)
		g.moves = append(g.moves, move{whole: whole, across: whole, down: whole})
	}
	if !diagonals {
		return g
	}
	for _, way := range directions[straightDirections:] {
		m := move{across: place(way.X), down: place(way.Y * g.stride)}
		m.whole = m.across + m.down
		g.moves = append(g.moves, m)
	}
	return g
}

// Fits reports whether the ground is one that NewGround would make of the same arguments.
func (g *Ground) Fits(size grid.Point, diagonals bool) bool {
	return g != nil && g.size == size && diagonals == (len(g.moves) > straightDirections)
}

// Set gives a cell of the ground a cost, and reports whether that was a change. After one, every
// Search and Escape on the ground must be started again.
func (g *Ground) Set(cell grid.Point, cost uint8) bool {
	at := g.placeOf(cell)
	changed := g.costs[at] != cost
	g.costs[at] = cost
	return changed
}

// IsOpen reports whether a cell is on the ground and can be entered.
func (g *Ground) IsOpen(cell grid.Point) bool {
	return g.has(cell) && g.costs[g.placeOf(cell)] != Blocked
}

func (g *Ground) has(cell grid.Point) bool { return cell.In(grid.Rect{Max: g.size}) }

func (g *Ground) placeOf(cell grid.Point) place { return place((cell.Y+1)*g.stride + cell.X + 1) }

func (g *Ground) cellOf(at place) grid.Point { return grid.Pt(int(at)%g.stride-1, int(at)/g.stride-1) }

// isPinched reports whether a move from a place is a diagonal one between two blocked cells.
func (g *Ground) isPinched(from place, m move) bool {
	return m.across != m.down && g.costs[from+m.across]|g.costs[from+m.down] == Blocked
}

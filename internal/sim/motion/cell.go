package motion

import "github.com/halfcell/halfcell/grid"

// Cell returns the cell that the middle of the body is in. If the middle is on the edge between
// two, that is the one to the right or below.
func (b *Body) Cell() grid.Point {
	middle := b.Centre()
	return grid.Pt(middle.X.Floor(), middle.Y.Floor())
}

// FeetIn returns the position at which a body's Cell is the given one, and at which the body covers
// as few cells as it can.
func (p *Physique) FeetIn(cell grid.Point) grid.Vec {
	feet := grid.At(cell.X, cell.Y+(p.Size.Y.Ceil()+1)/2)
	if p.Size.X.Ceil()%2 == 1 {
		feet.X += grid.One / 2
	}
	return feet
}

// PutInCell puts a body in a cell, even if that is in a wall.
func (s *Space) PutInCell(b *Body, cell grid.Point) { s.Put(b, b.Physique.FeetIn(cell)) }

// Put puts a body's feet at a position, even if that is in a wall.
func (s *Space) Put(b *Body, feet grid.Vec) {
	b.Pos = grid.Vec{X: withinMargin(feet.X, s.Size.X), Y: withinMargin(feet.Y, s.Size.Y)}
	b.Drift = 0
	b.Moved = grid.Vec{} // its boxes have swept through nothing here
	s.FindFooting(b)
	s.track(b)
}

package motion

import "github.com/halfcell/halfcell/grid"

// This file is for bodies that go from cell to cell, with nothing in between.

// Stops reports whether any of some cells has a tile that a body cannot be in.
func (s *Space) Stops(b *Body, cells grid.Rect) bool {
	if b.Physique.Ghost {
		return false
	}
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			if b.Physique.stoppedBy(s.Tiles.At(x, y)) {
				return true
			}
		}
	}
	return false
}

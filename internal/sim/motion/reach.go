package motion

import "github.com/halfcell/halfcell/grid"

// Reaches reports whether a body has a straight way past the walls to part, a box that belongs to
// another body. The cells of the two bodies and of the box do not count, so that a lever can be
// set into a wall. Neither do fences and one-way floors, and nothing bars a ghost.
func (s *Space) Reaches(b, other *Body, part Box) bool {
	if b.Physique.Ghost {
		return true
	}
	own := b.Box()
	open := [...]grid.Rect{own.Cells(), other.Box().Cells(), part.Cells()}
	for _, from := range own.handholds(part.Centre()) {
		for _, to := range part.handholds(own.Centre()) {
			if s.isOpenBetween(from, to, open[:]) {
				return true
			}
		}
	}
	return false
}

// RopeBox returns the box round a body's rope.
func (b *Body) RopeBox() Box { return Between(b.Pos, b.Pos.Add(b.RopeTip)) }

// handholds returns the points of a box that a reach is tried from: the one that is nearest to
// another point, and the corners. Each is a little inside the box.
func (b Box) handholds(towards grid.Vec) [5]grid.Vec {
	const inset = grid.One / 16
	middle := b.Centre()
	left := min(b.Min.X+inset, middle.X)
	right := max(b.Max.X-inset, middle.X)
	top := min(b.Min.Y+inset, middle.Y)
	bottom := max(b.Max.Y-inset, middle.Y)
	nearest := grid.Vec{X: min(max(towards.X, left), right), Y: min(max(towards.Y, top), bottom)}
	return [...]grid.Vec{nearest, {X: left, Y: top}, {X: right, Y: top}, {X: left, Y: bottom}, {X: right, Y: bottom}}
}

// isOpenBetween reports whether a line is out of the ground, but for the cells that are given as open.
func (s *Space) isOpenBetween(from, to grid.Vec, open []grid.Rect) bool {
	line := to.Sub(from)
	steps := int64(max(line.X.Abs(), line.Y.Abs())/(maxStep/2)) + 1
	at := from
	for i := int64(1); i <= steps; i++ {
		next := from.Add(grid.Vec{X: grid.Fixed(int64(line.X) * i / steps), Y: grid.Fixed(int64(line.Y) * i / steps)})
		// Tiles that meet only at a corner leave no gap.
		cornered := s.bars(grid.Vec{X: at.X, Y: next.Y}, open) && s.bars(grid.Vec{X: next.X, Y: at.Y}, open)
		if cornered || s.bars(next, open) {
			return false
		}
		at = next
	}
	return true
}

// bars reports whether a point is in the ground, and outside the cells that are given as open.
func (s *Space) bars(at grid.Vec, open []grid.Rect) bool {
	cell := grid.Pt(at.X.Floor(), at.Y.Floor())
	tile := s.Tiles.At(cell.X, cell.Y)
	if !isGround(tile) || at.Y < surface(tile, cell.X, cell.Y, Box{Min: at, Max: at}) {
		return false
	}
	for _, cells := range open {
		if cell.In(cells) {
			return false
		}
	}
	return true
}

package motion

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
)

// This file answers questions about the ground. Nothing in it moves a body.

// stoppedBy reports whether a tile is a wall to bodies of this physique, unless they are ghosts.
func (p *Physique) stoppedBy(t level.Tile) bool {
	return isGround(t) || t.Shape == level.Fence && p.Fenced
}

// isGround reports whether a tile is a wall to all bodies but ghosts.
func isGround(t level.Tile) bool { return t.Shape == level.Solid || t.IsSlope() }

// surface returns the y of the highest ground under box in tile t, which is at cell (x, y).
func surface(t level.Tile, x, y int, box Box) grid.Fixed {
	var along grid.Fixed // columns from the low end of the slope to the box's uphill edge
	switch t.Shape {
	case level.Rise:
		along = grid.Int(int(t.Part)) + min(box.Max.X-grid.Int(x), grid.One)
	case level.Fall:
		along = grid.Int(int(t.Run-t.Part)) - max(box.Min.X-grid.Int(x), 0)
	default:
		return grid.Int(y)
	}
	// The height is never 0. That keeps even the thinnest end of a slope inside its own row, where
	// floorBelow looks for it.
	return grid.Int(y+1) - max(along/grid.Fixed(t.Run), 1)
}

// obstacle reports whether a body at feet would be inside the ground, or inside a solid body. If so,
// top is the y of the highest of those that it would be in.
func (s *Space) obstacle(b *Body, feet grid.Vec) (top grid.Fixed, blocked bool) {
	return s.obstacleTo(b.Physique, b, feet)
}

// obstacleTo is obstacle for a physique. If b is nil, only the tiles count.
func (s *Space) obstacleTo(p *Physique, b *Body, feet grid.Vec) (top grid.Fixed, blocked bool) {
	if p.Ghost {
		return 0, false
	}
	box := p.boxAt(feet)
	cells := box.Cells()
	top = feet.Y
	// The rows go from the top down, so the first that has any ground has the highest.
	for y := cells.Min.Y; y < cells.Max.Y && top == feet.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			tile := s.Tiles.At(x, y)
			if tile.Shape != level.Empty && p.stoppedBy(tile) {
				top = min(top, surface(tile, x, y, box))
			}
		}
	}
	if s.HasSolids && b != nil {
		top = s.solidObstacle(b, feet, top)
	}
	return top, top < feet.Y
}

// isClear reports whether a body at feet would be outside the ground and all solid bodies.
func (s *Space) isClear(b *Body, feet grid.Vec) bool {
	_, blocked := s.obstacleTo(b.Physique, b, feet)
	return !blocked
}

// isOpen is isClear for the tiles alone.
func (s *Space) isOpen(p *Physique, feet grid.Vec) bool {
	_, blocked := s.obstacleTo(p, nil, feet)
	return !blocked
}

// IsBuried reports whether any part of a body is inside the ground.
func (s *Space) IsBuried(b *Body) bool { return !s.isOpen(b.Physique, b.Pos) }

// canStep reports whether a body can make a short diagonal step. A body that is narrower than the
// step also needs a clear way round, or it could get between two tiles that meet at a corner.
func (s *Space) canStep(b *Body, from, to grid.Vec) bool {
	if !s.isClear(b, to) {
		return false
	}
	if b.Physique.Size.X > (to.X - from.X).Abs() {
		return true
	}
	return s.isClear(b, grid.Vec{X: from.X, Y: to.Y}) || s.isClear(b, grid.Vec{X: to.X, Y: from.Y})
}

// canRise reports whether a body at feet has a clear way straight up to y. It has if y is no higher.
func (s *Space) canRise(b *Body, feet grid.Vec, y grid.Fixed) bool {
	for feet.Y > y {
		feet.Y = max(feet.Y-maxStep, y)
		if !s.isClear(b, feet) {
			return false
		}
	}
	return true
}

// floor is something to stand on.
type floor struct {
	y       grid.Fixed
	tile    level.Tile
	carrier *Body // the platform or the solid body, or nil for tiles
}

// floorBelow returns the first floor that b would meet on sinking from feet, and whether there is
// one within reach.
func (s *Space) floorBelow(b *Body, feet grid.Vec, reach grid.Fixed) (floor, bool) {
	p := b.Physique
	best := floor{y: feet.Y + reach + 1} // just out of reach
	if p.Ghost {
		return best, false
	}
	box := p.boxAt(feet)
	cells := box.Cells()
	for y := feet.Y.Floor(); grid.Int(y) < best.y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			tile := s.Tiles.At(x, y)
			if tile.Shape == level.Ladder && s.Tiles.At(x, y-1).Shape != level.Ladder {
				tile.Shape = level.OneWay // the top of a ladder can be stood on
			}
			if tile.Shape != level.OneWay && !p.stoppedBy(tile) {
				continue
			}
			top := surface(tile, x, y, box)
			if top >= feet.Y && top < best.y {
				best = floor{y: top, tile: tile}
			} else if top == best.y {
				best.tile = blend(best.tile, tile, x == feet.X.Floor())
			}
		}
	}
	// A body with no controller meets solid ones only while it is pushed, and so costs no search.
	if s.HasSolids && (!p.Immovable || b.moving) {
		best = s.solidBelow(b, feet, best)
	}
	best = s.platformBelow(b, feet, best)
	return best, best.y <= feet.Y+reach
}

// blend returns what a body stands on when two tiles are level under it. The floor is one-way only
// if all of it is. Any material beats plain ground, so that a conveyor carries a body to its very
// end. Among materials, the one under the body's middle wins.
func blend(soFar, next level.Tile, nextIsMiddle bool) level.Tile {
	if soFar.Shape == level.OneWay {
		soFar.Shape = next.Shape
	}
	if next.Material != 0 && (soFar.Material == 0 || nextIsMiddle) {
		soFar.Material = next.Material
	}
	return soFar
}

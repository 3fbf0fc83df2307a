package motion

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
)

// stopAtLedge stops a body, and raises Ledge, if its next step forwards is over a drop.
func (s *Space) stopAtLedge(b *Body) {
	if s.atLedge(b) {
		b.Vel.X = 0
		b.Raise(Ledge)
	}
}

// atLedge reports whether the body's next step forwards would leave its front foot over a drop.
// A slope is not a drop.
func (s *Space) atLedge(b *Body) bool {
	if !b.grounded || Sign(b.Vel.X) != int(b.Facing) {
		return false
	}
	toe := b.Pos.X + b.Forwards(b.Physique.Size.X/2, 0).X + b.Vel.X/grid.TickRate
	if s.isSolidAt(b, grid.Vec{X: toe, Y: b.Pos.Y}) {
		return false
	}
	platform := s.body(b.Carrier)
	if platform != nil && !platform.Physique.Solid {
		deck := platform.Box()
		return toe < deck.Min.X || toe > deck.Max.X
	}
	column := toe.Floor()
	lowest := s.rowOfGroundAhead(b, column)
	for row := b.Pos.Y.Floor() - 1; row <= lowest; row++ {
		tile := s.Tiles.At(column, row)
		if b.Physique.stoppedBy(tile) || tile.Shape == level.OneWay || tile.Shape == level.Ladder {
			return false
		}
	}
	return true
}

// rowOfGroundAhead returns the row in which the ground should be, in the column of a body's toe.
// Going down a slope, a body rests on its heel, so the ground under its toe is a row lower for
// each slope that ends between the two.
func (s *Space) rowOfGroundAhead(b *Body, toeColumn int) int {
	box := b.Box()
	direction := int(b.Facing)
	heelColumn := box.Min.X.Floor()
	downhill := level.Fall
	if direction < 0 {
		heelColumn = (box.Max.X - 1).Floor()
		downhill = level.Rise
	}
	row := b.Pos.Y.Floor()
	for x := heelColumn; x*direction < toeColumn*direction; x += direction {
		slopeEnds := s.Tiles.At(x, row).Shape == downhill && s.Tiles.At(x+direction, row).Shape != downhill
		if slopeEnds {
			row++
		}
	}
	return row
}

package level

import (
	"testing"

	"github.com/halfcell/halfcell/grid"
)

func TestSolidRowAgreesWithSolid(t *testing.T) {
	tiles := NewTiles(grid.Pt(6, 3))
	tiles.Fill(grid.Area(1, 1, 4, 2), Tile{Shape: Solid})
	tiles.Fill(grid.Area(2, 0, 1, 2), Tile{Shape: OneWay})
	for y := -1; y <= 3; y++ {
		for x := -5; x <= 7; x++ {
			var row [4]bool
			tiles.SolidRow(x, y, row[:])
			for i, got := range row {
				if got != tiles.Solid(x+i, y) {
					t.Fatalf("the row from %d,%d is %v", x, y, row)
				}
			}
		}
	}
}

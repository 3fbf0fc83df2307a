package sim

import (
	"iter"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// This file reads and changes many tiles at once.

// cellsOf yields, row by row, the cells that match in an area of the tiles.
func cellsOf(tiles *level.Tiles, area grid.Rect, wanted compiled.TileChoice) iter.Seq[grid.Point] {
	return func(yield func(grid.Point) bool) {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for i, tile := range tiles.Row(y)[area.Min.X:area.Max.X] {
				if wanted.Matches(tile) && !yield(grid.Pt(area.Min.X+i, y)) {
					return
				}
			}
		}
	}
}

// rewriteTiles replaces each tile of an area of the level by what a function makes of it, for good.
func rewriteTiles(w *World, call *duhasm.Call, area grid.Rect, rewrite func(grid.Point, level.Tile) level.Tile) {
	call.Charge(gridkit.CellCount(area) / regionCellsPerStep)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			old := w.space.Tiles.At(x, y)
			tile := rewrite(grid.Pt(x, y), old)
			if tile != old {
				w.surroundings.fill(&w.space.Tiles, grid.Area(x, y, 1, 1), tile)
			}
		}
	}
	finishCarving(w, call, area)
}

// finishCarving does for many changes in an area what changeTiles does for one: it has them
// remembered, and moves out the actors that they bury.
func finishCarving(w *World, call *duhasm.Call, area grid.Rect) {
	if w.surroundings.generated.running {
		return
	}
	call.Charge(gridkit.CellCount(w.space.Tiles.Bounds()) / thingsPerStep)
	changes := w.memory.changesTo(w.level.Name)
	changes.Tiles = appendDifferences(changes.Tiles[:0], baseTiles(w), &w.space.Tiles)
	unbury(w, area)
}

// appendDifferences appends the changes that turn some tiles into others of the same size. Each is
// a run within a row.
func appendDifferences(changes []tileChange, before, after *level.Tiles) []tileChange {
	for y := range after.Bounds().Dy() {
		old, row := before.Row(y), after.Row(y)
		for x := 0; x < len(row); x++ {
			if row[x] == old[x] {
				continue
			}
			left := x
			for x+1 < len(row) && row[x+1] == row[left] {
				x++
			}
			changes = append(changes, newTileChange(grid.Area(left, y, x+1-left, 1), row[left]))
		}
	}
	return changes
}

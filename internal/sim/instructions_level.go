package sim

import (
	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// levelInstructions returns the instructions that read and change the level.
func levelInstructions(scope compiled.Scope) []instruction {
	x := duhasm.Num("x")
	y := duhasm.Num("y")
	material := scope.Material.Optional()
	return []instruction{
		does("TILE", "Change a rectangle of tiles, for good.",
			runTile, x, y, duhasm.Num("w"), duhasm.Num("h"), scope.FlatShape, material),
		does("BLOCK", "Change the tiles that this actor's body covers, for good.",
			runBlock, scope.FlatShape, material),
		reads("SHAPE", "Read a tile's shape: 0 empty, 1 solid, 2 oneway, 3 ladder, 4 fence, 5 rise, 6 fall.",
			runShape, duhasm.Dest("d"), x, y),
		reads("TILE_AT", "Read the name of a cell's kind of tile or material, which is `@plain` if it has none.",
			runTileAt, duhasm.Dest("d"), x, y),
	}
}

// cellOperand returns an operand that is a column, a row or a number of either.
func cellOperand(call *duhasm.Call, index int) int { return asCoordinate(call.Num(index)).Floor() }

// tileOperand returns the tile that an operand chooses.
func tileOperand(w *World, call *duhasm.Call, index int) level.Tile {
	return w.pack.Rules.TileOf(compiled.TileChoice(call.Num(index)))
}

// tileOperands is tileOperand for one that may be followed by a material.
func tileOperands(w *World, call *duhasm.Call, index int) level.Tile {
	tile := tileOperand(w, call, index)
	tile.Material = uint8(call.NumOr(index+1, int64(tile.Material)))
	return tile
}

func runTile(w *World, _ *Actor, call *duhasm.Call) {
	area := grid.Area(cellOperand(call, 0), cellOperand(call, 1), cellOperand(call, 2), cellOperand(call, 3))
	chargeAndFill(w, call, area, tileOperands(w, call, 4))
}

func runBlock(w *World, self *Actor, call *duhasm.Call) {
	chargeAndFill(w, call, self.Box().Cells(), tileOperands(w, call, 0))
}

// chargeAndFill changes the tiles of an area that are inside the level, at a cost to the script.
func chargeAndFill(w *World, call *duhasm.Call, area grid.Rect, tile level.Tile) {
	area = area.Intersect(grid.Rect{Max: w.space.Size})
	call.Charge(area.Dx() * area.Dy() / thingsPerStep)
	changeTiles(w, area, tile)
}

func runShape(w *World, _ *Actor, call *duhasm.Call) {
	tile := w.space.Tiles.At(cellOperand(call, 1), cellOperand(call, 2))
	call.Set(0, int64(tile.Shape))
}

func runTileAt(w *World, _ *Actor, call *duhasm.Call) {
	tile := w.space.Tiles.At(cellOperand(call, 1), cellOperand(call, 2))
	call.Set(0, compiled.NameValue(w.pack.Rules.Materials.Names[tile.Material]))
}

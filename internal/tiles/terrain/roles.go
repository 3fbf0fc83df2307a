package terrain

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/internal/tiles/tileset"
	"github.com/halfcell/halfcell/layers"
)

// sorter draws the art of a map as one piece for each role, so that styles can tell a floor from a wall.
type sorter struct {
	scenery, danger grid.Grid
}

// draw draws art whose top-left corner is at a cell of a map. It leaves only the ground in art.
func (r *sorter) draw(s *halfcell.Scene, art grid.Grid, corner grid.Point, ground tileset.Map) {
	size := art.Size()
	scenery, danger := emptied(&r.scenery, size), emptied(&r.danger, size)
	for y := range size.Y {
		tiles := ground.Tiles.Row(corner.Y + y)[corner.X:]
		row := art.Row(y)
		for x := range row {
			switch {
			case row[x].Glyph == 0:
			case ground.Kinds.Kind(tiles[x].Material).Harms:
				danger.Row(y)[x], row[x] = row[x], grid.Cell{}
			case tiles[x].Shape == level.Empty:
				scenery.Row(y)[x], row[x] = row[x], grid.Cell{}
			}
		}
	}
	layer, at := layers.Playfield(0), grid.At(corner.X, corner.Y)
	s.Draw(layer.As(layers.Scenery), scenery, at)
	s.Draw(layer.As(layers.Ground), art, at)
	s.Draw(layer.As(layers.Danger), danger, at)
}

// emptied returns transparent cells of a size, in memory that it enlarges if it must.
func emptied(memory *grid.Grid, size grid.Point) grid.Grid {
	cells := gridkit.Reuse(memory, size)
	cells.Fill(grid.Cell{})
	return cells
}

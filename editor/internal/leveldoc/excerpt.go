package leveldoc

import (
	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/draft"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// Excerpt is a piece of a level that owes nothing to its document, and so can go into another.
// Its positions are those of the level that it came from.
type Excerpt struct {
	Area   grid.Rect
	Tiles  map[grid.Point]ExcerptTile
	Layers []ExcerptLayer // back to front
	Things []ExcerptThing
	Look   grid.Grid // of the layers and the things
}

// ExcerptTile is a tile by name. The colour that stands for a material differs from one document to another.
type ExcerptTile struct {
	shape    level.Shape
	material string
}

// ExcerptLayer is the art that a layer has in an excerpt's area.
type ExcerptLayer struct {
	Name  string // "" for the layer that was being drawn on
	Cells grid.Grid
}

// ExcerptThing is a thing of an excerpt.
type ExcerptThing struct {
	draft.Draft
	Layer string // as ExcerptLayer.Name, if it is of a kind that is on a layer
}

// TilesIn returns the tiles of an area, for an Excerpt.
func (d *Doc) TilesIn(area grid.Rect) map[grid.Point]ExcerptTile {
	tiles := map[grid.Point]ExcerptTile{}
	for p := range gridkit.Cells(area) {
		cell := d.Sheet(Ground).At(p)
		if cell.Glyph != 0 {
			shape, material := d.TileOf(cell)
			tiles[p] = ExcerptTile{shape, material}
		}
	}
	return tiles
}

// LayTiles puts an excerpt's tiles on the Ground, moved from where they were.
func (d *Doc) LayTiles(tiles map[grid.Point]ExcerptTile, by grid.Point) error {
	patch := canvas.Patch{}
	for p, tile := range tiles {
		patch[p.Add(by)] = d.Tile(tile.shape, tile.material)
	}
	return d.Sheet(Ground).Apply(patch)
}

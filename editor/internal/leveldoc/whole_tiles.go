package leveldoc

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
)

// This file is about the tiles that a shape and a material cannot describe: a kind of tile, and a
// key that places something. The Ground has such a tile whole, as the words that declare it, so
// that drawing beside it loses none of them.

// wholeMark starts the words of a whole tile among the document's materials. No material has a space.
const wholeMark = " "

// Whole returns the cell that stands for the words after the key of a "tile" statement, such as
// "wall" or "floor actor crate".
func (d *Doc) Whole(words string) grid.Cell { return d.Tile(level.Solid, wholeMark+words) }

// WholeOf is the reverse of Whole. It reports whether the cell is a whole tile.
func (d *Doc) WholeOf(c grid.Cell) (words string, isWhole bool) {
	_, material := d.TileOf(c)
	return strings.CutPrefix(material, wholeMark)
}

// normalTile returns the one cell that stands for the same tile as a drawn one.
func (d *Doc) normalTile(c grid.Cell) grid.Cell {
	words, isWhole := d.WholeOf(c)
	if isWhole {
		return d.Whole(words)
	}
	return blankIfHole(d.Tile(d.TileOf(c)))
}

// tileOf returns the cell for what a "tile" or "fill" statement lays.
func (d *Doc) tileOf(e *entry) grid.Cell {
	shape := slices.Index(level.ShapeNames(), e.Get("shape"))
	if shape >= 0 && !level.Places(e.node) {
		return d.Tile(level.Shape(shape), level.MaterialOf(e.node).Text)
	}
	var words []string
	for _, value := range e.node.Values {
		if !slices.Contains([]string{"key", "at", "size"}, value.Field.Name) {
			words = append(words, strings.TrimSpace(value.Field.Keyword+" "+value.String()))
		}
	}
	return d.Whole(strings.Join(words, " "))
}

// PlacingKeys returns the words of each of the level's keys that places something, with no repeats.
func (d *Doc) PlacingKeys() []string {
	var all []string
	for _, e := range d.entries {
		if e.Kind != "tile" || !level.Places(e.node) {
			continue
		}
		words, _ := d.WholeOf(d.tileOf(e))
		if !slices.Contains(all, words) {
			all = append(all, words)
		}
	}
	return all
}

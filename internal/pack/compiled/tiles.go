package compiled

import (
	"slices"

	"github.com/halfcell/halfcell/internal/format/level"
)

// TileChoice is what a script says where it needs a tile: a flat shape, or a kind of tile.
// Below firstKind it is a level.Shape, and from there on it counts through Rules.Materials.
type TileChoice int64

const firstKind TileChoice = 1 << 8

// IsKind reports whether the choice is a kind of tile, and not a bare shape.
func (c TileChoice) IsKind() bool { return c >= firstKind }

// Matches reports whether a tile is of the chosen kind, or has the chosen shape.
func (c TileChoice) Matches(tile level.Tile) bool {
	return c == TileChoice(tile.Shape) || c == firstKind+TileChoice(tile.Material)
}

// FindTile returns the flat shape or the kind of tile with a name, and whether there is one.
func (r *Rules) FindTile(name string) (TileChoice, bool) {
	number, found := r.Materials.Find(name)
	if found && number < level.MaxMaterials && r.Tiles.Kind(uint8(number)).Declared {
		return firstKind + TileChoice(number), true
	}
	shape := slices.Index(level.ShapeNames()[:level.Rise], name)
	return TileChoice(max(shape, 0)), shape >= 0
}

// TileOf returns the tile that a choice stands for. That of a bare shape is of plain ground.
func (r *Rules) TileOf(c TileChoice) level.Tile {
	if c.IsKind() {
		return r.Tiles.Tile(uint8(c - firstKind))
	}
	return level.Tile{Shape: level.Shape(c)}
}

// TileNames returns the names of the kinds of tile, in the order of their declaration.
func (r *Rules) TileNames() []string {
	return slices.DeleteFunc(slices.Clone(r.Materials.Names), func(name string) bool {
		choice, _ := r.FindTile(name)
		return !choice.IsKind()
	})
}

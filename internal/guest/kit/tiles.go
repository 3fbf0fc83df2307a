package kit

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/tilemap"
)

// Tiles lends the pack's kinds of tile, each by the words that a level's file has for it.
func (k *Kit) Tiles() tilemap.Kinds {
	if k.tiles == nil {
		k.tiles = tilemap.Kinds{}
		k.refreshTiles()
	}
	return k.tiles
}

// refreshTiles brings the kinds that have been lent up to date. One that is gone stays as it was.
func (k *Kit) refreshTiles() {
	if k.tiles == nil {
		return
	}
	rules := &k.Pack.Compiled.Rules
	for material := range rules.Materials.Items {
		for shape := range level.ShapeNames() {
			tile := level.Tile{Shape: level.Shape(shape), Material: uint8(material)}
			k.tiles[tileName(rules, tile)] = kindOf(rules, tile)
		}
	}
}

// tileName returns the name of a tile's kind if that stands for the whole tile. Otherwise it is the
// name of its shape, followed by that of its material unless that is plain.
func tileName(rules *compiled.Rules, tile level.Tile) string {
	kind := rules.Tiles.Kind(tile.Material)
	shape := level.ShapeNames()[tile.Shape]
	switch {
	case tile.Material == 0:
		return shape
	case kind.Declared && kind.Shape == tile.Shape:
		return rules.Materials.Names[tile.Material]
	}
	return shape + " " + rules.Materials.Names[tile.Material]
}

func kindOf(rules *compiled.Rules, tile level.Tile) tilemap.Kind {
	kind := rules.Tiles.Kind(tile.Material)
	look := kind.Look
	material := rules.Materials.Items[tile.Material]
	const leastFriction = 1 // since a Kind takes 0 for the usual friction
	return tilemap.Kind{
		Shape: tilemap.Shape(tile.Shape), Opaque: rules.Tiles.IsOpaque(tile), Cost: kind.Cost,
		Friction: max(material.Friction, leastFriction), Push: material.Push, Damage: material.Damage,
		Glyphs: string(look.Glyphs), FG: look.FG, BG: look.BG, Glow: look.Glow,
		Sprite: look.Sprite, Anim: look.Anim, Vary: look.Vary, Shimmer: look.Shimmer,
		Light: kind.Light,
	}
}

// MapOf returns a new map of a level's ground.
func (k *Kit) MapOf(source *level.Level) *tilemap.Map {
	// A map has 255 names. In a level with more kinds of tile, the last keep only their shapes.
	mostWithMaterials := 255 - len(level.ShapeNames())
	m := tilemap.New(source.Size, k.Tiles())
	rules := &k.Pack.Compiled.Rules
	names := map[level.Tile]string{}
	for y := range source.Size.Y {
		for x, tile := range source.Tiles.Row(y) {
			tile.Run, tile.Part = 0, 0
			if names[tile] == "" && len(names) >= mostWithMaterials {
				tile.Material = 0
			}
			if names[tile] == "" {
				names[tile] = tileName(rules, tile)
			}
			m.Set(grid.Pt(x, y), names[tile])
		}
	}
	return m
}

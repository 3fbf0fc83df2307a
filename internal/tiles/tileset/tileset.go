// Package tileset holds kinds of tile: how each looks, what light it gives, and whether it stops
// sight. It paints a map of them as art for a scene, and needs no world to do so.
package tileset

import (
	"cmp"
	"iter"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/lighting"
)

// Opacity says whether a kind of tile stops sight and light.
type Opacity uint8

// The opacities.
const (
	OpaqueIfSolid Opacity = iota
	Opaque
	Clear
)

// Kind is a kind of tile. The zero Kind is a bare material: it shows nothing, and has no shape of its own.
type Kind struct {
	Declared bool        // it is more than a material, and its name can stand for a whole tile
	Shape    level.Shape // that its name stands for; never a slope
	Opacity  Opacity
	Cost     int  // of a step into it, for paths; 0 means 1
	Harms    bool // its material does damage
	Look     Look
	Light    lighting.Light // that each cell of it gives, from its middle; none if the Radius is 0
}

// Set holds a Kind for every number that a tile's Material can be. The zero Set has only bare materials.
type Set struct {
	kinds   []Kind          // may stop short
	opacity [1 << 8]Opacity // of each kind, packed for speed
	shines  [1 << 8]bool    // likewise, whether each gives light
	longest grid.Fixed      // the greatest radius of any light
}

// Declare makes a number stand for a kind.
func (s *Set) Declare(number uint8, kind Kind) {
	for len(s.kinds) <= int(number) {
		s.kinds = append(s.kinds, Kind{})
	}
	kind.Declared = true
	s.kinds[number] = kind
	s.opacity[number] = kind.Opacity
	s.shines[number] = kind.Light.Radius > 0
	s.longest = max(s.longest, kind.Light.Radius)
}

// IsEmpty reports whether no kind has been declared.
func (s *Set) IsEmpty() bool { return len(s.kinds) == 0 }

// HasLights reports whether any kind gives light.
func (s *Set) HasLights() bool { return s.longest > 0 }

// bare is what a number stands for until it is declared. It is never written.
var bare Kind

// Kind returns the kind with a number. It must not be changed.
func (s *Set) Kind(number uint8) *Kind {
	if int(number) >= len(s.kinds) {
		return &bare
	}
	return &s.kinds[number]
}

// Tile returns the tile that the name of a kind stands for.
func (s *Set) Tile(number uint8) level.Tile {
	return level.Tile{Shape: s.Kind(number).Shape, Material: number}
}

// IsOpaque reports whether a tile stops sight and light.
func (s *Set) IsOpaque(tile level.Tile) bool {
	opacity := s.opacity[tile.Material]
	return opacity == Opaque || opacity == OpaqueIfSolid && tile.Shape == level.Solid
}

// Cost returns the cost of a step into a tile, which is at least 1.
func (s *Set) Cost(tile level.Tile) int { return cmp.Or(s.Kind(tile.Material).Cost, 1) }

// Map is some ground, and the kinds that its tiles are of.
type Map struct {
	Tiles *level.Tiles
	Kinds *Set
}

// IsOpaque reports whether the cell at (x, y) stops sight and light. Left and right of the map
// does, and above and below does not.
func (m Map) IsOpaque(x, y int) bool { return m.Kinds.IsOpaque(m.Tiles.At(x, y)) }

// Lights yields, row by row, the light of each cell whose light reaches into an area.
// It looks at every cell that is near enough to the area.
func (m Map) Lights(area grid.Rect) iter.Seq[lighting.Light] {
	return func(yield func(lighting.Light) bool) {
		if !m.Kinds.HasLights() {
			return
		}
		near := m.NearLights(area)
		for y := near.Min.Y; y < near.Max.Y; y++ {
			for i, tile := range m.Tiles.Row(y)[near.Min.X:near.Max.X] {
				if !m.Kinds.shines[tile.Material] {
					continue
				}
				light := m.Kinds.kinds[tile.Material].lightAt(grid.Pt(near.Min.X+i, y))
				if light.Reach().Overlaps(area) && !yield(light) {
					return
				}
			}
		}
	}
}

// NearLights returns the cells that Lights has to look at for an area.
func (m Map) NearLights(area grid.Rect) grid.Rect {
	margin := grid.Pt(m.Kinds.longest.Ceil(), (m.Kinds.longest / 2).Ceil())
	return grid.Rect{Min: area.Min.Sub(margin), Max: area.Max.Add(margin)}.Intersect(m.Tiles.Bounds())
}

func (k *Kind) lightAt(cell grid.Point) lighting.Light {
	light := k.Light
	light.Pos = grid.Vec{X: grid.Int(cell.X) + grid.One/2, Y: grid.Int(cell.Y) + grid.One/2}
	light.Seed = uint32(noise(cell, 0)) // so that neighbours do not flicker in step
	return light
}

// Walls is a Map as what casts shadows. A pointer to one is a lighting.Walls.
type Walls Map

// Solid reports whether the cell at (x, y) is opaque.
func (w *Walls) Solid(x, y int) bool { return Map(*w).IsOpaque(x, y) }

// SolidRow sets row[i] to Solid(x+i, y).
func (w *Walls) SolidRow(x, y int, row []bool) {
	if w.Kinds.IsEmpty() {
		w.Tiles.SolidRow(x, y, row)
		return
	}
	if !grid.Area(x, y, len(row), 1).In(w.Tiles.Bounds()) || len(row) == 0 {
		for i := range row {
			row[i] = w.Solid(x+i, y)
		}
		return
	}
	for i, tile := range w.Tiles.Row(y)[x:][:len(row)] {
		row[i] = w.Kinds.IsOpaque(tile)
	}
}

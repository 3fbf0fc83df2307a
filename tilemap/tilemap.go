// Package tilemap is a map of tiles that draws itself, gives light, casts shadows and stops bodies. It can
// also show only what an eye sees and remembers. Its tiles look and act as those of a pack's levels do.
//
// A tile is one cell, and is known by the name of its kind. A grid.Point converts to a gruid.Point
// and back, so gruid's generators and searches for paths fit a map as they are. The examples show how.
package tilemap

import (
	"fmt"
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/tiles/tileset"
)

// maxNames is how many kinds a map can number, with "" among them.
const maxNames = 256

// Map is a rectangle of tiles, whose top-left one is at (0, 0). It must not be copied. It can be
// saved with encoding/json. The zero Map has no cells.
type Map struct {
	// Kinds says what the names of the tiles mean. It is not saved. A change to it takes effect at
	// the next Draw, Look or Slide.
	Kinds Kinds

	tiles        level.Tiles
	names        []string    // of the kinds, by the number that a tile's Material has
	kinds        []Kind      // what each of those names meant when it was last looked up
	set          tileset.Set // the same kinds, for the engine
	slopesJoined bool        // no slope has been laid or removed since they were last joined

	sight   sight
	picture picture
	physics physics
}

// New returns a map of the given size, all of whose tiles are "". It panics if the size is negative,
// or is past that of the largest level, 8192 by 1024.
func New(size grid.Point, kinds Kinds) *Map {
	if !isSize(size) {
		panic(fmt.Sprintf("tilemap: a map cannot be %dx%d", size.X, size.Y))
	}
	m := &Map{Kinds: kinds, tiles: level.NewTiles(size)}
	m.number("")
	return m
}

func isSize(size grid.Point) bool {
	return size.In(grid.Area(0, 0, level.MaxWidth+1, level.MaxHeight+1))
}

// Bounds returns the cells of the map.
func (m *Map) Bounds() grid.Rect { return m.tiles.Bounds() }

// At returns the name of the tile in a cell, which is "" outside the map.
func (m *Map) At(cell grid.Point) string {
	if !cell.In(m.Bounds()) {
		return ""
	}
	return m.names[m.tiles.At(cell.X, cell.Y).Material]
}

// Solid reports whether a cell has a Solid tile, or is outside the map.
func (m *Map) Solid(cell grid.Point) bool {
	return !cell.In(m.Bounds()) || m.tiles.Solid(cell.X, cell.Y)
}

// Set is Fill for one cell.
func (m *Map) Set(cell grid.Point, name string) { m.Fill(grid.Area(cell.X, cell.Y, 1, 1), name) }

// Fill puts a tile in each cell of an area that is inside the map. It panics if the map has then
// been given more than 255 different names.
func (m *Map) Fill(area grid.Rect, name string) {
	if !area.Overlaps(m.Bounds()) {
		return
	}
	m.tiles.Fill(area, m.set.Tile(m.number(name)))
	m.slopesJoined = false
}

// number returns the number of a name, and gives it one if it is new.
func (m *Map) number(name string) uint8 {
	number := slices.Index(m.names, name)
	if number >= 0 {
		return uint8(number)
	}
	number = len(m.names)
	if number == maxNames {
		panic(fmt.Sprintf("tilemap: %q is one too many, since a map has at most %d kinds of tile", name, maxNames-1))
	}
	m.names = append(m.names, name)
	m.kinds = append(m.kinds, m.Kinds.find(name))
	m.set.Declare(uint8(number), m.kinds[number].declared())
	return uint8(number)
}

// ground returns the map in the form that the engine works with, up to date with its Kinds.
func (m *Map) ground() tileset.Map {
	isReshaped := false
	for number, name := range m.names {
		kind := m.Kinds.find(name)
		if kind != m.kinds[number] {
			isReshaped = isReshaped || kind.Shape != m.kinds[number].Shape
			m.kinds[number] = kind
			m.set.Declare(uint8(number), kind.declared())
		}
	}
	if isReshaped {
		m.reshape()
	}
	return tileset.Map{Tiles: &m.tiles, Kinds: &m.set}
}

// reshape gives each tile the shape that its kind now has.
func (m *Map) reshape() {
	for y := range m.Bounds().Dy() {
		row := m.tiles.Row(y)
		for x := range row {
			row[x] = m.set.Tile(row[x].Material)
		}
	}
	m.slopesJoined = false
}

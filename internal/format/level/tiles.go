package level

import (
	"cmp"
	"slices"

	"github.com/halfcell/halfcell/grid"
)

// Shape is how a tile stops things.
type Shape uint8

// The shapes.
const (
	Empty  Shape = iota
	Solid        // stops everything
	OneWay       // can be stood on, and passed from below or the side
	Ladder       // can be climbed; its top can be stood on
	Fence        // stops only the actors that are declared fenced
	Rise         // a slope that is higher on the right
	Fall         // a slope that is higher on the left
)

// ShapeNames returns the name of each Shape, in order.
func ShapeNames() []string {
	return []string{"empty", "solid", "oneway", "ladder", "fence", "rise", "fall"}
}

// ShapeKeys holds the character that stands for each Shape, in order, unless a level says otherwise.
const ShapeKeys = ` #-H!/\`

// Tile is one cell of a level's ground.
type Tile struct {
	Shape    Shape
	Material uint8 // 0 is plain
	// A slope climbs one row in Run columns, of which this is number Part, from 0 on the left.
	Run, Part uint8
}

// IsSlope reports whether the tile is part of a slope.
func (t Tile) IsSlope() bool { return t.Shape >= Rise }

// Tiles is the ground of a level. Like a slice, a copy shares its tiles.
type Tiles struct {
	size  grid.Point
	tiles []Tile
}

// NewTiles returns empty ground of the given size.
func NewTiles(size grid.Point) Tiles { return Tiles{size: size, tiles: make([]Tile, size.X*size.Y)} }

// Clone returns a copy that shares nothing with t.
func (t *Tiles) Clone() Tiles { return Tiles{size: t.size, tiles: slices.Clone(t.tiles)} }

// At returns the tile at (x, y). Left and right of the level is solid; above and below is empty.
func (t *Tiles) At(x, y int) Tile {
	if uint(x) >= uint(t.size.X) {
		return Tile{Shape: Solid}
	}
	if uint(y) >= uint(t.size.Y) {
		return Tile{}
	}
	return t.tiles[y*t.size.X+x]
}

// Bounds returns the cells that the ground has.
func (t *Tiles) Bounds() grid.Rect { return grid.Rect{Max: t.size} }

// Row returns the tiles of a row that is within the bounds. Writes show up in t.
func (t *Tiles) Row(y int) []Tile { return t.tiles[y*t.size.X:][:t.size.X] }

// Solid reports whether the tile at (x, y) is solid.
func (t *Tiles) Solid(x, y int) bool { return t.At(x, y).Shape == Solid }

// SolidRow sets row[i] to Solid(x+i, y).
func (t *Tiles) SolidRow(x, y int, row []bool) {
	if x < 0 || x+len(row) > t.size.X || uint(y) >= uint(t.size.Y) {
		for i := range row {
			row[i] = t.Solid(x+i, y)
		}
		return
	}
	for i, tile := range t.tiles[y*t.size.X+x:][:len(row)] {
		row[i] = tile.Shape == Solid
	}
}

// Fill sets every tile of r that is inside the level.
func (t *Tiles) Fill(r grid.Rect, tile Tile) {
	r = r.Intersect(grid.Rect{Max: t.size})
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			t.tiles[y*t.size.X+x] = tile
		}
	}
}

// Renumber replaces each material n by that of numbered[n]. An empty tile takes its shape too.
func (t *Tiles) Renumber(numbered []Tile) {
	for i := range t.tiles {
		tile := &t.tiles[i]
		tile.Shape = cmp.Or(tile.Shape, numbered[tile.Material].Shape)
		tile.Material = numbered[tile.Material].Material
	}
}

// JoinSlopes makes one slope of each run of like slope tiles in a row. It returns the runs
// that are not 1, 2 or 4 long.
func (t *Tiles) JoinSlopes() (bad []grid.Rect) {
	for y := range t.size.Y {
		row := t.tiles[y*t.size.X:][:t.size.X]
		for x, run := 0, 0; x < len(row); x += run {
			run = 1
			if !row[x].IsSlope() {
				continue
			}
			for x+run < len(row) && row[x+run].Shape == row[x].Shape {
				run++
			}
			if run == 3 || run > 4 {
				bad = append(bad, grid.Area(x, y, run, 1))
			}
			for part := range run {
				row[x+part].Run, row[x+part].Part = uint8(run), uint8(part)
			}
		}
	}
	return bad
}

package leveldoc

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
)

// This file shows tiles as cells, so that the drawing tools work on the Ground as on a layer.

// The glyphs of the tiles that have no key of their own.
const (
	holeKey  = '.' // an empty tile that is written over a filled one
	SpikeKey = '^' // an empty tile that has a material
)

func blankIfHole(c grid.Cell) grid.Cell {
	if c.Glyph == holeKey {
		return grid.Cell{}
	}
	return c
}

// materialColors tell materials apart. The first is for none.
var materialColors = [...]uint32{0x60e080, 0xffa040, 0x60d0ff, 0xff70c0, 0xffff60, 0xb090ff}

// materialColor returns a colour that is the material's alone: when the list runs out it is used
// again, each time a shade less blue.
func materialColor(number int) grid.Color {
	round := number / len(materialColors)
	return grid.Hex(materialColors[number%len(materialColors)] - uint32(round))
}

// Tile returns the cell that stands for a tile on the Ground: its glyph is the shape, and its
// colour the material.
func (d *Doc) Tile(shape level.Shape, material string) grid.Cell {
	if !slices.Contains(d.materials, material) {
		d.materials = append(d.materials, material)
	}
	c := grid.Cell{FG: materialColor(slices.Index(d.materials, material))}
	switch {
	case shape != level.Empty:
		c.Glyph = rune(level.ShapeKeys[shape])
	case material != "":
		c.Glyph = SpikeKey
	default:
		c.Glyph = holeKey
	}
	return c
}

// TileOf is the reverse of Tile. A glyph that is no shape's is solid.
func (d *Doc) TileOf(c grid.Cell) (shape level.Shape, material string) {
	for number, name := range d.materials {
		if materialColor(number) == c.FG {
			material = name
		}
	}
	switch c.Glyph {
	case SpikeKey:
		return level.Empty, material
	case 0, ' ', holeKey:
		return level.Empty, ""
	}
	index := strings.IndexRune(level.ShapeKeys, c.Glyph)
	if index < 0 {
		return level.Solid, material
	}
	return level.Shape(index), material
}

// tileWords returns "SHAPE [MATERIAL]" for a cell of the Ground, or the words of a whole tile.
func (d *Doc) tileWords(c grid.Cell) string {
	words, isWhole := d.WholeOf(c)
	if isWhole {
		return words
	}
	shape, material := d.TileOf(c)
	return strings.TrimSpace(level.ShapeNames()[shape] + " " + material)
}

package leveldoc

import (
	"maps"
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/level"
)

// noEntry stands for the entry of a layer or a block that the file does not have.
const noEntry = -1

// index is what the entries add up to.
type index struct {
	size   grid.Point
	inks   art.Inks
	layers []layer // at least one
	ground []block // in the file's order
	legend legend  // as it is at the end of the file
	things []Thing
}

// legend holds the cell of the Ground that each key stands for in rows of tiles.
type legend map[rune]grid.Cell

type layer struct {
	entry  int   // of its statement, or noEntry
	pieces []int // the entries that are on it
	blocks []block
	repeat grid.Point
}

// block is a rectangle of art or of tiles.
type block struct {
	entry int // or noEntry if it is new
	area  grid.Rect
	cells grid.Grid // 1x1 for a fill
	fill  bool

	square grid.Point // the area that each of the cells stands for, or zero if that is just one

	plain   art.Ink // of art's glyphs that have no key
	guarded bool    // art that shows only at times, and so must not take in what is drawn beside it
	legend  legend  // of tiles
}

// Size returns the level's size.
func (d *Doc) Size() grid.Point { return d.size }

func (d *Doc) reindex() {
	d.index = index{size: grid.Pt(1, 1), legend: legend{}}
	for shape, key := range level.ShapeKeys {
		if level.Shape(shape) != level.Empty {
			d.legend[key] = d.Tile(level.Shape(shape), "")
		}
	}
	var reader art.Reader
	for i, e := range d.entries {
		if e.Rule.Is(level.OnLayer) {
			onto := d.lastLayer()
			onto.pieces = append(onto.pieces, i)
		}
		if e.Rule.Is(level.Thing) {
			d.addThing(i, e)
		}
		d.indexSheets(i, e, &reader)
	}
	d.inks = reader.Inks
	d.lastLayer()
}

// indexSheets takes in a statement that bears on the cells of a layer or of the ground.
func (d *Doc) indexSheets(i int, e *entry, reader *art.Reader) {
	switch e.Kind {
	case "size":
		d.size = e.Extent("size").Cell()
	case "ink":
		reader.DeclareInk(e.node)
	case "layer":
		d.layers = append(d.layers, layer{entry: i, repeat: e.node.Get("repeat").Point()})
	case "art":
		onto := d.lastLayer()
		onto.blocks = append(onto.blocks, readArt(i, e, reader))
	case "tile":
		key := []rune(e.Get("key") + " ")[0]
		d.legend = maps.Clone(d.legend) // the blocks above keep the one that they were written with
		d.legend[key] = d.tileOf(e)
	case "tiles":
		d.ground = append(d.ground, readTiles(i, e, d.legend))
	case "fill":
		fill := block{entry: i, area: level.AreaOf(e.node), cells: grid.New(1, 1), fill: true}
		fill.cells.Set(0, 0, d.tileOf(e))
		d.ground = append(d.ground, fill)
	}
}

// lastLayer returns the layer that scenery goes on, and makes the default one if there is none.
func (d *Doc) lastLayer() *layer {
	if len(d.layers) == 0 {
		d.layers = []layer{{entry: noEntry}}
	}
	return &d.layers[len(d.layers)-1]
}

// areaOfRows returns the area of a block, which is no taller than the rows that it has.
func areaOfRows(e *entry) grid.Rect {
	area := level.AreaOf(e.node)
	rowHeight := 1
	if e.Kind == "tiles" {
		rowHeight = level.SquareOf(e.node).Y
	}
	area.Max.Y = min(area.Max.Y, area.Min.Y+len(e.below)*rowHeight)
	return area
}

func readArt(i int, e *entry, reader *art.Reader) block {
	b := block{entry: i, area: areaOfRows(e), plain: reader.Inks.First(), guarded: e.node.Guard() != nil}
	named := slices.IndexFunc(reader.Inks, func(ink art.Ink) bool { return ink.Key == e.Get("ink") })
	if named >= 0 {
		b.plain = reader.Inks[named]
	}
	if e.cells.Size() != b.area.Size() {
		e.cells = reader.ReadArt(e.parse(), b.area.Size(), b.plain)
	}
	b.cells = e.cells
	return b
}

func readTiles(i int, e *entry, keys legend) block {
	b := block{entry: i, area: areaOfRows(e), legend: keys}
	if e.node.Has("square") {
		b.square = level.SquareOf(e.node)
	}
	size := b.written()
	if e.cells.Size() != size {
		var reader art.Reader
		e.cells = grid.New(size.X, size.Y)
		for y, row := range e.parse().TakeRows(size.Y) {
			cells := e.cells.Row(y)
			reader.ReadGlyphs(row, cells)
			for x := range cells {
				cells[x] = keys[cells[x].Glyph]
			}
		}
	}
	b.cells = e.cells
	return b
}

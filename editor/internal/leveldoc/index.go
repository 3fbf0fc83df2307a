package leveldoc

import (
	"maps"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/statement"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// index is what the entries add up to.
type index struct {
	size   grid.Point
	inks   []art.Ink
	layers []layer            // at least one
	ground []block            // in the file's order
	legend map[rune]grid.Cell // of tiles' keys, at the end of the file
	things []Thing
}

type layer struct {
	entry  int   // of its statement, or -1 if the file has none
	pieces []int // the entries that are on it
	blocks []block
	repeat grid.Point
}

// block is a rectangle of art or of tiles.
type block struct {
	entry int // or -1 if it is new
	area  grid.Rect
	cells grid.Grid // 1x1 for a fill
	fill  bool

	plain  art.Ink            // of art's glyphs that have no key
	legend map[rune]grid.Cell // of tiles' keys
}

func areaOf(s statement.Statement) grid.Rect {
	return grid.Rect{Max: s.Extent("size").Cell()}.Add(s.Vec("at").Cell())
}

// scan returns a reader of the entry's text, and its statement with the first word taken.
func (e *entry) scan() (*syntax.Scanner, *syntax.OldStatement) {
	scanner := syntax.NewPlainScanner("", e.line+"\n"+strings.Join(e.body, "\n"))
	st := scanner.Next()
	st.Word("")
	return scanner, st
}

func (d *Doc) reindex() {
	d.index = index{size: statement.Parse("tiles 0 0 " + d.Setting("size")).Extent("size").Cell()}
	var reader art.Reader
	legend := map[rune]grid.Cell{}
	for shape, key := range level.ShapeKeys[1:] {
		legend[key] = d.Tile(level.Shape(shape+1), "")
	}
	for i, e := range d.entries {
		switch e.Kind {
		case "ink":
			_, st := e.scan()
			reader.ReadInk(st)
		case "layer":
			d.layers = append(d.layers, layer{entry: i, repeat: e.Vec("repeat").Cell()})
		case "art":
			l := d.addPiece(i)
			l.blocks = append(l.blocks, readArt(i, e, &reader))
		case "tile":
			_, st := e.scan()
			legend = maps.Clone(legend)
			legend[[]rune(st.Word("") + " ")[0]] = d.readTile(st)
		case "tiles":
			d.ground = append(d.ground, readTiles(i, e, legend))
		case "fill":
			b := block{entry: i, area: areaOf(e.Statement), cells: grid.New(1, 1), fill: true}
			_, st := newEntry(nil, "tile "+e.Rest()).scan()
			b.cells.Set(0, 0, d.readTile(st))
			d.ground = append(d.ground, b)
		default:
			d.addThing(i, e)
		}
	}
	d.inks, d.legend = reader.Inks, legend
	if len(d.layers) == 0 {
		d.layers = []layer{{entry: -1}}
	}
}

func (d *Doc) addPiece(i int) *layer {
	if len(d.layers) == 0 {
		d.layers = []layer{{entry: -1}}
	}
	l := &d.layers[len(d.layers)-1]
	l.pieces = append(l.pieces, i)
	return l
}

// blockArea is areaOf for a block, which is no taller than the rows that it has.
func blockArea(e *entry) grid.Rect {
	area := areaOf(e.Statement)
	area.Max.Y = min(area.Max.Y, area.Min.Y+len(e.body))
	return area
}

func readArt(i int, e *entry, reader *art.Reader) block {
	b := block{entry: i, area: blockArea(e), plain: reader.FirstInk()}
	at := slices.IndexFunc(reader.Inks, func(ink art.Ink) bool { return ink.Key == e.Get("ink") })
	if at >= 0 {
		b.plain = reader.Inks[at]
	}
	if e.cells.Size() != b.area.Size() {
		var st *syntax.OldStatement
		reader.Scanner, st = e.scan()
		e.cells = reader.ReadArt(st, b.area.Size(), b.plain)
	}
	b.cells = e.cells
	return b
}

func readTiles(i int, e *entry, legend map[rune]grid.Cell) block {
	b := block{entry: i, area: blockArea(e), legend: legend}
	if e.cells.Size() != b.area.Size() {
		scanner, st := e.scan()
		reader := art.Reader{Scanner: scanner}
		e.cells = grid.New(b.area.Dx(), b.area.Dy())
		reader.Rows(st, b.area.Dy(), func(y int, row *syntax.OldStatement) {
			cells := e.cells.Row(y)
			reader.ReadGlyphs(row, cells)
			for x := range cells {
				cells[x] = legend[cells[x].Glyph]
			}
		})
	}
	b.cells = e.cells
	return b
}

func (d *Doc) readTile(st *syntax.OldStatement) grid.Cell {
	return d.Tile(level.Shape(st.Choice("", level.ShapeNames()...)), st.Peek())
}

// Size returns the level's size.
func (d *Doc) Size() grid.Point { return d.size }

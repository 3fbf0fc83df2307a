package level

import (
	"math"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// This file has the meanings of the statements that lay tiles.

// tileOf returns the tile of a statement that has a shape and perhaps a material, or else a kind of
// tile. The shape of a kind is left empty, since only the pack knows it.
func (p *parser) tileOf(st *syntax.Statement) Tile {
	first := st.Get("shape")
	if !first.Valid() {
		return Tile{}
	}
	if !st.Has("material") && !slices.Contains(ShapeNames(), first.Word()) {
		return Tile{Material: p.materialNumber(st, Material{Name: first.Name(), IsKind: true})}
	}
	tile := Tile{Shape: Shape(first.Among("a shape", ShapeNames()))}
	material := MaterialOf(st)
	if material.Text != "" {
		tile.Material = p.materialNumber(st, Material{Name: material})
	}
	return tile
}

// materialNumber returns the number that tiles know a material by, and gives it one if it is new.
func (p *parser) materialNumber(st *syntax.Statement, name Material) uint8 {
	isSame := func(known Material) bool { return known.Text == name.Text && known.IsKind == name.IsKind }
	index := slices.IndexFunc(p.level.Materials, isSame)
	if index >= 0 {
		return uint8(index + 1)
	}
	if len(p.level.Materials) == math.MaxUint8 {
		st.Report(name.At.Errorf(syntax.OverLimit, "the level is past the limit of %d materials", math.MaxUint8))
		return 0
	}
	p.level.Materials = append(p.level.Materials, name)
	return uint8(len(p.level.Materials))
}

// SquareOf returns the cells that each key of a "tiles" statement stands for.
func SquareOf(st *syntax.Statement) grid.Point {
	if !st.Has("square") || !st.Get("square").Valid() {
		return grid.Pt(1, 1)
	}
	return st.Get("square").Size()
}

func (p *parser) tiles(st *syntax.Statement) {
	if !p.reserveRows(st) {
		return
	}
	area, square := AreaOf(st), SquareOf(st)
	if area.Dx()%square.X != 0 || area.Dy()%square.Y != 0 {
		const problem = "%dx%d cells are not a whole number of these squares"
		uneven := st.Get("square").Span().Errorf(syntax.BadValue, problem, area.Dx(), area.Dy())
		st.Report(uneven.Advise("the size is in cells, so %dx%d squares take %dx%d",
			area.Dx(), area.Dy(), area.Dx()*square.X, area.Dy()*square.Y))
	}
	if st.Has("square") && st.Failed() {
		p.reader.Stop() // or every row would be blamed too
		return
	}
	keys := make([]grid.Cell, area.Dx()/square.X)
	for y, row := range st.TakeRows(area.Dy() / square.Y) {
		p.rowOfTiles(row, keys, grid.Area(area.Min.X, area.Min.Y+y*square.Y, square.X, square.Y))
	}
}

// rowOfTiles lays a row whose first key stands for the cells of first. It reads the row's keys into keys.
func (p *parser) rowOfTiles(row *syntax.Line, keys []grid.Cell, first grid.Rect) {
	end := p.art.ReadGlyphs(row, keys)
	if !art.IsComment(strings.TrimSpace(row.Text[end:])) {
		art.FailWidth(row, end, len(keys))
	}
	if row.Failed() {
		return
	}
	firstKey := strings.IndexByte(row.Text, '|') + 1
	for x := range keys {
		key := keys[x].Glyph
		meaning, declared := p.legend[key]
		if !declared {
			problem := row.Glyph(firstKey+x).Errorf(syntax.UnknownName, "no tile has the key %q", key)
			row.Report(problem.About(string(key)).Advise(`declare it, as in "tile %c solid"`, key))
			return
		}
		if key != ' ' {
			square := first.Add(grid.Pt(x*first.Dx(), 0))
			p.lay(square, meaning.tile, row, firstKey+x)
			p.placeByKey(meaning, square, row, firstKey+x)
		}
	}
}

func (p *parser) fill(st *syntax.Statement) {
	area := AreaOf(st)
	tile := p.tileOf(st)
	if tile.IsSlope() && area.Dy() > 1 {
		st.FailLast(syntax.BadValue, "a slope is one row high")
		return
	}
	if !st.Failed() && p.reserve(st, area.Size()) {
		p.lay(area, tile, &st.Line, 0)
	}
}

// lay sets the tiles of an area, which were written at a byte offset of a line.
func (p *parser) lay(area grid.Rect, tile Tile, line *syntax.Line, offset int) {
	p.level.Tiles.Fill(area, tile)
	for at := range p.traced {
		if at.In(area) {
			p.traced[at] = line.Glyph(offset)
		}
	}
}

// checkSlopes joins the runs of slope tiles, and reports the first few that are of a wrong length.
func (p *parser) checkSlopes(text string) {
	const mostReported = 10
	bad := p.level.Tiles.JoinSlopes()
	if len(bad) == 0 {
		return
	}
	bad = bad[:min(len(bad), mostReported)]

	// To keep where every tile was written would take too much memory, so the file is read
	// again for the places of just these.
	again := newParser(p.level.File, text)
	again.traced = map[grid.Point]syntax.Span{}
	for _, slope := range bad {
		again.traced[slope.Min] = syntax.Span{}
	}
	again.read()
	for _, slope := range bad {
		problem := again.traced[slope.Min].Errorf(syntax.BadSlope, "this slope is %d columns long", slope.Dx())
		p.reader.Report(problem.Advise("a slope climbs a row in 1, 2 or 4"))
	}
}

// BadSlopes returns the runs of slope tiles for whose length Parse would refuse a file.
func BadSlopes(data []byte) []grid.Rect {
	p := newParser("", syntax.Decode(data))
	p.read()
	return p.level.Tiles.JoinSlopes()
}

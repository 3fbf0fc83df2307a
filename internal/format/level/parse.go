package level

import (
	"math"
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/render/mesh"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/sprites"
)

const formatVersion = 1

// BadSlopes returns the runs of slope tiles for whose length Parse would refuse a file.
func BadSlopes(data []byte) []grid.Rect { return read("", data, nil).level.Tiles.joinSlopes() }

// Parse reads a level file. The error lists every problem, each as "file:line:col: problem".
func Parse(file string, data []byte) (*Level, error) {
	p := read(file, data, nil)
	bad := p.level.Tiles.joinSlopes()
	if len(bad) > 0 {
		// Where every tile was written is too much to keep, so these few are looked for again.
		const mostBad = 10
		bad = bad[:min(len(bad), mostBad)]
		written := map[grid.Point]syntax.Span{}
		for _, slope := range bad {
			written[slope.Min] = syntax.Span{}
		}
		read(file, data, written)
		for _, slope := range bad {
			p.Scanner.OldErrorf(written[slope.Min], "this slope is %d columns long; a slope climbs a row in 1, 2 or 4", slope.Dx())
		}
	}
	err := p.Scanner.Err()
	if err != nil {
		return nil, err
	}
	if len(p.level.Places) == 0 {
		return nil, syntax.Span{File: file}.OldErrorf("the hero has no way into this level; add a line such as \"start 10 20\"")
	}
	p.level.NonASCII = p.NonASCII
	return p.level, nil
}

// read reads every statement, and notes in written where the tiles that it lists were written.
func read(file string, data []byte, written map[grid.Point]syntax.Span) *parser {
	l := &Level{File: file, Ambient: grid.White, Backdrop: grid.Black, Gravity: grid.One}
	p := &parser{level: l, legend: map[rune]Tile{}, written: written, named: map[string]bool{}}
	for shape, key := range ShapeKeys {
		p.legend[key] = Tile{Shape: Shape(shape)}
	}
	p.Scanner = syntax.NewScanner(file, syntax.Decode(data), "level", formatVersion)
	if p.Scanner.Err() == nil {
		p.size(syntax.Span{File: file})
	}
	p.Scanner.Dispatch(syntax.Handlers{
		"title": func(st *syntax.OldStatement) {
			l.Title = st.Key()
			if st.More() {
				st.Fail(syntax.NotAKey)
			}
		},
		"music":    func(st *syntax.OldStatement) { l.Music = st.Name("a song") },
		"ambient":  func(st *syntax.OldStatement) { l.Ambient = st.Color() },
		"backdrop": func(st *syntax.OldStatement) { l.Backdrop = st.Color() },
		"gravity":  func(st *syntax.OldStatement) { l.Gravity = st.Fixed("gravity", 0, 10) },
		"ink":      p.ReadInk,
		"layer":    p.layer,
		"art":      p.art,
		"stamp":    p.stamp,
		"mesh":     p.mesh,
		"emit":     p.emitter,
		"light":    p.light,
		"tile":     p.tile,
		"tiles":    p.tiles,
		"fill":     p.fill,
		"water":    p.water,
		"start": func(st *syntax.OldStatement) {
			p.place(st, syntax.Name{Text: Start, At: st.Pos()}, st.Vec("a position"))
		},
		"place":      func(st *syntax.OldStatement) { p.place(st, st.Name("the place's name"), st.Vec("a position")) },
		"actor":      p.actor,
		"trigger":    func(st *syntax.OldStatement) { p.zone(st, Trigger) },
		"door":       func(st *syntax.OldStatement) { p.zone(st, Door) },
		"checkpoint": func(st *syntax.OldStatement) { p.zone(st, Checkpoint) },
		"console":    func(st *syntax.OldStatement) { p.zone(st, Console) },
	})
	return p
}

type parser struct {
	art.Reader
	level   *Level
	legend  map[rune]Tile
	written map[grid.Point]syntax.Span // see read
	named   map[string]bool            // places, zones and actors
	cells   int                        // so far, against the limit
}

var maxSize = grid.Pt(MaxWidth, MaxHeight)

// size reads the first statement, which sets the bounds of the others.
func (p *parser) size(at syntax.Span) {
	st := p.Scanner.Next()
	if st != nil && st.Accept("size") {
		p.level.Size = st.Size(maxSize)
		st.End()
	} else {
		if st != nil {
			at = st.Pos()
		}
		p.Scanner.OldErrorf(at, "the level must begin with its size, as in \"size 160x50\"")
	}
	if p.Scanner.Err() != nil {
		p.Scanner.Stop()
		return
	}
	p.level.Tiles = NewTiles(p.level.Size)
}

// reserve counts an area against the limit, before its memory or time is taken.
func (p *parser) reserve(st *syntax.OldStatement, size grid.Point) bool {
	p.cells += size.X * size.Y
	if p.cells > MaxCells {
		st.Fail("the level is past the limit of %d million cells", MaxCells/1_000_000)
		p.Scanner.Stop()
	}
	return p.cells <= MaxCells
}

func readArea(st *syntax.OldStatement) grid.Rect {
	at := st.Point()
	return grid.Rect{Min: at, Max: at.Add(st.Size(maxSize))}
}

func (p *parser) layer(st *syntax.OldStatement) {
	l := Layer{Layer: layers.Playfield(0), Name: st.Word("the layer's name")}
	if len(p.level.Layers) == MaxLayers {
		st.Fail("the level is past the limit of %d layers", MaxLayers)
		p.Scanner.Stop()
	}
	st.Options(syntax.Options{
		"depth": func() { l.Depth = st.Int("a depth", -1000, 1000) },
		"parallax": func() {
			l.Parallax.X = st.Fixed("parallax", 0, 3)
			l.Parallax.Y = l.Parallax.X
			if st.AtNumber() {
				l.Parallax.Y = st.Fixed("parallax", 0, 3)
			}
		},
		"light":  func() { l.Light = st.Fixed("a share of the light", 0, 1) },
		"offset": func() { l.Offset = st.Vec("an offset") },
		"drift":  func() { l.Drift = st.Vec("a drift") },
		"repeat": func() { l.Repeat = grid.Pt(readPeriod(st), readPeriod(st)) },
	})
	p.level.Layers = append(p.level.Layers, l)
}

func readPeriod(st *syntax.OldStatement) int {
	const least = 8 // shorter periods would draw wide art thousands of times over
	period := st.Int("a period", 0, MaxWidth)
	if period > 0 && period < least {
		st.Fail("a period is 0, for none, or at least %d", least)
	}
	return period
}

// addPiece adds to the last layer, or to a playfield if there is none yet.
func (p *parser) addPiece(piece Piece) {
	if len(p.level.Layers) == 0 {
		p.level.Layers = []Layer{{Layer: layers.Playfield(0), Name: "playfield"}}
	}
	layer := &p.level.Layers[len(p.level.Layers)-1]
	layer.Pieces = append(layer.Pieces, piece)
}

func (p *parser) art(st *syntax.OldStatement) {
	area, ink := readArea(st), p.FirstInk()
	if st.Failed() {
		p.Scanner.Stop() // the rows cannot be told from what follows
	}
	st.Options(syntax.Options{"ink": func() { ink = p.Ink(st) }})
	if p.reserve(st, area.Size()) {
		p.addPiece(Piece{At: area.Min, Art: p.ReadArt(st, area.Size(), ink), Times: grid.Pt(1, 1)})
	}
}

func (p *parser) stamp(st *syntax.OldStatement) {
	piece := Piece{Sprite: st.Name("a sprite"), At: st.Point(), Times: grid.Pt(1, 1)}
	st.Options(syntax.Options{
		"anim":   func() { piece.Anim = st.Name("an animation") },
		"swap":   func() { piece.Swap = st.Name("a palette swap") },
		"mirror": func() { piece.Mirror = true },
		"times":  func() { piece.Times = st.Size(maxSize) },
		"ahead":  func() { piece.Ahead = st.Ticks("a time") },
		"solid":  func() { piece.Solid = true },
	}, "if")
	piece.Guard = st.Guard()
	if p.reserve(st, piece.Times) {
		p.addPiece(piece)
	}
}

func (p *parser) mesh(st *syntax.OldStatement) {
	name, at := st.Name("a mesh"), st.Point()
	piece := Piece{At: at, Mesh: mesh.ReadView(st, name, "if"), Guard: st.Guard(), Times: grid.Pt(1, 1)}
	if p.reserve(st, piece.Mesh.Size()) {
		p.addPiece(piece)
	}
}

func (p *parser) emitter(st *syntax.OldStatement) {
	e, blank := sprites.Emitter(art.ReadEmitter(st, "if")), sprites.FromGrid(grid.New(1, 1))
	at := grid.Pt(e.At.X.Floor(), e.At.Y.Floor())
	e.At = e.At.Sub(grid.At(at.X, at.Y))
	blank.Emitters = []sprites.Emitter{e}
	p.addPiece(Piece{At: at, Emitter: blank, Guard: st.Guard(), Times: grid.Pt(1, 1)})
}

func (p *parser) light(st *syntax.OldStatement) {
	p.level.Lights = append(p.level.Lights, Light{Light: art.ReadLight(st, "if"), Guard: st.Guard()})
}

// tile reads "tile KEY SHAPE [MATERIAL]".
func (p *parser) tile(st *syntax.OldStatement) {
	key := []rune(st.Word("a key"))
	if len(key) != 1 || key[0] > '~' {
		st.Fail("a tile's key is one ASCII character")
		return
	}
	p.legend[key[0]] = p.readTile(st)
}

func (p *parser) readTile(st *syntax.OldStatement) Tile {
	tile := Tile{Shape: Shape(st.Choice("a shape", ShapeNames()...))}
	if !st.More() {
		return tile
	}
	material := st.Name("a material")
	i := slices.IndexFunc(p.level.Materials, func(m syntax.Name) bool { return m.Text == material.Text })
	if i < 0 {
		i = len(p.level.Materials)
		if i == math.MaxUint8 {
			st.Fail("the level is past the limit of %d materials", i)
			return tile
		}
		p.level.Materials = append(p.level.Materials, material)
	}
	tile.Material = uint8(i + 1)
	return tile
}

func (p *parser) tiles(st *syntax.OldStatement) {
	area := readArea(st)
	if st.Failed() || !p.reserve(st, area.Size()) {
		p.Scanner.Stop()
		return
	}
	keys := make([]grid.Cell, area.Dx())
	p.Rows(st, area.Dy(), func(y int, row *syntax.OldStatement) {
		end := p.ReadGlyphs(row, keys)
		row.Back(end)
		if row.More() {
			row.FailAt(end, "a row must have %d columns between its bars, as the size says", len(keys))
		}
		for x := 0; x < len(keys) && !row.Failed(); x++ {
			offset := max(end-1-len(keys), 0) + x
			if tile, ok := p.legend[keys[x].Glyph]; !ok {
				row.FailAt(offset, "no tile has the key %q; declare it, as in \"tile %c solid\"", keys[x].Glyph, keys[x].Glyph)
			} else if keys[x].Glyph != ' ' {
				p.setTiles(grid.Area(area.Min.X+x, area.Min.Y+y, 1, 1), tile, row, offset)
			}
		}
	})
}

// fill reads "fill X Y WxH SHAPE [MATERIAL]".
func (p *parser) fill(st *syntax.OldStatement) {
	area, tile := readArea(st), p.readTile(st)
	if tile.IsSlope() && area.Dy() > 1 {
		st.Fail("a slope is one row high")
	} else if p.reserve(st, area.Size()) {
		p.setTiles(area, tile, st, 0)
	}
}

func (p *parser) setTiles(area grid.Rect, tile Tile, st *syntax.OldStatement, offset int) {
	p.level.Tiles.Fill(area, tile)
	for at := range p.written {
		if at.In(area) {
			p.written[at] = st.PosAt(offset)
		}
	}
}

package level

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// Parse reads a level file. The error joins a diagnostic for each problem.
func Parse(file string, data []byte) (*Level, error) {
	text := syntax.Decode(data)
	p := newParser(file, text)
	p.read()
	p.checkSlopes(text)
	if p.reader.Failed() {
		return nil, syntax.BlameEncoding(file, data, p.reader.Err())
	}
	p.level.supplyStart()
	if len(p.level.Places) == 0 {
		problem := syntax.Span{File: file}.Errorf(syntax.Missing, "the hero has no way into this level")
		return nil, problem.Advise(`add a line such as "start 10 20"`)
	}
	p.level.NonASCII = p.art.NonASCII
	return p.level, nil
}

// parser builds a Level from its statements.
type parser struct {
	reader *syntax.Reader
	art    art.Reader
	level  *Level

	legend map[rune]meaningOfKey // what each key stands for in rows of tiles
	names  map[string]bool       // of places, zones and actors, in lower case
	cells  int                   // counted so far against MaxCells

	// traced holds some tiles, and gets the place in the file where each was last written.
	traced map[grid.Point]syntax.Span
}

func newParser(file, text string) *parser {
	p := &parser{
		reader: Table.NewReader(file, text).ReuseMemory(),
		level:  &Level{File: file, Ambient: grid.White, Backdrop: grid.Black, Gravity: grid.One},
		legend: map[rune]meaningOfKey{},
		names:  map[string]bool{},
	}
	for shape, key := range ShapeKeys {
		p.legend[key] = meaningOfKey{tile: Tile{Shape: Shape(shape)}}
	}
	return p
}

// meanings returns the meaning of each statement in the Table.
func (p *parser) meanings() syntax.Meanings {
	l := p.level
	return syntax.Meanings{
		"size":     p.sizeWithGround,
		"title":    p.title,
		"music":    func(st *syntax.Statement) { l.Music = st.Get("song").Name() },
		"ambient":  func(st *syntax.Statement) { l.Ambient = st.Get("colour").Color() },
		"backdrop": func(st *syntax.Statement) { l.Backdrop = st.Get("colour").Color() },
		"fullview": func(*syntax.Statement) { l.FullView = true },
		"gravity":  func(st *syntax.Statement) { l.Gravity = st.Get("times").Fixed() },
		"sight":    p.sight,

		"ink":   p.art.DeclareInk,
		"layer": p.layer,
		"art":   p.block,
		"stamp": p.stamp,
		"emit":  p.emitter,
		"mesh":  p.mesh,
		"light": p.light,
		"draw":  func(st *syntax.Statement) { l.Drawings = append(l.Drawings, art.DrawingOf(st, 0)) },

		"fill":  p.fill,
		"tiles": p.tiles,
		"tile":  p.tile,

		"generate": p.generate,
		"room":     func(*syntax.Statement) { l.IsRoom = true },

		"water":      p.water,
		"start":      p.start,
		"place":      p.place,
		"actor":      p.actor,
		"trigger":    p.trigger,
		"checkpoint": p.checkpoint,
		"door":       p.door,
		"console":    p.console,

		"on":    p.routine,
		"every": p.routine,

		"CONST": p.declare,
		"USE":   p.declare,
		"FUNC":  p.declare,
	}
}

func (p *parser) declare(st *syntax.Statement) {
	p.level.Declarations = append(p.level.Declarations, st.Code())
}

// read reads every statement.
func (p *parser) read() { p.readWith(p.meanings()) }

// readWith gives every statement a meaning. The size comes first, since it sets the bounds of the others.
func (p *parser) readWith(meanings syntax.Meanings) {
	if p.reader.Failed() {
		return
	}
	first := p.reader.Peek()
	if first == nil || first.Word != "size" {
		at := syntax.Span{File: p.level.File}
		if first != nil {
			at = first.Whole()
		}
		p.reader.Report(at.Errorf(syntax.Missing, `the level must begin with its size, as in "size 160x50"`))
		return
	}
	p.reader.ReadOne(meanings)
	if !p.reader.Failed() {
		p.reader.Read(meanings)
	}
}

func (p *parser) size(st *syntax.Statement) {
	if p.level.Size != (grid.Point{}) {
		st.Fail(syntax.Duplicate, "the size is given twice")
		return
	}
	p.level.Size = st.Get("size").Size()
	p.level.SizeAt = st.Get("size").Span()
}

func (p *parser) sizeWithGround(st *syntax.Statement) {
	p.size(st)
	if !st.Failed() {
		p.level.Tiles = NewTiles(p.level.Size)
	}
}

func (p *parser) title(st *syntax.Statement) {
	key := st.Get("key")
	p.level.Title = key.Name()
	if st.Rest().More() {
		key.Fail(syntax.BadValue, syntax.NotAKey)
	}
}

// appendDoubling is append for a list of large items that may grow long. Append itself would add
// only a quarter at a time, and so copy each item many times.
func appendDoubling[T any](list []T, item T) []T {
	if len(list) == cap(list) {
		list = slices.Grow(list, len(list))
	}
	return append(list, item)
}

// reserve counts an area against MaxCells before its memory or time is taken, and reports
// whether it fits.
func (p *parser) reserve(st *syntax.Statement, size grid.Point) bool {
	p.cells += size.X * size.Y
	if p.cells <= MaxCells {
		return true
	}
	st.Report(TooManyCells(st.LastWord()))
	p.reader.Stop()
	return false
}

// TooManyCells returns the error for the statement that takes a level past MaxCells.
func TooManyCells(at syntax.Span) *syntax.Diagnostic {
	return at.Errorf(syntax.OverLimit, "the level is past the limit of %d million cells", MaxCells/1_000_000)
}

// AreaOf returns the rectangle of a statement that has the fields "at" and "size".
func AreaOf(st *syntax.Statement) grid.Rect {
	at := st.Get("at").Point()
	return grid.Rect{Min: at, Max: at.Add(st.Get("size").Size())}
}

// reserveRows is reserve for a statement whose rows follow. If its area is wrong then nothing more
// is read, because every row would be blamed too.
func (p *parser) reserveRows(st *syntax.Statement) bool {
	if !st.Get("at").Valid() || !st.Get("size").Valid() {
		p.reader.Stop()
		return false
	}
	return p.reserve(st, AreaOf(st).Size())
}

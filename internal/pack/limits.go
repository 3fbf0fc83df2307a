package pack

import (
	"path"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/actor"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/rules"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/sprites"
)

// A few bytes can declare a great deal, so a pack's size does not bound its memory. These do.
const (
	maxStatements = 500_000    // lines other than rows and comments, and strings
	maxScript     = 20_000     // the same, in one behaviour or in the rules
	maxArt        = 40_000_000 // cells, of sprites and levels
)

// tally is what the files of a pack declare.
type tally struct {
	statements, art int
	cells           int // of art and of ground

	// mayBePastOwn says that a sprite or a level may be past a limit of its own, which its parser reports.
	mayBePastOwn bool
}

// checkLimits skims the files for what would take too much memory to read.
func checkLimits(files Files) (tally, error) {
	var t tally
	for _, key := range syntax.Names(files) {
		err := t.addFile(path.Ext(key), files[key])
		if err != nil {
			return t, err
		}
	}
	return t, nil
}

// check returns the error for the place that has taken the pack past a limit, or nil.
func (t tally) check(at syntax.Span) error {
	const problem = "here the pack is past the limit of %d %s"
	if t.statements > maxStatements {
		return at.Errorf(syntax.OverLimit, problem, maxStatements, "statements and strings")
	}
	if t.art > maxArt {
		return at.Errorf(syntax.OverLimit, problem, maxArt/1_000_000, "million cells of art")
	}
	return nil
}

func (t *tally) addFile(ext string, file File) error {
	switch {
	case ext == ".txt":
		t.addPlainArt(syntax.Decode(file.Data))
		return t.check(syntax.Span{File: file.Path})
	case ext == ".toml":
		return t.addStrings(file)
	case tables[ext] != nil:
		return t.addStatements(tables[ext], file)
	}
	return nil
}

func (t *tally) addStrings(file File) error {
	at := syntax.Span{File: file.Path, Col: 1}
	for line := range strings.Lines(syntax.Decode(file.Data)) {
		at.Line++
		t.statements += strings.Count(line, "=")
		err := t.check(at)
		if err != nil {
			return err
		}
	}
	return nil
}

func (t *tally) addPlainArt(text string) {
	var size grid.Point
	for line := range strings.Lines(text) {
		size.X = max(size.X, len(line))
		size.Y++
	}
	t.mayBePastOwn = t.mayBePastOwn || max(size.X, size.Y) > sprites.MaxSide
	area := min(size.X, sprites.MaxSide) * min(size.Y, sprites.MaxSide)
	t.art += area
	t.cells += area
}

func (t *tally) addStatements(table *syntax.Table, file File) error {
	isScript := table == actor.Table || table == rules.Table
	var cells cellTally
	before := *t
	for line, rule := range table.Skim(file.Path, syntax.Decode(file.Data)) {
		at := syntax.Span{File: file.Path, Line: line.Number, Col: 1}
		t.statements++
		if isScript && t.statements-before.statements > maxScript {
			return at.Errorf(syntax.OverLimit, "the file is past the limit of %d statements", maxScript)
		}
		cells.add(table, rule, line)
		if cells.ofLevel > level.MaxCells {
			return level.TooManyCells(at)
		}
		t.mayBePastOwn = t.mayBePastOwn || cells.mayBePastOwn()
		t.art = before.art + cells.art()
		t.cells = before.cells + cells.art() + cells.ground()
		err := t.check(at)
		if err != nil {
			return err
		}
	}
	return nil
}

// cellTally counts the cells that one sprite or level declares.
type cellTally struct {
	ofLevel  int // against level.MaxCells
	levelArt int
	tiles    int // in the whole level

	sheetSize int // of a sprite
	sheets    int

	hasBadSize bool
}

func (c *cellTally) add(table *syntax.Table, rule *syntax.Rule, line syntax.Line) {
	switch {
	case rule == nil:
	case table == level.Table && rule.Is(level.TakesCells):
		cells := c.cellsOf(table.Statement(line.Text))
		c.ofLevel += cells
		if rule.Is(level.HoldsArt) {
			c.levelArt += cells
		}
	case table == level.Table && rule.Word == "size":
		c.tiles = c.cellsOf(table.Statement(line.Text))
	case table == art.SpriteTable && rule.Below == syntax.Rows:
		c.sheets++
	case table == art.SpriteTable && rule.Word == "size":
		c.sheetSize = c.cellsOf(table.Statement(line.Text))
	}
}

// art returns the cells of art. A sprite that is past its own limit counts as being at it, since
// its parser has the better error.
func (c *cellTally) art() int {
	ofSprite := min(int64(c.sheetSize)*int64(c.sheets), sprites.MaxCells)
	return c.levelArt + int(ofSprite)
}

// ground returns the tiles of a level, and those that its statements lay over them.
func (c *cellTally) ground() int { return c.tiles + c.ofLevel - c.levelArt }

func (c *cellTally) mayBePastOwn() bool {
	return c.hasBadSize || c.sheets > sprites.MaxFrames || int64(c.sheetSize)*int64(c.sheets) > sprites.MaxCells
}

func (c *cellTally) cellsOf(st *syntax.Statement) int {
	c.hasBadSize = c.hasBadSize || !st.Get("size").Valid()
	size := st.Get("size").Size()
	return size.X * size.Y
}

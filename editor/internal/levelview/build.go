package levelview

import (
	"fmt"
	"strconv"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/leveldoc"
	"github.com/halfcell/halfcell/editor/internal/studio"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/sim"
)

// build compiles the pack with the level's text as it is being edited. It keeps the last world
// that had no error, so that there is always a picture.
type build struct {
	studio    *studio.Studio
	doc       *leveldoc.Doc
	name, key string // of the level, and of its file in the pack

	version int        // of the document, when it was last compiled
	base    *pack.Pack // that it was compiled into
	count   int        // of the times that it has been compiled

	world   *sim.World
	problem error       // what is wrong with the text, apart from its slopes
	slopes  []grid.Rect // runs of a length that no slope has; the world has them solid
	palette canvas.Palette
}

func newBuild(s *studio.Studio, doc *leveldoc.Doc, name, key string) *build {
	b := &build{studio: s, doc: doc, name: name, key: key}
	b.update()
	return b
}

// World returns the last world that had no error.
func (b *build) World() *sim.World { return b.world }

func (b *build) badSlopes() []grid.Rect { return b.slopes }
func (b *build) inks() []grid.Cell      { return b.palette.Inks() }

// Problem says what is wrong with the text, apart from its slopes. If it is not nil, the world is
// that of an earlier text.
func (b *build) Problem() error { return b.problem }

// serial returns a number that changes each time that the level is compiled.
func (b *build) serial() int { return b.count }

// compile returns the pack with a text in place of the level's.
func (b *build) compile(text []byte) (*pack.Pack, error) { return b.studio.Work.Try(b.key, text) }

// update compiles the level again if the text or the pack has changed.
func (b *build) update() {
	if b.version == b.doc.Version() && b.base == b.studio.Pack() {
		return
	}
	b.version = b.doc.Version()
	b.base = b.studio.Pack()
	b.count++
	b.slopes = nil
	built, err := b.compile(b.doc.Text())
	if err != nil {
		b.slopes = level.BadSlopes(b.doc.Text())
	}
	if len(b.slopes) > 0 {
		// A slope of 4 cells is one of 3 while it is typed, and the picture must not stop for that.
		built, err = b.compile(b.withSolidSlopes().Text())
	}
	b.problem = err
	if err == nil {
		b.world, _ = sim.New(built.Compiled, b.name, 0) // it fails only for a level that is not in the pack
		b.world.Unveil()
	}
	b.palette.Update(b.art())
}

// art returns what is drawn on the level's layers.
func (b *build) art() []grid.Grid {
	var pieces []grid.Grid
	for _, layer := range b.world.Level().Layers {
		for _, piece := range layer.Pieces {
			pieces = append(pieces, piece.Art)
		}
	}
	return pieces
}

// withSolidSlopes returns a copy of the document in which the bad slopes are solid.
func (b *build) withSolidSlopes() *leveldoc.Doc {
	doc := leveldoc.New(b.doc.Text())
	patch := canvas.Patch{}
	for _, run := range b.slopes {
		for x := run.Min.X; x < run.Max.X; x++ {
			patch[grid.Pt(x, run.Min.Y)] = doc.Tile(level.Solid, "")
		}
	}
	_ = doc.Sheet(ground).Apply(patch) // only a tile that needs a new key can be refused
	return doc
}

// trouble says what keeps the level from being saved, or returns nil.
func (b *build) trouble() error {
	if len(b.slopes) == 0 {
		return b.problem
	}
	run := b.slopes[0]
	at := fmt.Sprintf("%d,%d", run.Min.X, run.Min.Y)
	return b.studio.Problem("bad_slope", "at", at, "count", strconv.Itoa(run.Dx()))
}

// checked makes one step of an edit. If that would add to the number of problems with the level,
// it takes the edit back and returns the problems.
func (b *build) checked(edit func()) error {
	return b.attempt(func() error {
		edit()
		return nil
	})
}

// attempt is checked for an edit that can fail by itself.
func (b *build) attempt(edit func() error) error {
	b.update()
	before := len(syntax.Diagnostics(b.problem))
	err := b.doc.Group(func() error {
		err := edit()
		if err != nil {
			return err
		}
		b.update()
		if len(syntax.Diagnostics(b.problem)) > before {
			return b.problem
		}
		return nil
	})
	b.update()
	return err
}

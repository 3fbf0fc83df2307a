package spriteview

import (
	"cmp"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/spritedoc"
	"github.com/halfcell/halfcell/editor/internal/tools"
	"github.com/halfcell/halfcell/editor/internal/workbench"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// easel holds the sheet that is drawn on. It implements tools.Easel.
type easel struct {
	bench *workbench.Bench
	doc   *spritedoc.Doc

	palette canvas.Palette
	counted docState // that the palette was last updated for
}

// docState tells apart the things that a document can be showing. The zero value is none of them.
type docState struct {
	version int
	place   spritedoc.Place
	isSet   bool
}

func stateOf(doc *spritedoc.Doc) docState { return docState{doc.Version(), doc.Place, true} }

func (e *easel) Sheet() tools.Sheet { return e.doc }

func (e *easel) Locked() error { return e.doc.Guarded(e.doc.Place) }

func (e *easel) Refuses(glyph rune) error {
	isInPack := e.bench.File.Target().Key != ""
	if glyph > '~' && isInPack && !e.bench.Studio.Pack().Unicode {
		return e.bench.Studio.Problem("ascii_only")
	}
	return nil
}

// Sample returns the sheet's cell at the cursor, or else the whole frame's.
func (e *easel) Sample() grid.Cell {
	at := e.bench.Cursor.At()
	return cmp.Or(e.doc.At(at), e.doc.Pose().Frame.Art.At(at.X, at.Y))
}

func (e *easel) Inks() []grid.Cell {
	e.updatePalette()
	return e.palette.Inks()
}

func (e *easel) Colors() []grid.Color { return canvas.ColorsOf(picturesOf(e.doc.Sprite)) }

// updatePalette counts the inks again if the document has changed. Counting all of a large sprite
// would slow each key down, so it takes the cells round the cursor and then the first frames.
func (e *easel) updatePalette() {
	const mostCells, reach = 50_000, 100
	state := stateOf(e.doc)
	if state == e.counted {
		return
	}
	e.counted = state
	at := e.bench.Cursor.At()
	near := gridkit.Span(at, at).Inset(-reach).Intersect(e.doc.Bounds())
	counted := []grid.Grid{e.doc.Pose().Frame.Art.View(near)}
	cells := 0
	for _, anim := range e.doc.Sprite.Anims {
		for _, frame := range anim.Frames {
			cells += gridkit.CellCount(e.doc.Bounds())
			if cells < mostCells {
				counted = append(counted, frame.Art)
			}
		}
	}
	e.palette.Update(counted)
}

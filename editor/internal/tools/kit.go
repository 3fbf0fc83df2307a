// Package tools holds the parts that change a sheet at the user's hand: the pen, the tools and
// their gestures, typing, the clipboard and the commands that work on a selection. Each part
// keeps its own state, and a Kit gathers them.
//
// To add a tool, give it a row in All, and room in chrome.ToolRows. To add a command, write a function of a Kit.
package tools

import (
	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/chrome"
	"github.com/halfcell/halfcell/editor/internal/cursor"
	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/editor/internal/status"
	"github.com/halfcell/halfcell/editor/internal/studio"
	"github.com/halfcell/halfcell/grid"
)

// Sheet is cells that can be changed: a layer of a sprite or of a level, or a level's tiles.
type Sheet interface {
	canvas.Surface
	Apply(canvas.Patch) error
}

// Easel is an editor's side of drawing: it holds the sheet that is being drawn on.
type Easel interface {
	Sheet() Sheet
	// Locked says why the sheet cannot be changed at all, or returns nil.
	Locked() error
	// Refuses says why the sheet cannot take a glyph, or returns nil.
	Refuses(glyph rune) error
	// Inks returns the swatches, starting with those that the work already has.
	Inks() []grid.Cell
	// Colors returns every colour that the art has, each once, in a new slice.
	Colors() []grid.Color
	// Sample returns the cell that the eyedropper finds at the cursor.
	Sample() grid.Cell
}

// isASCIIOnly reports whether the sheet refuses the glyphs beyond ASCII.
func isASCIIOnly(easel Easel) bool { return easel.Refuses('█') != nil }

// takesArt reports whether the sheet holds art, and not the few glyphs that stand for tiles.
func takesArt(easel Easel) bool { return easel.Refuses('x') == nil }

// Work is what an editor gives the tools to work on.
type Work struct {
	History *canvas.History
	Camera  cursor.Camera
	Easel   Easel
	Things  Things
	Carrier Carrier
	// Spread makes an edit in every frame that the user has chosen. It is nil if there are no frames.
	Spread func(canvas.Edit) error
	// Spreads reports whether that is more than the frame that is showing. It is nil with Spread.
	Spreads func() bool
	// Recolour passes every cell of every frame through a change. It is nil if there are no frames.
	Recolour func(change func(grid.Cell) grid.Cell) error
}

// Kit is the parts that tools and commands work with.
type Kit struct {
	Work    Work
	Studio  *studio.Studio
	Layout  *chrome.Layout
	Status  *status.Line
	Dialogs *dialog.Stack

	Cursor    *cursor.Cursor
	Selection *cursor.Selection
	Pen       *Pen
	Painter   *Painter
	Gestures  *Gestures
	Typist    *Typist
	Clipboard *Clipboard
	Toolbox   *Toolbox
}

// NewKit joins up a set of parts. What is copied goes to held, which editors may share.
// It calls nothing in work.
func NewKit(s *studio.Studio, work Work, held *Clip) *Kit {
	k := &Kit{
		Work:      work,
		Studio:    s,
		Layout:    chrome.NewLayout(&s.Display),
		Status:    status.New(s),
		Dialogs:   dialog.NewStack(s),
		Selection: &cursor.Selection{},
	}
	k.Cursor = cursor.New(work.Camera, k.Layout, func() { k.Gestures.extend() })
	k.Pen = newPen(s, work.Easel, k.Status)
	k.Painter = &Painter{
		easel: work.Easel, spread: work.Spread, things: work.Things,
		cursor: k.Cursor, status: k.Status,
	}
	k.Gestures = &Gestures{cursor: k.Cursor, painter: k.Painter}
	k.Typist = &Typist{kit: k}
	k.Clipboard = &Clipboard{kit: k, held: held}
	k.Toolbox = &Toolbox{kit: k, current: All()[0]}
	return k
}

// Sheet returns the sheet that is being drawn on.
func (k *Kit) Sheet() Sheet { return k.Work.Easel.Sheet() }

// Area returns the selection, or else the whole sheet.
func (k *Kit) Area() grid.Rect { return k.Selection.OrAll(k.Sheet().Bounds()) }

// MarkAtCursor returns the mark that the cursor is on.
func (k *Kit) MarkAtCursor() (Mark, bool) { return markAt(k.Work.Things.Marks(), k.Cursor.At()) }

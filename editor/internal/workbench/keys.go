package workbench

import (
	"github.com/halfcell/halfcell/editor/internal/command"
	"github.com/halfcell/halfcell/editor/internal/tools"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// handleKey acts on a key that no dialog has taken.
func handleKey(b *Bench, e input.Event) {
	glyph, typed := e.Typed()
	step := uikit.Arrow(e.Base)
	typing := b.Toolbox.Is(tools.TypeTool)
	editsText := typed || e.Is(input.KeyEnter, 0) || e.Is(input.KeyBackspace, 0)
	switch {
	case step != grid.Point{}:
		stepCursor(b.Kit, step, e.Mod)
	case e.Is(input.KeyHome, 0):
		b.Cursor.Place(grid.Pt(max(b.Sheet().Bounds().Min.X, 0), b.Cursor.At().Y))
	case e.Is(input.KeyEnd, 0):
		b.Cursor.Place(grid.Pt(b.Sheet().Bounds().Max.X-1, b.Cursor.At().Y))
	case e.Is(input.KeyEsc, 0):
		escape(b, e.Repeat)
	case e.Is(command.Leader, 0):
		b.Dialogs.Open(command.NewCard(b.Commands))
	case b.ExitKey != 0 && e.Is(b.ExitKey, 0) && !e.Repeat:
		b.Commands.Run("leave")
	case typing && typed && glyph != ' ' && b.Gestures.IsFloating():
		b.Gestures.Finish()
		b.Typist.Key(e)
	case typing && editsText && !b.Gestures.Active():
		b.Typist.Key(e)
	case e.Is(input.KeyEnter, 0), e.Is(' ', 0):
		pressTool(b.Kit, e.Base == ' ')
	case typed:
		b.Pen.SetGlyph(glyph)
	default:
		b.Commands.RunKey(e)
	}
}

// escape drops the gesture, or else the selection, or else lists the commands.
func escape(b *Bench, isRepeat bool) {
	switch {
	case b.Gestures.Active():
		b.Gestures.Drop()
		b.Cursor.Reveal()
	case !b.Selection.Empty():
		b.Selection.Clear()
	case !isRepeat:
		b.Dialogs.Open(command.NewList(b.Commands))
	}
}

// stepCursor moves the cursor by an arrow: further with Ctrl or Alt, and selecting with Shift.
func stepCursor(k *tools.Kit, by grid.Point, mod input.Mod) {
	if mod&(input.Ctrl|input.Alt) != 0 {
		const columns, rows = 10, 5
		by = grid.Pt(columns*by.X, rows*by.Y)
	}
	from := k.Cursor.At()
	if k.Toolbox.InHalves() && (mod&input.Shift == 0 || k.Gestures.Active()) {
		k.Cursor.PlaceHalf(k.Cursor.Half().Add(by))
		return
	}
	k.Cursor.Place(from.Add(by))
	switch {
	case k.Gestures.Active():
	case mod&input.Shift != 0:
		bounds := k.Sheet().Bounds()
		k.Selection.ResumeAt(from, bounds)
		k.Selection.StretchTo(k.Cursor.At(), bounds)
	case k.Toolbox.Is(tools.TypeTool):
		k.Selection.Clear() // as in a text editor
	}
}

// pressTool acts on Enter or Space, which start a gesture and end it. With a freehand tool, one
// Space does both.
func pressTool(k *tools.Kit, isSpace bool) {
	if k.Gestures.Active() {
		k.Gestures.Finish()
		return
	}
	k.Toolbox.Begin()
	if isSpace && k.Gestures.Active() && k.Toolbox.Current().Freehand {
		k.Gestures.Finish()
	}
}

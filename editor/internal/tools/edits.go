package tools

import (
	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/grid"
)

// Erase deletes the selection, or else the mark or the cell at the cursor.
func Erase(k *Kit) {
	m, onMark := k.MarkAtCursor()
	switch {
	case !k.Selection.Empty():
		k.Clipboard.Delete()
	case onMark && k.Toolbox.Is(ThingsTool):
		k.Status.Report(m.Remove())
	default:
		k.Painter.EraseCell()
	}
}

// Transform applies a change, such as canvas.Mirror, to the selection or else to the whole sheet.
func Transform(k *Kit, change func(canvas.Surface, grid.Rect) canvas.Patch) {
	area := k.Area()
	if canvas.CellCount(area) > canvas.MaxPatch {
		k.Status.Report(canvas.ErrTooMany)
		return
	}
	k.Painter.Apply(change(k.Sheet(), area))
}

// Dye gives the pen's ink to the glyphs of the selection, or else to the one at the cursor,
// which then moves on.
func Dye(k *Kit) {
	pen := k.Pen.Pen
	pen.NoGlyph = true
	dyed := func(c grid.Cell) grid.Cell { return pen.On(c, 0) }
	if k.Selection.Empty() {
		at := k.Cursor.At()
		k.Painter.Stroke(canvas.Change(k.Sheet(), canvas.Span(at, at), dyed))
		k.Cursor.MoveTo(at.Add(grid.Pt(1, 0)))
		return
	}
	Transform(k, func(s canvas.Surface, area grid.Rect) canvas.Patch {
		return k.Painter.Reflected(canvas.Change(s, area, dyed))
	})
	k.Selection.Clear()
}

// ChooseInk opens the dialog for the pen's ink, on its colour or on its background.
func ChooseInk(k *Kit, background bool) {
	k.Dialogs.Open(dialog.NewInk(k.Studio, k.Pen.Cell, background, k.Work.Easel.Inks(), k.Pen.SetInk))
}

// ChooseGlyph opens the dialog for the pen's glyph. The Type tool types the chosen one too.
func ChooseGlyph(k *Kit) {
	choose := func(glyph rune) {
		k.Pen.SetGlyph(glyph)
		if k.Toolbox.Is(TypeTool) {
			k.Typist.Glyph(glyph)
		}
	}
	k.Dialogs.Open(dialog.NewGlyphs(k.Studio, k.Pen.Glyph, isASCIIOnly(k.Work.Easel), choose))
}

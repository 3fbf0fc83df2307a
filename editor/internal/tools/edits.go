package tools

import (
	"cmp"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/symmetry"
	"github.com/halfcell/halfcell/internal/gridkit"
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
	if gridkit.CellCount(area) > canvas.MaxPatch {
		k.Status.Report(canvas.ErrTooMany)
		return
	}
	k.Painter.Try(func(s canvas.Surface) canvas.Patch { return change(s, area) })
}

// Turn gives the selection, or else the whole sheet, a quarter turn: clockwise if way is 1, and the
// other way if it is -1. Its top-left corner stays in place, and the result is selected.
func Turn(k *Kit, way int) {
	area := k.Area()
	if gridkit.CellCount(area) > canvas.MaxPatch {
		k.Status.Report(canvas.ErrTooMany)
		return
	}
	twin := func(glyph rune) rune {
		turned := symmetry.Turned(glyph, way)
		if k.Work.Easel.Refuses(turned) != nil {
			return glyph // such as a tile whose twin is no tile
		}
		return turned
	}
	err := k.Work.History.Group(func() error {
		var refusal error
		err := k.Painter.Perform(func(s canvas.Surface) canvas.Patch {
			patch, fits := canvas.Turn(s, area, way, twin)
			if !fits {
				refusal = k.Studio.Problem("turn_wide")
			}
			return patch
		})
		return cmp.Or(err, refusal)
	})
	k.Status.Report(err)
	if err == nil {
		turned := grid.Area(area.Min.X, area.Min.Y, area.Dy(), area.Dx())
		k.Selection.Set(turned.Intersect(k.Sheet().Bounds()))
	}
}

// Dye gives the pen's ink to the glyphs of the selection, or else to the one at the cursor,
// which then moves on.
func Dye(k *Kit) {
	pen := k.Pen.Pen
	pen.NoGlyph = true
	dyed := func(c grid.Cell) grid.Cell { return pen.On(c, 0) }
	dye := func(area grid.Rect) canvas.Edit {
		return k.Painter.Reflected(func(s canvas.Surface) canvas.Patch { return canvas.Change(s, area, dyed) })
	}
	if k.Selection.Empty() {
		at := k.Cursor.At()
		k.Painter.Stroke(dye(gridkit.Span(at, at)))
		k.Cursor.MoveTo(at.Add(grid.Pt(1, 0)))
		return
	}
	Transform(k, func(s canvas.Surface, area grid.Rect) canvas.Patch { return dye(area)(s) })
	k.Selection.Clear()
}

// ChooseInk opens the dialog for the pen's ink, on its colour or on its background.
func ChooseInk(k *Kit, background bool) {
	k.Dialogs.Open(dialog.NewInk(k.Studio, k.Pen.Cell, background, k.Pen.Page(), k.Pen.SetInk))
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

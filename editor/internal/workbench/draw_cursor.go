package workbench

import (
	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/chrome"
	"github.com/halfcell/halfcell/editor/internal/tools"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// drawCursor draws the selection and the cursor in the viewport of the interface grid. Both are
// dark on light, which shows in four colours and in none. Where the interface is clear, under
// holds the cells that the screen shows.
func drawCursor(k *tools.Kit, screen, under grid.Grid) {
	port := k.Layout.Viewport()
	view := overlay{top: screen.View(port), under: under.View(port)}
	origin := k.Work.Camera.Origin().Sub(port.Min)
	var selected grid.Rect
	switch {
	case !k.Gestures.Frame().Empty():
		chrome.Outline(view.top, k.Gestures.Frame().Add(origin))
	case !k.Selection.Empty():
		selected = k.Selection.Rect().Add(origin).Intersect(view.top.Bounds())
		view.highlight(selected)
	case k.Toolbox.Is(tools.ThingsTool):
		m, onMark := k.MarkAtCursor()
		if onMark {
			chrome.Outline(view.top, m.Area.Add(origin))
		}
	}

	at := k.Cursor.At().Add(origin)
	if view.shown(at).Glyph == grid.Tail {
		at.X--
	}
	if k.Toolbox.InHalves() {
		view.top.Put(at.X, at.Y, halfCursor(view.shown(at), k.Cursor.Half().Y&1 == 1))
		return
	}
	cell := grid.Cell{Glyph: view.shown(at).Glyph, FG: uikit.Paper, BG: uikit.Accent}
	if at.In(selected) && selected.Size() != grid.Pt(1, 1) {
		cell.FG, cell.BG = cell.BG, cell.FG
	}
	if cell.Glyph == ' ' {
		cell.Glyph = '_'
	}
	view.top.Put(at.X, at.Y, cell)
}

// halfCursor returns a cell with the cursor in one half. The other half keeps its colour.
func halfCursor(under grid.Cell, isLower bool) grid.Cell {
	upper, lower := canvas.HalfColors(under)
	if isLower {
		return grid.Cell{Glyph: canvas.LowerBlock, FG: uikit.Accent, BG: upper.Or(uikit.Paper)}
	}
	return grid.Cell{Glyph: canvas.UpperBlock, FG: uikit.Accent, BG: lower.Or(uikit.Paper)}
}

// overlay is the interface grid, and the picture that shows through it.
type overlay struct{ top, under grid.Grid }

// shown returns the cell that the user sees, which is a space where both grids are clear.
func (o overlay) shown(at grid.Point) grid.Cell {
	c := o.top.At(at.X, at.Y)
	if c.Glyph == 0 {
		c = o.under.At(at.X, at.Y)
	}
	if c.Glyph == 0 {
		c.Glyph = ' '
	}
	return c
}

// highlight shows each glyph of an area dark, on a pale tint of its own colour.
func (o overlay) highlight(area grid.Rect) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			c := o.shown(grid.Pt(x, y))
			if c.Glyph == ' ' {
				c.FG = uikit.Dim
			}
			o.top.Set(x, y, grid.Cell{Glyph: c.Glyph, FG: uikit.Paper, BG: chrome.Pale(c.FG)})
		}
	}
}

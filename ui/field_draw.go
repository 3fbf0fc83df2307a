package ui

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/guest/hatch"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// caretShape returns the column of the text at which the caret is, and what it shows.
func (f *Field) caretShape() (column int, glyph string) {
	column = grid.TextWidth(f.text[:f.caret])
	if f.caret == len(f.text) {
		return column, "_"
	}
	return column, f.text[f.caret:f.after()]
}

// scrolled returns the columns to scroll past, which change as little as keeps the caret within a width.
func (f *Field) scrolled(width int) int {
	column, glyph := f.caretShape()
	most := max(grid.TextWidth(f.text)+1-width, 0)
	return min(max(min(f.left, most), column+grid.TextWidth(glyph)-width), column)
}

// Draw draws the field along the first row of an area, and returns the part that is left under it.
func (f *Field) Draw(s *halfcell.Scene, area grid.Rect) (rest grid.Rect) {
	if area.Empty() {
		return area
	}
	theme := f.Theme.complete()
	first := grid.Area(area.Min.X, area.Min.Y, area.Dx(), 1)
	uikit.ClearEdges(s.UI, first)
	row := s.UI.View(first)
	row.Fill(grid.Cell{Glyph: ' ', FG: theme.Text, BG: theme.Paper})
	if f.text == "" {
		row.Print(1, 0, f.Hint, theme.dim(), theme.Paper)
	}
	if f.Inactive {
		row.Print(0, 0, f.text, theme.Text, theme.Paper)
		return under(area, 1)
	}

	hatch.OfScene(s).HasCaret = true
	left := f.scrolled(area.Dx())
	ink := grid.Cell{FG: theme.Text, BG: theme.Paper}
	if f.selected {
		ink = theme.marker(s, theme.Text)
	}
	row.Print(-left, 0, f.text, ink.FG, ink.BG)
	column, glyph := f.caretShape()
	caret := theme.marker(s, theme.Accent)
	row.Print(column-left, 0, glyph, caret.FG, caret.BG)
	return under(area, 1)
}

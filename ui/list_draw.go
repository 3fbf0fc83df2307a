package ui

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// The columns that a row spends on the pointer, on a letter, and on each arrow beside a setting.
const pointerWidth, letterWidth, arrowWidth = 3, 3, 2

// rowsIn returns the part of an area that the items take, which leaves out any scroll bar.
func (l *List) rowsIn(area grid.Rect) grid.Rect {
	if len(l.Items) > area.Dy() {
		area.Max.X--
	}
	return area
}

// labelColumn returns where the labels start, after the pointer and any letters.
func labelColumn(items []Item) int {
	for i := range items {
		if items[i].Letter != 0 || items[i].Disabled {
			return pointerWidth + letterWidth
		}
	}
	return pointerWidth
}

// valueColumn returns where an item's value starts in a row of some width, whose label starts at
// indent. Where they do not both fit, the label has up to half of the row.
func valueColumn(item *Item, indent, width int) int {
	x := width - 1 - grid.TextWidth(item.Value)
	afterLabel := indent + grid.TextWidth(item.Label) + 1
	if item.Change != nil {
		x -= arrowWidth
		afterLabel += arrowWidth
	}
	return max(x, min(afterLabel, width/2))
}

// Draw fills an area with the items. If they do not fit, its last column has a scroll bar.
func (l *List) Draw(s *halfcell.Scene, area grid.Rect) {
	theme := l.Theme.complete()
	uikit.ClearEdges(s.UI, area)
	g := s.UI.View(area)
	g.Fill(grid.Cell{Glyph: ' ', FG: theme.Text, BG: theme.Paper})
	scroll := l.scrolled(area.Dy())
	width := l.rowsIn(area).Dx()
	selected := l.Selected()
	indent := labelColumn(l.Items)
	for y := range min(area.Dy(), len(l.Items)-scroll.Top) {
		item := &l.Items[scroll.Top+y]
		row := g.View(grid.Area(0, y, width, 1))
		if scroll.Top+y == selected {
			drawSelected(s, row, item, indent, theme)
		} else {
			label, value := colorsOf(item, theme)
			drawItem(row, item, indent, label, value, theme.Paper)
		}
	}
	inks := uikit.BarInks{Arrow: theme.Accent, Thumb: theme.Faint}
	scroll.DrawBar(g.View(grid.Area(width, 0, 1, area.Dy())), len(l.Items), inks)
}

// colorsOf returns the colours of an item that is not selected.
func colorsOf(item *Item, theme Theme) (label, value grid.Color) {
	switch {
	case item.Disabled:
		return theme.dim(), theme.dim()
	case item.Color != grid.None:
		return item.Color, item.Color
	case item.Heading:
		return theme.Accent, theme.Faint
	case item.Change != nil:
		return theme.Text, theme.Text
	case item.Do != nil:
		return theme.Text, theme.Faint
	}
	return theme.Faint, theme.Faint
}

func drawSelected(s *halfcell.Scene, row grid.Grid, item *Item, indent int, theme Theme) {
	color := theme.Accent
	if item.Disabled {
		color = theme.Faint
	}
	marker := theme.marker(s, color)
	row.Fill(marker)
	drawItem(row, item, indent, marker.FG, marker.FG, marker.BG)
	row.Print(min(1, row.Size().X-1), 0, ">", marker.FG, marker.BG)
}

// drawItem draws an item's letter, its label from a column on, and its value.
func drawItem(row grid.Grid, item *Item, indent int, label, value, paper grid.Color) {
	switch {
	case item.Disabled: // which colour alone must not say
		row.Print(pointerWidth, 0, "--", label, paper)
	case item.Letter != 0:
		row.Put(pointerWidth, 0, grid.Cell{Glyph: item.Letter, FG: label, BG: paper})
		row.Print(pointerWidth+1, 0, ")", label, paper)
	case item.Heading && !item.selectable():
		indent = 1
	}
	width := row.Size().X
	x := valueColumn(item, indent, width)
	labelEnd := x - 1
	switch {
	case item.Change != nil:
		labelEnd -= arrowWidth
	case item.Value == "":
		labelEnd = width
	}
	row.View(grid.Area(0, 0, labelEnd, 1)).Print(indent, 0, item.Label, label, paper)
	row.Print(x, 0, item.Value, value, paper)
	if item.Change != nil {
		row.Print(x-arrowWidth, 0, "<", value, paper)
		row.Print(width-1-arrowWidth, 0, " > ", value, paper)
	}
}

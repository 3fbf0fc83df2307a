package ui

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/ui/linebreak"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// menuLayout is where the parts of a menu are in a view.
type menuLayout struct {
	panel, items  grid.Rect
	detail, extra grid.Rect // under a rule; empty if there is none
}

// sideWidth is the columns that a menu spends at each side, on its border and a margin.
const sideWidth = 2

// width returns the columns that the menu would like inside its margins.
func (m *Menu) width() int {
	const leastWidth, mostForDetail = 18, 52
	const gap, usualValue = 2, 12 // values of many lengths fit, so that the panel keeps its size as they change
	width := max(uikit.Width(m.Title, m.Footer)+2, leastWidth, uikit.PlacingOf(m).Extra.X+2)
	indent := labelColumn(m.Items)
	for i := range m.Items {
		item := &m.Items[i]
		need := indent + grid.TextWidth(item.Label) + 1
		if item.Value != "" || item.Change != nil {
			need += gap + 2*arrowWidth + max(grid.TextWidth(item.Value), usualValue)
		}
		width = max(width, need, min(grid.TextWidth(item.Detail), mostForDetail)+2)
	}
	return width
}

// detailRows returns the rows of the longest detail, so that the panel keeps its size as the selection moves.
func (m *Menu) detailRows(width int) (rows int) {
	for i := range m.Items {
		if m.Items[i].Detail != "" {
			rows = max(rows, linebreak.Count(m.Items[i].Detail, width))
		}
	}
	return rows
}

func (m *Menu) layout(view grid.Point) menuLayout {
	const border = 2
	room := uikit.PlacingOf(m).Area.Intersect(grid.Rect{Max: view})
	if room.Empty() {
		room = grid.Rect{Max: view}
	}
	width := min(m.width()+2*sideWidth, room.Dx())
	textWidth := max(width-2*sideWidth-2, 0)
	detailRows := m.detailRows(textWidth)
	below := 0 // the rows under the items, with the rule over them
	wanted := detailRows + max(uikit.PlacingOf(m).Extra.Y, 0)
	if wanted > 0 {
		leftForItems := min(len(m.Items), max(room.Dy()/2-border, 1))
		below = max(min(wanted+1, room.Dy()-border-leftForItems), 0)
	}
	height := min(len(m.Items)+below+border, room.Dy())
	panel := Centred(grid.Pt(width, height), room.Size())
	if uikit.PlacingOf(m).Low {
		const belowMiddle = 11 // which is the last row but one of a view of 80x24
		bottom := min(room.Dy()/2+belowMiddle, room.Dy())
		panel = panel.Add(grid.Pt(0, max(bottom-panel.Max.Y, 0)))
	}

	l := menuLayout{panel: panel.Add(room.Min)}
	corner := l.panel.Min.Add(grid.Pt(sideWidth, 1))
	l.items = grid.Area(corner.X, corner.Y, max(width-2*sideWidth, 0), max(height-border-below, 0))
	if len(m.Items) > l.items.Dy() && !l.items.Empty() { // the scroll bar takes the margin
		l.items.Max.X++
	}
	if below > 1 {
		l.detail = grid.Area(corner.X+1, l.items.Max.Y+1, textWidth, below-1)
		l.extra = under(l.detail, detailRows)
		l.detail.Max.Y = l.extra.Min.Y
	}
	return l
}

// Draw draws the menu if it is open.
func (m *Menu) Draw(s *halfcell.Scene) {
	if !m.IsOpen() {
		return
	}
	l := m.layout(s.Size())
	Panel{Title: m.Title, Footer: m.Footer, Theme: m.Theme}.Draw(s, l.panel)
	m.list().Draw(s, l.items)
	if l.detail.Empty() && l.extra.Empty() {
		return
	}
	theme := m.Theme.complete()
	rule := s.UI.View(grid.Area(l.panel.Min.X+1, l.items.Max.Y, l.panel.Dx()-2, 1))
	rule.Fill(grid.Cell{Glyph: '-', FG: theme.dim(), BG: theme.Paper})
	selected := m.Selected()
	if selected >= 0 {
		Text{Text: m.Items[selected].Detail}.Draw(s, l.detail)
	}
	drawExtra := uikit.PlacingOf(m).DrawExtra
	if drawExtra != nil {
		drawExtra(s, l.extra)
	}
}

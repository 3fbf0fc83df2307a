package ui

import "github.com/halfcell/halfcell/grid"

// The columns that a row spends on the pointer and the margins, on the arrows round a value, and on a letter.
const rowMargin, arrowsWidth, letterWidth = 6, 4, 3

// longMargin is the rows that a Long menu leaves above and below itself, where a game often has its log.
const longMargin = 2

// menuLayout is where the parts of a menu are in a view.
type menuLayout struct {
	panel  grid.Rect
	items  grid.Rect
	detail grid.Rect // empty if there is none
}

// measure works out the room that the items need.
func (m *Menu) measure() {
	m.width = rowMargin
	m.indent = 0
	for _, item := range m.Items {
		need := rowMargin + Width(item.Label)
		if item.Value != "" {
			// Values of many lengths fit, so that the panel keeps its size as they change.
			const gap, usualValue = 2, 12
			need += gap + arrowsWidth + max(Width(item.Value), usualValue)
		}
		m.width = max(m.width, need)
		if item.Letter != 0 || item.Grey {
			m.indent = letterWidth
		}
	}
	m.width += m.indent
}

// layout places the menu in a view, and scrolls it as it is to show there.
func (m *Menu) layout(view grid.Point) menuLayout {
	const leastWidth, detailMargin = 20, 4
	if m.width == 0 {
		m.measure()
	}
	width := max(Width(m.Title, m.Footer)+4, leastWidth, m.width, m.DetailSize.X+detailMargin)
	below := 0 // the rows of the detail, and the rule over it
	if m.DetailSize.Y > 0 {
		below = min(m.DetailSize.Y+1, view.Y/2)
	}
	tallest := view.Y
	if m.Long {
		tallest -= 2 * longMargin
	}
	panel := Centred(grid.Pt(min(width+2, view.X), min(len(m.Items)+below+2, tallest)), view)
	if m.Low {
		const belowMiddle = 11 // which is the last row but one of a view of 80x24
		panel = panel.Add(grid.Pt(0, max(view.Y/2+belowMiddle-panel.Max.Y, 0)))
	}
	l := menuLayout{panel: panel, items: panel.Inset(1)}
	l.items.Max.Y -= below
	if below > 0 {
		l.detail = grid.Area(l.items.Min.X+detailMargin/2, l.items.Max.Y+1, l.items.Dx()-detailMargin, below-1)
	}
	m.follow(l.items.Dy())
	return l
}

// follow scrolls as little as keeps the selected item in sight, with any text that comes before the
// first such item or after the last.
func (m *Menu) follow(height int) {
	if m.hasSelection() && !m.isAdrift {
		if m.next(m.selected, 1) < 0 {
			m.scroll.Top = len(m.Items)
			m.scroll.Fit(len(m.Items), height)
		}
		if m.next(m.selected, -1) < 0 {
			m.scroll.Top = 0
		}
		m.scroll.Show(m.selected, m.selected+1, height)
	}
	m.scroll.Fit(len(m.Items), height)
}

// Draw draws the menu on the interface grid.
func (m *Menu) Draw(g grid.Grid) {
	l := m.layout(g.Size())
	Panel(g, l.panel, m.Title)
	if m.Footer != "" {
		Footer(g, l.panel, m.Footer)
	}
	rows := g.View(l.items)
	for y := range min(l.items.Dy(), len(m.Items)-m.scroll.Top) {
		m.drawItem(rows.View(grid.Area(0, y, l.items.Dx(), 1)), m.scroll.Top+y)
	}
	m.scroll.DrawBar(g.View(l.items.Add(grid.Pt(l.items.Dx(), 0))), len(m.Items))
	if l.detail.Empty() {
		return
	}
	g.View(grid.Area(l.items.Min.X, l.items.Max.Y, l.items.Dx(), 1)).Fill(grid.Cell{Glyph: '-', FG: Dim, BG: Paper})
	for y, line := range m.Detail {
		Write(g.View(l.detail), y, line.Text, grid.Cell{FG: line.Color.Or(Text), BG: Paper})
	}
}

// drawItem draws the item with an index on a row of the panel.
func (m *Menu) drawItem(row grid.Grid, index int) {
	item := m.Items[index]
	width := row.Size().X
	fg, bg := item.Color.Or(Text), Paper
	switch {
	case !item.selectable():
		fg = item.Color.Or(Faint)
	case index == m.selected:
		fg, bg = Paper, Accent
		if item.Grey {
			bg = Faint
		}
		row.View(grid.Area(1, 0, width-2, 1)).Fill(grid.Cell{Glyph: ' ', FG: fg, BG: bg})
		row.Print(2, 0, ">", fg, bg)
	case item.Grey:
		fg = Dim
	}
	if item.Grey { // which colour alone must not say
		row.Print(4, 0, "--", fg, bg)
	} else if item.Letter != 0 {
		row.Put(4, 0, grid.Cell{Glyph: item.Letter, FG: fg, BG: bg})
		row.Print(5, 0, ")", fg, bg)
	}

	x := width - 2 - Width(item.Value)
	if item.Change != nil {
		x -= arrowsWidth / 2
	}
	row.View(grid.Area(0, 0, x, 1)).Print(4+m.indent, 0, item.Label, fg, bg)
	if item.Change != nil {
		row.Print(x-2, 0, "<", fg, bg)
		row.Print(width-3, 0, ">", fg, bg)
	}
	row.Print(x, 0, item.Value, fg, bg)
}

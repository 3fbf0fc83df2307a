package ui

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
)

// Item is a row of a menu. One with neither Do nor Change cannot be selected.
type Item struct {
	Label string
	Value string // shown on the right: a setting, a count or a key
	// Do is called when the item is chosen.
	Do func()
	// Change is called with -1 or 1 for Left or Right, and with 1 when the item is chosen.
	Change func(step int)
}

func (i Item) selectable() bool { return i.Do != nil || i.Change != nil }

// Menu is a list of items in a panel, worked by keys or the mouse.
type Menu struct {
	Title  string
	Footer string // key hints, in the bottom edge
	Items  []Item
	// Low puts the menu at the bottom of the view, and not in the middle.
	Low bool

	selected int
	top      int // the first row that shows
}

// SetItems replaces the items, and keeps the selection where it is if it can.
func (m *Menu) SetItems(items []Item) {
	m.Items = items
	if m.selected >= len(items) || !items[m.selected].selectable() {
		m.selected = max(slices.IndexFunc(items, Item.selectable), 0)
	}
}

// The columns that a row spends on the pointer and the margins, and on the arrows round a value.
const rowMargin, arrowsWidth = 6, 4

func (m *Menu) bounds(view grid.Point) grid.Rect {
	const leastWidth = 20
	width := max(Width(m.Title, m.Footer)+4, leastWidth)
	for _, item := range m.Items {
		need := rowMargin + Width(item.Label)
		if item.Value != "" {
			// Values of many lengths fit, so that the panel keeps its size as they change.
			const gap, usualValue = 2, 12
			need += gap + arrowsWidth + max(Width(item.Value), usualValue)
		}
		width = max(width, need)
	}
	r := Centred(grid.Pt(min(width+2, view.X), min(len(m.Items)+2, view.Y)), view)
	if m.Low {
		const belowMiddle = 11 // which is the last row but one of a view of 80x24
		r = r.Add(grid.Pt(0, max(view.Y/2+belowMiddle-r.Max.Y, 0)))
	}
	return r
}

// Handle acts on an event in a view of the given size, and reports whether it was Esc.
func (m *Menu) Handle(e input.Event, view grid.Point) (closed bool) {
	key := func(keys ...input.Key) bool {
		return e.Kind == input.KeyPress && e.Mod == 0 && slices.Contains(keys, e.Base)
	}
	switch {
	case key(input.KeyEsc):
		return !e.Repeat
	case len(m.Items) == 0:
	case key(input.KeyUp, 'w'), e.Kind == input.Wheel && e.Scroll < 0:
		m.move(-1)
	case key(input.KeyDown, 's', input.KeyTab), e.Kind == input.Wheel:
		m.move(1)
	case key(input.KeyLeft, 'a'):
		m.change(-1)
	case key(input.KeyRight, 'd'):
		m.change(1)
	case key(input.KeyEnter, ' ', 'e') && !e.Repeat:
		m.choose()
	case e.Kind == input.MouseMove, e.Kind == input.MouseDown:
		m.point(e, m.bounds(view).Inset(1))
	}
	return false
}

// move selects the next item that can be selected if step is 1, and the one before if it is -1.
func (m *Menu) move(step int) {
	for range m.Items {
		m.selected = Cycle(m.selected, step, len(m.Items))
		if m.Items[m.selected].selectable() {
			return
		}
	}
}

func (m *Menu) change(step int) {
	change := m.Items[m.selected].Change
	if change != nil {
		change(step)
	}
}

func (m *Menu) choose() {
	do := m.Items[m.selected].Do
	if do != nil {
		do()
	} else {
		m.change(1)
	}
}

// point selects the item under the mouse, and acts on a click.
func (m *Menu) point(e input.Event, rows grid.Rect) {
	i := m.top + e.At.Y - rows.Min.Y
	if !e.At.In(rows) || i >= len(m.Items) || !m.Items[i].selectable() {
		return
	}
	m.selected = i
	leftArrow := rows.Max.X - 2 - arrowsWidth - Width(m.Items[i].Value)
	onLeftArrow := e.At.X >= leftArrow-1 && e.At.X <= leftArrow+1
	switch {
	case e.Kind != input.MouseDown:
	case m.Items[i].Change != nil && (onLeftArrow || e.Button == input.RightButton):
		m.change(-1)
	case e.Button == input.LeftButton:
		m.choose()
	}
}

// Draw draws the menu on the interface grid.
func (m *Menu) Draw(g grid.Grid) {
	r := m.bounds(g.Size())
	rows := Panel(g, r, m.Title)
	if m.Footer != "" {
		Footer(g, r, m.Footer)
	}
	width, height := rows.Size().X, rows.Size().Y
	// Scroll as little as keeps the selected item in sight and the panel full.
	m.top = min(m.top, m.selected, len(m.Items)-height)
	m.top = max(m.top, m.selected-height+1, 0)
	for y, item := range m.Items[m.top:min(m.top+height, len(m.Items))] {
		fg, bg := Text, Paper
		if !item.selectable() {
			fg = Faint
		} else if m.top+y == m.selected {
			fg, bg = Paper, Accent
			rows.View(grid.Area(1, y, width-2, 1)).Fill(grid.Cell{Glyph: ' ', FG: fg, BG: bg})
			rows.Print(2, y, ">", fg, bg)
		}
		rows.Print(4, y, item.Label, fg, bg)
		x := width - 2 - Width(item.Value)
		if item.Change != nil {
			x -= arrowsWidth / 2
			rows.Print(x-2, y, "<", fg, bg)
			rows.Print(width-3, y, ">", fg, bg)
		}
		rows.Print(x, y, item.Value, fg, bg)
	}
}

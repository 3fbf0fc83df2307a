package ui

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
)

// Item is a row of a menu. One with neither Do nor Change cannot be selected.
type Item struct {
	Label string
	Value string     // shown on the right: a setting, a count or a key
	Color grid.Color // None is the usual one
	// Grey shows that the item does nothing for now. It can still be selected, to read its detail.
	Grey bool
	// Letter is a lower-case ASCII letter that chooses the item, or 0.
	Letter rune
	// Do is called when the item is chosen.
	Do func()
	// Change is called with -1 or 1 for Left or Right, and with 1 when the item is chosen.
	Change func(step int)
}

func (i Item) selectable() bool { return i.Do != nil || i.Change != nil }

// Line is a line of text in one colour.
type Line struct {
	Text  string
	Color grid.Color // None is the usual one
}

// Menu is a list of items in a panel, worked by keys or the mouse. It scrolls if it is too long.
type Menu struct {
	Title  string
	Footer string // key hints, in the bottom edge
	Items  []Item // change them with SetItems
	// Low puts the menu at the bottom of the view, and not in the middle.
	Low bool
	// Long adds the keys for a long list: Home, End, PageUp, PageDown, and J, K, 2 and 8 as arrows.
	Long bool

	// Detail is text under the items, as much of it as fits in DetailSize. That is fixed, so that
	// the panel keeps its size as the selection moves.
	Detail     []Line
	DetailSize grid.Point

	selected int
	scroll   Scroll
	isAdrift bool // the player has scrolled on past the selection
	width    int  // of the widest item; 0 if it has yet to be worked out
	indent   int  // of the labels, for the letters before them
}

// SetItems replaces the items, and keeps the selection where it is if it can.
func (m *Menu) SetItems(items []Item) {
	m.Items = items
	m.width = 0
	if !m.hasSelection() {
		m.SelectNth(0)
	}
}

// SelectNth selects one of the items that can be selected, counting from 0, or the last if there
// are not so many.
func (m *Menu) SelectNth(n int) {
	m.selected = max(m.next(-1, 1), 0)
	for ; n > 0 && m.next(m.selected, 1) >= 0; n-- {
		m.selected = m.next(m.selected, 1)
	}
}

// Selected returns the index of the selected item, or -1 if none can be selected.
func (m *Menu) Selected() int {
	if !m.hasSelection() {
		return -1
	}
	return m.selected
}

func (m *Menu) hasSelection() bool {
	return m.selected < len(m.Items) && m.Items[m.selected].selectable()
}

// ScrollToEnd shows the last items, until the selection next moves.
func (m *Menu) ScrollToEnd() { m.drift(len(m.Items)) }

// next returns the nearest item that can be selected after an index if step is 1, or before it if
// step is -1. It returns -1 if there is none.
func (m *Menu) next(from, step int) int {
	for i := from + step; i >= 0 && i < len(m.Items); i += step {
		if m.Items[i].selectable() {
			return i
		}
	}
	return -1
}

// How far PageUp and PageDown go, and a notch of the wheel where there is nothing to select. A page
// does not depend on the view, so that the same keys choose the same item in any.
const pageItems, wheelRows = 10, 3

// Handle acts on an event in a view of the given size, and reports whether it was Esc.
func (m *Menu) Handle(e input.Event, view grid.Point) (closed bool) {
	key := func(keys ...input.Key) bool {
		return e.Kind == input.KeyPress && e.Mod == 0 && slices.Contains(keys, e.Base)
	}
	lettered := m.itemWithLetter(e)
	switch {
	case key(input.KeyEsc):
		return !e.Repeat
	case len(m.Items) == 0:
	case lettered >= 0:
		m.selectItem(lettered)
		m.choose()
	case key(input.KeyUp, 'w'), m.Long && key('k', '8'):
		m.cycle(-1)
	case key(input.KeyDown, 's', input.KeyTab), m.Long && key('j', '2'):
		m.cycle(1)
	case m.Long && key(input.KeyPageUp):
		m.advance(-1, pageItems)
	case m.Long && key(input.KeyPageDown):
		m.advance(1, pageItems)
	case m.Long && key(input.KeyHome):
		m.advance(-1, len(m.Items))
	case m.Long && key(input.KeyEnd):
		m.advance(1, len(m.Items))
	case key(input.KeyLeft, 'a'):
		m.change(-1)
	case key(input.KeyRight, 'd'):
		m.change(1)
	case key(input.KeyEnter, ' ', 'e') && !e.Repeat:
		m.choose()
	case e.Kind == input.Wheel:
		m.roll(wheelStep(e))
	case e.Kind == input.MouseMove, e.Kind == input.MouseDown:
		m.point(e, view)
	}
	return false
}

// itemWithLetter returns the index of the item whose letter an event types, or -1.
func (m *Menu) itemWithLetter(e input.Event) int {
	typed := e.Key
	if typed > '~' { // the layout has no Latin letters
		typed = e.Base
	}
	if e.Kind != input.KeyPress || e.Mod != 0 || e.Repeat || typed < 'a' {
		return -1
	}
	return slices.IndexFunc(m.Items, func(item Item) bool { return item.Letter == rune(typed) && item.selectable() })
}

func (m *Menu) selectItem(index int) {
	m.selected = index
	m.isAdrift = false
}

// drift scrolls by some rows, and leaves the selection where it is.
func (m *Menu) drift(rows int) {
	m.scroll.Top += rows
	m.isAdrift = true
}

// cycle selects the next item that can be selected if step is 1, and the one before if it is -1.
// It goes round at the ends. A menu that has none such scrolls.
func (m *Menu) cycle(step int) {
	for range m.Items {
		m.selected = Cycle(m.selected, step, len(m.Items))
		if m.hasSelection() {
			m.isAdrift = false
			return
		}
	}
	m.drift(step)
}

// advance moves the selection by some items in the direction of step. If it is at that end
// already, the menu scrolls by as many rows instead.
func (m *Menu) advance(step, count int) {
	if m.next(m.selected, step) < 0 {
		m.drift(step * count)
		return
	}
	for ; count > 0 && m.next(m.selected, step) >= 0; count-- {
		m.selectItem(m.next(m.selected, step))
	}
}

func (m *Menu) change(step int) {
	change := m.Items[m.selected].Change
	if change != nil {
		change(step)
	}
}

func (m *Menu) choose() {
	item := m.Items[m.selected]
	switch {
	case item.Grey:
	case item.Do != nil:
		item.Do()
	default:
		m.change(1)
	}
}

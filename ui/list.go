package ui

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// Item is a row of a List or a Menu. One with neither Do nor Change is only text, and cannot be selected.
type Item struct {
	Label  string
	Value  string     // shown on the right: a setting, a count or a key
	Detail string     // shown under the items of a Menu while this one is selected
	Color  grid.Color // None is the theme's
	Letter rune       // a key from 'a' to 'z' or from '0' to '9' that chooses the item, or 0

	Heading  bool // it stands out to the left of the items that follow it
	Disabled bool // it does nothing for now, but can be selected to read its Detail

	// Do is called when the item is chosen.
	Do func()
	// Change makes the item a setting. It is called with -1 for Left and 1 for Right, and with 1 when
	// an item that has no Do is chosen.
	Change func(step int)
}

func (i *Item) selectable() bool { return i.Do != nil || i.Change != nil }

// List is items in an area, of which one is selected. It scrolls if it is too long.
type List struct {
	Items []Item // may be changed at any time
	Theme Theme

	place
}

// place is where the player is among some items.
type place struct {
	wanted   int // the index of the selected item, unless that can no longer be selected
	scroll   uikit.Scroll
	isAdrift bool // the player has scrolled on past the selection
}

// Selected returns the index of the selected item, or -1 if none can be selected.
func (l *List) Selected() int {
	wanted := min(l.wanted, len(l.Items))
	found := l.next(wanted-1, 1)
	if found < 0 {
		return l.next(wanted, -1)
	}
	return found
}

// Select selects the item with an index or, if that cannot be selected, the next that can, or else
// the last. A list that is only text scrolls to the item.
func (l *List) Select(index int) {
	l.wanted = max(index, 0)
	l.isAdrift = false
	if l.Selected() < 0 {
		l.scroll.Top = l.wanted
	}
}

// next returns the nearest item that can be selected after an index if step is 1, or before it if
// step is -1. It returns -1 if there is none.
func (l *List) next(from, step int) int {
	for i := from + step; i >= 0 && i < len(l.Items); i += step {
		if l.Items[i].selectable() {
			return i
		}
	}
	return -1
}

// scrolled returns the scroll in a window of some height. It has moved as little as keeps the
// selected item in sight, with its heading, and any text before the first such item or after the last.
func (l *List) scrolled(height int) uikit.Scroll {
	scroll := l.scroll
	selected := l.Selected()
	if selected >= 0 && !l.isAdrift {
		if l.next(selected, 1) < 0 {
			scroll.Top = len(l.Items) - height
		}
		if l.next(selected, -1) < 0 {
			scroll.Top = 0
		} else if l.Items[selected-1].Heading {
			scroll.Top = min(scroll.Top, selected-1)
		}
		scroll.Show(selected, selected+1, height)
	}
	scroll.Fit(len(l.Items), height)
	return scroll
}

// Handle acts on an event, and reports whether it was for the list. Up and Down, W and S, K and J,
// 8 and 2, Tab, PageUp, PageDown, Home, End and the mouse select. Enter, Space, E, a click and an
// item's Letter choose. Left and Right, or A and D, change a setting.
func (l *List) Handle(e input.Event, area grid.Rect) bool {
	did := l.react(e, area)
	did.carryOut()
	return did.used
}

// reaction is what an event has come to. Its functions are called last, since they may replace the list.
type reaction struct {
	used   bool
	do     func()
	change func(step int)
	step   int
}

func (r reaction) carryOut() {
	switch {
	case r.do != nil:
		r.do()
	case r.change != nil:
		r.change(r.step)
	}
}

// react moves the selection as an event says, and returns what else is to be done.
func (l *List) react(e input.Event, area grid.Rect) reaction {
	if len(l.Items) == 0 {
		return reaction{}
	}
	l.wanted = max(l.Selected(), 0)
	l.scroll = l.scrolled(area.Dy())
	var did reaction
	switch e.Kind {
	case input.KeyPress:
		did = l.press(e)
	case input.Wheel, input.MouseMove, input.MouseDown:
		did = l.point(e, area)
	}
	l.scroll = l.scrolled(area.Dy())
	return did
}

// pageItems is how far PageUp and PageDown go. It does not depend on the area, so that the same
// keys choose the same item in any view.
const pageItems = 10

func (l *List) press(e input.Event) reaction {
	key := func(keys ...input.Key) bool { return e.Mod == 0 && slices.Contains(keys, e.Base) }
	lettered := l.itemWithLetter(e)
	switch {
	case lettered >= 0 && e.Repeat:
	case lettered >= 0:
		l.Select(lettered)
		return l.choose()
	case key(input.KeyUp, 'w', 'k', '8'):
		l.cycle(-1)
	case key(input.KeyDown, 's', 'j', '2', input.KeyTab):
		l.cycle(1)
	case key(input.KeyPageUp):
		l.advance(-1, pageItems)
	case key(input.KeyPageDown):
		l.advance(1, pageItems)
	case key(input.KeyHome):
		l.advance(-1, len(l.Items))
	case key(input.KeyEnd):
		l.advance(1, len(l.Items))
	case key(input.KeyLeft, 'a'):
		return l.change(-1)
	case key(input.KeyRight, 'd'):
		return l.change(1)
	case !key(input.KeyEnter, ' ', 'e'):
		return reaction{}
	case !e.Repeat:
		return l.choose()
	}
	return reaction{used: true}
}

// itemWithLetter returns the index of the item whose letter a key types, or -1.
func (l *List) itemWithLetter(e input.Event) int {
	typed := e.Key
	if typed > '~' { // the layout has no Latin letters
		typed = e.Base
	}
	if e.Mod != 0 || typed <= ' ' {
		return -1
	}
	return slices.IndexFunc(l.Items, func(item Item) bool { return item.Letter == rune(typed) && item.selectable() })
}

// drift scrolls by some rows, and leaves the selection where it is.
func (l *List) drift(rows int) {
	l.scroll.Top += rows
	l.isAdrift = true
}

// cycle selects the next item that can be selected if step is 1, and the one before if it is -1.
// It goes round at the ends. A list that has none such scrolls.
func (l *List) cycle(step int) {
	index := l.Selected()
	if index < 0 {
		l.drift(step)
		return
	}
	index = uikit.Cycle(index, step, len(l.Items))
	for !l.Items[index].selectable() {
		index = uikit.Cycle(index, step, len(l.Items))
	}
	l.Select(index)
}

// advance moves the selection by some items in the direction of step. If it is at that end
// already, the list scrolls by as many rows instead.
func (l *List) advance(step, count int) {
	index := l.Selected()
	if l.next(index, step) < 0 {
		l.drift(step * count)
		return
	}
	for ; count > 0 && l.next(index, step) >= 0; count-- {
		index = l.next(index, step)
	}
	l.Select(index)
}

// usable returns the selected item if it is not disabled, or else one that does nothing.
func (l *List) usable() Item {
	selected := l.Selected()
	if selected < 0 || l.Items[selected].Disabled {
		return Item{}
	}
	return l.Items[selected]
}

func (l *List) change(step int) reaction {
	change := l.usable().Change
	return reaction{used: change != nil, change: change, step: step}
}

func (l *List) choose() reaction {
	item := l.usable()
	return reaction{used: true, do: item.Do, change: item.Change, step: 1}
}

package ui

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// Menu is a List in a Panel that is as large as it needs to be, in the middle of the view.
//
// It is open while it has a title or items, so the zero Menu is closed, and assigning to one opens
// it. Choosing an item closes it, before the item's Do is called, so Do may open another in its
// place. Esc, the right button and a click outside close it with no choice.
type Menu struct {
	Title  string
	Footer string // in the bottom edge, such as a hint about keys
	Items  []Item // may be changed at any time
	Theme  Theme

	Stays    bool // choosing an item does not close it, as in a shop
	Required bool // the player cannot close it with no choice

	place    place
	menuDoor //lint:ignore U1000 uikit.PlacingOf opens it
}

type menuDoor = uikit.MenuDoor

// IsOpen reports whether the menu has a title or items.
func (m *Menu) IsOpen() bool { return m.Title != "" || len(m.Items) > 0 }

func (m *Menu) close() {
	m.Title = ""
	m.Items = nil
	m.place = place{}
}

// list returns the menu's items as a list, whose place must be put back if it changes.
func (m *Menu) list() *List { return &List{Items: m.Items, Theme: m.Theme, place: m.place} }

// Selected is as in a List.
func (m *Menu) Selected() int { return m.list().Selected() }

// Select is as in a List.
func (m *Menu) Select(index int) {
	list := m.list()
	list.Select(index)
	m.place = list.place
}

// Tick has the menu handle each event of a tick. A key that it takes, such as Esc, is kept from
// the engine's own menu.
func (m *Menu) Tick(h *halfcell.Host, in input.State) {
	for _, e := range in.Events {
		used := m.Handle(e, h.Size())
		if used {
			h.KeepKeys()
		}
	}
}

// Handle acts on an event in a view of the given size, and reports whether it was for the menu.
// The keys are those of a List, and Esc.
func (m *Menu) Handle(e input.Event, view grid.Point) bool {
	if !m.IsOpen() {
		return false
	}
	l := m.layout(view)
	isEsc := e.Kind == input.KeyPress && e.Mod == 0 && e.Base == input.KeyEsc && !e.Repeat
	isClick := e.Kind == input.MouseDown
	if e.Kind == input.Wheel { // wherever the mouse is
		e.At = l.items.Min
	}
	list := m.list()
	did := list.react(e, l.items)
	m.place = list.place

	dismisses := isEsc || isClick && (!e.At.In(l.panel) || e.Button == input.RightButton && did.change == nil)
	if dismisses && !m.Required {
		m.close()
		return true
	}
	if did.do != nil && !m.Stays {
		m.close()
	}
	did.carryOut()
	return did.used
}

package player

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/controls/mouse"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// This file works a pack's menu, by keys and by the mouse.

// longListKeys move through a menu only if it has scripted rows. In any other, a pack's actions may
// have them, and replays count on their doing nothing.
var longListKeys = []input.Key{'j', 'k', '2', '8', input.KeyHome, input.KeyEnd, input.KeyPageUp, input.KeyPageDown}

// handle gives the menu an event. It returns that itself or, if it is of the mouse, the key presses
// that would have done the same. Those do so in any view and language, and so can be recorded.
func (m *packMenu) handle(e input.Event, view grid.Point) []input.Event {
	m.fit(view)
	if !mouse.IsEvent(e) {
		if m.source.Scripted || !slices.Contains(longListKeys, e.Base) {
			m.Handle(e, view)
		}
		return []input.Event{e}
	}
	before := m.place()
	m.Handle(e, view)
	if !m.IsOpen() {
		return []input.Event{input.Press(input.KeyEsc, 0)}
	}
	keys := uikit.ArrowPresses(m.place() - before)
	if m.isChosen {
		keys = append(keys, input.Press(input.KeyEnter, 0))
	}
	return keys
}

// chooseRow does what a row of the open menu says. What that leads to may open or close menus too.
func (r *run) chooseRow(row sim.Row) {
	if !r.menu.source.Stays {
		r.menu = r.menu.under
	}
	remaining, talk := r.menu, r.talk // a talk may have opened the menu, and be waiting for it
	r.world.Choose(row)
	r.history.disturbed = true
	r.takeCues()
	switch {
	case r.menu != remaining || remaining == nil:
	case r.talk != talk, r.world.IsLeaving():
		r.menu = nil
	default:
		remaining.build()
	}
}

// tickMenu gives a tick's input to the open menu. It returns the keys that it acted on, among them
// those that the mouse stood for.
func (r *run) tickMenu(in input.State) (keys []input.Event) {
	menu := r.menu
	view := r.player.host.Size()
	for _, e := range in.Events {
		keys = append(keys, menu.handle(e, view)...)
		switch {
		case !menu.IsOpen():
			r.leaveMenu()
		case menu.isChosen:
			menu.isChosen = false
			r.chooseRow(menu.rows[menu.Selected()])
		}
		if r.menu != menu {
			return keys
		}
	}
	if in.Pressed&menu.closers() != 0 {
		r.menu = nil
	}
	return keys
}

// leaveMenu closes the open menu, and goes back to any that is under it.
func (r *run) leaveMenu() {
	r.menu = r.menu.under
	if r.menu != nil {
		r.menu.build()
	}
}

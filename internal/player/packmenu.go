package player

import (
	"strconv"

	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/ui"
)

// packMenu is a menu that the pack declares. The world stands still while it is open.
type packMenu struct{ ui.Menu }

// menuWidth is the most columns of text in a row of a pack's menu.
const menuWidth = 56

func newPackMenu(r *run, name string) *packMenu {
	title, rows := r.world.Menu(name)
	m := &packMenu{ui.Menu{Title: r.hud.text(title), Footer: r.game.catalog.Text("menu.keys")}}
	var items []ui.Item
	for _, row := range rows {
		first := len(items)
		for _, line := range i18n.Wrap(r.hud.text(row.Key), menuWidth) {
			items = append(items, ui.Item{Label: line})
		}
		if len(items) == first {
			items = append(items, ui.Item{})
		}
		if row.Count > 1 {
			items[first].Value = "x" + strconv.Itoa(row.Count)
		}
		if row.Active {
			items[first].Do = func() {
				r.menu = nil // the choice may open another
				r.world.Choose(row)
				r.history.disturbed = true
				r.takeCues()
			}
		}
	}
	if len(items) == 0 {
		items = []ui.Item{{Label: r.game.catalog.Text("menu.empty")}}
	}
	m.SetItems(items)
	return m
}

func (r *run) tickMenu(in input.State) {
	menu := r.menu
	for _, e := range in.Events {
		if r.menu == menu && menu.Handle(e, r.game.host.Size()) {
			r.menu = nil
		}
	}
	// A pack's own action, such as the one that opened the menu, closes it too.
	if r.menu == menu && in.Pressed>>input.Extra != 0 {
		r.menu = nil
	}
}

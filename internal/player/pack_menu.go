package player

import (
	"strconv"

	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/ui"
)

// packMenu is a menu that the pack declares. The world stands still while it is open.
type packMenu struct{ ui.Menu }

// menuWidth is the most columns of text in a row of a pack's menu.
const menuWidth = 56

func newPackMenu(r *run, name string) *packMenu {
	text := r.player.catalog.Text
	title, rows := r.world.Menu(name)
	m := &packMenu{ui.Menu{Title: r.hud.text(title), Footer: text("menu.keys")}}
	var items []ui.Item
	for _, row := range rows {
		items = append(items, r.rowItems(row)...)
	}
	if len(items) == 0 {
		items = []ui.Item{{Label: text("menu.empty")}}
	}
	m.SetItems(items)
	return m
}

// rowItems returns an item for each line of a row's text. Only the first can be chosen.
func (r *run) rowItems(row sim.Row) []ui.Item {
	lines := i18n.Wrap(r.hud.text(row.Key), menuWidth)
	items := make([]ui.Item, max(len(lines), 1))
	for i, line := range lines {
		items[i].Label = line
	}
	if row.Count > 1 {
		items[0].Value = "x" + strconv.Itoa(row.Count)
	}
	if row.Active {
		items[0].Do = func() { r.chooseRow(row) }
	}
	return items
}

func (r *run) chooseRow(row sim.Row) {
	r.menu = nil // first, since the choice may open another
	r.world.Choose(row)
	r.history.disturbed = true
	r.takeCues()
}

func (r *run) tickMenu(in input.State) {
	menu := r.menu
	for _, e := range in.Events {
		dismissed := menu.Handle(e, r.player.host.Size())
		if dismissed {
			r.menu = nil
		}
		if r.menu != menu {
			return
		}
	}
	// A pack's own action, such as the one that opened the menu, closes it too.
	packActions := in.Pressed >> input.Extra
	if packActions != 0 {
		r.menu = nil
	}
}

package player

import (
	"slices"
	"strconv"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/mouse"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/ui"
)

// packMenu is a menu that the pack declares. The world stands still while it is open.
type packMenu struct {
	ui.Menu
	run    *run
	name   string
	source *compiled.Menu
	under  *packMenu // the menu that stays, from which this one was opened; or nil

	rows     map[int]sim.Row // that can be selected, by the index of their items
	builtFor *i18n.Catalog   // the language of the items
	detailOf int             // the index of the item that Detail is about, or -1
}

// The most columns of text in a row of a pack's menu, in a message of its log, and in a detail.
const menuWidth, logWidth, detailWidth = 56, 70, 52

// maxDetailRows is the most rows of a detail that show.
const maxDetailRows = 9

// openMenu opens one of the pack's menus over any that stays. One that is open already comes back
// to the front.
func (r *run) openMenu(name string) {
	for open := r.menu; open != nil; open = open.under {
		if open.name == name {
			r.menu = open
			open.build()
			return
		}
	}
	menus := &r.world.Pack().Rules.Menus
	index, _ := menus.Find(name)
	m := &packMenu{run: r, name: name, source: menus.Items[index], under: r.menu}
	if m.under != nil && !m.under.source.Stays {
		m.under = m.under.under
	}
	m.Long = m.source.Scripted
	m.build()
	if m.Selected() < 0 && m.source.HasLog {
		m.ScrollToEnd()
	}
	r.menu = m
}

// build makes the items from the rows as they are now, and keeps the player's place among them.
func (m *packMenu) build() {
	r := m.run
	text := r.player.catalog.Text
	r.player.Prepare(&r.painter)
	title, rows := r.world.Menu(m.name)
	place := m.place()
	m.builtFor = r.player.catalog
	m.Title = r.hud.text(title)
	m.Footer = text("menu.keys")
	m.rows = map[int]sim.Row{}

	var items []ui.Item
	letters := m.letters()
	for _, row := range rows {
		first := len(items)
		items = append(items, m.itemsOf(row)...)
		if !row.Active && !row.Scripted {
			continue
		}
		items[first].Do = func() { r.chooseRow(row) }
		items[first].Grey = !row.Active
		if len(m.rows) < len(letters) {
			items[first].Letter = letters[len(m.rows)]
		}
		m.rows[first] = row
	}
	if len(items) == 0 {
		items = []ui.Item{{Label: text("menu.empty")}}
	}
	m.SetItems(items)
	m.SelectNth(place)
	m.sizeDetail(rows)
}

// place returns how many choices come before the selected one. Unlike the index of its item, that
// does not depend on how the language wraps.
func (m *packMenu) place() (before int) {
	for index := range m.rows {
		if index < m.Selected() {
			before++
		}
	}
	return before
}

// letters returns the short cuts for the first choices: the letters that neither work the menu nor close it.
func (m *packMenu) letters() []rune {
	if !m.source.Scripted {
		return nil
	}
	letters := []rune("abcdfghilmnopqrtuvxyz")
	closers := m.closers()
	for action, binding := range m.run.world.Pack().Rules.Bindings {
		if closers.Has(input.Action(action)) {
			closes := func(letter rune) bool { return slices.Contains(binding.Keys, input.Key(letter)) }
			letters = slices.DeleteFunc(letters, closes)
		}
	}
	return letters
}

// closers returns the actions whose press closes the menu. Those are the pack's own, or if letters
// choose from the menu, only those that open it or a menu under it.
func (m *packMenu) closers() input.Actions {
	own := ^input.Actions(0) >> input.Extra << input.Extra
	if !m.source.Scripted {
		return own
	}
	var openers input.Actions
	for open := m; open != nil; open = open.under {
		openers |= open.source.Opens
	}
	return own & openers
}

// itemsOf returns an item for each line of a row's text.
func (m *packMenu) itemsOf(row sim.Row) []ui.Item {
	r := m.run
	book := &r.painter.Book
	var lines []string
	switch {
	case row.Message != nil:
		lines = book.Message(r.world, row.Message, logWidth)
	case row.Key != "":
		lines = i18n.Wrap(r.hud.text(row.Key), menuWidth)
	default:
		lines = book.Lines(r.world, row.Words, menuWidth)
	}
	items := make([]ui.Item, len(lines))
	for i, line := range lines {
		items[i] = ui.Item{Label: line, Color: row.Color}
	}
	if row.Count > 1 {
		items[0].Value = "x" + strconv.Itoa(row.Count)
	}
	if row.Aside.Key != "" {
		items[0].Value = book.Lines(r.world, row.Aside, menuWidth/2)[0]
	}
	return items
}

// sizeDetail makes room for the longest detail of the first rows, so that the panel seldom has to grow.
func (m *packMenu) sizeDetail(rows []sim.Row) {
	const rowsTried = 40
	for _, row := range rows[:min(len(rows), rowsTried)] {
		m.showDetail(row)
	}
	m.Detail = nil
	m.detailOf = -1
}

// showDetail puts what there is to say about a row under the items.
func (m *packMenu) showDetail(row sim.Row) {
	r := m.run
	m.Detail = nil
	if !row.HasDetail() {
		return
	}
	viewer := r.painter.Viewer(r.world, r.player.host.Size(), r.camera.Cell())
	for _, paragraph := range r.world.Detail(row, viewer) {
		if len(m.Detail) >= maxDetailRows {
			break
		}
		for _, line := range r.painter.Book.Lines(r.world, paragraph.Words, detailWidth) {
			m.Detail = append(m.Detail, ui.Line{Text: line, Color: paragraph.Color})
		}
	}
	m.DetailSize = grid.Pt(detailWidth, min(max(m.DetailSize.Y, len(m.Detail)), maxDetailRows))
}

func (m *packMenu) draw(g grid.Grid) {
	if m.builtFor != m.run.player.catalog {
		m.build()
	}
	if m.detailOf != m.Selected() {
		m.detailOf = m.Selected()
		m.showDetail(m.rows[m.detailOf])
	}
	m.Draw(g)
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
		presses := []input.Event{e}
		if mouse.IsEvent(e) {
			presses = menu.AsKeys(e, view)
		}
		for _, press := range presses {
			keys = append(keys, press)
			dismissed := menu.Handle(press, view)
			if dismissed {
				r.leaveMenu()
			}
			if r.menu != menu {
				return keys
			}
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

package player

import (
	"maps"
	"slices"
	"strconv"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/ui"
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
	isChosen bool            // the selected row has been chosen, and has yet to be done

	firstHeight int // what height returned as it opened

	detail   []ui.Text // each of one line
	detailOf int       // the index of the item that detail is about, or -1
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
	uikit.PlacingOf(m).DrawExtra = m.drawDetail
	m.Stays = true // chooseRow closes it, if it should
	m.build()
	m.firstHeight = m.height()
	if m.Selected() < 0 && m.source.HasLog {
		m.Select(len(m.Items))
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
		items[first].Do = func() { m.isChosen = true }
		items[first].Disabled = !row.Active
		if len(m.rows) < len(letters) {
			items[first].Letter = letters[len(m.rows)]
		}
		m.rows[first] = row
	}
	if len(items) == 0 {
		items = []ui.Item{{Label: text("menu.empty")}}
	}
	m.Items = items
	if len(m.rows) == 0 && m.source.HasLog {
		m.Footer = text("menu.reading_keys")
	}
	if len(m.rows) > 0 {
		choices := slices.Sorted(maps.Keys(m.rows))
		m.Select(choices[min(place, len(choices)-1)])
	}
	m.sizeDetail(rows)
}

// place returns how many choices come before the selected one. Unlike the index of its item, that
// does not depend on how the language wraps.
func (m *packMenu) place() (before int) {
	selected := m.Selected()
	for index := range m.rows {
		if index < selected {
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
		room := max(menuWidth-grid.TextWidth(items[0].Label), menuWidth/2)
		items[0].Value = book.Lines(r.world, row.Aside, room)[0]
	}
	return items
}

// sizeDetail makes room for the longest detail of the first rows, so that the panel seldom has to grow.
func (m *packMenu) sizeDetail(rows []sim.Row) {
	const rowsTried = 40
	for _, row := range rows[:min(len(rows), rowsTried)] {
		m.showDetail(row)
	}
	m.detail = nil
	m.detailOf = -1
}

// showDetail puts what there is to say about a row under the items.
func (m *packMenu) showDetail(row sim.Row) {
	r := m.run
	m.detail = nil
	if !row.HasDetail() {
		return
	}
	viewer := r.painter.Viewer(r.world, r.player.host.Size(), r.camera.Cell())
	for _, paragraph := range r.world.Detail(row, viewer) {
		if len(m.detail) >= maxDetailRows {
			break
		}
		for _, line := range r.painter.Book.Lines(r.world, paragraph.Words, detailWidth) {
			m.detail = append(m.detail, ui.Text{Text: line, Color: paragraph.Color})
		}
	}
	extra := &uikit.PlacingOf(m).Extra
	*extra = grid.Pt(detailWidth, min(max(extra.Y, len(m.detail)), maxDetailRows))
}

func (m *packMenu) draw(s *halfcell.Scene) {
	if m.builtFor != m.run.player.catalog {
		m.build()
	}
	if m.detailOf != m.Selected() {
		m.detailOf = m.Selected()
		m.showDetail(m.rows[m.detailOf])
	}
	m.fit(s.Size())
	m.Draw(s)
}

func (m *packMenu) drawDetail(s *halfcell.Scene, room grid.Rect) {
	for _, line := range m.detail[:min(len(m.detail), room.Dy())] {
		line.Draw(s, grid.Area(room.Min.X, room.Min.Y, room.Dx(), 1))
		room.Min.Y++
	}
}

// fit has a menu of scripted rows leave the top and the bottom of a view, where a game often has its log.
// Its top stays where it was as it opened, so that a second click falls on the same row as the first.
func (m *packMenu) fit(view grid.Point) {
	const margin = 2
	if !m.source.Scripted {
		return
	}
	top := max((view.Y-m.firstHeight)/2, margin)
	uikit.PlacingOf(m).Area = grid.Area(0, top, view.X, min(m.height(), view.Y-margin-top))
}

// height returns the rows that the panel needs to show all its items and its detail.
func (m *packMenu) height() int {
	const border, rule = 2, 1
	rows := len(m.Items) + border
	if uikit.PlacingOf(m).Extra.Y > 0 {
		rows += rule + uikit.PlacingOf(m).Extra.Y
	}
	return rows
}

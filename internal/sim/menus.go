package sim

import (
	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// itemList is a list of counters that stand for things the hero has.
type itemList struct{ items []*menuEntry }

// menu is a screen of text and choices that a pack declares.
type menu struct {
	title   string
	opens   input.Actions
	entries []*menuEntry
}

// menuEntry is a line of text, a choice, an item, or the place of a list's items.
type menuEntry struct {
	key     string
	counter int       // of an item, or -1
	list    *itemList // set for the place of a list
	guard   duhasm.Entry
	action  duhasm.Entry
}

func (r *rulesReader) list(st *syntax.OldStatement) {
	r.lists.declare(st, "list", st.Word("the list's name"), &itemList{})
}

// item reads "item COUNTER [if GUARD] [: ACTION]". Its text is the string item.COUNTER.
func (r *rulesReader) item(st *syntax.OldStatement) {
	if len(r.lists.items) == 0 {
		st.Fail("an item belongs after a \"list\" line")
	}
	name := st.Name("a counter")
	e := &menuEntry{guard: r.script.guard(st.Guard(":")), action: r.script.action(st.Action())}
	if !st.Failed() {
		e.key = r.textKey(syntax.Name{Text: "item." + name.Text, At: name.At})
		list := r.lists.items[len(r.lists.items)-1]
		list.items = append(list.items, e)
		r.link(st, func() { e.counter = resolve(r.compiler, &r.counters, "counter", name) })
	}
}

// menu reads "menu NAME TITLE [on ACTION]".
func (r *rulesReader) menu(st *syntax.OldStatement) {
	m := &menu{}
	r.menus.declare(st, "menu", st.Word("the menu's name"), m)
	m.title = r.textKey(st.Key())
	st.Options(syntax.Options{"on": func() { m.opens = input.SetOf(r.readAction(st)) }})
}

func (r *rulesReader) addEntry(st *syntax.OldStatement) *menuEntry {
	e := &menuEntry{counter: -1}
	if len(r.menus.items) == 0 {
		st.Fail("this belongs after a \"menu\" line")
		return e
	}
	m := r.menus.items[len(r.menus.items)-1]
	m.entries = append(m.entries, e)
	return e
}

func (r *rulesReader) text(st *syntax.OldStatement) {
	e := r.addEntry(st)
	e.key, e.guard = r.textKey(st.Key()), r.script.guard(st.Guard())
}

func (r *rulesReader) choice(st *syntax.OldStatement) {
	e := r.addEntry(st)
	e.key, e.guard = r.textKey(st.Key()), r.script.guard(st.Guard(":"))
	if e.action = r.script.action(st.Action()); e.action == 0 && !st.More() {
		st.Fail("a choice needs a colon and something to do")
	}
}

func (r *rulesReader) items(st *syntax.OldStatement) {
	e, name := r.addEntry(st), st.Name("a list")
	r.link(st, func() {
		i, err := r.lists.lookup("list", name.Text)
		if r.noteAt(name.At, err); err == nil {
			e.list = r.lists.items[i]
		}
	})
}

// Row is a line of a menu or of an item list.
type Row struct {
	Key    string // a catalogue key; {name} in its string is a counter
	Count  int    // how many the hero has of an item; 0 for other rows
	Active bool   // it can be chosen

	action duhasm.Entry
}

// Items appends to rows the items of a list that the hero has.
func (w *World) Items(list string, rows []Row) []Row {
	if i, ok := w.game.lists.find(list); ok {
		rows = w.appendRows(rows, w.game.lists.items[i].items)
	}
	return rows
}

// Menu returns the catalogue key of a menu's title, and its rows as they are now.
func (w *World) Menu(name string) (title string, rows []Row) {
	i, ok := w.game.menus.find(name)
	if !ok {
		return "", nil
	}
	return w.game.menus.items[i].title, w.appendRows(nil, w.game.menus.items[i].entries)
}

func (w *World) appendRows(rows []Row, entries []*menuEntry) []Row {
	for _, e := range entries {
		allowed := w.holds(w.game.unit, e.guard)
		switch {
		case e.list != nil:
			rows = w.appendRows(rows, e.list.items)
		case e.counter >= 0 && w.counters[e.counter] > 0:
			rows = append(rows, Row{Key: e.key, Count: int(w.counters[e.counter]), Active: allowed && e.action != 0, action: e.action})
		case e.counter < 0 && (allowed || e.action != 0):
			rows = append(rows, Row{Key: e.key, Active: allowed && e.action != 0, action: e.action})
		}
	}
	return rows
}

// Choose does what an active row of a menu says. Cues then holds what came of it.
func (w *World) Choose(row Row) {
	w.cues = w.cues[:0]
	if row.Active {
		w.runShared(w.game.unit, row.action)
	}
}

func (w *World) openMenus() {
	for i, m := range w.game.menus.items {
		if m.opens&w.in.Pressed != 0 {
			w.cue(Cue{Kind: OpenMenu, Name: w.game.menus.names[i]})
		}
	}
}

package sim

import (
	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// Row is a line of a menu or of an item list.
type Row struct {
	Key    string // a catalogue key; {name} in its string is a counter
	Count  int    // how many the hero has of an item; 0 for other rows
	Active bool   // it can be chosen

	action duhasm.Entry
}

// Items appends to rows the items of a list that the hero has.
func (w *World) Items(list string, rows []Row) []Row {
	if i, ok := w.pack.Rules.Lists.Find(list); ok {
		rows = w.appendRows(rows, w.pack.Rules.Lists.Items[i].Items)
	}
	return rows
}

// Menu returns the catalogue key of a menu's title, and its rows as they are now.
func (w *World) Menu(name string) (title string, rows []Row) {
	i, ok := w.pack.Rules.Menus.Find(name)
	if !ok {
		return "", nil
	}
	return w.pack.Rules.Menus.Items[i].Title, w.appendRows(nil, w.pack.Rules.Menus.Items[i].Entries)
}

func (w *World) appendRows(rows []Row, entries []*compiled.MenuEntry) []Row {
	for _, e := range entries {
		allowed := w.holds(w.pack.Rules.Script, e.Guard)
		switch {
		case e.List != nil:
			rows = w.appendRows(rows, e.List.Items)
		case e.Counter >= 0 && w.counters[e.Counter] > 0:
			rows = append(rows, Row{Key: e.Key, Count: int(w.counters[e.Counter]), Active: allowed && e.Action != 0, action: e.Action})
		case e.Counter < 0 && (allowed || e.Action != 0):
			rows = append(rows, Row{Key: e.Key, Active: allowed && e.Action != 0, action: e.Action})
		}
	}
	return rows
}

// Choose does what an active row of a menu says. Cues then holds what came of it.
func (w *World) Choose(row Row) {
	w.cues = w.cues[:0]
	if row.Active {
		w.runShared(w.pack.Rules.Script, row.action)
	}
}

func (w *World) openMenus() {
	for i, m := range w.pack.Rules.Menus.Items {
		if m.Opens&w.in.Pressed != 0 {
			w.cue(Cue{Kind: OpenMenu, Name: w.pack.Rules.Menus.Names[i]})
		}
	}
}

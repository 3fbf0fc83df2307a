package sim

import (
	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// Row is a line of a menu or of an item list.
type Row struct {
	// What it says is in one of these three.
	Key     string // a catalogue key; {name} in its string is a counter
	Words   Words  // of a row that a script has made
	Message *LogLine

	Aside    Words      // at its right; it has no key if there is nothing
	Color    grid.Color // None is the usual one
	Count    int        // how many the hero has of an item; 0 for other rows
	Active   bool       // it can be chosen
	Scripted bool       // ROW or GREY has made it, so it can be selected even if it cannot be chosen

	action, detail duhasm.Entry
	value          int64 // $choice
}

// Items appends to rows the items of a list that the hero has.
func (w *World) Items(list string, rows []Row) []Row {
	lists := &w.pack.Rules.Lists
	index, ok := lists.Find(list)
	if !ok {
		return rows
	}
	return appendRows(w, rows, lists.Items[index].Items)
}

// Menu returns the catalogue key of a menu's title, and its rows as they are now.
func (w *World) Menu(name string) (title string, rows []Row) {
	menus := &w.pack.Rules.Menus
	index, ok := menus.Find(name)
	if !ok {
		return "", nil
	}
	menu := menus.Items[index]
	return menu.Title, appendRows(w, nil, menu.Entries)
}

// appendRows appends the rows of the entries that show. An item shows if the hero has any, a text
// if its guard holds, and a choice always. An item or a choice is active if its guard holds.
func appendRows(w *World, rows []Row, entries []*compiled.MenuEntry) []Row {
	for _, entry := range entries {
		allowed := w.scripts.holdsForHero(w.pack.Rules.Script, entry.Guard)
		switch {
		case entry.List != nil:
			rows = appendRows(w, rows, entry.List.Items)
			continue
		case entry.IsLog:
			rows = w.log.appendRows(rows)
			continue
		case entry.Rows != 0:
			if allowed {
				rows = w.appendScriptedRows(rows, entry)
			}
			continue
		}
		hasAction := entry.Action != 0
		row := Row{Key: entry.Key, Active: allowed && hasAction, action: entry.Action}
		shows := allowed || hasAction
		if entry.Counter >= 0 {
			row.Count = int(w.counters.values[entry.Counter])
			shows = row.Count > 0
		}
		if shows {
			rows = append(rows, row)
		}
	}
	return rows
}

// Choose does what an active row of a menu says. Cues then holds what came of it.
func (w *World) Choose(row Row) {
	w.cues.clear()
	if row.Active {
		w.scripts.choice = row.value
		w.runChosen(w.pack.Rules.Script, row.action)
		w.scripts.choice = 0
	}
}

// IsLeaving reports whether the level is fading out, which it cannot do behind a menu.
func (w *World) IsLeaving() bool { return w.travel.fade.leaving }

// openMenus cues each menu whose action was pressed on this tick.
func openMenus(w *World) {
	menus := &w.pack.Rules.Menus
	for i, menu := range menus.Items {
		if menu.Opens&w.space.Buttons.Pressed != 0 {
			w.cues.add(Cue{Kind: OpenMenu, Name: menus.Names[i]})
		}
	}
}

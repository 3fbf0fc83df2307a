package compile

import (
	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// This file has the meanings of the rules for what shows over a level: the HUD, lists and menus.

func (r *rulesReader) hudItem(st *syntax.Statement) {
	item := compiled.HUDItem{At: st.Get("at").Point(), Color: st.Get("color").Color()}
	link := func(*compiled.HUDItem, *syntax.Statement) {}
	switch st.Get("what").Word() {
	case "text":
		item.Kind = compiled.HUDText
		item.Key = r.textKey(st.Get("key").Name())
	case "sprite":
		item.Kind = compiled.HUDSprite
		link = r.linkHUDSprite
	case "bar":
		item.Kind = compiled.HUDBar
		link = r.linkHUDBar
	case "moves":
		item.Kind = compiled.HUDMoves
	case "list":
		item.Kind = compiled.HUDList
		link = r.linkHUDList
	}
	item.Guard = r.script.add(asGuard, st.Guard())
	index := len(r.Rules.HUD)
	r.Rules.HUD = append(r.Rules.HUD, item)
	r.later(st, func() { link(&r.Rules.HUD[index], st) })
}

func (r *rulesReader) linkHUDSprite(item *compiled.HUDItem, st *syntax.Statement) {
	anim := st.Get("anim").Name()
	item.Sprite = r.findSprite(st.Get("sprite").Name())
	item.Anim = anim.Text
	r.checkAnim(item.Sprite, anim)
}

func (r *rulesReader) linkHUDBar(item *compiled.HUDItem, st *syntax.Statement) {
	sprite := st.Get("sprite").Name()
	item.Counter = r.findCounter(st.Get("counter").Name())
	item.Sprite = r.findSprite(sprite)
	r.checkAnim(item.Sprite, syntax.Name{Text: "full", At: sprite.At})
}

func (r *rulesReader) linkHUDList(item *compiled.HUDItem, st *syntax.Statement) {
	list := st.Get("list").Name()
	item.Key = list.Text
	find(r.compiler, &r.Rules.Lists, "list", list)
}

func (r *rulesReader) list(st *syntax.Statement) {
	declare(&r.Rules.Lists, "list", st.Get("name"), &compiled.ItemList{})
}

func (r *rulesReader) item(st *syntax.Statement) {
	lists := r.Rules.Lists.Items
	if len(lists) == 0 {
		st.Fail(syntax.Misplaced, `an item belongs after a "list" line`)
	}
	if st.Failed() {
		return
	}
	counter := st.Get("counter").Name()
	entry := &compiled.MenuEntry{
		Key:    r.textKey(syntax.Name{Text: "item." + counter.Text, At: counter.At}),
		Guard:  r.script.add(asGuard, st.Guard()),
		Action: r.script.add(asAction, st.Action()),
	}
	list := lists[len(lists)-1]
	list.Items = append(list.Items, entry)
	r.later(st, func() { entry.Counter = r.findCounter(counter) })
}

func (r *rulesReader) menu(st *syntax.Statement) {
	menu := &compiled.Menu{Title: r.textKey(st.Get("key").Name())}
	menu.Stays = st.Has("stay")
	menu.Scripted = menu.Stays
	declare(&r.Rules.Menus, "menu", st.Get("name"), menu)
	if st.Has("on") {
		menu.Opens = input.SetOf(r.findAction(st.Get("on")))
	}
}

// lastMenu returns the menu that a statement belongs to. If there is none it fails, and returns
// a menu that is no part of the pack.
func (r *rulesReader) lastMenu(st *syntax.Statement) *compiled.Menu {
	menus := r.Rules.Menus.Items
	if len(menus) == 0 {
		st.Fail(syntax.Misplaced, `this belongs after a "menu" line`)
		return &compiled.Menu{}
	}
	return menus[len(menus)-1]
}

// addEntry adds an empty entry to the last menu, and returns it.
func (r *rulesReader) addEntry(st *syntax.Statement) *compiled.MenuEntry {
	entry := &compiled.MenuEntry{Counter: -1}
	menu := r.lastMenu(st)
	menu.Entries = append(menu.Entries, entry)
	return entry
}

func (r *rulesReader) text(st *syntax.Statement) {
	entry := r.addEntry(st)
	entry.Key = r.textKey(st.Get("key").Name())
	entry.Guard = r.script.add(asGuard, st.Guard())
}

func (r *rulesReader) choice(st *syntax.Statement) {
	entry := r.addEntry(st)
	entry.Key = r.textKey(st.Get("key").Name())
	entry.Guard = r.script.add(asGuard, st.Guard())
	entry.Action = r.script.add(asAction, st.Action())
}

func (r *rulesReader) items(st *syntax.Statement) {
	entry := r.addEntry(st)
	r.later(st, func() {
		i, found := find(r.compiler, &r.Rules.Lists, "list", st.Get("list").Name())
		if found {
			entry.List = r.Rules.Lists.Items[i]
		}
	})
}

func (r *rulesReader) messages(st *syntax.Statement) {
	r.addEntry(st).IsLog = true
	menu := r.lastMenu(st)
	if menu.HasLog {
		st.Fail(syntax.Duplicate, "this menu has the messages already")
	}
	menu.HasLog = true
	menu.Scripted = true
}

// maxRowScripts bounds the "rows" of one menu, each of which has a drawing's budget.
const maxRowScripts = 32

func (r *rulesReader) rows(st *syntax.Statement) {
	entry := r.addEntry(st)
	entry.Guard = r.script.add(asGuard, st.Guard())
	entry.Rows = r.script.add(asListing, st.Action())
	menu := r.lastMenu(st)
	menu.Scripted = true
	if len(rowScriptsOf(menu)) > maxRowScripts {
		st.Fail(syntax.OverLimit, `past the limit of %d "rows" in one menu`, maxRowScripts)
		menu.Entries = menu.Entries[:len(menu.Entries)-1]
	}
}

func rowScriptsOf(menu *compiled.Menu) (entries []*compiled.MenuEntry) {
	for _, entry := range menu.Entries {
		if entry.Rows != 0 {
			entries = append(entries, entry)
		}
	}
	return entries
}

func (r *rulesReader) chosen(st *syntax.Statement) {
	action := r.script.add(asAction, st.Action())
	r.giveToRows(st, action, func(entry *compiled.MenuEntry) *duhasm.Entry { return &entry.Action })
}

func (r *rulesReader) detail(st *syntax.Statement) {
	drawing := r.script.add(asDrawing, st.Action())
	r.giveToRows(st, drawing, func(entry *compiled.MenuEntry) *duhasm.Entry { return &entry.Detail })
}

// giveToRows puts some code in a field of each "rows" of the last menu that has none there yet.
func (r *rulesReader) giveToRows(st *syntax.Statement, code duhasm.Entry, field entryField) {
	isGiven := false
	for _, entry := range rowScriptsOf(r.lastMenu(st)) {
		if *field(entry) == 0 {
			*field(entry) = code
			isGiven = true
		}
	}
	if !isGiven {
		st.Fail(syntax.Misplaced, `%q belongs after a "rows:" that has none yet`, st.Word)
	}
}

// entryField picks one of the scripts of a menu's entry.
type entryField func(*compiled.MenuEntry) *duhasm.Entry

package compile

import (
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

func (r *rulesReader) list(st *syntax.OldStatement) {
	declare(&r.Rules.Lists, st, "list", st.Word("the list's name"), &compiled.ItemList{})
}

// item reads "item COUNTER [if GUARD] [: ACTION]". Its text is the string item.COUNTER.
func (r *rulesReader) item(st *syntax.OldStatement) {
	if len(r.Rules.Lists.Items) == 0 {
		st.Fail("an item belongs after a \"list\" line")
	}
	name := st.Name("a counter")
	e := &compiled.MenuEntry{Guard: r.script.guard(st.Guard(":")), Action: r.script.action(st.Action())}
	if !st.Failed() {
		e.Key = r.textKey(syntax.Name{Text: "item." + name.Text, At: name.At})
		list := r.Rules.Lists.Items[len(r.Rules.Lists.Items)-1]
		list.Items = append(list.Items, e)
		r.link(st, func() { e.Counter = resolve(r.compiler, &r.Rules.Counters, "counter", name) })
	}
}

// menu reads "menu NAME TITLE [on ACTION]".
func (r *rulesReader) menu(st *syntax.OldStatement) {
	m := &compiled.Menu{}
	declare(&r.Rules.Menus, st, "menu", st.Word("the menu's name"), m)
	m.Title = r.textKey(st.Key())
	st.Options(syntax.Options{"on": func() { m.Opens = input.SetOf(r.readAction(st)) }})
}

func (r *rulesReader) addEntry(st *syntax.OldStatement) *compiled.MenuEntry {
	e := &compiled.MenuEntry{Counter: -1}
	if len(r.Rules.Menus.Items) == 0 {
		st.Fail("this belongs after a \"menu\" line")
		return e
	}
	m := r.Rules.Menus.Items[len(r.Rules.Menus.Items)-1]
	m.Entries = append(m.Entries, e)
	return e
}

func (r *rulesReader) text(st *syntax.OldStatement) {
	e := r.addEntry(st)
	e.Key, e.Guard = r.textKey(st.Key()), r.script.guard(st.Guard())
}

func (r *rulesReader) choice(st *syntax.OldStatement) {
	e := r.addEntry(st)
	e.Key, e.Guard = r.textKey(st.Key()), r.script.guard(st.Guard(":"))
	if e.Action = r.script.action(st.Action()); e.Action == 0 && !st.More() {
		st.Fail("a choice needs a colon and something to do")
	}
}

func (r *rulesReader) items(st *syntax.OldStatement) {
	e, name := r.addEntry(st), st.Name("a list")
	r.link(st, func() {
		i, err := r.Rules.Lists.Lookup("list", name.Text)
		if r.noteAt(name.At, err); err == nil {
			e.List = r.Rules.Lists.Items[i]
		}
	})
}

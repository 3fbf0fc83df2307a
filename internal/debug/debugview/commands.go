package debugview

import (
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/debug/debugger"
	"github.com/halfcell/halfcell/ui"
)

// command is something that the debugger can do. Its name is a key under inspector.debug.command.
type command struct {
	name    string
	key     input.Key
	repeats bool // for as long as its key is held
	do      func(*View)
}

// commands is in the order of the menu. No key is one that moves the hero by default.
var commands = []command{
	{"go", input.KeyEnter, true, (*View).goOn},
	{"over", 'n', true, func(v *View) { v.step(debugger.Over) }},
	{"in", 'i', true, func(v *View) { v.step(debugger.In) }},
	{"out", 'o', true, func(v *View) { v.step(debugger.Out) }},
	{"to", 't', false, (*View).runToCursor},
	{"break", 'b', false, (*View).changeBreakpoint},
	{"clear", 'u', false, (*View).clearBreakpoints},
	{"only", 'y', false, (*View).toggleOnly},
	{"file", 'f', false, (*View).chooseFile},
	{"caller", ']', true, func(v *View) { v.showCall(v.halt.chosen + 1) }},
	{"callee", '[', true, func(v *View) { v.showCall(v.halt.chosen - 1) }},
	{"variables", 'v', false, func(v *View) { v.togglePage(variablesPage) }},
	{"costs", 'c', false, func(v *View) { v.togglePage(costsPage) }},
	{"reset", 'r', false, (*View).resetCosts},
	{"game", 'g', false, func(v *View) { v.togglePage(gamePage) }},
	{"off", 'q', false, (*View).turnOff},
}

func (v *View) handle(e input.Event) {
	if e.Kind == input.KeyPress {
		v.remark = ""
	}
	switch {
	case v.menu.IsOpen():
		v.menu.Handle(e, v.size)
	case v.finder != nil:
		closed := v.finder.Handle(e, v.size)
		if closed {
			v.finder = nil
		}
	case e.Is(input.KeyEsc, 0) && v.page != sourcePage:
		v.page = sourcePage
	case e.Is(input.KeyEsc, 0) && !e.Repeat:
		v.openMenu()
	case e.Is(input.KeyF3, 0) && !e.Repeat:
		v.goOn()
	case e.Is('c', input.Ctrl): // a console has captured it
		v.turnOff()
	case v.handleOnPage(e):
	default:
		for _, c := range commands {
			if e.Is(c.key, 0) && (c.repeats || !e.Repeat) {
				c.do(v)
			}
		}
	}
}

// handleOnPage acts on an event that scrolls or chooses, and reports whether it was one.
func (v *View) handleOnPage(e input.Event) bool {
	l := layoutOf(v.size)
	switch v.page {
	case sourcePage:
		return v.handleInSource(e, l)
	case variablesPage:
		return v.scrollVariables(e, l.page)
	case costsPage:
		return v.costs.Handle(e, costsArea(l.page))
	}
	return false
}

func (v *View) openMenu() {
	var items []ui.Item
	for _, c := range commands {
		choose := func() { c.do(v) }
		items = append(items, ui.Item{Label: v.text("command." + c.name), Value: c.key.String(), Do: choose})
	}
	v.menu = ui.Menu{Title: v.text("title"), Footer: v.target.Catalog().Text("menu.keys"), Items: items}
}

func (v *View) goOn() { v.isOpen = false }

func (v *View) turnOff() {
	v.TurnOff()
	v.goOn()
}

func (v *View) step(step debugger.Step) {
	if v.Stopped() == nil {
		v.StopFor(v.owner)
	} else {
		v.Step(step)
	}
	v.goOn()
}

func (v *View) runToCursor() {
	if v.moveToCode() {
		v.StopAt(v.source.place())
		v.goOn()
	}
}

// moveToCode moves the cursor down to a line that can stop, and reports whether there is one.
func (v *View) moveToCode() bool {
	v.page = sourcePage
	found := v.source.moveToCode()
	if !found {
		v.remark = v.text("no_code")
	}
	return found
}

// changeBreakpoint gives the cursor's line the next kind of breakpoint that suits it.
func (v *View) changeBreakpoint() {
	at := v.source.place()
	switch {
	case v.Breakpoint(at) == debugger.Always && v.source.kindOf(at.Line) == guardLine:
		v.SetBreakpoint(at, debugger.WhenItHolds)
		v.remark = v.text("when_it_holds")
	case v.Breakpoint(at) != debugger.Never:
		v.SetBreakpoint(at, debugger.Never)
	case v.moveToCode():
		v.SetBreakpoint(v.source.place(), debugger.Always)
		if v.source.kindOf(v.source.cursor) == guardLine {
			v.remark = v.text("on_guard")
		}
	}
}

func (v *View) clearBreakpoints() {
	for _, at := range v.Breakpoints() {
		v.SetBreakpoint(at, debugger.Never)
	}
}

func (v *View) toggleOnly() {
	if v.Only != nil {
		v.Only = nil
		return
	}
	owner := v.owner
	v.Only = &owner
}

func (v *View) togglePage(p page) {
	if v.page == p {
		p = sourcePage
	}
	v.page = p
	if p == costsPage {
		v.listCosts()
	}
}

func (v *View) resetCosts() {
	v.ResetCosts()
	v.listCosts()
	v.remark = v.text("costs_reset")
}

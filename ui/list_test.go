package ui_test

import (
	"fmt"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/ui"
)

// shelf returns a heading, some goods that note their number when they are chosen, and a last word.
func shelf(count int, chosen *int) []ui.Item {
	items := []ui.Item{{Label: "货物", Heading: true}}
	for i := range count {
		items = append(items, ui.Item{Label: fmt.Sprint("药", i), Do: func() { *chosen = i }})
	}
	return append(items, ui.Item{Label: "end"})
}

func TestAListScrollsToItsSelection(t *testing.T) {
	chosen := -1
	list := ui.List{Items: shelf(30, &chosen)}
	area := grid.Area(0, 0, 9, 3)
	after := func(e input.Event, lines ...string) {
		t.Helper()
		equal(t, "used", list.Handle(e, area), true)
		shows(t, drawn(area, list.Draw), lines...)
	}
	after(key('j'), " 货物", "   药0  #", " > 药1  v")
	after(key(input.KeyPageDown), "   药9  ^", "   药10 #", " > 药11 v")
	after(wheel(2), "   药11 ^", "   药12 #", " > 药13 v")
	after(hover(4, 0), " > 药11 ^", "   药12 #", "   药13 v")
	after(click(8, 2), "   药13 ^", "   药14 #", "   药15 v")
	equal(t, "chosen so far", chosen, -1)
	after(click(4, 1), "   药13 ^", " > 药14 #", "   药15 v")
	equal(t, "chosen by a click", chosen, 14)
	after(key(input.KeyEnd), "   药28 ^", " > 药29 #", "   end")
	after(key(input.KeyDown), " 货物", " > 药0  #", "   药1  v")
	after(key(input.KeyEnter), " 货物", " > 药0  #", "   药1  v")
	equal(t, "chosen by Enter", chosen, 0)
	for _, e := range []input.Event{key('x'), key(input.KeyEsc), key(input.KeyLeft), click(9, 0), paste("j")} {
		equal(t, fmt.Sprint(e, " is used"), list.Handle(e, area), false)
	}
}

func TestTheSelectionSurvivesAChangeOfItems(t *testing.T) {
	list := ui.List{Items: shelf(9, new(int))}
	list.Select(7)
	list.Items = shelf(3, new(int))
	equal(t, "in a shorter list", list.Selected(), 3)
	list.Items = shelf(0, nil)
	equal(t, "with nothing to select", list.Selected(), -1)
	list.Items = nil
	equal(t, "with no items", list.Selected(), -1)
}

func TestAListOfOnlyTextScrolls(t *testing.T) {
	list := ui.List{Items: []ui.Item{{Label: "a"}, {Label: "b"}, {Label: "c"}, {Label: "d"}}}
	area := grid.Area(0, 0, 5, 2)
	list.Select(3)
	shows(t, drawn(area, list.Draw), "   c^", "   d")
	list.Handle(key(input.KeyUp), area)
	list.Handle(key(input.KeyEnter), area)
	shows(t, drawn(area, list.Draw), "   b^", "   cv")
}

func TestSettingsLettersAndDisabledItems(t *testing.T) {
	done := ""
	list := ui.List{Items: []ui.Item{
		{Label: "音量", Value: "中", Change: func(step int) { done += fmt.Sprint(step, " ") }},
		{Label: "Sword", Letter: 's', Value: "x2", Do: func() { done += "sword " }},
		{Label: "Axe", Letter: '3', Disabled: true, Do: func() { done += "axe " }},
	}}
	area := grid.Area(0, 0, 20, 3)
	shows(t, drawn(area, list.Draw), " >    音量   < 中 >", "   s) Sword      x2", "   -- Axe")
	russian := input.Event{Key: 'ы', Base: 's'}
	held := input.Event{Key: 's', Base: 's', Repeat: true}
	for _, e := range []input.Event{
		key(input.KeyLeft), key('d'), key(' '), click(13, 0), click(18, 0), rightClick(6, 0),
		key('3'), key(input.KeyEnter), click(7, 2), key('s'), held, russian,
	} {
		list.Handle(e, area)
	}
	equal(t, "what was done", done, "-1 1 1 -1 1 -1 sword sword ")
}

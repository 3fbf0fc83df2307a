package ui_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/guest/hatch"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/ui"
)

var menuView = grid.Pt(30, 9)

func menuScreen(m *ui.Menu) grid.Grid {
	return screenOf(menuView, halfcell.Options{}, func(s *halfcell.Scene) { m.Draw(s) })
}

func TestWhatClosesAMenu(t *testing.T) {
	for name, c := range map[string]struct {
		event           input.Event
		stays, required bool
		isOpen          bool
		chosen          int
	}{
		"Enter":                        {event: key(input.KeyEnter)},
		"a click":                      {event: click(10, 4), chosen: 1},
		"Esc":                          {event: key(input.KeyEsc), stays: true, chosen: -1},
		"the right button":             {event: rightClick(10, 4), chosen: -1},
		"a click outside":              {event: click(0, 0), chosen: -1},
		"a click on the heading":       {event: click(10, 2), isOpen: true, chosen: -1},
		"Enter that is held":           {event: input.Event{Base: input.KeyEnter, Repeat: true}, isOpen: true, chosen: -1},
		"a choice in one that stays":   {event: key(' '), stays: true, isOpen: true},
		"Esc in a required one":        {event: key(input.KeyEsc), required: true, isOpen: true, chosen: -1},
		"a click outside a required":   {event: click(0, 0), required: true, isOpen: true, chosen: -1},
		"a choice in the required one": {event: key('e'), required: true},
	} {
		chosen := -1
		m := ui.Menu{Title: "店", Items: shelf(3, &chosen), Stays: c.stays, Required: c.required}
		m.Handle(c.event, menuView)
		equal(t, name+": open", m.IsOpen(), c.isOpen)
		equal(t, name+": chosen", chosen, c.chosen)
	}
}

func TestAChoiceCanOpenAnotherMenu(t *testing.T) {
	var m ui.Menu
	equal(t, "a closed menu uses Esc", m.Handle(key(input.KeyEsc), menuView), false)
	shows(t, menuScreen(&m))

	chosen := -1
	openShelf := func() { m = ui.Menu{Items: shelf(3, &chosen)} }
	m = ui.Menu{Items: []ui.Item{{Label: "a", Do: nothing}, {Label: "b", Do: nothing}, {Label: "c", Do: openShelf}}}
	events := []input.Event{wheel(2), key(input.KeyEnter), key(input.KeyDown), key(input.KeyEnter), key(input.KeyEnter)}
	host := halfcell.NewHeadless(picture(nil), menuView, halfcell.Options{}).Host()
	m.Tick(host, input.State{Events: events})
	equal(t, "chosen", chosen, 1)
	equal(t, "open", m.IsOpen(), false)
}

func TestAMenuKeepsFromTheEngineOnlyTheKeysThatItTakes(t *testing.T) {
	keeps := func(m ui.Menu, k input.Key) bool {
		host := halfcell.NewHeadless(picture(nil), menuView, halfcell.Options{}).Host()
		m.Tick(host, input.State{Events: []input.Event{key(k)}})
		return hatch.OfHost(host).KeepsKeys
	}
	equal(t, "Esc", keeps(ui.Menu{Title: "a"}, input.KeyEsc), true)
	equal(t, "Esc in a required menu", keeps(ui.Menu{Title: "a", Required: true}, input.KeyEsc), false)
	equal(t, "M", keeps(ui.Menu{Title: "a"}, 'm'), false)
	equal(t, "M as a letter", keeps(ui.Menu{Items: []ui.Item{{Letter: 'm', Do: nothing}}}, 'm'), true)
}

func TestAMenuKeepsItsSizeAsItsDetailChanges(t *testing.T) {
	m := ui.Menu{Title: "背包", Footer: "Esc", Items: []ui.Item{
		{Label: "药水", Detail: "喝下去，可以恢复五点生命。", Do: nothing},
		{Label: "绳子", Do: nothing},
	}}
	drawGold := func(s *halfcell.Scene, room grid.Rect) { ui.Text{Text: "12g"}.Draw(s, room) }
	*uikit.PlacingOf(&m) = uikit.Placing{Area: grid.Area(0, 0, 20, 9), Extra: grid.Pt(4, 1), DrawExtra: drawGold}
	screen := func() grid.Grid { return screenOf(menuView, halfcell.Options{}, m.Draw) }
	shows(t, screen(),
		".------ 背包 ------.",
		"|  > 药水          |",
		"|    绳子          |",
		"|------------------|",
		"|  喝下去，可以恢  |",
		"|  复五点生命。    |",
		"|  12g             |",
		"'------ Esc -------'")
	m.Handle(hover(5, 2), menuView)
	shows(t, screen(),
		".------ 背包 ------.",
		"|    药水          |",
		"|  > 绳子          |",
		"|------------------|",
		"|                  |",
		"|                  |",
		"|  12g             |",
		"'------ Esc -------'")
}

// randomEvent returns a key, a paste or a use of the mouse in or near a view.
func randomEvent(random *rand.Rand, view grid.Point) input.Event {
	keys := []input.Key{
		input.KeyUp, input.KeyDown, input.KeyLeft, input.KeyRight, input.KeyHome, input.KeyEnd, input.KeyPageUp,
		input.KeyPageDown, input.KeyEnter, input.KeyBackspace, input.KeyDelete, 'b', '龙',
	}
	x, y := random.IntN(view.X+2)-1, random.IntN(view.Y+2)-1
	pressed := key(keys[random.IntN(len(keys))])
	events := []input.Event{pressed, pressed, click(x, y), hover(x, y), wheel(random.IntN(7) - 3), paste("门\x1b\xff")}
	return events[random.IntN(len(events))]
}

// A replay has all the events, but not the frames, that the player had.
func TestDrawingDoesNotChangeWhatEventsDo(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	var chosenIfSeen, chosenUnseen int
	seen := ui.Menu{Items: shelf(40, &chosenIfSeen), Stays: true, Required: true}
	unseen := ui.Menu{Items: shelf(40, &chosenUnseen), Stays: true, Required: true}
	choices := map[int]bool{}
	for range 1500 {
		e := randomEvent(random, menuView)
		seen.Handle(e, menuView)
		unseen.Handle(e, menuView)
		if random.IntN(9) == 0 {
			index := random.IntN(50)
			seen.Select(index)
			unseen.Select(index)
		}
		screenOf(grid.Pt(30, 3+random.IntN(20)), halfcell.Options{}, func(s *halfcell.Scene) { seen.Draw(s) })
		equal(t, fmt.Sprint("after ", e), [2]int{unseen.Selected(), chosenUnseen}, [2]int{seen.Selected(), chosenIfSeen})
		choices[chosenUnseen] = true
	}
	if len(choices) < 20 {
		t.Errorf("only %d items were ever chosen", len(choices))
	}
}

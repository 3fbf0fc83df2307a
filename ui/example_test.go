package ui_test

import (
	"fmt"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/ui"
)

// inn is a game in which I opens a bag.
type inn struct {
	health int
	log    ui.Log
	menu   ui.Menu
}

func (g *inn) Tick(h *halfcell.Host, in input.State) error {
	if g.menu.IsOpen() {
		g.menu.Tick(h, in)
		return nil
	}
	for _, e := range in.Events {
		if e.Is('i', 0) {
			g.menu = ui.Menu{Title: "Bag", Items: []ui.Item{
				{Label: "Potion", Letter: 'p', Detail: "Heals 5.", Do: g.drink},
				{Label: "Rope", Disabled: true, Do: func() {}},
			}}
		}
	}
	return nil
}

func (g *inn) drink() {
	g.health += 5
	g.log.Add("You feel better.", grid.None)
}

func (g *inn) Draw(s *halfcell.Scene) {
	side := ui.Panel{Title: "Inn"}.Draw(s, grid.Area(0, 0, 14, 5))
	side = ui.Gauge{Label: fmt.Sprint("Health ", g.health), Value: g.health, Max: 20}.Draw(s, side)
	ui.Text{Text: "I opens the bag."}.Draw(s, side)
	g.log.Draw(s, grid.Area(0, 5, 50, 1))
	g.menu.Draw(s)
}

func Example() {
	run := halfcell.NewHeadless(&inn{health: 7}, grid.Pt(50, 6), halfcell.Options{})
	_ = run.Send(input.Press('i', 0))
	fmt.Println(run.Screen())
	_ = run.Send(input.Press(input.KeyEnter, 0))
	fmt.Println(run.Screen())
	// Output:
	// .--- Inn ----..------- Bag --------.
	// |  Health 7  ||  > p) Potion       |
	// | I opens    ||    -- Rope         |
	// | the bag.   ||--------------------|
	// '------------'|  Heals 5.          |
	//               '--------------------'
	// .--- Inn ----.
	// |  Health 12 |
	// | I opens    |
	// | the bag.   |
	// '------------'
	// You feel better.
}

func ExampleField() {
	name := ui.Field{Hint: "Your name", MaxLength: 5}
	area := grid.Area(2, 1, 12, 1)
	for _, key := range "Rosalind" {
		name.Handle(input.Press(input.Key(key), 0), area)
	}
	name.Handle(input.Press(input.KeyBackspace, 0), area)
	fmt.Println(name.Text())
	// Output: Rosa
}

// Of several fields only one takes the keys. Typing replaces a text that the game has suggested.
func ExampleField_form() {
	hero, ship := ui.Field{}, ui.Field{Inactive: true}
	hero.SetText("Nemo")
	ship.SetText("Heron")
	for _, key := range []input.Key{input.KeyTab, 'A', 'r', 'g', 'o'} {
		if key == input.KeyTab {
			hero.Inactive, ship.Inactive = ship.Inactive, hero.Inactive
		}
		hero.Handle(input.Press(key, 0), grid.Area(2, 1, 12, 1))
		ship.Handle(input.Press(key, 0), grid.Area(2, 3, 12, 1))
	}
	fmt.Println(hero.Text(), "of the", ship.Text())
	// Output: Nemo of the Argo
}

// A question that must be answered starts on the safe answer.
func ExampleMenu() {
	question := ui.Menu{Title: "Burn the map?", Required: true, Items: []ui.Item{
		{Label: "Yes", Do: func() { fmt.Println("burnt") }},
		{Label: "No", Do: func() { fmt.Println("kept") }},
	}}
	question.Select(1)
	for _, key := range []input.Key{input.KeyEsc, input.KeyEnter} {
		question.Handle(input.Press(key, 0), grid.Pt(80, 24))
		fmt.Println("open:", question.IsOpen())
	}
	// Output:
	// open: true
	// kept
	// open: false
}

func ExampleList() {
	volume := 5
	list := ui.List{Items: []ui.Item{
		{Label: "Sound", Heading: true},
		{Label: "Test", Do: func() { fmt.Println("beep") }},
		{Label: "Volume", Change: func(step int) { volume += step }},
	}}
	for _, key := range []input.Key{input.KeyEnter, input.KeyDown, input.KeyLeft} {
		list.Handle(input.Press(key, 0), grid.Area(0, 0, 30, 10))
	}
	fmt.Println(list.Selected(), volume)
	// Output:
	// beep
	// 2 4
}

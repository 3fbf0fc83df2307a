package main

import (
	"fmt"
	"os"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/play"
	"github.com/halfcell/halfcell/world"
)

func TestTheBalloonMeasuresItsHeightInEachGame(t *testing.T) {
	games, err := newGames(2)
	if err != nil {
		t.Fatal(err)
	}
	for _, g := range games {
		defer g.Close()
	}
	g, err := play.New(game, play.Options{Extensions: extensions, SkipTitle: true})
	if err != nil {
		t.Fatal(err)
	}
	defer g.Close()
	err = halfcell.NewHeadless(g, grid.Pt(80, 25), halfcell.Options{}).Hold(120)
	height, _ := g.World().Counter("fireflies")
	if err != nil || height != 19 || len(games) != 2 {
		t.Errorf("the height is %d in one of %d games; %v", height, len(games), err)
	}
}

func TestGoReachesWhatScriptsKeep(t *testing.T) {
	g, err := play.New(os.DirFS("../../sampler"), play.Options{SkipTitle: true})
	if err != nil {
		t.Fatal(err)
	}
	defer g.Close()
	w := g.World()
	tom := w.Named("tom")
	torch, _ := w.Const("item.torch")
	for _, err := range []error{
		w.SetVar(tom, "lives", 8),
		w.SetArray("bag", []int64{1, 2}),
		w.SetElement("item.price", int(torch), 6),
		w.SetTiles(grid.Area(2, 2, 2, 1), "pool"),
	} {
		if err != nil {
			t.Error(err)
		}
	}
	lives, _ := w.Var(tom, "lives")
	bag, _ := w.Array("bag")
	price, _ := w.Element("item.price", int(torch))
	name, _ := w.NameOf(world.NameValue("cat"))
	got := fmt.Sprintln(lives, bag, price, name, w.Tile(3, 2), w.Tile(0, 0), w.Bounds(), world.NameValue("cat"), w.Random().Between(1, 1000))
	if got != "8 [1 2] 6 cat pool wall (0,0)-(26,10) 5639358962569880359 115\n" {
		t.Error(got)
	}
}

package main

import (
	"fmt"
	"os"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/assets"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/play"
)

func TestTheStoredSaveIsContinued(t *testing.T) {
	home := t.TempDir()
	err := os.CopyFS(home, os.DirFS("stored"))
	if err != nil {
		t.Fatal(err)
	}
	s := sitDown(t, "Continue", play.Options{Home: home, AllowFreshSeed: true})
	defer s.wrapped.Close()
	g := s.game
	dice, _ := g.Dice.MarshalText()
	got := fmt.Sprintln(g.assets.Seed(), string(dice), g.Hero.At, len(g.Things), g.Map.Bounds(),
		g.Map.At(grid.Pt(9, 1)), g.Map.Sees(g.Hero.At), g.Map.Remembers(grid.Pt(57, 19)))
	if got != "7 7063673a014d1bb09a1e5530d9d2864b9c378cda (12,6) 11 (0,0)-(58,20) crystal true false\n" {
		t.Error(got)
	}
	s.expect("A crown lies four floors down.")
}

func TestTheStoredReplayPlays(t *testing.T) {
	replay, err := os.ReadFile("stored/continued.replay")
	if err != nil {
		t.Fatal(err)
	}
	var g *game
	wrapped, err := play.Wrap(files, func(h *halfcell.Host, a *assets.Assets) (halfcell.Game, error) {
		made, err := newGame(h, a)
		g, _ = made.(*game)
		return made, err
	}, play.Options{Replay: replay})
	if err != nil {
		t.Fatal(err)
	}
	defer wrapped.Close()
	err = halfcell.NewHeadless(wrapped, grid.Pt(80, 24), halfcell.Options{}).Hold(340)
	if err != nil || g.Hero.At != grid.Pt(12, 5) {
		t.Errorf("the hero is at %v; %v", g.Hero.At, err)
	}
}

package main

import (
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/play"
)

func TestThePackHasNoProblems(t *testing.T) {
	for _, problem := range play.Check(game, extensions) {
		t.Error(problem)
	}
}

func TestTheHeroRuns(t *testing.T) {
	g, err := play.New(game, play.Options{Extensions: extensions, SkipTitle: true})
	if err != nil {
		t.Fatal(err)
	}
	defer g.Close()
	start := g.World().Hero().Pos.X

	run := halfcell.NewHeadless(g, grid.Pt(80, 25), halfcell.Options{})
	err = run.Hold(30, input.Right)
	if err != nil {
		t.Fatal(err)
	}
	if g.World().Hero().Pos.X <= start {
		t.Errorf("the hero has not moved:\n%s", run.Screen())
	}
}

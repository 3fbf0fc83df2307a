package main

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
)

// walk goes across to a column and then to a row, and reports whether it got there.
func walk(run *halfcell.Headless, g *game, to grid.Point) bool {
	for range 5 * grid.TickRate {
		key := input.Down
		switch at := g.hero.Cell(); {
		case at == to:
			return true
		case at.X < to.X:
			key = input.Right
		case at.X > to.X:
			key = input.Left
		case at.Y > to.Y:
			key = input.Up
		}
		if run.Hold(1, key) != nil || g.fright > 0 {
			break
		}
	}
	return false
}

func start() (*halfcell.Headless, *game) {
	g := newGame()
	return halfcell.NewHeadless(g, grid.Pt(80, 24), halfcell.Options{}), g
}

func TestEveryBrazierCanBeLit(t *testing.T) {
	run, g := start()
	for _, to := range [][2]int{{6, 5}, {14, 14}, {14, 20}, {6, 20}, {29, 17}, {43, 20}, {47, 20}, {74, 14}, {53, 9}, {56, 2}, {74, 2}} {
		if !walk(run, g, grid.Pt(to[0], to[1])) {
			t.Fatalf("no way to %v:\n%s", to, run.Screen())
		}
	}
	if screen := run.Screen().String(); !strings.Contains(screen, "The crypt is lit") {
		t.Errorf("the game is not won:\n%s", screen)
	}
}

func TestWallsStopTheHeroAndAGhostSendsItBack(t *testing.T) {
	run, g := start()
	if walk(run, g, grid.Pt(11, 0)) || g.hero.Cell() != grid.Pt(11, 2) {
		t.Errorf("the north wall let the hero reach %v", g.hero)
	}
	walk(run, g, grid.Pt(11, 13))
	if err := run.Hold(3 * grid.TickRate); err != nil || g.hero != g.start {
		t.Errorf("beside a ghost the hero stayed at %v, with %v", g.hero, err)
	}
}

func TestTheLanternPointsWhereTheHeroWalks(t *testing.T) {
	run, g := start()
	red := func() uint8 { r, _, _ := run.Screen().At(27, 7).FG.RGB(); return r }
	ahead := red()
	if !walk(run, g, grid.Pt(18, 6)) || !walk(run, g, grid.Pt(11, 6)) || red() > ahead/2 {
		t.Errorf("the passage is %d red ahead of the hero, and %d behind", ahead, red())
	}
}

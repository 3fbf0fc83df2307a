package main

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/assets"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/play"
	"github.com/halfcell/halfcell/world"
)

// sitting is the game in its shell, with no terminal and no clock.
type sitting struct {
	*testing.T
	shell *play.Game
	run   *halfcell.Headless
	game  *game
}

// sit chooses Play or Continue on the title screen. The saves are kept in home.
func sit(t *testing.T, home string) *sitting {
	s := &sitting{T: t}
	remember := func(h *halfcell.Host, a *assets.Assets) (halfcell.Game, error) {
		made, err := newGame(h, a)
		s.game, _ = made.(*game)
		return made, err
	}
	var err error
	s.shell, err = play.Wrap(files, remember, play.Options{Home: home, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.shell.Close() })
	s.run = halfcell.NewHeadless(s.shell, grid.Pt(80, 24), halfcell.Options{})
	s.press(input.KeyEnter)
	return s
}

// press presses a key, and lets one more tick pass.
func (s *sitting) press(key input.Key) {
	s.Helper()
	err := s.run.Send(input.Press(key, 0))
	if err == nil {
		err = s.run.Hold(1)
	}
	if err != nil {
		s.Fatal(err)
	}
}

func (s *sitting) see(text string) {
	s.Helper()
	screen := s.run.Screen().String()
	if !strings.Contains(screen, text) {
		s.Fatalf("the screen lacks %q:\n%s", text, screen)
	}
}

// catchOne puts the firefly beside the hero, and steps onto it.
func (s *sitting) catchOne() {
	s.game.Firefly = s.game.Hero.Add(grid.Pt(1, 0))
	s.press(input.KeyRight)
}

func TestTheAssetsHaveNoProblems(t *testing.T) {
	for _, problem := range play.Check(files, world.Extensions{}) {
		t.Error(problem)
	}
}

func TestWallsStopTheHero(t *testing.T) {
	s := sit(t, t.TempDir())
	for range 100 {
		s.press(input.KeyLeft)
	}
	if s.game.ground.Solid(s.game.Hero) || !s.game.ground.Solid(s.game.Hero.Add(grid.Pt(-1, 0))) {
		t.Errorf("the hero is at %v, which is not beside a wall", s.game.Hero)
	}
}

func TestTheGameGoesOnFromItsSaveAndCanBeWon(t *testing.T) {
	home := t.TempDir()
	first := sit(t, home)
	first.catchOne()
	err := first.shell.Close()
	if err != nil {
		t.Fatal(err)
	}

	second := sit(t, home)
	second.see("Fireflies 1 of")
	for range fireflies - 1 {
		second.catchOne()
	}
	second.see("The jar is full")
	second.press(input.KeyEnter)
	second.see("> Play")
}

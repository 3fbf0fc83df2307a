package main

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/assets"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/play"
	"github.com/halfcell/halfcell/world"
)

// sitting is a player at the game, who acts by keys alone but may look at all of its state.
type sitting struct {
	t       *testing.T
	game    *game
	wrapped *play.Game
	run     *halfcell.Headless
}

// sitDown starts a game from the title screen, whose first choice it expects.
func sitDown(t *testing.T, choice string, options play.Options) *sitting {
	s := &sitting{t: t}
	wrapped, err := play.Wrap(files, func(h *halfcell.Host, a *assets.Assets) (halfcell.Game, error) {
		made, err := newGame(h, a)
		s.game, _ = made.(*game)
		return made, err
	}, options)
	s.check(err)
	s.wrapped = wrapped
	s.run = halfcell.NewHeadless(wrapped, grid.Pt(80, 24), halfcell.Options{})
	s.check(s.run.Hold(1))
	s.expect("> " + choice)
	s.press(input.KeyEnter)
	return s
}

func (s *sitting) check(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *sitting) press(key input.Key) {
	s.t.Helper()
	s.check(s.run.Send(input.Press(key, 0)))
	s.check(s.run.Hold(1))
}

func (s *sitting) expect(text string) {
	s.t.Helper()
	screen := s.run.Screen().String()
	if !strings.Contains(screen, text) {
		s.t.Fatalf("the screen lacks %q:\n%s", text, screen)
	}
}

func (s *sitting) state() string {
	data, err := json.Marshal(&s.game.state)
	s.check(err)
	return string(data)
}

// stepTowards takes a step to a cell, or strikes what is in the way.
func (s *sitting) stepTowards(goal grid.Point) {
	g := s.game
	g.measureFrom(goal)
	way := g.nearer(g.Hero.At).Sub(g.Hero.At)
	s.press(input.Key("ykuh.lbjn"[3*(way.Y+1)+way.X+1]))
}

// use uses an item through the bag's menu, and reports whether the hero had one.
func (s *sitting) use(kind string) bool {
	index := slices.Index(s.game.Bag, kind)
	if index < 0 {
		return false
	}
	s.press('i')
	for range index {
		s.press(input.KeyDown)
	}
	s.press(input.KeyEnter)
	return true
}

// takeTurn plays with care: it heals, burns crowds, fights what is near, gathers, and then goes on.
func (s *sitting) takeTurn() {
	g := s.game
	var beasts, items []grid.Point
	for _, t := range g.Things {
		if t.Health > 0 && g.Map.Sees(t.At) {
			beasts = append(beasts, t.At)
		} else if t.Health == 0 && t.Kind != "fire" {
			items = append(items, t.At)
		}
	}
	if g.Hero.Health < 10 && s.use("potion") || len(beasts) > 2 && s.use("scroll") || s.use("whetstone") {
		return
	}
	for _, beast := range beasts {
		if beast.Sub(g.Hero.At).In(grid.Area(-1, -1, 3, 3)) {
			s.stepTowards(beast)
			return
		}
	}
	s.stepTowards(append(items, s.goal())[0])
}

// goal returns the cell of the stairs or of the crown.
func (s *sitting) goal() grid.Point {
	for i := range width * height {
		cell := grid.Pt(i%width, i/width)
		if slices.Contains(goals[:], s.game.Map.At(cell)) {
			return cell
		}
	}
	s.t.Fatal("the floor has no way on")
	return grid.Point{}
}

func (s *sitting) playOn(turns int) {
	for ; turns > 0 && !s.game.isOver; turns-- {
		s.takeTurn()
	}
}

func TestTheAssetsHaveNoProblems(t *testing.T) {
	for _, problem := range play.Check(files, world.Extensions{}) {
		t.Error(problem)
	}
}

func TestAContinuedGameGoesOnAsItWouldHave(t *testing.T) {
	unbroken := sitDown(t, "Play", play.Options{Seed: 3})
	unbroken.playOn(260)

	home := t.TempDir()
	first := sitDown(t, "Play", play.Options{Seed: 3, Home: home})
	first.playOn(40)
	first.check(first.wrapped.Close())
	second := sitDown(t, "Continue", play.Options{Seed: 99, Home: home})
	if second.state() != first.state() {
		t.Fatalf("it goes on from\n%s\nand was left at\n%s", second.state(), first.state())
	}
	second.playOn(220)
	if second.state() != unbroken.state() || second.game.Floor == first.game.Floor {
		t.Errorf("it came to\n%s\nand not to\n%s", second.run.Screen(), unbroken.run.Screen())
	}
	second.check(second.wrapped.Close())
}

func TestEscClosesTheBagBeforeItOpensTheEnginesMenu(t *testing.T) {
	s := sitDown(t, "Play", play.Options{})
	s.game.Bag = []string{"potion"}
	s.press('i')
	s.expect("Heals every wound.")
	s.press(input.KeyEsc)
	screen := s.run.Screen().String()
	if strings.Contains(screen, "Heals") || strings.Contains(screen, "Resume") {
		t.Errorf("a menu is open:\n%s", screen)
	}
	s.press(input.KeyEsc)
	s.expect("Resume")
}

func TestAClickStepsTowardsThePointer(t *testing.T) {
	s := sitDown(t, "Play", play.Options{Seed: 3})
	g := s.game
	g.Things = nil
	g.Map.Fill(g.Map.Bounds().Inset(1), "floor")
	g.Hero.At = grid.Pt(10, 10)
	g.Map.Look(g.Hero.At, sightRadius)
	s.run.Screen()
	for range 3 {
		s.check(s.run.Send(input.Event{Kind: input.MouseDown, Button: input.LeftButton, At: grid.Pt(sideWidth+13, 7)}))
		s.check(s.run.Hold(1))
	}
	if g.Hero.At != grid.Pt(13, 7) {
		t.Errorf("the hero is at %v", g.Hero.At)
	}
}

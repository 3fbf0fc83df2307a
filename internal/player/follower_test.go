package player_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/player"
)

const steppingHero = `halfcell actor 1
body 1x1
state play
  on press left: STEP -1 0
  on press right: STEP 1 0
  on press up: STEP 0 -1
  on press down: STEP 0 1
  on press fire: LUNGE 1 0
`

// field returns a pack in which the hero steps about a level of the given size, which is full of dots.
func field(rules, size, start string) map[string]string {
	return map[string]string{
		"game.rules":        "halfcell rules 1\n" + rules,
		"actors/hero.actor": steppingHero,
		"sprites/dot.txt":   strings.Repeat("........\n", 8),
		"levels/hall.level": "halfcell level 1\nsize " + size + "\nstart " + start +
			"\nlayer ground repeat 8 8\nstamp dot 0 0\n",
	}
}

// heroInView returns where the hero shows in the view: in cells on text, and in pixels on the other displays.
func heroInView(game *player.Player) (cell, pixel grid.Point) {
	w := game.World()
	spot := w.Figure(w.Hero()).Spot
	return spot.Cell().Sub(game.Camera().Cell()), spot.Pixel().Sub(game.Camera().Pixel())
}

func TestAStepGlidesOnlyOnPixelDisplays(t *testing.T) {
	p := newPlayer(t, field("camera centered\n", "200x200", "100.5 100"), player.Options{SkipTitle: true})
	p.Holds(1)
	firstCell, firstPixel := heroInView(p.game)
	p.Holds(1, input.Down)
	for tick, want := range []int{3, 5, 8, 11, 13, 16, 16} {
		cell, pixel := heroInView(p.game)
		if cell.Sub(firstCell) != grid.Pt(0, 1) || pixel.Sub(firstPixel) != grid.Pt(0, want) {
			t.Errorf("tick %d: the hero has moved by %v cells, %v pixels", tick, cell.Sub(firstCell), pixel.Sub(firstPixel))
		}
		p.Holds(1)
	}
	firstCell, firstPixel = heroInView(p.game)
	p.Holds(1, input.Fire)
	for tick, want := range []int{1, 2, 3, 3, 2, 2, 1, 1, 0, 0} {
		cell, pixel := heroInView(p.game)
		if cell != firstCell || pixel.Sub(firstPixel) != grid.Pt(want, 0) {
			t.Errorf("tick %d of a lunge: the hero has moved by %v pixels", tick, pixel.Sub(firstPixel))
		}
		p.Holds(1)
	}
}

func TestTheCameraGlidesWithTheHero(t *testing.T) {
	for _, rules := range []string{"camera centered\n", "camera centered margin 20 3 0 1\n"} {
		p := newPlayer(t, field(rules, "400x200", "100.5 100"), player.Options{SkipTitle: true})
		p.Holds(1)
		start := p.game.Camera().Cell()
		rng := rand.New(rand.NewPCG(1, 2))
		var steady grid.Point
		for step := range 60 {
			p.Holds(1, input.Right)
			if step == 4 && p.game.Camera().Cell() != start {
				t.Errorf("%s: five steps have scrolled the view", rules)
			}
			for range 1 + rng.IntN(8) {
				_, pixel := heroInView(p.game)
				if step > 20 && pixel != steady {
					t.Fatalf("%s: at step %d the hero slips from pixel %v of the view to %v", rules, step, steady, pixel)
				}
				steady = pixel
				p.Holds(1)
			}
		}
		p.Holds(6)
		camera := p.game.Camera()
		if camera.Cell() == start || camera.Pixel() != grid.At(camera.Cell().X, camera.Cell().Y).Pixel() {
			t.Errorf("%s: the camera rests at cell %v, pixel %v", rules, camera.Cell(), camera.Pixel())
		}
	}
}

func TestMarginsAreLeftBlank(t *testing.T) {
	window := grid.Rect{Min: grid.Pt(20, 3), Max: grid.Pt(78, 23)}
	for name, c := range map[string]struct {
		camera, size, start string
		hero                grid.Point
	}{
		"in the middle":  {"centered", "200x200", "100.5 100", grid.Pt(48, 12)},
		"in a corner":    {"centered", "200x200", "0.5 1", window.Min},
		"in the other":   {"centered", "200x200", "199.5 200", grid.Pt(77, 22)},
		"a small level":  {"centered", "10x10", "0.5 1", grid.Pt(44, 8)},
		"the usual kind": {"", "200x200", "0.5 1", window.Min},
	} {
		files := field("camera "+c.camera+" margin 20 3 2 1\n", c.size, c.start)
		p := newPlayer(t, files, player.Options{SkipTitle: true, NoLessons: true})
		p.Holds(3)
		screen := p.Screen()
		for y := range 24 {
			for x, cell := range screen.Row(y) {
				want := ' '
				if grid.Pt(x, y) == c.hero {
					want = '@'
				} else if grid.Pt(x, y).In(window) {
					want = '.'
				}
				if cell.Glyph != want {
					t.Fatalf("%s: %q at %d,%d, want %q\n%s", name, cell.Glyph, x, y, want, strings.TrimSpace(screen.String()))
				}
			}
		}
	}
}

func TestALevelCanFillTheViewDespiteTheMargins(t *testing.T) {
	files := field("camera centered margin 20 3 2 1\n", "200x200", "0.5 1")
	files["levels/hall.level"] += "fullview\n"
	p := newPlayer(t, files, player.Options{SkipTitle: true, NoLessons: true})
	p.Holds(3)
	screen := p.Screen().String()
	if !strings.HasPrefix(screen, "@") || strings.Count(screen, ".") != 80*24-1 {
		t.Errorf("the level does not fill the view:\n%s", screen)
	}
}

func TestACentredCameraDoesNotWobbleAHeroThatMovesSmoothly(t *testing.T) {
	files := field("camera centered\n", "400x200", "100.5 100")
	files["actors/hero.actor"] = "halfcell actor 1\nbody 1x1\nmove fly steer speed 13.7\n"
	p := newPlayer(t, files, player.Options{SkipTitle: true})
	p.Holds(120, input.Right, input.Down)
	wantCell, wantPixel := heroInView(p.game)
	for tick := range 120 {
		p.Holds(1, input.Right, input.Down)
		cell, pixel := heroInView(p.game)
		if cell != wantCell || pixel != wantPixel {
			t.Fatalf("tick %d: the hero shows at %v and %v, not %v and %v", tick, cell, pixel, wantCell, wantPixel)
		}
	}
}

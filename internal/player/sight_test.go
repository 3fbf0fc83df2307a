package player_test

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/sim/vision"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/palettes"
)

// twoCells is a dark level that fills the view, with two rooms on its row 10. In the first are a rat,
// a potion and some art. The second has a blue light against the wall between them. Jump takes the
// hero to the second, and floods the first.
func twoCells() map[string]string {
	return map[string]string{
		"game.rules": `halfcell rules 1
tile wall solid glyph "#" color 181410 on 8c8070
tile floor empty glyph "." color 9090a0 on 14141c
tile water empty glyph "~" color 6090ff
`,
		"levels/hall.level": `halfcell level 1
size 80x24
ambient 000000
sight 30
fill 0 0 80x24 wall
tile . floor
tile # wall
tile @ floor start
tile r floor actor rat
tile ! floor actor potion
tiles 0 10 16x1
|#.@.r!.#......##|
layer bones
art 6 10 1x1
|%|
light 8.5 10.5 0000ff 4 shadows
`,
		"sprites/rat.txt":     "r",
		"actors/rat.actor":    "halfcell actor 1\nbody 1x1\nsprite rat\n",
		"actors/potion.actor": "halfcell actor 1\nbody 1x1\nlandmark\ndraw: PUT 0 0 '!'\n",
		"actors/hero.actor": `halfcell actor 1
state play
  enter: SHINE 0xff8000 8
  on press jump:
    PLACE $hero 13 10
    SHINE 0xff8000 2
    TILE 1 10 1 1 water
`,
	}
}

// caveRow is the row of twoCells that the rooms are on.
const caveRow = 10

func playTwoCells(t *testing.T, mode palettes.Mode) (*player.Player, *halfcell.Headless) {
	game, err := player.New(packtest.Load(t, twoCells()), player.Options{SkipTitle: true})
	testkit.Check(t, err)
	engine := halfcell.NewHeadless(game, grid.Pt(80, 24), halfcell.Options{Mode: mode})
	testkit.Check(t, engine.Hold(2))
	return game, engine
}

func TestOnlyWhatIsSeenOrRememberedShows(t *testing.T) {
	_, engine := playTwoCells(t, palettes.Mode{})
	shows := func(want string) grid.Grid {
		t.Helper()
		screen := engine.Screen().Clone()
		got := strings.Split(screen.String(), "\n")[caveRow]
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		return screen
	}
	before := shows("#.@.r!%#")
	testkit.Check(t, engine.Hold(1, input.Jump))
	after := shows("#....!%#.....@#")

	isBlue := func(c grid.Color) bool {
		r, _, b := c.RGB()
		return b > r
	}
	if isBlue(before.At(7, caveRow).BG) || !isBlue(after.At(7, caveRow).BG) {
		t.Errorf("the wall is %v from the lantern's side, and %v from the blue one",
			before.At(7, caveRow).BG, after.At(7, caveRow).BG)
	}
	for _, x := range []int{1, 5, 6} {
		lit, recalled := before.At(x, caveRow).FG, after.At(x, caveRow).FG
		if isBlue(lit) || !isBlue(recalled) || x == 1 && vision.Brightness(recalled) >= vision.Brightness(lit) {
			t.Errorf("column %d is %v in sight, and %v when remembered", x, lit, recalled)
		}
	}
}

func TestSightAndMemoryCanBeReadAndToldApartInEveryMode(t *testing.T) {
	for _, mode := range palettes.Builtin() {
		game, engine := playTwoCells(t, mode)
		testkit.Check(t, engine.Hold(1, input.Jump))
		screen := engine.Screen()
		seen := game.World().Sight()
		isRemembered := map[grid.Cell]bool{}
		for x, c := range screen.Row(caveRow)[:15] {
			if c.Glyph == ' ' || c.FG == c.BG {
				t.Errorf("%s: column %d cannot be read: %+v", mode.Name(), x, c)
			}
			if !seen.Has(grid.Pt(x, caveRow)) {
				isRemembered[c] = true
			} else if isRemembered[c] {
				t.Errorf("%s: column %d is in sight, and looks remembered: %+v", mode.Name(), x, c)
			}
		}
	}
}

func TestMemoryCanBeToldFromSightWithNoColours(t *testing.T) {
	game, err := player.New(packtest.Load(t, twoCells()), player.Options{SkipTitle: true})
	testkit.Check(t, err)
	engine := halfcell.NewHeadless(game, grid.Pt(80, 24), halfcell.Options{Colors: halfcell.NoColors})
	testkit.Check(t, engine.Hold(2))
	testkit.Check(t, engine.Hold(1, input.Jump))
	screen := engine.Screen()
	got := strings.Split(screen.String(), "\n")[caveRow]
	if got != "# . .!%#.....@#" {
		t.Errorf("got %q", got)
	}
	const reversed = 100 // the least luma of a background that is shown so
	if screen.At(0, caveRow).BG.Luma() >= reversed || screen.At(14, caveRow).BG.Luma() < reversed {
		t.Errorf("a wall is %v in memory, and %v in sight", screen.At(0, caveRow), screen.At(14, caveRow))
	}
}

func TestALandmarkIsDrawnAsItWasLastSeen(t *testing.T) {
	for _, unseen := range []string{"SET glyph '?'", "DESTROY"} {
		files := twoCells()
		files["actors/potion.actor"] = "halfcell actor 1\nbody 1x1\nlandmark\nVAR glyph '*'\ndraw: PUT 0 0 glyph\n" +
			"after 2t: SET glyph '!'\nafter 9t: " + unseen
		game, err := player.New(packtest.Load(t, files), player.Options{SkipTitle: true})
		testkit.Check(t, err)
		engine := halfcell.NewHeadless(game, grid.Pt(80, 24), halfcell.Options{})
		testkit.Check(t, engine.Hold(4))
		testkit.Check(t, engine.Hold(9, input.Jump))
		got := engine.Screen().At(5, caveRow).Glyph
		if got != '!' {
			t.Errorf("after %s it is %q", unseen, got)
		}
	}
}

func TestDrawingSightChangesNothingAndAllocatesNothing(t *testing.T) {
	drawn, drawnEngine := playTwoCells(t, palettes.Mode{})
	undrawn, undrawnEngine := playTwoCells(t, palettes.Mode{})
	for _, engine := range []*halfcell.Headless{drawnEngine, undrawnEngine} {
		testkit.Check(t, engine.Hold(1, input.Jump))
		drawnEngine.Screen()
	}
	if drawn.World().Hash() != undrawn.World().Hash() {
		t.Error("drawing has changed the hash")
	}
	w := drawn.World()
	allocations := testing.AllocsPerRun(20, func() {
		w.Tick(input.Buttons{})
		drawnEngine.Screen()
	})
	if allocations > 0 {
		t.Errorf("a steady frame allocates %v times", allocations)
	}
}

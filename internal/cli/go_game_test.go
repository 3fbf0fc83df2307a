package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/assets"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/internal/testkit/playtest"
	"github.com/halfcell/halfcell/sprites"
)

// walker is a game in Go that saves each step to the right, and panics if it fires.
type walker struct {
	assets *assets.Assets
	steps  []byte
}

func newWalker(h *halfcell.Host, a *assets.Assets) (halfcell.Game, error) {
	steps, _ := h.Saved()
	return &walker{assets: a, steps: steps}, nil
}

func (g *walker) Tick(h *halfcell.Host, in input.State) error {
	if in.Tapped(input.Right) {
		g.steps = append(g.steps, '>')
		h.Save(1, g.steps)
	}
	if in.Tapped(input.Fire) {
		panic("a misfire after " + string(g.steps))
	}
	return nil
}

func (g *walker) Draw(s *halfcell.Scene) {
	s.UI.Print(0, 0, "["+string(g.steps)+"]", grid.White, grid.None)
	s.DrawSprite(sprites.Figure{Sprite: g.assets.Sprite("moth"), At: grid.At(30, 10)})
	s.DrawSprite(sprites.Figure{Sprite: g.assets.Sprite("moth"), At: grid.At(39, 12)}) // F2 must pass over this one
	s.UI.Print(39, 12, "---", grid.White, grid.None)
}

func appOfAWalker(t *testing.T) App {
	t.Setenv("HALFCELL_HOME", t.TempDir())
	t.Setenv("LC_ALL", "C")
	t.Chdir(t.TempDir())
	files := map[string]string{"pack.toml": "format = 1\nid = \"walker\"\ngo = true\n", "sprites/moth.txt": "}i{"}
	packtest.Save(t, "assets", files)
	builtin := os.DirFS(packtest.Save(t, t.TempDir(), files))
	return App{Name: "walker", Shipped: true, Games: []Game{{Files: builtin, New: newWalker}}}
}

// seated returns an app whose terminal is a test's hands.
func seated(t *testing.T, app App, hands func(playtest.Seat)) App {
	app.runGame = func(_ context.Context, game halfcell.Game, _ halfcell.Options) error {
		hands(playtest.Sit(t, game))
		return nil
	}
	return app
}

// panicOf runs a command line, and returns what it panics with.
func panicOf(t *testing.T, app App, line string) (text string) {
	defer func() { text, _ = recover().(string) }()
	expect(t, app, line, 0, "")
	return ""
}

func TestAGoGameThatPanicsLeavesItsSaveAndAReplayOfThePanic(t *testing.T) {
	app := appOfAWalker(t)
	played := panicOf(t, seated(t, app, func(s playtest.Seat) { s.Presses(input.KeyEnter, 'd', 'd', 'x') }), "--record r")
	replayed := panicOf(t, app, "render --replay r -o r.txt")
	if played != "a misfire after >>" || replayed != played {
		t.Errorf("the game panicked with %q, and its replay with %q", played, replayed)
	}
	goOn := func(s playtest.Seat) {
		s.Presses(input.KeyEnter, 'd')
		s.Sees("[>>>]")
	}
	expect(t, seated(t, app, goOn), "", 0, "")
}

func TestF2RedrawsAGoGamesSpriteInItsSourceOrElseInTheMod(t *testing.T) {
	redraw := func(s playtest.Seat) {
		s.Presses(input.KeyEnter, 'z', input.KeyF2)
		s.Holds(1)
		s.Sees("moth", "[}i{]")
		s.Presses(input.KeyEnter, '@')
		testkit.Check(t, s.Send(input.Press('s', input.Ctrl), input.Press('q', input.Ctrl)))
		s.Holds(1)
		s.Sees("[]", "@i{")
	}
	isRedrawn := func(path string) bool {
		data, _ := os.ReadFile(path)
		return strings.Contains(string(data), "@i{")
	}
	for _, source := range []string{"", "assets"} {
		app := appOfAWalker(t)
		app.Games[0].Source = source
		expect(t, seated(t, app, redraw), "", 0, "")
		inMod := isRedrawn(filepath.Join(os.Getenv("HALFCELL_HOME"), "mods/walker/sprites/moth.txt"))
		if inMod != (source == "") || isRedrawn("assets/sprites/moth.txt") == inMod {
			t.Errorf("with the source %q, the mod has the edit: %v", source, inMod)
		}
	}
}

func TestTheCommandsOfAGoGame(t *testing.T) {
	app := appOfAWalker(t)
	packtest.Save(t, "mod", map[string]string{"sprites/moth.txt": ">O<"})
	packtest.Save(t, ".", map[string]string{"walk.replay": "halfcell replay 1\n0 view 90 30\n3 tap right\n9 +right\n"})
	expect(t, app, "render --mod mod --replay walk.replay -o walk.txt", 0, "")
	picture := string(testkit.Must(os.ReadFile("walk.txt")))
	if !strings.Contains(picture, "[>>]") || !strings.Contains(picture, ">O<") || strings.Count(picture, "\n") != 30 {
		t.Errorf("the rendering is:\n%s", picture)
	}
	expect(t, app, "check", 0, "No problems")
	expect(t, app, "mod", 0, "Nothing is changed in walker")
	expect(t, app, "--level hall", 2, "unknown flag")
	expect(t, app, "edit", 1, "has no first level")
	expect(t, app, saveGame(t, "hall", "hall"), 1, "needs go = true")
	expect(t, appOfTwoGames(t), "render -o x.txt "+packtest.Save(t, "go", map[string]string{
		"pack.toml": "format = 1\nid = \"walker\"\ngo = true\n",
	}), 1, "run its own program")
}

func TestAGoGamesSceneryIsEditedButNotTried(t *testing.T) {
	app := appOfAWalker(t)
	const yard = "halfcell level 1\nsize 80x25\nstart 5 9\nlayer a\n"
	packtest.Save(t, "assets", map[string]string{"levels/yard.level": yard})
	write := func(s playtest.Seat) {
		s.Presses(input.KeyF4, 'Z', 'Q')
		s.Sees("yard.level", "ZQ", "F1 help")
		if strings.Contains(s.Screen().String(), "F4") {
			t.Errorf("the editor offers to play the level:\n%s", s.Screen())
		}
		testkit.Check(t, s.Send(input.Press('s', input.Ctrl)))
		s.Presses(input.KeyF1)
		s.Sees("Art is only a picture", "moves them.")
		if strings.Contains(s.Screen().String(), "F4") {
			t.Errorf("the help offers to play the level:\n%s", s.Screen())
		}
	}
	expect(t, seated(t, app, write), "edit assets --level yard", 0, "")
	saved := testkit.Must(os.ReadFile("assets/levels/yard.level"))
	if !strings.Contains(string(saved), "|ZQ|") {
		t.Errorf("the level is:\n%s", saved)
	}
}

func TestALevelIsEditedInAssetsThatHaveNoManifest(t *testing.T) {
	for _, line := range []string{"edit assets --level yard", "edit assets/levels/yard.level", "edit --level yard"} {
		t.Run(line, func(t *testing.T) {
			app := appOfAWalker(t)
			app.Games[0].Source = "assets" // as under "go run"
			testkit.Check(t, os.Remove("assets/pack.toml"))
			const yard = "halfcell level 1\nsize 80x25\nstart 5 9\nlayer a\n"
			packtest.Save(t, "assets", map[string]string{"levels/yard.level": yard})
			write := func(s playtest.Seat) {
				s.Presses('Z', 'Q')
				testkit.Check(t, s.Send(input.Press('s', input.Ctrl)))
			}
			expect(t, seated(t, app, write), line, 0, "")
			saved := testkit.Must(os.ReadFile("assets/levels/yard.level"))
			if !strings.Contains(string(saved), "|ZQ|") {
				t.Errorf("the level is:\n%s", saved)
			}
		})
	}
}

func TestAShippedGamesHelpNamesItAndSpeaksOfItsAssets(t *testing.T) {
	app := appOfAWalker(t)
	manifest := "format = 1\nid = \"walker\"\nname = \"The Long Walk\"\ngo = true\n"
	app.Games[0].Files = os.DirFS(packtest.Save(t, t.TempDir(), map[string]string{"pack.toml": manifest}))
	expect(t, app, "--help", 0, "The Long Walk, a game for the terminal")
	expect(t, app, "edit --help", 0, "the game's own assets")
	expect(t, app, "mod --help", 0, "zip of assets that the mod is of")
}

func TestAGoGameOutlivesAModThatRenamesItsSound(t *testing.T) {
	const effects = "halfcell effects 1\neffect %s 100ms C5 triangle\n"
	app := appOfAWalker(t)
	app.Games[0].New = func(h *halfcell.Host, a *assets.Assets) (halfcell.Game, error) {
		h.Play(a.Sound("step"), 1)
		return newWalker(h, a)
	}
	packtest.Save(t, "assets", map[string]string{"sound/game.effects": fmt.Sprintf(effects, "step")})
	packtest.Save(t, "mod", map[string]string{"sound/game.effects": fmt.Sprintf(effects, "stomp")})
	expect(t, app, "render assets --mod mod -o x.txt", 0, "")
	packtest.Save(t, "assets", map[string]string{"sound/game.effects": fmt.Sprintf(effects, "stomp")})
	expect(t, app, "render assets -o x.txt", 1, `no sound "step"`)
}

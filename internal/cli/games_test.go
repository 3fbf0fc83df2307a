package cli

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/cli/commandline"
	"github.com/halfcell/halfcell/internal/pack/starter"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/ship/source"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/internal/testkit/playtest"
)

// saveGame writes a small pack with an id into a folder.
func saveGame(t *testing.T, dir, id string) string {
	files := packtest.Hall()
	files["pack.toml"] = "format = 1\nid = \"" + id + "\"\nstart = \"hall\"\n"
	files["text/en.toml"] = "format = 1\n[game]\nname = \"The " + id + "\"\nabout = \"All about the " + id + ".\"\n"
	files["sprites/hero.txt"] = "<" + id + ">"
	return packtest.Save(t, dir, files)
}

func appOfTwoGames(t *testing.T) App {
	t.Setenv("HALFCELL_HOME", t.TempDir())
	t.Chdir(t.TempDir())
	app := App{Name: "halfcell"}
	for _, name := range []string{"attic", "cellar"} {
		app.Games = append(app.Games, Game{Name: name, Files: os.DirFS(saveGame(t, t.TempDir(), name))})
	}
	return app
}

// expect runs a command line, and checks its exit code and a part of what it prints.
func expect(t *testing.T, app App, line string, wantCode int, want string) {
	t.Helper()
	var out strings.Builder
	code := app.Run(t.Context(), strings.Fields(line), &out, &out)
	if code != wantCode || !strings.Contains(out.String(), want) {
		t.Errorf("%s: exit code %d, and no %q in:\n%s", line, code, want, out.String())
	}
}

func TestABuiltInGamesNameStandsForAPackUnlessAFileHasIt(t *testing.T) {
	app := appOfTwoGames(t)
	expect(t, app, "games", 0, "attic   The attic   All about the attic.\ncellar  The cellar  All about the cellar.\n")
	expect(t, app, "check cellar", 0, "No problems in cellar")
	expect(t, app, "mod --pack cellar", 0, "Nothing is changed in cellar")
	expect(t, app, "pack cellar -o cellar.zip", 0, "Wrote cellar.zip")
	expect(t, app, "celar", commandline.ExitUsage, `did you mean "cellar"?`)
	shows := func(pack, want string) {
		t.Helper()
		expect(t, app, "render -o out.txt "+pack, 0, "")
		picture, _ := os.ReadFile("out.txt")
		if !strings.Contains(string(picture), want) {
			t.Errorf("%q shows no %s:\n%s", pack, want, picture)
		}
	}
	shows("", "<attic>")
	shows("Cellar", "<cellar>")
	shows("cellar.zip", "<cellar>")
	saveGame(t, "cellar", "mine")
	shows("cellar", "<mine>")
}

func TestEachTitleMenuLeadsToTheOtherGames(t *testing.T) {
	app := appOfTwoGames(t)
	var played []string
	app.runGame = func(_ context.Context, game halfcell.Game, _ halfcell.Options) error {
		played = append(played, game.(*player.Player).Pack().ID)
		if len(played) == 3 {
			return nil
		}
		seat := playtest.Sit(t, game)
		seat.Presses(input.KeyDown, input.KeyEnter)
		seat.Sees("More games", "All about the")
		err := seat.Send(input.Press(input.KeyEnter, 0))
		if err != halfcell.Quit {
			t.Errorf("choosing a game gave %v", err)
		}
		return nil
	}
	expect(t, app, "cellar --lang en", 0, "")
	if !slices.Equal(played, []string{"cellar", "attic", "cellar"}) {
		t.Errorf("played %v", played)
	}
}

func TestEveryKindOfStarterHasNoProblemsAndItsOwnName(t *testing.T) {
	checkout, _ := filepath.Abs("../..")
	t.Setenv(source.Variable, checkout)
	app := appOfTwoGames(t)
	for _, kind := range starter.Kinds() {
		dir := "my-" + kind
		expect(t, app, "new "+dir+" --kind "+kind, 0, "Your game is in")
		packDir := dir
		if kind == starter.GoKind {
			packDir = filepath.Join(dir, "assets")
		}
		expect(t, app, "check "+packDir, 0, "No problems")
		manifest, _ := os.ReadFile(filepath.Join(packDir, "pack.toml"))
		if !strings.Contains(string(manifest), dir) {
			t.Errorf("the %s has the manifest:\n%s", kind, manifest)
		}
	}
	expect(t, app, "new other --kind platfromer", commandline.ExitUsage, `did you mean "platformer"?`)
	expect(t, app, "new", commandline.ExitUsage, "new DIR [flags]")
}

package cli

import (
	"os"
	"testing"

	"github.com/halfcell/halfcell/internal/cli/commandline"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

func TestDataMovesFromOnePlayersFolderToAnother(t *testing.T) {
	app := appOfTwoGames(t)
	t.Chdir(t.TempDir())
	packtest.Save(t, "game", packtest.Hall())
	t.Setenv("HALFCELL_HOME", "here")
	expect(t, app, "data export --pack game -o data.zip", commandline.ExitFailure, "nothing to export")
	packtest.Save(t, "here", map[string]string{"saves/hall.json": "far", "received/hall/001-hats.zip": ""})
	expect(t, app, "data export --pack game", commandline.ExitUsage, "-o needs")
	expect(t, app, "data export --pack game -o data.zip", 0, "with 2 files")

	t.Setenv("HALFCELL_HOME", "there")
	packtest.Save(t, "there", map[string]string{"saves/hall.json": "near"})
	expect(t, app, "data import game/pack.toml", commandline.ExitFailure, "whole zip")
	expect(t, app, "data import data.zip", 0, "hall.json.old-1")
	expect(t, app, "data import data.zip", 0, "001-hats.zip")
	for name, want := range map[string]string{"hall.json": "far", "hall.json.old-1": "near"} {
		got := testkit.Must(os.ReadFile("there/saves/" + name))
		if string(got) != want {
			t.Errorf("%s holds %q, want %q", name, got, want)
		}
	}
}

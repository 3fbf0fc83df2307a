package lsp_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/lsptest"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

func TestEachPackOfAWorkspaceIsCheckedByItself(t *testing.T) {
	dir := t.TempDir()
	packtest.Save(t, filepath.Join(dir, "my game 1"), packtest.Hall())
	packtest.Save(t, filepath.Join(dir, "игры", "100% #2"), packtest.Hall())
	e := lsptest.Start(t, dir)
	e.Set("my game 1/actors/bat.actor", "halfcell actor 1\nbody 1x1\n")
	e.Set("my game 1/"+hall, packtest.HallLevel+"actor bat 5 5\n")
	e.Set("игры/100% #2/"+hall, packtest.HallLevel+"actor bat 5 5\n")
	wantProblems(t, e, `игры/100% #2/levels/hall.level:5: no actor "bat"`)
}

func TestAProgramAloneIsCheckedWithItsNeighbours(t *testing.T) {
	dir := packtest.Save(t, t.TempDir(), map[string]string{
		"scripts/main.duhasm":   "USE \"tools\"\nCALL greet\n",
		"scripts/tools.duhasm":  "FUNC greet\n  PRINT \"hi\"\nEND\n",
		"scripts/broken.duhasm": "PRNT 1\n",
	})
	e := lsptest.Start(t, dir)
	e.Open("scripts/main.duhasm")
	wantProblems(t, e)
	e.Replace("scripts/tools.duhasm", "greet", "greets")
	wantProblems(t, e, `scripts/main.duhasm:2: unknown function "greet"; did you mean "greets"?`)
}

func TestALibrarysFaultIsShownOnce(t *testing.T) {
	e := lsptest.Start(t, t.TempDir())
	e.Set("main.duhasm", "USE \"tools\"\n")
	e.Set("tools.duhasm", "FUNC greet\n  PRNT 1\nEND\n")
	wantProblems(t, e, `tools.duhasm:2: unknown instruction "PRNT"; did you mean "PRINT"?`)
}

func TestAFileWithNoPackIsNotBlamedForWhatItRefersTo(t *testing.T) {
	for _, folder := range []string{"", "levels/"} {
		e := lsptest.Start(t, t.TempDir())
		e.Set(folder+"cave.level", packtest.HallLevel+"actor bat 5 5\n")
		e.Set("bat.actor", "halfcell actor 1\nsprite wings\nstate a\n  move wlak\n")
		e.Set("notes.txt", "not art\n")
		e.Set("Cargo.toml", "[package\n")
		wantProblems(t, e, `bat.actor:4: "wlak" is not a controller; did you mean "walk"?`)
		e.Close("bat.actor")
		e.Replace(folder+"cave.level", "actor", "actr")
		wantProblems(t, e, folder+`cave.level:5: unknown key "actr"; did you mean "actor"?`)
	}
}

func TestAFolderBecomesAPackWhenItGetsAManifest(t *testing.T) {
	e := editHall(t, nil)
	manifest := e.Text("pack.toml")
	testkit.Check(t, os.Remove(e.Path("pack.toml")))
	e.Set(hall, packtest.HallLevel+"actor bat 5 5\n")
	wantProblems(t, e)
	e.Set("pack.toml", manifest)
	e.Save("pack.toml")
	wantProblems(t, e, `levels/hall.level:5: no actor "bat"`)
}

func TestAPlayersOwnModIsCheckedOverItsGame(t *testing.T) {
	e := lsptest.Start(t, t.TempDir())
	const cave = "mods/nightshift/levels/cave.level"
	e.Set(cave, packtest.HallLevel+"door out 1 18 2x2 to docks\n")
	wantProblems(t, e)
	e.Replace(cave, "docks", "dokcs")
	wantProblems(t, e, cave+`:5: no level "dokcs"; did you mean "docks"?`)
}

func TestAModOfTheSettingsPackIsBlamedForWhatItBreaks(t *testing.T) {
	dir := t.TempDir()
	game := packtest.Save(t, filepath.Join(dir, "game"), packtest.Hall())
	packtest.Save(t, game, map[string]string{"game.rules": "halfcell rules 1\non start: GOTO hall start\n"})
	e := lsptest.Start(t, dir, `{"initializationOptions": {"pack": "game"}}`)
	e.Set("mod/"+hall, packtest.HallLevel+"actor gem 5 5\n")
	wantProblems(t, e)
	e.Replace("mod/"+hall, "start 10.5", "place attic 10.5")
	problems := e.Problems()
	if len(problems) == 0 || !strings.HasPrefix(problems[0], "mod/levels/hall.level:1: "+filepath.Join(game, "game.rules")+":2:") {
		t.Error(problems)
	}
}

func TestAPackThatCannotBeReadSaysWhyUntilItCan(t *testing.T) {
	e := editHall(t, nil)
	link := e.Path("sprites/lamp.txt")
	err := os.Symlink("absent", link)
	if err != nil {
		t.Skip("this system has no links:", err)
	}
	e.Open(hall)
	wantProblems(t, e, "sprites/lamp.txt:1: a link must lead to a file inside the pack; put a copy here")
	testkit.Check(t, os.Remove(link))
	e.Await("the pack", func() bool { return len(e.Problems()) == 0 })
}

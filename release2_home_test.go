package halfcell_test

import (
	"bytes"
	"encoding/json"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack/workspace"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/store/belongings"
	"github.com/halfcell/halfcell/internal/store/webstore"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/storagetest"
)

// The promise of formats_test.go, for what a player has stored with the second release.

func release2Home(t *testing.T) store.Home {
	dir := t.TempDir()
	testkit.Check(t, os.CopyFS(dir, os.DirFS(release2+"home")))
	return store.DiskHome(dir)
}

// continueGame chooses Continue on the title screen of a sample pack.
func continueGame(t *testing.T, name string, home store.Home) (*sim.World, *halfcell.Headless) {
	game := testkit.Must(player.New(release2Pack(name), player.Options{Home: home.Dir, Store: home.Store}))
	run := halfcell.NewHeadless(game, grid.Pt(80, 24), halfcell.Options{})
	testkit.Check(t, run.Send(input.Press(input.KeyEnter, 0)))
	return game.World(), run
}

func screenHas(t *testing.T, run *halfcell.Headless, texts ...string) {
	t.Helper()
	screen := run.Screen().String()
	for _, text := range texts {
		if !strings.Contains(screen, text) {
			t.Errorf("no %q in\n%s", text, screen)
		}
	}
}

func TestRelease2SavesLoseNoMember(t *testing.T) {
	for name, file := range map[string]string{"sampler": "sampler.json", "packs/wick.zip": "wick.json"} {
		stored := testkit.Must(os.ReadFile(release2 + "home/saves/" + file))
		var before, after map[string]json.RawMessage
		testkit.Check(t, json.Unmarshal(stored, &before))
		w := testkit.Must(sim.Resume(release2Pack(name).Compiled, stored, 0))
		testkit.Check(t, json.Unmarshal(w.Save(), &after))
		delete(before, "seed") // the player adds it
		if name == "sampler" {
			delete(before, "counters") // its level is entered again, and counts that
		}
		for member := range before {
			if !reflect.DeepEqual(before[member], after[member]) {
				t.Errorf("%s: %q is saved again as\n%s\nand was\n%s", file, member, after[member], before[member])
			}
		}
	}
}

func TestRelease2SaveKeepsItsSeed(t *testing.T) {
	home := release2Home(t)
	game := testkit.Must(player.New(release2Pack("sampler"), player.Options{Home: home.Dir, DrawSeed: player.RandomSeed}))
	run := halfcell.NewHeadless(game, grid.Pt(80, 24), halfcell.Options{})
	testkit.Check(t, run.Send(input.Press(input.KeyEnter, 0)))
	testkit.Check(t, game.Close())
	var saved struct {
		Seed     uint64
		Counters map[string]int
	}
	testkit.Check(t, json.Unmarshal(testkit.Must(os.ReadFile(home.SaveFile("sampler"))), &saved))
	has(t, "{3 map[asked:0 done:0 entered:2 found:0 gems:1]}", saved)
}

func TestRelease2ExactSave(t *testing.T) {
	w, run := continueGame(t, "packs/wick.zip", release2Home(t))
	has(t, "well 43.5,18 [1 24 542]", w.LevelName(), xy(w.Hero().Pos), counters(w, "floor", "hp", "oil"))
	screenHas(t, run, "U cold brazier", "#############", "The town's old cellars.")
}

// checkSamplerHome checks a player's folder in which the sampler's golf has been played once.
func checkSamplerHome(t *testing.T, home store.Home, wantGame string) {
	t.Helper()
	w, _ := continueGame(t, "sampler", home)
	bag, _ := w.FindArray("bag")
	has(t, wantGame, xy(w.Hero().Pos), counters(w, "gems"), w.Array(bag))
	startSampleProgram(t, home, "golf").Sees("Rounds before: 1", "Best: 73", "Maths: 12 45 1")
}

func checkSamplerMod(t *testing.T, config workspace.Config) {
	t.Helper()
	config.Path = release2 + "sampler"
	work := testkit.Must(workspace.Open(config))
	has(t, "<nil> K", work.Skipped(), work.Pack().Compiled.Sprite("cat").Anims[0].Frames[0].Art)
}

func checkRelease2Home(t *testing.T, home store.Home) {
	t.Helper()
	has(t, "map[wick.left:[Shift+h Left h]]", testkit.Must(home.Settings()).Keys)
	has(t, "[step Right jump Space sampler: action use menu]", testkit.Must(home.Lessons()))
	checkSamplerHome(t, home, "7.5,6 [1] [4 5]")
}

func TestRelease2Home(t *testing.T) { checkRelease2Home(t, release2Home(t)) }

func TestRelease2DataFile(t *testing.T) {
	file := testkit.Must(os.ReadFile(release2 + "sampler-data.zip"))
	data := testkit.Must(belongings.Read("sampler-data.zip", bytes.NewReader(file), int64(len(file))))
	has(t, "sampler 6", data.Game, len(data.Files))
	home := store.DiskHome(t.TempDir())
	testkit.Must(data.MergeInto(home))
	checkRelease2Home(t, home)
	checkSamplerMod(t, workspace.Config{Home: home.Dir})
}

func TestRelease2ModZip(t *testing.T) {
	checkSamplerMod(t, workspace.Config{Mods: []string{release2 + "sampler-mod.zip"}})
}

func TestRelease2DialogChoices(t *testing.T) {
	e := testkit.Must(editor.Open(release2+"sampler/sprites/cat.txt", editor.Options{Home: release2Home(t).Dir}))
	defer e.Close()
	run := halfcell.NewHeadless(e, grid.Pt(80, 24), halfcell.Options{})
	testkit.Check(t, run.Send(input.Press('e', input.Ctrl)))
	screenHas(t, run, "Format        .png", "Scale         3")
}

func TestRelease2BrowserStorage(t *testing.T) {
	var storage storagetest.Storage
	testkit.Check(t, json.Unmarshal(testkit.Must(os.ReadFile(release2+"browser.json")), &storage.Values))
	home := testkit.Must(webstore.Open(webstore.Config{Storage: &storage, Scope: "sampler"})).Home()
	const disk = "disks/sampler/data/golf.duhasm/card disks/sampler/data/golf.duhasm.lowscore"
	has(t, "["+disk+" lessons.toml saves/sampler.json settings.toml]", testkit.Must(store.FilesIn(home.Store, home.Dir)))
	has(t, "mono-green", testkit.Must(home.Settings()).Mode)
	checkSamplerHome(t, home, "7.5,6 [3] [4 5 5 5]")
}

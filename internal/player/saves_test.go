package player_test

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

const quest = packtest.HallLevel + "actor coin 20.5 20\ncheckpoint flag 28 16 5x4\nactor coin 50.5 20\nactor coin 90.5 20\n"

func questWith(changes map[string]string) map[string]string {
	files := map[string]string{
		"game.rules":        "halfcell rules 1\ncounter coins\nhud 0 0 text hud\n",
		"text/en.toml":      "format = 1\nhud = \"coins {coins}\"\n",
		"sprites/coin.txt":  "$",
		"actors/coin.actor": "halfcell actor 1\nkeep\nhits touch\non hit touch:\n  INC $coins\n  TILE $x 10 1 1 solid\n  DESTROY\n",
		"levels/hall.level": quest,
	}
	maps.Copy(files, changes)
	return files
}

// playPastTheFlag collects two coins, either side of the checkpoint, and quits.
func playPastTheFlag(t *testing.T, options player.Options) {
	t.Helper()
	p := newPlayer(t, questWith(nil), options)
	p.Presses(input.KeyEnter)
	p.Holds(120, input.Right)
	p.Sees("coins 2")
	err := p.game.Close()
	if err != nil {
		t.Fatal(err)
	}
}

func TestContinueResumesAtTheCheckpointEvenInAnEditedPack(t *testing.T) {
	for name, c := range map[string]struct {
		edits map[string]string
		x     float64
	}{
		"unchanged":        {nil, 30.5},
		"checkpoint moved": {map[string]string{"levels/hall.level": strings.Replace(quest, "flag 28", "flag 38", 1)}, 40.5},
		"ground gone":      {map[string]string{"levels/hall.level": strings.Replace(quest, "checkpoint flag 28 16 5x4", "fill 25 20 10x5 empty", 1)}, 10.5},
		"more of everything": {map[string]string{
			"game.rules":         "halfcell rules 1\ncounter first 5\ncounter coins\nhud 0 0 text hud\n",
			"actors/aaa.actor":   "halfcell actor 1\n",
			"levels/attic.level": packtest.HallLevel,
		}, 30.5},
	} {
		dir := t.TempDir()
		playPastTheFlag(t, player.Options{Home: dir})
		p := newPlayer(t, questWith(c.edits), player.Options{Home: dir})
		p.Sees("> Continue")
		p.Presses(input.KeyEnter)
		p.Sees("coins 2")
		w := p.game.World()
		actors, _, _ := w.Census()
		if w.Hero().Pos.X.Float() != c.x || actors != 2 || !w.Tiles().Solid(50, 10) {
			t.Errorf("%s: the hero is at %v among %d actors; want %v, one coin left and the changed tile", name, w.Hero().Pos, actors, c.x)
		}
	}
}

func TestProgressIsSavedAtTheCheckpointItself(t *testing.T) {
	dir := t.TempDir()
	p := newPlayer(t, questWith(nil), player.Options{Home: dir})
	p.Presses(input.KeyEnter)
	p.Holds(120, input.Right) // and the power fails
	again := newPlayer(t, questWith(nil), player.Options{Home: dir})
	again.Presses(input.KeyEnter)
	again.Sees("coins 1")
}

func TestLevelReplayAndRewindWriteNoProgress(t *testing.T) {
	dir := t.TempDir()
	save := store.DiskHome(dir).SaveFile("hall")
	playPastTheFlag(t, player.Options{Home: dir, Level: "hall"})
	playPastTheFlag(t, player.Options{Home: dir, Replay: &input.Replay{}})
	_, err := os.Stat(save)
	if err == nil {
		t.Fatal("there is a save")
	}
	p := newPlayer(t, questWith(nil), player.Options{Home: dir, Tools: []player.Tool{{}}})
	p.Presses(input.KeyEnter)
	p.Holds(5)
	p.game.Seek(1)
	p.Holds(120, input.Right)
	err = p.game.Close()
	if err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(save)
	if !strings.Contains(string(data), `"coins":0`) {
		t.Errorf("the save is %s, and not that from before the rewind", data)
	}
}

func TestNoSaveIsEverDeleted(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir()) // for the progress that cannot replace a newer save
	for name, c := range map[string]struct{ data, says, keptAs string }{
		"cut short": {`{"format":1,"checkp`, "set aside", "hall.json.damaged-1"},
		"empty":     {"", "set aside", "hall.json.damaged-1"},
		"newer":     {`{"format":2,"checkpoint":7}`, "newer version", "hall.json"},
	} {
		dir := t.TempDir()
		err := store.WriteFile(store.Disk{}, store.DiskHome(dir).SaveFile("hall"), []byte(c.data))
		if err != nil {
			t.Fatal(err)
		}
		p := newPlayer(t, questWith(nil), player.Options{Home: dir})
		p.Holds(1)
		p.Sees(c.says, "> Play")
		p.Presses(input.KeyEnter)
		p.Holds(120, input.Right)
		err = p.game.Close()
		if (err != nil) != (name == "newer") || err != nil && !strings.Contains(err.Error(), "not saved is in") {
			t.Errorf("%s: closing gave %v", name, err)
		}
		data, err := os.ReadFile(filepath.Join(dir, "saves", c.keptAs))
		if err != nil || string(data) != c.data {
			t.Errorf("%s: %s holds %q (%v)", name, c.keptAs, data, err)
		}
	}

	dir := t.TempDir()
	playPastTheFlag(t, player.Options{Home: dir})
	p := newPlayer(t, questWith(nil), player.Options{Home: dir})
	p.clicks("New game")
	p.clicks("Start over")
	p.Sees("coins 0")
	data, _ := os.ReadFile(store.DiskHome(dir).SaveFile("hall") + ".previous")
	if !strings.Contains(string(data), `"coins":2`) {
		t.Errorf("the copy of the old game is %s", data)
	}
}

func TestRecordingFromASaveHoldsThatSave(t *testing.T) {
	dir, tape := t.TempDir(), &input.Replay{}
	playPastTheFlag(t, player.Options{Home: dir})
	p := newPlayer(t, questWith(nil), player.Options{Home: dir, Record: tape})
	p.Presses(input.KeyEnter)
	p.Holds(180, input.Right)
	again := newPlayer(t, questWith(nil), player.Options{Replay: tape})
	again.Holds(180)
	again.Sees("coins 3")
}

func FuzzResume(f *testing.F) {
	game := packtest.Load(f, questWith(nil)).Compiled
	w, _ := sim.New(game, "", 0)
	for range 120 {
		w.Tick(input.Buttons{Held: input.SetOf(input.Right)})
	}
	f.Add(w.Save())
	f.Fuzz(func(t *testing.T, save []byte) {
		w, err := sim.Resume(game, save, 0)
		if err == nil {
			w.Tick(input.Buttons{})
			_, err := sim.Resume(game, w.Save(), 0)
			if err != nil {
				t.Errorf("a resumed game cannot be resumed again: %v", err)
			}
		}
	})
}

func TestKeysCanBeRebound(t *testing.T) {
	dir := t.TempDir()
	p := newPlayer(t, shop, player.Options{SkipTitle: true, Home: dir})
	p.Presses(input.KeyEsc)
	p.clicks("Keys")
	p.clicks("Jump")
	p.Sees("Press the new key")
	p.Presses(input.KeyF5, 'z')
	p.Sees("Z, Space")
	p.clicks("Use")
	p.Presses('x') // Fire's only key

	again := newPlayer(t, shop, player.Options{SkipTitle: true, Home: dir})
	again.Holds(52, input.Right)
	again.Sees("[X] enter")
	again.Presses(input.KeyF1)
	again.Sees("Z, Space  Jump", "E         Fire")
}

func TestCalmTurnsOffFlickerAndShake(t *testing.T) {
	p := newPlayer(t, map[string]string{
		"levels/hall.level":  packtest.HallLevel + "ambient 000000\nlight 10 19 ffffff 9 flicker 0.9\nactor quake 0.5 20\n",
		"actors/quake.actor": "halfcell actor 1\nevery 5t: SHAKE 30\n",
	}, player.Options{SkipTitle: true})
	variety := func() (places, colours int) {
		at, in := map[grid.Point]bool{}, map[grid.Color]bool{}
		for range 40 {
			p.Holds(1)
			hero := p.find("@")
			at[hero], in[p.Screen().At(hero.X, hero.Y).FG] = true, true
		}
		return len(at), len(in)
	}
	places, colours := variety()
	if places < 2 || colours < 5 {
		t.Errorf("normally the hero is in %d places and %d colours", places, colours)
	}
	p.Presses(input.KeyEsc)
	p.clicks("Flicker and shake")
	p.Presses(input.KeyEsc)
	places, colours = variety()
	if places != 1 || colours != 1 {
		t.Errorf("calm, the hero is in %d places and %d colours", places, colours)
	}
}

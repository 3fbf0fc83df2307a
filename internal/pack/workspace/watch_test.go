package workspace_test

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack/archive"
	"github.com/halfcell/halfcell/internal/pack/workspace"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

// live is a game that follows its files, as the command plays it.
type live struct {
	*testing.T
	*halfcell.Headless
	game *player.Player
	dir  string
}

func playLive(t *testing.T, config workspace.Config) live {
	t.Helper()
	work, err := workspace.Open(config)
	if err != nil {
		t.Fatal(err)
	}
	err = work.Watch()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { work.Close() })
	game, err := player.New(work.Pack(), player.Options{SkipTitle: true, Reload: work.Poll})
	if err != nil {
		t.Fatal(err)
	}
	return live{t, halfcell.NewHeadless(game, grid.Pt(80, 24), halfcell.Options{}), game, config.Path}
}

func playHall(t *testing.T, changes map[string]string) live {
	t.Helper()
	dir := packtest.Save(t, packtest.Save(t, t.TempDir(), packtest.Hall()), changes)
	return playLive(t, workspace.Config{Path: dir})
}

func (l live) must(err error) {
	l.Helper()
	if err != nil {
		l.Fatal(err)
	}
}

// save writes a file beside its place, and renames it there.
func (l live) save(name, text string) { packtest.Save(l.T, l.dir, map[string]string{name: text}) }

func (l live) until(what string, holds func() bool) {
	l.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(time.Millisecond) {
		l.must(l.Hold(1))
		if time.Now().After(deadline) {
			l.Fatalf("never saw %s:\n%s", what, l.Screen())
		}
	}
}

func (l live) shows(text string) bool { return strings.Contains(l.Screen().String(), text) }

func (l live) awaits(text string) {
	l.Helper()
	l.until(text, func() bool { return l.shows(text) })
}

func TestEveryKindOfFileIsTakenWithTheHeroWhereItIs(t *testing.T) {
	const desk = packtest.HallLevel + "console desk 0 0 400x20 program hello\n"
	l := playHall(t, map[string]string{
		"game.rules": "halfcell rules 1\ncounter gems 1\nhud 0 0 text gems\n", "text/en.toml": "format = 1\ngems = \"{gems} gems\"\n",
		"levels/hall.level": desk, "programs/hello.duhasm": "PRINT \"first program\"\nIF 1\nWAIT\nLOOP\n",
		"sound/a.effects": "halfcell effects 1\neffect ding 100ms B5 triangle\n",
	})
	l.must(l.Hold(60, input.Right))
	l.must(l.Hold(30))
	l.game.World().SetCounter("gems", 7)
	at, ding := l.game.Status().Hero, l.game.Pack().Sounds["ding"]

	l.save("sprites/hero.txt", "&")
	l.awaits("&")
	l.save("text/en.toml", "format = 1\ngems = \"{gems} jewels\"\n")
	l.awaits("7 jewels")
	l.save("levels/hall.level", desk+"layer a\nart 30 15 4x1\n|SIGN|\n")
	l.awaits("SIGN")
	l.save("actors/hero.actor", "halfcell actor 1\nstate rest\n  move fall\n  after 1t: INC $gems\n")
	l.until("the new behaviour", func() bool { return l.game.Status().State == "rest" && l.game.Status().Counters["gems"] > 7 })
	now := l.game.Status().Hero
	if now != at || l.game.Pack().Sounds["ding"] != ding {
		t.Errorf("the hero moved from %v to %v, or the sounds started again", at, now)
	}

	l.must(l.Hold(1, input.Use))
	l.awaits("first program")
	l.save("programs/hello.duhasm", "PRINT \"second program\"\nIF 1\nWAIT\nLOOP\n")
	l.awaits("second program")
	l.save("programs/hello.duhasm", "PRNT \"third program\"\n")
	l.awaits(`"PRNT"`)
	kept := string(l.game.Pack().Files["programs/hello.duhasm"].Data)
	if !strings.Contains(kept, "second") {
		t.Errorf("the program is now %q", kept)
	}
}

func TestEveryWayOfSavingIsNoticed(t *testing.T) {
	l := playHall(t, nil)
	hero := filepath.Join(l.dir, "sprites", "hero.txt")
	l.must(os.WriteFile(hero, []byte("in-place"), 0o666))
	l.awaits("in-place")

	l.must(os.Rename(hero, hero+"~")) // as vim does
	l.must(os.WriteFile(hero, []byte("as-vim"), 0o666))
	l.must(os.Remove(hero + "~"))
	l.awaits("as-vim")

	l.must(os.Remove(hero))
	for _, text := range []string{"new-folder", "and-again"} {
		l.save("sprites/cast/good/hero.txt", text)
		l.awaits(text)
	}
	l.must(os.Rename(filepath.Join(l.dir, "sprites", "cast"), filepath.Join(l.dir, "sprites", "people")))
	for _, text := range []string{"renamed", "once-more"} {
		l.save("sprites/people/good/hero.txt", text)
		l.awaits(text)
	}

	l.must(os.RemoveAll(l.dir))
	l.until("an error", func() bool { return l.shows(l.game.Catalog().Text("play.kept_last")) })
	packtest.Save(t, l.dir, packtest.Hall())
	l.awaits("@")

	l.save("sprites/hero.txt", "busy")
	l.until("a save beside a busy log", func() bool {
		l.must(os.WriteFile(filepath.Join(l.dir, "game.log"), []byte("tick"), 0o666))
		return l.shows("busy")
	})
}

func TestAFaultyFileShowsItsErrorAndKeepsTheLastGoodVersion(t *testing.T) {
	const sign = packtest.HallLevel + "layer a\nart 30 15 4x1\n|SIGN|\n"
	l := playHall(t, map[string]string{"levels/hall.level": sign})
	l.save("levels/hall.level", packtest.HallLevel+"actor ghost 1 1\n")
	l.awaits(`"ghost"`)
	l.save("sprites/hero.txt", "&") // another file is still taken
	l.awaits("&")
	if !l.shows("SIGN") || !l.shows("levels"+string(filepath.Separator)+"hall.level:5:7") {
		t.Errorf("the old level or the place of the error is missing:\n%s", l.Screen())
	}
	l.save("actors/ghost.actor", "halfcell actor 1\n") // and this one mends the first
	l.until("the level", func() bool { return !l.shows(`"ghost"`) && !l.shows("SIGN") })
}

func TestAZipAndAModThatAppearsAreFollowed(t *testing.T) {
	dir := store.DiskHome(t.TempDir())
	zip := filepath.Join(t.TempDir(), "hall.zip")
	write := func(hero string) error {
		return store.Disk{}.Replace(zip, func(w io.Writer) error {
			return archive.Write(w, packtest.Files(map[string]string{"sprites/hero.txt": hero}))
		})
	}
	err := write("@")
	if err != nil {
		t.Fatal(err)
	}
	l := playLive(t, workspace.Config{Path: zip, Home: dir.Dir})
	l.must(write("repacked"))
	l.awaits("repacked")
	packtest.Save(t, dir.ModDir("hall"), map[string]string{"sprites/hero.txt": "modded"})
	l.awaits("modded")
}

func TestSavingAFileThatTheModHidesSaysSo(t *testing.T) {
	dir, own := packtest.Save(t, t.TempDir(), packtest.Hall()), store.DiskHome(t.TempDir())
	packtest.Save(t, own.ModDir("hall"), map[string]string{"sprites/hero.txt": "M"})
	config := workspace.Config{Path: dir, Home: own.Dir}
	work, err := workspace.Open(config)
	if err != nil || len(work.Hidden()) != 1 || work.Hidden()[0].Path != filepath.Join(dir, "sprites", "hero.txt") {
		t.Fatalf("the error is %v, or the hero is not the one hidden file", err)
	}
	l := playLive(t, config)
	l.save("sprites/hero.txt", "&")
	l.awaits("revert")
	l.must(os.Remove(filepath.Join(own.ModDir("hall"), "sprites", "hero.txt")))
	l.until("the folder's hero, and no message", func() bool { return l.shows("&") && !l.shows("revert") })
}

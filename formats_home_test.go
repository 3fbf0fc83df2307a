package halfcell_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/console"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/pack/workspace"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/consoletest"
	"github.com/halfcell/halfcell/palettes"
)

// The promise of formats_test.go, for what is in the player's folder.

func sampleHome(t *testing.T) store.Home {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(samples+"home")); err != nil {
		t.Fatal(err)
	}
	return store.DiskHome(dir)
}

func TestFormat1Settings(t *testing.T) {
	s := testkit.Must(sampleHome(t).Settings())
	has(t, "mono-amber cy sixel led true true true 30 0 map[jump:[z Space]]", s.Mode, s.Language, s.Display, s.Font, s.Latch, s.KeysShown, s.Calm, *s.MusicVolume, *s.EffectsVolume, s.Keys)
}

func TestFormat1Save(t *testing.T) {
	game := testkit.Must(player.New(samplePack(), player.Options{Home: sampleHome(t).Dir}))
	if err := halfcell.NewHeadless(game, grid.Pt(80, 25), halfcell.Options{}).Send(input.Press(input.KeyEnter, 0)); err != nil {
		t.Fatal(err)
	}
	w := game.World()
	guide := w.Named("guide")
	has(t, "yard 22.5,20 7200 [5 1 4 2 9]", w.LevelName(), xy(w.Hero().Pos), w.Ticks(), counters(w, "health", "lives", "gems", "tide", "score"))
	has(t, "rest 42.5,7 [{charge 77} {events 3}] true", w.StateName(guide), xy(guide.Pos), w.Inspect(guide).Vars, w.Named("spare") == nil)
	has(t, "102030 solid", w.Ambient(), level.ShapeNames()[w.Tiles().At(91, 10).Shape])
	for _, kept := range []string{`"turned":true`, `"clocks":[30,30]`, `"material":"ice"`} {
		if !strings.Contains(string(w.Save()), kept) {
			t.Errorf("no %s in %s", kept, w.Save())
		}
	}
}

func TestFormat1Mod(t *testing.T) {
	work := testkit.Must(workspace.Open(workspace.Config{Path: samples + "pack.zip", Home: sampleHome(t).Dir}))
	p := work.Pack()
	has(t, "<nil> & Warden Yes", work.Skipped(), p.Compiled.Sprite("player").Anims[0].Frames[0].Art, p.Catalog.Text("who"), p.Catalog.Text("yes"))
}

func TestFormat1ProgramAndDisk(t *testing.T) {
	p, dir := samplePack(), sampleHome(t)
	var told []string
	start := func(program string) *consoletest.Player {
		c := consoletest.New(t, console.Config{
			Pack: p.Files.Programs(), Disk: console.NewDisk(store.Disk{}, dir.DiskDir(p.ID)), Program: program, Catalog: func() *i18n.Catalog { return p.Catalog },
			Sense:  func(string) (int64, bool) { return 6, true },
			Signal: func(name string, value int64) bool { told = append(told, fmt.Sprint(name, value)); return true },
			Sound:  func(name string) { told = append(told, name) },
		})
		c.Wait(20)
		return c
	}
	start("hello").Sees("8 1 -24 240 ", "x'\" cd 33 1 1 123 2 120\n", "42001 -9223372036854775808 42 50\n", "Mine HALT 6 Keeper -3-4-5-6-7-8-9000")
	has(t, "[tide4 ding]", told)
	start("mine").Sees("from the disk")
	start("system/editor").Sees("mine.duhasm", "; draft 夜")
}

func TestFormat1RecoveryCopy(t *testing.T) {
	dir, file := sampleHome(t), filepath.Join(t.TempDir(), "lost.sprite")
	sum := sha256.Sum256([]byte(file)) // a copy is named for the whole path of its file
	if err := store.WriteFile(dir.Store, filepath.Join(dir.Dir, "recovery", fmt.Sprintf("%x.abc234-lost.sprite", sum[:6])), testkit.Must(os.ReadFile(samples+"recovery.sprite"))); err != nil {
		t.Fatal(err)
	}
	e := testkit.Must(editor.Open(file, editor.Options{Home: dir.Dir}))
	has(t, "<nil>", halfcell.NewHeadless(e, grid.Pt(80, 25), halfcell.Options{}).Send(input.Press(input.KeyEnter, 0), input.Press('s', input.Ctrl)))
	has(t, "true", strings.Contains(string(testkit.Must(os.ReadFile(file))), "|recovered|"))
}

func TestFormat1Palettes(t *testing.T) {
	for _, name := range []string{"sea.gpl", "sea.hex"} {
		has(t, "[001020 fffff0]", testkit.Must(palettes.Parse(name, testkit.Must(os.ReadFile(samples+name)))).Entries())
	}
}

package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

// outcome runs a command line that must end with a code, and returns all that it prints.
func outcome(t *testing.T, want int, args ...string) string {
	t.Helper()
	var out bytes.Buffer
	code := run(t.Context(), args, &out, &out)
	if code != want {
		t.Fatalf("%v exited with %d, not %d: %s", args, code, want, &out)
	}
	return out.String()
}

func TestCheckWithNoPackSaysThatItLeavesTheFoldersOwnAlone(t *testing.T) {
	const note = "this checks the built-in game"
	t.Chdir(writeHall(t, nil))
	bare, named := outcome(t, 0, "check"), outcome(t, 0, "check", ".")
	if !strings.Contains(bare, note) || strings.Contains(named, note) {
		t.Errorf("with no pack it says %q, and with one %q", bare, named)
	}
}

func TestPackGivesTheSameZipWhateverTheFolderIsLike(t *testing.T) {
	packed := func(pack string) (string, []byte) {
		name := filepath.Join(t.TempDir(), "game.zip")
		outcome(t, 0, "pack", pack, "-o", name)
		data, _ := os.ReadFile(name)
		return name, data
	}
	dir := writeHall(t, map[string]string{"LICENSE": "mine"})
	zip, want := packed(dir)
	if rendered(t, ".jsonl", zip) != rendered(t, ".jsonl", dir) || !bytes.Contains(want, []byte("LICENSE")) {
		t.Error("the zip is another game, or lacks the licence")
	}
	other := writeHall(t, map[string]string{"LICENSE": "mine", ".git/HEAD": "x", "notes.txt": "private", "old.zip": "x", "levels/hall.level~": "x"})
	hero := filepath.Join(other, "sprites", "hero.txt")
	if os.Chtimes(hero, time.Unix(1e9, 0), time.Unix(1e9, 0)) != nil || os.Chmod(hero, 0o700) != nil {
		t.Fatal("cannot touch", hero)
	}
	_, got := packed(other)
	if !bytes.Equal(got, want) {
		t.Error("another folder of the same game gives another zip")
	}
}

func TestPackRefusesABrokenGameAndKeepsTheOldZip(t *testing.T) {
	zip := filepath.Join(packtest.Save(t, t.TempDir(), map[string]string{"game.zip": "old"}), "game.zip")
	broken := writeHall(t, map[string]string{"levels/hall.level": packtest.HallLevel + "actor ghost 1 1\ntitle lost\n"})
	out := outcome(t, exitFailure, "check", broken)
	if !strings.HasSuffix(out, "\n2 problems\n") {
		t.Errorf("check says %s", out)
	}
	out = outcome(t, exitFailure, "pack", broken, "-o", zip)
	data, _ := os.ReadFile(zip)
	if string(data) != "old" || !strings.Contains(out, "hall.level:5:7: no actor") {
		t.Errorf("the zip holds %q after %s", data, out)
	}
	outcome(t, exitUsage, "pack", broken)
	if out := outcome(t, 0, "pack", writeHall(t, map[string]string{"levels/hall.level": packtest.HallLevel + "title lost\n"}), "-o", zip); !strings.Contains(out, `no string "lost"`) {
		t.Errorf("pack gives no warning: %s", out)
	}
}

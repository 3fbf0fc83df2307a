//go:build unix

package main

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

func TestTheManualsTiledMapPassesCheckAndPlays(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "game")
	var out strings.Builder
	if run(t.Context(), []string{"new", dir}, &out, &out) != 0 {
		t.Fatal(&out)
	}
	saveFilesOf(t, "tiled.md", dir)
	mine := textOf(t, dir, "maps", "mine.tmx")
	packtest.Save(t, dir, map[string]string{
		"maps/blocks.tmx": strings.Replace(mine, "36,", "220,", 1),
		"maps/pipe.tmx":   strings.Replace(mine, `name="pc"`, `source="pipe"`, 1),
		"tests/mine.playtest": "halfcell playtest 1\ntest \"out\"\n  level mine\n" +
			"  hold right until level is garden\n  expect counter fireflies is 1\n",
	})
	t.Chdir(dir)
	testkit.Check(t, syscall.Mkfifo("maps/pipe", 0o600))
	for _, step := range []struct {
		args, says string
		code       int
	}{
		{"convert maps/blocks.tmx levels/mine.level", "has 32 glyphs outside ASCII", 0},
		{"convert maps/blocks.tmx levels/mine.level --ascii --lang en", "", 0},
		{"convert maps/mine.tmx levels/mine.level", "", 0},
		{"convert maps/pipe.tmx levels/mine.level", "maps/pipe is not a plain file", exitFailure},
		{"convert maps/mine.tmx mine.sprite", "IN.tmx OUT.level", exitUsage},
		{"convert maps/mine.tmx levels/mine.level --width 3", "no flag but --ascii", exitUsage},
		{"check .", "No problems", 0},
		{"fmt --check levels", "", 0},
		{"test .", "ok    out", 0},
	} {
		out.Reset()
		code := run(t.Context(), strings.Fields(step.args), &out, &out)
		if code != step.code || !strings.Contains(out.String(), step.says) || step.says == "" && out.Len() > 0 {
			level, _ := os.ReadFile("levels/mine.level")
			t.Errorf("%s: code %d: %s\n%s", step.args, code, &out, level)
		}
	}
}

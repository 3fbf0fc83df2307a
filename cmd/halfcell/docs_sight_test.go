//go:build unix

package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/internal/testkit/playtest"
)

func TestTheManualsShadeKeepsOutOfTheLanternsLight(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "game")
	outcome(t, 0, "new", dir)
	saveFilesOf(t, "sight.md", dir)
	manifest := regexp.MustCompile(`(?m)^(start|hero) = .*\n`).ReplaceAllString(textOf(t, dir, "pack.toml"), "")
	packtest.Save(t, dir, map[string]string{"pack.toml": "start = \"cave\"\nhero = \"explorer\"\n" + manifest})
	p := playtest.Start(t, playtest.Load(t, os.DirFS(dir), sim.Extensions{}))
	isBeside := func() bool { return regexp.MustCompile(`@s`).MatchString(p.Engine.Screen().String()) }

	for range 10 {
		p.Tap(input.Left)
		if isBeside() {
			t.Fatalf("the shade has come up to a bright lantern:\n%s", p.Engine.Screen())
		}
	}
	screen := p.Engine.Screen().String()
	if !strings.Contains(screen, "~") || strings.Contains(screen, "&") {
		t.Errorf("want the pool to show, and not the brazier:\n%s", screen)
	}
}

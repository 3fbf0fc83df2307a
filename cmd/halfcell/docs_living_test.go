//go:build unix

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit/playtest"
)

func TestTheManualsNightGivesWayToDayAndComesBack(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "game")
	outcome(t, 0, "new", dir)
	saveFilesOf(t, "living.md", dir)
	outcome(t, 0, "check", dir)
	p := playtest.Start(t, playtest.Load(t, os.DirFS(dir), sim.Extensions{}))
	atNight, _, _ := p.Census()
	for _, want := range []struct {
		backdrop, ambient uint32
		actors            int
		clouds            bool
	}{{0x305890, 0xffffff, atNight - 1, true}, {0, 0x7880a8, atNight, false}} {
		p.Hold(36 * grid.TickRate)
		actors, _, _ := p.Census()
		if p.Backdrop() != grid.Hex(want.backdrop) || p.Ambient() != grid.Hex(want.ambient) || actors != want.actors {
			t.Errorf("got %v, %v and %d actors, want %+v", p.Backdrop(), p.Ambient(), actors, want)
		}
		if p.Sees(".--.")() != want.clouds {
			t.Errorf("want clouds to be %v:\n%s", want.clouds, p.Engine.Screen())
		}
	}
}

func TestRenderAndAConsoleLogToStandardError(t *testing.T) {
	dir := writeHall(t, map[string]string{
		"game.rules":        "halfcell rules 1\non start: LOG \"hello\" $level\nevery 2t: LOG $tick\n",
		"programs/a.duhasm": "WAIT 3\nLOG \"sum\" 7\n",
	})
	picture := filepath.Join(t.TempDir(), "a.txt")
	for ticks, want := range map[string][]string{
		"0": {"game.rules:2: tick 0: hello @hall"},
		"4": {"game.rules:2: tick 0: hello @hall", "game.rules:3: tick 2: 2", "game.rules:3: tick 4: 4"},
	} {
		got := outcome(t, 0, "render", dir, "--ticks", ticks, "-o", picture)
		got = strings.ReplaceAll(got, dir+"/", "")
		if got != strings.Join(want, "\n")+"\n" {
			t.Errorf("after %s ticks: got %q, want %q", ticks, got, want)
		}
	}
	got := outcome(t, 0, "duhasm", "run", "--headless", filepath.Join(dir, "programs", "a.duhasm"))
	if !strings.Contains(got, "a.duhasm:2: tick ") || !strings.HasSuffix(got, ": sum 7\n") {
		t.Errorf("a console logged %q", got)
	}
}

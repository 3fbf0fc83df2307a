//go:build unix

package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit/playtest"
)

func TestTheShopOfTheManualSellsAJar(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "game")
	outcome(t, 0, "new", dir)
	saveFilesOf(t, "state.md", dir)
	outcome(t, 0, "check", dir)

	blocks := blocksOf(t, "state.md")
	shown := blocks[slices.IndexFunc(blocks, func(b block) bool { return b.language == "output" })]
	printed := outcome(t, 0, "render", dir, "-o", filepath.Join(t.TempDir(), "shop.txt"))
	printed = strings.TrimPrefix(printed, dir+"/")
	if printed != shown.text {
		t.Errorf("render prints\n%sand the manual says\n%s", printed, shown.text)
	}

	pack := playtest.Load(t, os.DirFS(dir), sim.Extensions{})
	w, err := sim.New(pack.Compiled, "", 1)
	if err != nil {
		t.Fatal(err)
	}
	before, _, _ := w.Census()
	for range 61 {
		w.Tick(w.Buttons())
	}
	after, _, _ := w.Census()
	if after != before+1 || len(w.Faults()) > 0 {
		t.Errorf("breaking the jar made %d actors; faults: %v", after-before, w.Faults())
	}
}

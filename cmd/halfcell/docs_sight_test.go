//go:build unix

package main

import (
	"os"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit/playtest"
)

func TestTheManualsShadeKeepsOutOfTheLanternsLight(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	saveFilesOf(t, "sight.md", dir)
	outcome(t, 0, "check", dir)
	p := playtest.Start(t, playtest.Load(t, os.DirFS(dir), sim.Extensions{}))
	shadeIsBeside := func() bool {
		for a := range p.Actors() {
			if a != p.Hero() && a.Cell().Sub(p.Hero().Cell()).In(grid.Area(-1, -1, 3, 3)) {
				return true
			}
		}
		return false
	}

	for range 10 {
		p.Tap(input.Left)
		if shadeIsBeside() {
			t.Fatalf("the shade has come up to a bright lantern:\n%s", p.Engine.Screen())
		}
	}
	if !p.Sees("~")() || p.Sees("&")() {
		t.Errorf("want the pool to show, and not the brazier:\n%s", p.Engine.Screen())
	}
	p.Tap(input.Jump)
	for range 15 {
		p.Tap(input.Left)
	}
	if !shadeIsBeside() {
		t.Errorf("the shade keeps away from a dim lantern:\n%s", p.Engine.Screen())
	}
}

//go:build unix

package main

import (
	"os"
	"testing"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit/playtest"
)

func TestTheManualsPuzzleCanBeUndoneAndWon(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	saveFilesOf(t, "puzzles.md", dir)
	p := playtest.Start(t, playtest.Load(t, os.DirFS(dir), sim.Extensions{}))
	const undo, restart, rooms = input.Use + 1, input.Use + 2, input.Use + 3
	taps := func(actions ...input.Action) {
		for _, action := range actions {
			p.Tap(action)
		}
	}
	taps(input.Right, input.Right, undo)
	p.Until(p.Sees(`####    (oo)[\/]    ....####`))
	taps(restart)
	p.Until(func() bool { return p.Sees(`####(oo)[\/]        ....####`)() && p.Fade() == 0 })
	taps(input.Right, input.Right, input.Right)
	p.Until(func() bool { return p.LevelName() == "second" && p.Fade() == 0 })
	taps(rooms)
	p.Until(p.Sees("best 3"))
	taps(rooms, input.Left, input.Left)
	p.Until(p.Sees("Moves 1"))
	taps(input.Up, input.Right, input.Right)
	p.Until(p.Sees("Every crate is home."))
}

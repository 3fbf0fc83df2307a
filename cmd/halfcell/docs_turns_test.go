//go:build unix

package main

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit/playtest"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
)

func TestTheManualsCellarIsPlayedInTurns(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	saveFilesOf(t, "turns.md", dir)
	p := playtest.Start(t, playtest.Load(t, os.DirFS(dir), sim.Extensions{}))
	p.Hold(100)
	p.Until(p.Sees("#.@.o.................r#"))
	p.Tap(input.Right)
	p.Tap(input.Right)
	p.Until(p.Sees("#...@o............r....#"))
	for !p.Sees("supper")() && p.Turn() < 20 {
		p.Tap(input.Use)
	}
	p.Until(p.Sees("supper"))
}

func TestASignalKeepsTheExactTurn(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	saveFilesOf(t, "turns.md", filepath.Join(dir, "cellar"))
	config := ptytest.Config{Dir: dir, Env: []string{"HALFCELL_HOME=" + filepath.Join(dir, "home")}}
	p := ptytest.Start(t, config, ptytest.Halfcell(t), "play", "cellar", "--mute")
	p.WaitFor("> Play")
	p.Send(ptytest.Enter)
	p.WaitFor("#.@.o.................r#")
	p.Send("d")
	p.WaitFor("#..@o...............r..#")
	p.Signal(syscall.SIGTERM)
	p.Wait()

	p = ptytest.Start(t, config, ptytest.Halfcell(t), "play", "cellar", "--mute")
	p.WaitFor("> Continue")
	p.Send(ptytest.Enter)
	p.WaitFor("#..@o...............r..#")
}

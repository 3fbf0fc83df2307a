//go:build unix

package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
)

func TestResizingInAConsoleLosesNothing(t *testing.T) {
	t.Parallel()
	pack, err := filepath.Abs("../../internal/player/testdata/consoles")
	if err != nil {
		t.Fatal(err)
	}
	p := ptytest.Start(t, ptytest.Config{Replies: ptytest.Xterm().WithReleases()}, ptytest.Halfcell(t), pack, "--level", "office")
	p.WaitForStart()
	p.Send(ptytest.KeyDown('e'), ptytest.KeyUp('e'))
	p.WaitFor("Programs found")
	p.Send("n")
	p.WaitFor("untitled1")
	p.Send(ptytest.Paste(`PRINT "kept " 7`))
	p.WaitFor(`PRINT "kept " 7`)
	for _, size := range []grid.Point{{X: 0, Y: 0}, {X: 1, Y: 1}, {X: 300, Y: 100}, {X: 71, Y: 19}} {
		frames := p.Frames()
		p.Resize(size.X, size.Y)
		p.WaitUntil("a repaint", func() bool { return p.Frames() > frames })
	}
	p.WaitFor("the window is 71x19")
	p.Resize(80, 24)
	p.WaitFor(`PRINT "kept " 7`)
	p.Send("7", ptytest.Ctrl('r'))
	p.WaitFor("|kept 77")
	p.Send(ptytest.Ctrl('c')) // breaks the editor, and not the game
	p.WaitFor("Programs found")
}

func TestDuhasmRunInATerminal(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "crash.duhasm")
	err := os.WriteFile(path, []byte("PRINT \"ready\"\nIF k == 0\nWAIT\nKEY k\nLOOP\nDIV k 0"), 0o666)
	if err != nil {
		t.Fatal(err)
	}
	p := ptytest.Start(t, ptytest.Config{}, ptytest.Halfcell(t), "duhasm", "run", path)
	p.WaitFor("|ready")
	p.Send("x")
	p.WaitFor("Press any key")
	p.Send("y")
	code := p.Wait()
	if code != exitFailure {
		t.Errorf("exit code %d", code)
	}
	p.CheckRestored()
}

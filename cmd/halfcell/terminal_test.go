//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
)

func TestMain(m *testing.M) { ptytest.Main(m) }

// playing is the real command on a pseudo-terminal, recording what the hero is told to do.
type playing struct {
	*ptytest.Terminal
	t *testing.T
}

func startPlaying(t *testing.T, config ptytest.Config, flags ...string) playing {
	t.Helper()
	t.Parallel()
	args := append([]string{"--level", "docks", "--record", "run.replay"}, flags...)
	p := playing{ptytest.Start(t, config, ptytest.Halfcell(t), args...), t}
	p.WaitForStart()
	return p
}

// quit ends the game and returns the recorded actions, such as "+right -right".
func (p playing) quit() string {
	p.t.Helper()
	p.Send(ptytest.Ctrl('c'))
	code := p.Wait()
	if code != 0 {
		p.t.Fatalf("exit code %d:\n%s", code, p.Screen())
	}
	p.CheckRestored()
	replay, err := os.ReadFile(filepath.Join(p.Dir, "run.replay"))
	if err != nil {
		p.t.Fatal(err)
	}
	var actions []string
	for word := range strings.FieldsSeq(string(replay)) {
		if word[0] == '+' || word[0] == '-' {
			actions = append(actions, word)
		}
	}
	return strings.Join(actions, " ")
}

func TestAnyLayoutMovesTheHero(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ down, up string }{
		"caps lock":             {"\x1b[97;65;65u", "\x1b[97;65:3u"},
		"caps lock in between":  {"\x1b[97;;97u", "\x1b[57358;65u\x1b[97;65:3u"},
		"russian":               {"\x1b[1092::97;;1092u", "\x1b[1092::97;1:3u"},
		"azerty":                {"\x1b[113::97;;113u", "\x1b[113::97;1:3u"},
		"plain russian":         {"ф", ""},
		"plain caps lock":       {"A", ""},
		"multiplexer that lies": {"a", ""},
	} {
		t.Run(name, func(t *testing.T) {
			p := startPlaying(t, ptytest.Config{Replies: ptytest.Xterm().WithReleases()})
			p.Send(c.down)
			p.WaitForFrames(10)
			p.Send(c.up)
			p.WaitForFrames(60)
			got := p.quit()
			if got != "+left -left" {
				t.Errorf("the hero was told %q", got)
			}
		})
	}
}

func TestPasteDoesNothing(t *testing.T) {
	p := startPlaying(t, ptytest.Config{})
	p.Send(ptytest.Paste(strings.Repeat("a sad man was exiled \x1b[C\x03\r\n", 100)))
	p.WaitForFrames(20)
	got := p.quit()
	if got != "" {
		t.Errorf("the hero was told %q", got)
	}
}

func TestScreenIsClearedOnlyOnce(t *testing.T) {
	p := startPlaying(t, ptytest.Config{})
	p.Send(ptytest.KeyDown('d'))
	p.WaitForFrames(100)
	_, after, _ := strings.Cut(p.Output(), "\x1b[?2026h")
	for _, erase := range []string{"\x1b[2J", "\x1b[J", "\x1b[3J", "\x1bc"} {
		if strings.Contains(after, erase) {
			t.Errorf("%q was sent during play", erase)
		}
	}
}

func TestSilentTerminalGetsNo24BitColor(t *testing.T) {
	p := startPlaying(t, ptytest.Config{Replies: ptytest.Silent()})
	p.WaitForFrames(10)
	p.quit()
	out := strings.ReplaceAll(p.Output(), ":", ";")
	if strings.Contains(out, "38;2;") || strings.Contains(out, "48;2;") || !strings.Contains(out, "38;5;") {
		t.Error("want 256 colours and no others")
	}
}

func TestEveryBackgroundIsPainted(t *testing.T) {
	p := startPlaying(t, ptytest.Config{Size: grid.Pt(300, 100)}, "--fps", "1")
	for y := range p.Size.Y {
		for x := range p.Size.X {
			_, bg := p.Colors(x, y)
			if bg == grid.None {
				t.Fatalf("(%d, %d) has the terminal's own background", x, y)
			}
		}
	}
}

func TestResizing(t *testing.T) {
	p := startPlaying(t, ptytest.Config{})
	for _, size := range []grid.Point{{}, {X: 1, Y: 1}, {X: 71, Y: 19}, {X: 300, Y: 100}, {X: 71, Y: 19}} {
		frames := p.Frames()
		p.Resize(size.X, size.Y)
		p.WaitUntil("a repaint", func() bool { return p.Frames() > frames })
	}
	p.WaitFor("the window is 71x19")
	p.Resize(80, 24)
	p.WaitForNo("the window is")
	p.Send(ptytest.KeyDown('d'), ptytest.KeyUp('d'))
	p.WaitForFrames(10)
	got := p.quit()
	if got != "+right -right" {
		t.Errorf("the hero was told %q", got)
	}
}

func TestKeysActOnASlowLink(t *testing.T) {
	p := startPlaying(t, ptytest.Config{BytesPerSecond: 50_000, Env: []string{"COLORTERM=truecolor"}}, "--exact")
	p.Send(ptytest.KeyDown('d'))
	p.WaitForFrames(20)
	p.Send(ptytest.KeyUp('d'))
	p.WaitForFrames(4)
	got := p.quit()
	if got != "+right -right" {
		t.Errorf("the hero was told %q", got)
	}
}

func TestSignalsRestoreTheTerminal(t *testing.T) {
	t.Parallel()
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		t.Run(signal.String(), func(t *testing.T) {
			p := startPlaying(t, ptytest.Config{})
			p.Signal(signal)
			p.Wait()
			p.CheckRestored()
		})
	}
}

func TestWithoutATerminalPointsToRender(t *testing.T) {
	t.Parallel()
	cmd := exec.Command(ptytest.Halfcell(t))
	cmd.Env = []string{"HALFCELL_HOME=" + t.TempDir()}
	out, _ := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != exitFailure || !strings.Contains(string(out), "halfcell render") {
		t.Errorf("%v: %s", cmd.ProcessState, out)
	}
}

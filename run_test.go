//go:build unix

package halfcell_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
)

func TestMain(m *testing.M) { ptytest.Main(m) }

func gaugeProgram(t *testing.T) string { return ptytest.Build(t, "./testdata/gauge") }

// startGauge runs the game in testdata/gauge, up to its first frame.
func startGauge(t *testing.T, config ptytest.Config, args ...string) *ptytest.Terminal {
	t.Helper()
	t.Parallel()
	term := ptytest.Start(t, config, gaugeProgram(t), args...)
	term.WaitForStart()
	return term
}

// reading returns the last number that follows name= in text, or -1.
func reading(text, name string) int {
	matches := regexp.MustCompile(name+`=(\d+)`).FindAllStringSubmatch(text, -1)
	if matches == nil {
		return -1
	}
	n, _ := strconv.Atoi(matches[len(matches)-1][1])
	return n
}

func waitTicks(term *ptytest.Terminal, n int) {
	n += reading(term.Screen(), "ticks")
	term.WaitUntil("more ticks", func() bool { return reading(term.Screen(), "ticks") >= n })
}

func TestEveryExitRestoresTheTerminal(t *testing.T) {
	t.Parallel()
	for name, exit := range map[string]struct {
		keys   string
		signal syscall.Signal
		code   int
		says   string
	}{
		"quit":            {keys: ptytest.Esc},
		"lone escape":     {keys: "\x1b"},
		"ctrl+c":          {keys: ptytest.Ctrl('c')},
		"russian ctrl+c":  {keys: "\x1b[1089::99;5u"},
		"sigint":          {signal: syscall.SIGINT},
		"sigterm":         {signal: syscall.SIGTERM},
		"sighup":          {signal: syscall.SIGHUP},
		"error":           {keys: ptytest.F3, code: 1, says: "the game failed"},
		"panic in a tick": {keys: ptytest.F1, code: 2, says: "panic: in the tick"},
	} {
		t.Run(name, func(t *testing.T) {
			term := startGauge(t, ptytest.Config{Size: grid.Pt(120, 60), Replies: ptytest.Xterm().WithReleases()})
			term.Send(exit.keys)
			if exit.signal != 0 {
				term.Signal(exit.signal)
			}
			code := term.Wait()
			if code != exit.code {
				t.Errorf("exit code %d, want %d", code, exit.code)
			}
			term.CheckRestored()
			screen := term.Screen()
			if !strings.Contains(screen, exit.says) || strings.Contains(screen, "view=") {
				t.Errorf("want %q and no game on the screen:\n%s", exit.says, screen)
			}
		})
	}
}

func TestPanicInAnotherGoroutineRestoresTheTerminal(t *testing.T) {
	t.Parallel()
	// As under a user's shell, the terminal outlives the game.
	term := ptytest.Start(t, ptytest.Config{Size: grid.Pt(120, 60)}, "/bin/sh", "-c", `"$0"; exec sleep 100`, gaugeProgram(t))
	term.WaitForStart()
	term.Send(ptytest.F2)
	term.WaitUntil("the report on the normal screen", func() bool {
		_, after, _ := strings.Cut(term.Output(), "\x1b[?1049l")
		return strings.Contains(after, "panic: in another goroutine") && strings.Contains(after, "created by")
	})
	term.CheckRestored()
}

func TestAStillGameDozesUntilAKey(t *testing.T) {
	term := startGauge(t, ptytest.Config{}, "-still", "-dozy")
	awaitRate := func(what string, low, high int) {
		term.WaitUntil(what, func() bool {
			log, _ := os.ReadFile(filepath.Join(term.Dir, "events"))
			fps := reading(string(log), "fps")
			return fps >= low && fps <= high
		})
	}
	awaitRate("a doze", 1, 6)
	term.Send("q")
	term.WaitFor(`typed="q"`)
	awaitRate("the frame rate to come back", 7, 61)
}

func TestClosingTheWindowEndsTheGame(t *testing.T) {
	term := startGauge(t, ptytest.Config{})
	term.HangUp()
	code := term.Wait()
	if code != 0 {
		t.Errorf("exit code %d", code)
	}
}

func TestOddEnvironments(t *testing.T) {
	t.Parallel()
	for _, setting := range []string{"TERM=unheard-of", "TERM=", "TERM=vt100", "TERM=linux", "LANG=ru_RU.KOI8-R", "PATH=/nowhere"} {
		t.Run(setting, func(t *testing.T) {
			term := startGauge(t, ptytest.Config{Env: []string{setting}})
			term.WaitFor("view=(80,25)")
			term.Send(ptytest.Ctrl('c'))
			term.Wait()
			term.CheckRestored()
		})
	}
}

func TestSuspendGivesTheTerminalToTheShell(t *testing.T) {
	t.Parallel()
	script := `set -m; "$0"; echo stopped; read line; fg >/dev/null`
	term := ptytest.Start(t, ptytest.Config{}, "/bin/sh", "-c", script, gaugeProgram(t))
	term.WaitForStart()
	term.Send("q")
	term.WaitFor(`typed="q"`)
	term.Send(ptytest.Ctrl('z'))
	term.WaitFor("stopped")
	term.CheckRestored()
	term.Send("\n")
	term.WaitFor(`typed="q"`)
	term.Send(ptytest.Ctrl('c'))
	code := term.Wait()
	if code != 0 {
		t.Errorf("exit code %d", code)
	}
	term.CheckRestored()
}

func TestSuspendWithoutAShellCarriesOn(t *testing.T) {
	term := startGauge(t, ptytest.Config{})
	term.Send(ptytest.Ctrl('z'))
	term.WaitUntil("the screen to be taken again", func() bool { return strings.Count(term.Output(), "\x1b[?1049h") == 2 })
	term.Send("q")
	term.WaitFor(`typed="q"`)
}

func TestCapturedKeysReachTheGame(t *testing.T) {
	term := startGauge(t, ptytest.Config{})
	term.Send(ptytest.F4)
	term.WaitFor("key=F4")
	term.Send(ptytest.Ctrl('c'))
	term.WaitFor("key=c mod=4")
	term.Send(ptytest.Ctrl('z'))
	term.WaitFor("key=z mod=4")
}

func TestWithoutATerminal(t *testing.T) {
	t.Parallel()
	cmd := exec.Command(gaugeProgram(t))
	cmd.Dir = t.TempDir()
	out, err := cmd.CombinedOutput()
	if err == nil || string(out) != "not running in a terminal\n" {
		t.Errorf("got %q, %v", out, err)
	}
}

func TestReleasesAreFollowed(t *testing.T) {
	term := startGauge(t, ptytest.Config{Replies: ptytest.Xterm().WithReleases()})
	term.Send("\x1b[1074::100;65;1042u") // the Russian key in D's place, with Caps Lock
	term.WaitFor("held=2 exact=true")
	term.WaitFor(`typed="В"`)
	term.Send("\x1b[1074::100;1:3u")
	term.WaitFor("held=0")
}

func TestMouseIsInCellsOfTheView(t *testing.T) {
	term := startGauge(t, ptytest.Config{Size: grid.Pt(120, 30)}, "-columns", "100")
	term.Send(ptytest.Click(15, 7))
	term.WaitFor("at=(5,7)")
	term.Send(ptytest.Click(2, 0))
	term.WaitFor("at=(-8,0)")
}

func TestLongPastes(t *testing.T) {
	term := startGauge(t, ptytest.Config{})
	term.Send(ptytest.Paste(strings.Repeat("d ", 50_000)))
	term.WaitFor("pasted=100000")
	term.WaitFor(`x=0 jumps=0 typed=""`)
}

func TestUnchangedFrameWritesNothing(t *testing.T) {
	t.Parallel()
	for name, replies := range map[string]ptytest.Replies{
		"text": ptytest.Xterm(), "kitty": ptytest.Xterm().WithKitty(), "sixel": ptytest.Xterm().WithSixel(),
	} {
		t.Run(name, func(t *testing.T) {
			term := startGauge(t, ptytest.Config{Replies: replies, Cell: grid.Pt(9, 18)}, "-still")
			term.WaitUntil("a long silence", func() bool {
				before := len(term.Output())
				time.Sleep(300 * time.Millisecond)
				return len(term.Output()) == before
			})
			frames := term.Frames()
			term.Send("q")
			term.WaitUntil("the change", func() bool { return term.Frames() > frames })
		})
	}
}

func TestPanelSlidesOverChineseText(t *testing.T) {
	term := startGauge(t, ptytest.Config{})
	for _, want := range []string{"[ab]里的灯都灭了|", " [ab] 的灯都灭了|", "温[ab]的灯都灭了|", "温 [ab] 灯都灭了|", "温室[ab]灯都灭了|"} {
		term.WaitUntil(want, func() bool { return strings.TrimRight(strings.Split(term.Screen(), "\n")[3], " ") == want })
		term.Send(ptytest.Tab)
	}
}

func TestSmallWindowPauses(t *testing.T) {
	term := startGauge(t, ptytest.Config{})
	term.Send("q")
	term.WaitFor(`typed="q"`)
	term.Resize(71, 19)
	term.WaitFor("the window is 71x19")
	term.WaitFor("at least 80x24")
	term.Resize(300, 100)
	term.WaitFor("view=(300,100)")
	term.WaitFor(`typed="q"`)
}

func TestFrameRateLimit(t *testing.T) {
	term := startGauge(t, ptytest.Config{}, "-fps", "10")
	waitTicks(term, 60)
	const repaints = 3 // late answers to the probe can each cause one
	frames, ticks := term.Frames(), reading(term.Screen(), "ticks")
	if frames > ticks/6+1+repaints {
		t.Errorf("%d frames in %d ticks", frames, ticks)
	}
}

func TestSlowTerminalDropsFramesNotTicks(t *testing.T) {
	t.Parallel()
	for name, replies := range map[string]ptytest.Replies{"answering": ptytest.Xterm(), "silent": ptytest.Silent()} {
		t.Run(name, func(t *testing.T) {
			term := startGauge(t, ptytest.Config{BytesPerSecond: 50_000, Replies: replies}, "-noisy")
			waitTicks(term, 90)
			// A frame takes the link a third of a second, so a game that waited for it would tick once a frame.
			frames, ticks := term.Frames(), reading(term.Screen(), "ticks")
			if ticks < 3*frames {
				t.Errorf("%d ticks in %d frames", ticks, frames)
			}
			term.Send(ptytest.Ctrl('c'))
			term.Wait()
			term.CheckRestored()
		})
	}
}

//go:build unix

package halfcell_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/testkit/ptytest"
)

// startChatter has the game log its three lines. As under a user's shell, the terminal outlives it.
func startChatter(t *testing.T, commandEnd string) (term *ptytest.Terminal, temp string) {
	t.Helper()
	temp = t.TempDir()
	program := ptytest.Build(t, "github.com/halfcell/halfcell/testdata/chatter")
	config := ptytest.Config{Env: []string{"TMPDIR=" + temp}}
	term = ptytest.Start(t, config, "/bin/sh", "-c", `"$0" `+commandEnd+`; exec sleep 100`, program)
	term.WaitFor("chatter")
	term.Send("l")
	term.WaitFor("said it")
	return term, temp
}

func waitForNormalScreen(term *ptytest.Terminal, texts ...string) {
	term.WaitUntil(strings.Join(texts, ", ")+" in order on the normal screen", func() bool {
		_, rest, found := strings.Cut(term.Output(), "\x1b[?1049l")
		for _, text := range texts {
			if found {
				_, rest, found = strings.Cut(rest, text)
			}
		}
		return found
	})
}

func TestTheDefaultLoggersKeepOffTheScreenAndLoseNothing(t *testing.T) {
	for setup, afterwards := range map[string]string{
		"": " afterwards", "own-default": `"msg":"afterwards`, "log-to-default": " afterwards",
	} {
		t.Run(setup, func(t *testing.T) {
			term, temp := startChatter(t, setup)
			if strings.Contains(term.Output(), "by ") {
				t.Errorf("a line reached the game's screen:\n%s", term.Screen())
			}
			term.Send("s")
			for _, line := range []string{"by log", "by slog", "by host"} {
				term.WaitFor(line)
			}
			term.Send("q")
			waitForNormalScreen(term, "by log", "by slog", afterwards)
			left, _ := os.ReadDir(temp)
			if len(left) > 0 {
				t.Errorf("%v is left behind", left)
			}
		})
	}
}

func TestHeldLinesOutliveTheProcess(t *testing.T) {
	for key, last := range map[string]string{"f": "last words", "x": "n=1", "p": "panic: elsewhere"} {
		t.Run(last, func(t *testing.T) {
			term, _ := startChatter(t, "")
			term.Send(key)
			waitForNormalScreen(term, "by log", "by slog", last)
			term.CheckRestored()
		})
	}
}

func TestAFileGetsItsLinesAtOnce(t *testing.T) {
	for commandEnd, lines := range map[string][]string{
		"log-to-file": {`msg="by log" tick=`, "by slog", `msg="by host" tick=`},
		"2>log":       {"by log", "by slog"},
	} {
		term, _ := startChatter(t, commandEnd)
		logged, _ := os.ReadFile(filepath.Join(term.Dir, "log"))
		for _, line := range lines {
			if !strings.Contains(string(logged), line) {
				t.Errorf("with %s the file lacks %s:\n%s", commandEnd, line, logged)
			}
		}
	}
}

//go:build unix

package halfcell_test

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/testkit/ptytest"
)

func TestXtermIsAskedToSendAltAfterEscapeUntilTheEnd(t *testing.T) {
	const ask, turnOn, turnOff = "\x1b[?1036$p", "\x1b[?1036h", "\x1b[?1036l"
	for name, c := range map[string]struct {
		answer, end string
		isChanged   bool
	}{
		"quit":       {"\x1b[?1036;2$y", ptytest.Esc, true},
		"crash":      {"\x1b[?1036;2$y", ptytest.F2, true}, // which panics in another goroutine
		"on already": {"\x1b[?1036;1$y", ptytest.Esc, false},
		"unknown":    {"\x1b[?1036;0$y", ptytest.Esc, false},
	} {
		t.Run(name, func(t *testing.T) {
			replies := ptytest.Xterm()
			replies[ask] = c.answer
			t.Parallel()
			const script = `"$0"; exec sleep 100` // as under a user's shell, the terminal outlives the game
			term := ptytest.Start(t, ptytest.Config{Replies: replies}, "/bin/sh", "-c", script, gaugeProgram(t))
			term.WaitForStart()
			term.WaitUntil("the query", func() bool { return strings.Contains(term.Output(), ask) })
			waitTicks(term, 30)
			term.Send(c.end)
			term.WaitUntil("the normal screen", func() bool { return strings.Contains(term.Output(), "\x1b[?1049l") })
			output := term.Output()
			if strings.Contains(output, turnOn) != c.isChanged || strings.Contains(output, turnOff) != c.isChanged {
				t.Errorf("the mode should have been turned on and off: %v", c.isChanged)
			}
		})
	}
}

func TestTheMouseGoesOffOnceScreenHasAnswered(t *testing.T) {
	term := startGauge(t, ptytest.Config{Replies: ptytest.Silent()})
	mouseIsOn := func() bool {
		output := term.Output()
		return strings.LastIndex(output, "\x1b[?1000h") > strings.LastIndex(output, "\x1b[?1000l")
	}
	term.WaitUntil("the mouse to go on", mouseIsOn)
	term.Send("\x1b[>83;40900;0c\x1b[?1;2c")
	term.WaitUntil("the mouse to go off", func() bool { return !mouseIsOn() })
}

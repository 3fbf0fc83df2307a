//go:build unix

package main

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/testkit/ptytest"
)

func TestTheEditorUsesTheTerminalsClipboard(t *testing.T) {
	for term, wrapping := range map[string]string{"xterm-256color": "", "tmux-256color": "\x1bPtmux;\x1b", "screen": "\x1bP"} {
		config := ptytest.Config{Env: []string{"TERM=" + term}}
		terminal := ptytest.Start(t, config, ptytest.Halfcell(t), "edit", "a.sprite")
		awaitOutput := func(sequence string) {
			terminal.WaitUntil(term+" to get OSC 52", func() bool { return strings.Contains(terminal.Output(), sequence) })
		}
		terminal.WaitFor("a.sprite")
		terminal.Send(ptytest.Ctrl('v'))
		awaitOutput("\x1b]52;c;?\a")
		terminal.Send("\x1b]52;c;G1szMW1oaSE=\a") // "hi!" in red
		terminal.WaitFor("hi!")
		terminal.Send(ptytest.Ctrl('c'))
		awaitOutput(wrapping + "\x1b]52;c;aGkh\a")
	}
}

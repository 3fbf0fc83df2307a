package term

import (
	"context"
	"os/exec"
	"strings"
	"time"

	"github.com/aymanbagabas/go-osc52/v2"
)

// Copy implements backend.Clipboard, by OSC 52. A terminal that does not allow that ignores it.
func (s *Session) Copy(text string) {
	s.writeThrough(osc52.New(text))
	if s.process != nil && s.probe.multiplexers.hasTMUX {
		go loadIntoTmux(text)
	}
}

// AskForPaste implements backend.Clipboard. Package keys makes a paste of the terminal's answer.
func (s *Session) AskForPaste() {
	if s.probe.multiplexers.inTmux() { // it answers by itself, and would keep the answer of a terminal beyond it
		s.write(osc52.Query().String())
		return
	}
	s.writeThrough(osc52.Query())
}

// writeThrough sends a sequence so that it reaches the terminal, through any multiplexer.
func (s *Session) writeThrough(sequence osc52.Sequence) {
	switch {
	case s.probe.multiplexers.inTmux(): // the first needs its option set-clipboard, the second allow-passthrough
		s.write(sequence.String() + sequence.Tmux().String())
	case s.probe.multiplexers.inScreen():
		s.write(sequence.Screen().String())
	default:
		s.write(sequence.String())
	}
}

// loadIntoTmux has tmux itself set the terminal's clipboard, which it does with no option changed.
func loadIntoTmux(text string) {
	const patience = 5 * time.Second
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	load := exec.CommandContext(ctx, "tmux", "load-buffer", "-w", "-")
	load.Stdin = strings.NewReader(text)
	_ = load.Run() // the sequence may have got through, and no terminal says whether it has
}

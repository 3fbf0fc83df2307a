package term

import (
	"errors"
	"fmt"
	"os"

	"github.com/gdamore/tcell/v2"
	xterm "golang.org/x/term"
)

// ErrNoTerminal means that the process has no terminal to draw on.
var ErrNoTerminal = errors.New("not running in a terminal")

// openTty returns a link as a terminal device or, if it is nil, the process's own terminal.
func openTty(link Link) (tcell.Tty, error) {
	if link != nil {
		return &linkTty{Link: link, drained: make(chan struct{})}, nil
	}
	if !xterm.IsTerminal(int(os.Stdout.Fd())) {
		return nil, ErrNoTerminal
	}
	if os.Getenv("TERM") == "dumb" {
		return nil, fmt.Errorf("%w that can move its cursor (TERM is dumb)", ErrNoTerminal)
	}
	tty, err := openOwnTerminal()
	if err == nil {
		return tty, nil
	}
	// The process has no controlling terminal, yet its output is one.
	tty, err = standardTerminal()
	if err != nil {
		return nil, fmt.Errorf("%w: %v", ErrNoTerminal, err)
	}
	return tty, nil
}

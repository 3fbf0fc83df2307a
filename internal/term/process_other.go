//go:build !unix

package term

import (
	"errors"

	"github.com/gdamore/tcell/v2"
)

// process does nothing where there is no job control.
type process struct{}

func watchProcess() *process         { return nil }
func (*process) release()            {}
func (*process) writeOnCrash(string) {}
func (*process) printOnCrash(string) {}
func (*process) continued() bool     { return false }
func (*process) canStop() bool       { return false }
func (*process) stop()               {}

func standardTerminal() (tcell.Tty, error) { return nil, errors.New("no console") }

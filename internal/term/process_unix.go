//go:build unix

package term

import (
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/gdamore/tcell/v2"
)

// process is what belongs to the process's own terminal only: job control, and the guard.
// A nil process does nothing.
type process struct {
	resumed chan os.Signal
	guard   *guard
}

// watchProcess must be called before the terminal is put in raw mode.
func watchProcess() *process {
	p := &process{resumed: make(chan os.Signal, 1), guard: startGuard()}
	signal.Notify(p.resumed, syscall.SIGCONT)
	return p
}

func (p *process) release() {
	if p != nil {
		signal.Stop(p.resumed)
		p.guard.dismiss()
	}
}

// writeOnCrash has a sequence sent to the terminal if the process dies without restoring it.
func (p *process) writeOnCrash(sequence string) {
	if p != nil {
		p.guard.setUndo(sequence)
	}
}

// printOnCrash has a file printed and removed if the process dies without restoring the terminal.
// Any goroutine may call it.
func (p *process) printOnCrash(path string) {
	if p != nil {
		p.guard.setHeld(path)
	}
}

// continued reports whether the process has been continued since the last call.
func (p *process) continued() bool {
	if p == nil || len(p.resumed) == 0 {
		return false
	}
	<-p.resumed
	return true
}

func (p *process) canStop() bool { return p != nil }

// stop stops the whole job, so that the shell takes over from "go run" too. The signal takes a
// moment to act, and is ignored if no shell is there to continue the job.
func (p *process) stop() {
	const stopWait = 250 * time.Millisecond
	err := syscall.Kill(0, syscall.SIGTSTP)
	if err != nil {
		return
	}
	select {
	case <-p.resumed:
	case <-time.After(stopWait):
	}
}

// standardTerminal opens the terminal that standard output goes to.
func standardTerminal() (tcell.Tty, error) { return tcell.NewDevTtyFromDev("/dev/stdout") }

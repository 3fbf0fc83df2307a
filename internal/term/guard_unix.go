//go:build unix

package term

import (
	"bufio"
	"os"
	"os/exec"
	"runtime/debug"
	"strings"
	"syscall"
)

// guardScript saves the line settings, and waits for a line on its input. "done" ends it,
// "undo" comes before a line that it is to send to the terminal too, and "held" before the path of
// the held log. Anything else is the report of a crash, or nothing if the process was killed or has
// exited. It then turns the terminal's reports off, discards unread input, and restores the settings
// and the screen. Last it prints the held log, and the crash report again, since the first copy
// vanished with the game's screen.
const guardScript = `
trap '' HUP INT QUIT TERM TSTP TTIN TTOU
saved=$(stty -g <&2) || exit
echo ready; exec >&2
undo= held=
while IFS= read -r report; do
	case $report in undo) IFS= read -r undo;; held) IFS= read -r held;; *) break;; esac
done
[ "$report" = done ] && exit
printf %s "$1$undo"
[ -n "$report" ] && stty min 0 time 1 <&2 && cat <&2 >/dev/null
stty "$saved" <&2
while IFS= read -r line; do report="$report
$line"; done
printf %s "$2"
[ -n "$held" ] && cat <"$held" && rm -f -- "$held"
printf '%s\n' "$report"
`

const (
	// quiet ends any unfinished sequence and frame, and every kind of report.
	quiet = "\x1b\\\x1b[?2026l\x1b[<2u\x1b[>4;0m\x1b[?9001l" +
		"\x1b[?1000l\x1b[?1002l\x1b[?1003l\x1b[?1006l\x1b[?1016l\x1b[?1004l\x1b[?2004l"
	normalScreen = "\x1b[m\x1b[?1l\x1b>\x1b[?7h\x1b[2J\x1b[?1049l\x1b[?25h"
)

// guard is a small shell that restores the terminal if the process dies without doing so.
// Nothing inside the process can: a panic in another goroutine runs no deferred call of ours.
type guard struct {
	shell *exec.Cmd
	line  *os.File
}

// startGuard returns nil if there can be no guard. The game is no worse for that until it crashes.
func startGuard() *guard {
	tty, err := os.OpenFile("/dev/tty", os.O_RDWR, 0)
	if err != nil {
		return nil
	}
	defer tty.Close()
	ours, theirs, err := narrowLine()
	if err != nil {
		return nil
	}
	shell := exec.Command("/bin/sh", "-c", guardScript, "halfcell-guard", quiet, normalScreen)
	shell.Stdin = theirs
	shell.Stdout = theirs
	shell.Stderr = tty
	g := &guard{shell: shell, line: ours}
	err = shell.Start()
	theirs.Close()
	if err == nil {
		_, err = bufio.NewReader(ours).ReadString('\n') // "ready": the settings have been saved
	}
	if err == nil {
		err = debug.SetCrashOutput(ours, debug.CrashOptions{})
	}
	if err != nil {
		g.dismiss()
		return nil
	}
	return g
}

// narrowLine returns the ends of a connection that holds next to nothing. A crashing process
// blocks on writing its report there, so the guard finishes before the user's shell wakes up.
func narrowLine() (ours, theirs *os.File, err error) {
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	ends, err := syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_STREAM, 0)
	if err != nil {
		return nil, nil, err
	}
	for _, end := range ends {
		syscall.CloseOnExec(end)
		// If this fails the guard still works, though the user's shell may wake up first.
		_ = syscall.SetsockoptInt(end, syscall.SOL_SOCKET, syscall.SO_SNDBUF, 64)
	}
	return os.NewFile(uintptr(ends[0]), "guard"), os.NewFile(uintptr(ends[1]), "guard"), nil
}

// setUndo gives the guard one more sequence to send, in place of any that it was given before.
func (g *guard) setUndo(sequence string) {
	if g != nil {
		_, _ = g.line.WriteString("undo\n" + sequence + "\n") // an error only means that it has gone
	}
}

// setHeld tells the guard of the file that the held log is in.
func (g *guard) setHeld(path string) {
	if g != nil && !strings.Contains(path, "\n") {
		_, _ = g.line.WriteString("held\n" + path + "\n") // an error only means that it has gone
	}
}

// dismiss ends the guard. Errors only mean that it has gone already.
func (g *guard) dismiss() {
	if g == nil {
		return
	}
	_ = debug.SetCrashOutput(nil, debug.CrashOptions{})
	_, _ = g.line.WriteString("done\n")
	g.line.Close()
	_ = g.shell.Wait()
}

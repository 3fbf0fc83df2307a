//go:build unix

package ptytest

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"
	"golang.org/x/term"

	"github.com/halfcell/halfcell/grid"
)

// patience is how long a wait lasts before the test fails.
const patience = slowness * 30 * time.Second

// Config describes a terminal. The zero value is an xterm of 80x25.
type Config struct {
	Size           grid.Point // in cells
	Cell           grid.Point // in pixels; zero keeps the size in pixels unknown
	Replies        Replies    // nil is Xterm()
	BytesPerSecond int        // how fast the terminal reads; zero is as fast as it can
	Env            []string   // added to a bare, English environment
	Dir            string     // the program's working folder; by default an empty one
	Home           string     // HALFCELL_HOME; by default an empty folder
	// Unprivileged runs the program as nobody if the test runs as root, so that permissions
	// bind. Whatever is in the test's temporary folders is then open to it by its own mode.
	Unprivileged bool
}

// Terminal is a program running on a pseudo-terminal.
type Terminal struct {
	*Window

	cmd       *exec.Cmd
	near, far *os.File // the emulator's end and the program's
	settings  term.State
	exited    chan struct{}
}

// Start runs a program, and kills it at the end of the test if it is still running.
func Start(t testing.TB, config Config, program string, args ...string) *Terminal {
	t.Helper()
	config.Dir = cmp.Or(config.Dir, t.TempDir())
	config.Home = cmp.Or(config.Home, t.TempDir())
	near, far, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	p := &Terminal{Window: Attach(t, config, near), near: near, far: far, exited: make(chan struct{})}
	p.Resize(p.Size.X, p.Size.Y)
	p.settings = p.lineSettings()

	p.cmd = p.command(program, args)
	p.check(p.cmd.Start())
	go func() {
		p.cmd.Wait()
		close(p.exited)
	}()
	t.Cleanup(func() {
		select {
		case <-p.exited:
		default:
			syscall.Kill(-p.cmd.Process.Pid, syscall.SIGKILL)
			<-p.exited
		}
		_, report, found := strings.Cut(p.Output(), "WARNING: DATA RACE")
		if found {
			t.Errorf("the program has a data race:%.3000s", report)
		}
		p.far.Close()
		p.near.Close()
	})
	return p
}

// command returns the program, set up to run on the terminal in a session of its own.
func (p *Terminal) command(program string, args []string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir = p.Dir
	cmd.Stdin = p.far
	cmd.Stdout = p.far
	cmd.Stderr = p.far
	cmd.Env = append([]string{
		"TERM=xterm-256color", "LANG=en_US.UTF-8", "PATH=" + os.Getenv("PATH"),
		"HOME=" + p.Home, "HALFCELL_HOME=" + p.Home,
		"GORACE=halt_on_error=1 atexit_sleep_ms=0", "PULSE_SERVER=unix:" + p.Home + "/no-sound-server",
	}, p.Env...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	if p.Unprivileged && os.Geteuid() == 0 {
		const nobody = 65534
		cmd.SysProcAttr.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
		p.check(os.Chmod(filepath.Dir(p.t.TempDir()), 0o755))
		p.check(os.Chmod(built.dir, 0o755))
	}
	return cmd
}

// Signal sends the program a signal.
func (p *Terminal) Signal(signal os.Signal) { p.check(p.cmd.Process.Signal(signal)) }

// SignalUntilGone sends the signal again and again, until the program has ended.
func (p *Terminal) SignalUntilGone(signal os.Signal) {
	p.t.Helper()
	deadline := time.Now().Add(patience)
	for {
		err := p.cmd.Process.Signal(signal)
		if err != nil {
			return
		}
		if time.Now().After(deadline) {
			p.t.Fatal("the program is still running")
		}
		time.Sleep(100 * time.Microsecond)
	}
}

// HangUp closes the window.
func (p *Terminal) HangUp() {
	p.check(p.near.Close())
	p.far.WriteString("\x00") // the closing waits for the read in progress, which a silent program never ends
}

// Resize changes the size of the window, in cells of the size that Cell has now.
func (p *Terminal) Resize(columns, rows int) {
	p.t.Helper()
	p.Window.Resize(columns, rows)
	p.check(pty.Setsize(p.far, &pty.Winsize{
		Cols: uint16(columns), Rows: uint16(rows), X: uint16(columns * p.Cell.X), Y: uint16(rows * p.Cell.Y),
	}))
}

// Wait waits until the program has ended and its output has been read, and returns its exit
// code, which is -1 if a signal killed it.
func (p *Terminal) Wait() int {
	p.t.Helper()
	select {
	case <-p.exited:
	case <-time.After(patience):
		p.t.Fatalf("the program is still running; the screen shows:\n%s", p.Screen())
	}
	const marker = "\x1b_end\x1b\\"
	_, err := p.far.WriteString(marker)
	if err == nil { // macOS closes the terminal with the program
		p.WaitUntil("the end of the output", func() bool { return strings.Contains(p.Output(), marker) })
	}
	return p.cmd.ProcessState.ExitCode()
}

func (p *Terminal) lineSettings() term.State {
	p.t.Helper()
	state, err := term.GetState(int(p.near.Fd()))
	p.check(err)
	return *state
}

// CheckRestored fails the test unless the terminal is as the program found it, with no input
// left for a shell to read.
func (p *Terminal) CheckRestored() {
	p.t.Helper()
	if p.lineSettings() != p.settings {
		p.t.Error("the line settings were not restored")
	}
	p.CheckModesRestored()
	// The race detector slows the emulator so much that it answers after the program has stopped waiting.
	unread := p.unread()
	if unread != "" && !Race {
		p.t.Errorf("%q was left for the shell to read", unread)
	}
}

// unread takes the input that the program has not read.
func (p *Terminal) unread() string {
	fd := int(p.far.Fd())
	saved, err := term.MakeRaw(fd)
	if err != nil {
		return "" // the terminal has closed, and its input with it
	}
	defer term.Restore(fd, saved)
	ready, _ := unix.Poll([]unix.PollFd{{Fd: int32(fd), Events: unix.POLLIN}}, 20)
	if ready <= 0 {
		return ""
	}
	buffer := make([]byte, 256)
	n, _ := p.far.Read(buffer)
	return string(buffer[:n])
}

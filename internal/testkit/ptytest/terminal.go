//go:build unix

package ptytest

import (
	"cmp"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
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
	Config

	t         testing.TB
	cmd       *exec.Cmd
	near, far *os.File // the emulator's end and the program's
	settings  term.State
	exited    chan struct{}
	input     chan []byte // to be written in order, without blocking the reading of output

	mu       sync.Mutex
	emulator *emulator
}

// Start runs a program, and kills it at the end of the test if it is still running.
func Start(t testing.TB, config Config, program string, args ...string) *Terminal {
	t.Helper()
	config.Size = cmp.Or(config.Size, grid.Pt(80, 25))
	config.Dir = cmp.Or(config.Dir, t.TempDir())
	config.Home = cmp.Or(config.Home, t.TempDir())
	if config.Replies == nil {
		config.Replies = Xterm()
	}
	p := &Terminal{Config: config, t: t, exited: make(chan struct{}), input: make(chan []byte, 4096)}
	p.emulator = newEmulator(config.Size, config.Replies)
	var err error
	p.near, p.far, err = pty.Open()
	p.check(err)
	p.Resize(config.Size.X, config.Size.Y)
	p.settings = p.lineSettings()

	p.cmd = p.command(program, args)
	p.check(p.cmd.Start())
	go func() {
		p.cmd.Wait()
		close(p.exited)
	}()
	done := make(chan struct{})
	go p.read()
	go p.write(done)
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
		close(done)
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

func (p *Terminal) check(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

// read emulates the program's output until the terminal closes, and answers its queries.
func (p *Terminal) read() {
	defer p.emulator.close()
	buffer := make([]byte, 64<<10)
	if p.BytesPerSecond > 0 {
		buffer = buffer[:1024]
	}
	for {
		n, err := p.near.Read(buffer)
		if err != nil {
			return
		}
		time.Sleep(readTime(n, p.BytesPerSecond))
		p.mu.Lock()
		answers := p.emulator.write(buffer[:n])
		p.mu.Unlock()
		if len(answers) > 0 {
			p.input <- answers
		}
	}
}

// write passes input to the program until done is closed.
func (p *Terminal) write(done <-chan struct{}) {
	for {
		select {
		case data := <-p.input:
			p.near.Write(data) // if the program has gone, the next wait says so
		case <-done:
			return
		}
	}
}

// Send types keys, or anything else that a terminal can send.
func (p *Terminal) Send(keys ...string) { p.input <- []byte(strings.Join(keys, "")) }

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
	p.mu.Lock()
	defer p.mu.Unlock()
	p.Size = grid.Pt(columns, rows)
	p.emulator.vt.Resize(max(columns, 1), max(rows, 1))
	p.check(pty.Setsize(p.far, &pty.Winsize{
		Cols: uint16(columns), Rows: uint16(rows), X: uint16(columns * p.Cell.X), Y: uint16(rows * p.Cell.Y),
	}))
}

// Screen returns the text on the screen, a line for each row.
func (p *Terminal) Screen() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.emulator.screen()
}

// Colors returns the colours of a cell. The terminal's own defaults are grid.None.
func (p *Terminal) Colors(x, y int) (fg, bg grid.Color) {
	p.mu.Lock()
	defer p.mu.Unlock()
	cell := p.emulator.vt.CellAt(x, y)
	if cell == nil {
		return grid.None, grid.None
	}
	return toColor(cell.Style.Fg), toColor(cell.Style.Bg)
}

func toColor(c color.Color) grid.Color {
	if c == nil {
		return grid.None
	}
	r, g, b, _ := c.RGBA()
	return grid.RGB(uint8(r>>8), uint8(g>>8), uint8(b>>8))
}

// Output returns all that the terminal has read.
func (p *Terminal) Output() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return string(p.emulator.output)
}

// WaitUntil waits for a condition, which what describes, and fails the test if it never holds.
func (p *Terminal) WaitUntil(what string, holds func() bool) {
	p.t.Helper()
	deadline := time.Now().Add(patience)
	for !holds() {
		if time.Now().After(deadline) {
			p.t.Fatalf("gave up waiting for %s; the screen shows:\n%s", what, p.Screen())
		}
		time.Sleep(5 * time.Millisecond)
	}
}

// WaitFor waits until the screen shows text.
func (p *Terminal) WaitFor(text string) {
	p.t.Helper()
	p.WaitUntil("the text "+text, func() bool { return strings.Contains(p.Screen(), text) })
}

// WaitForNo waits until the screen does not show text.
func (p *Terminal) WaitForNo(text string) {
	p.t.Helper()
	p.WaitUntil("no text "+text, func() bool { return !strings.Contains(p.Screen(), text) })
}

// Frames returns the number of whole frames that the terminal has read.
func (p *Terminal) Frames() int { return strings.Count(p.Output(), "\x1b[?2026l") }

// WaitForFrames waits for n more frames. Only a picture that changes makes any.
func (p *Terminal) WaitForFrames(n int) {
	p.t.Helper()
	n += p.Frames()
	p.WaitUntil("more frames", func() bool { return p.Frames() >= n })
}

// WaitForStart waits for the first frame, after which the program reads keys.
func (p *Terminal) WaitForStart() {
	p.t.Helper()
	p.WaitUntil("the first frame", func() bool { return p.Frames() > 0 })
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
	p.mu.Lock()
	modes := p.emulator.leftOn()
	if len(modes) > 0 || p.emulator.keyboardDepth > 0 {
		p.t.Errorf("modes %v and %d keyboard modes were not restored", modes, p.emulator.keyboardDepth)
	}
	p.mu.Unlock()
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

//go:build unix

package ptytest

import (
	"cmp"
	"image/color"
	"io"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/halfcell/halfcell/grid"
)

// Window is an emulated screen and its keyboard, at one end of a link to a program.
type Window struct {
	Config

	t      testing.TB
	link   io.ReadWriter
	input  chan []byte   // to be written in order, without blocking the reading of output
	closed chan struct{} // when all of the output has been read

	mu       sync.Mutex
	emulator *emulator
}

// Attach shows what comes over a link, until that closes. It ignores what the Config says of a process.
func Attach(t testing.TB, config Config, link io.ReadWriter) *Window {
	config.Size = cmp.Or(config.Size, grid.Pt(80, 25))
	if config.Replies == nil {
		config.Replies = Xterm()
	}
	p := &Window{Config: config, t: t, link: link, input: make(chan []byte, 4096), closed: make(chan struct{})}
	p.emulator = newEmulator(config.Size, config.Replies)
	done := make(chan struct{})
	t.Cleanup(func() { close(done) })
	go p.read()
	go p.write(done)
	return p
}

// Resize changes the size of the screen, and does not tell the program.
func (p *Window) Resize(columns, rows int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.Size = grid.Pt(columns, rows)
	p.emulator.vt.Resize(max(columns, 1), max(rows, 1))
}

// WaitForClose waits until the link has closed, and all of its output has been read.
func (p *Window) WaitForClose() {
	p.t.Helper()
	select {
	case <-p.closed:
	case <-time.After(patience):
		p.t.Fatalf("the link is still open; the screen shows:\n%s", p.Screen())
	}
}

// CheckModesRestored fails the test unless the terminal's modes are as the program found them.
func (p *Window) CheckModesRestored() {
	p.t.Helper()
	p.mu.Lock()
	modes := p.emulator.leftOn()
	if len(modes) > 0 || p.emulator.keyboardDepth > 0 {
		p.t.Errorf("modes %v and %d keyboard modes were not restored", modes, p.emulator.keyboardDepth)
	}
	p.mu.Unlock()
}

func (p *Window) check(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

// read emulates the program's output until the terminal closes, and answers its queries.
func (p *Window) read() {
	defer close(p.closed)
	defer p.emulator.close()
	buffer := make([]byte, 64<<10)
	if p.BytesPerSecond > 0 {
		buffer = buffer[:1024]
	}
	for {
		n, err := p.link.Read(buffer)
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
func (p *Window) write(done <-chan struct{}) {
	for {
		select {
		case data := <-p.input:
			p.link.Write(data) // if the program has gone, the next wait says so
		case <-done:
			return
		}
	}
}

// Send types keys, or anything else that a terminal can send.
func (p *Window) Send(keys ...string) { p.input <- []byte(strings.Join(keys, "")) }

// Screen returns the text on the screen, a line for each row.
func (p *Window) Screen() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.emulator.screen()
}

// Colors returns the colours of a cell. The terminal's own defaults are grid.None.
func (p *Window) Colors(x, y int) (fg, bg grid.Color) {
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
func (p *Window) Output() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return string(p.emulator.output)
}

// WaitUntil waits for a condition, which what describes, and fails the test if it never holds.
func (p *Window) WaitUntil(what string, holds func() bool) {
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
func (p *Window) WaitFor(text string) {
	p.t.Helper()
	p.WaitUntil("the text "+text, func() bool { return strings.Contains(p.Screen(), text) })
}

// WaitForNo waits until the screen does not show text.
func (p *Window) WaitForNo(text string) {
	p.t.Helper()
	p.WaitUntil("no text "+text, func() bool { return !strings.Contains(p.Screen(), text) })
}

// Frames returns the number of whole frames that the terminal has read.
func (p *Window) Frames() int { return strings.Count(p.Output(), "\x1b[?2026l") }

// WaitForFrames waits for n more frames. Only a picture that changes makes any.
func (p *Window) WaitForFrames(n int) {
	p.t.Helper()
	n += p.Frames()
	p.WaitUntil("more frames", func() bool { return p.Frames() >= n })
}

// WaitForStart waits for the first frame, after which the program reads keys.
func (p *Window) WaitForStart() {
	p.t.Helper()
	p.WaitUntil("the first frame", func() bool { return p.Frames() > 0 })
}

// Package term owns the terminal: its modes, what it can do, and the three displays.
// It is the only package that imports tcell, which switches the modes. Input is decoded by
// package keys and frames are encoded by packages ansi, kitty and sixel.
package term

import (
	"errors"
	"fmt"
	"os"
	"sync/atomic"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
	xterm "golang.org/x/term"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/term/keys"
	"github.com/halfcell/halfcell/internal/term/kitty"
)

// ErrNoTerminal means that the process has no terminal to draw on.
var ErrNoTerminal = errors.New("not running in a terminal")

// ErrHungUp means that the terminal has gone away.
var ErrHungUp = errors.New("the terminal was closed")

const (
	commonTerminal = "xterm-256color" // what an unknown terminal is taken for

	pushKeyboard = "\x1b[>31u" // the kitty protocol: report every key, with releases and its base key
	popKeyboard  = "\x1b[<u"

	firstReplyWait = 250 * time.Millisecond // start-up waits this long for a sign of life
	probeWait      = 500 * time.Millisecond // and then this long for all the answers
	farewellWait   = 2 * time.Second        // leaving waits this long for what is still on its way

	maxColumns, maxRows = 2048, 1024 // no screen is larger, whatever a remote one claims
)

// Session is a terminal that has been taken over. It is for use by one goroutine.
type Session struct {
	// Keyboard has the input that Poll has read.
	Keyboard keys.Keyboard

	screen  tcell.Screen
	device  *device
	process *process // nil for a Link
	start   time.Time
	active  time.Duration // when input or a resize last came, or a frame was last sent
	timer   *time.Timer   // for any wait

	probe probe
	pacer pacer

	images     kitty.Encoder
	pixelMouse bool // the terminal has been told to report the mouse in pixels
	hasImage   bool // the terminal holds a kitty image of ours

	cells     grid.Point
	pixels    grid.Point  // of the window, if the system knows them
	resized   atomic.Bool // set from tcell's goroutine
	damaged   bool        // the screen no longer shows the last frame
	longPaste bool
	err       error
}

// Open takes over a terminal, the process's own if link is nil, and asks what it can do.
// Answers that are slow to come are taken in later, by Poll.
func Open(link Link) (*Session, error) {
	s := &Session{start: time.Now(), timer: time.NewTimer(0)}
	getenv := linkEnvironment
	var tty tcell.Tty = &linkTty{Link: link, drained: make(chan struct{})}
	if link == nil {
		var err error
		if tty, err = ownTerminal(); err != nil {
			return nil, err
		}
		getenv = os.Getenv
	}
	info := terminfoFor(getenv("TERM"))
	s.probe = newProbe(getenv, info.Colors)
	s.device = newDevice(tty)
	tty.NotifyResize(func() {
		s.resized.Store(true)
		s.device.stir()
	})

	tcell.SetEncodingFallback(tcell.EncodingFallbackUTF8) // no text passes through tcell, whatever the locale
	var err error
	if s.screen, err = tcell.NewTerminfoScreenFromTtyTerminfo(s.device, info); err != nil {
		return nil, fmt.Errorf("cannot use the terminal: %w", err)
	}
	if link == nil {
		s.process, s.probe.images = watchProcess(), &s.images
	}
	if err := s.screen.Init(); err != nil {
		s.process.release()
		return nil, fmt.Errorf("cannot use the terminal: %w", err)
	}
	s.enter()
	s.measure()
	s.pacer.send(s.Now())
	s.write(s.probe.begin())
	s.awaitAnswers(probeWait)
	return s, nil
}

func ownTerminal() (tcell.Tty, error) {
	if !xterm.IsTerminal(int(os.Stdout.Fd())) {
		return nil, ErrNoTerminal
	}
	if os.Getenv("TERM") == "dumb" {
		return nil, fmt.Errorf("%w that can move its cursor (TERM is dumb)", ErrNoTerminal)
	}
	tty, err := tcell.NewDevTty()
	if err != nil {
		// The process has no controlling terminal, yet its output is one.
		if tty, err = standardTerminal(); err != nil {
			return nil, fmt.Errorf("%w: %v", ErrNoTerminal, err)
		}
	}
	return tty, nil
}

// terminfoFor returns a copy of the description of a terminal, or of xterm's if it is unknown.
func terminfoFor(name string) *terminfo.Terminfo {
	info, err := tcell.LookupTerminfo(name)
	if err != nil {
		info, _ = terminfo.LookupTerminfo(commonTerminal) // compiled into tcell
	}
	own := *info
	return &own
}

// Now returns the time on the session's clock, which the Keyboard shares.
func (s *Session) Now() time.Duration { return time.Since(s.start) }

// Features returns what is known so far of the terminal.
func (s *Session) Features() Features {
	f := s.probe.Features
	f.Size, f.Releases = s.cells, s.Keyboard.Releases()
	f.Cell = s.probe.cellSize(s.cells, s.pixels)
	return f
}

// Poll takes in input, replies and the size of the window. It fails once the terminal is gone.
func (s *Session) Poll() error {
	if s.process.continued() { // something else stopped the process, and the shell has been here
		s.leave()
		s.resume()
	}
	for range len(s.device.arrivals) {
		s.receive(<-s.device.arrivals)
	}
	if len(s.device.arrivals) == 0 {
		s.receive(arrival{at: time.Now()})
	}
	if s.measure() {
		s.damaged, s.active = true, s.Now()
		s.write(s.probe.sizeQueries())
	}
	if err := s.device.failure(); err != nil && s.err == nil {
		s.err = fmt.Errorf("%w: %v", ErrHungUp, err)
	}
	return s.err
}

// DroppedPaste reports whether a paste was too long since the last call.
func (s *Session) DroppedPaste() bool {
	dropped := s.longPaste
	s.longPaste = false
	return dropped
}

// measure reads the size of the window and reports whether it has changed. It does not rely
// on the signal alone, which tcell drops when two come close together.
func (s *Session) measure() bool {
	resized := s.resized.Swap(false)
	size, err := s.device.Tty.WindowSize()
	if err != nil {
		return false
	}
	cells := grid.Pt(min(max(size.Width, 0), maxColumns), min(max(size.Height, 0), maxRows))
	pixels := grid.Pt(size.PixelWidth, size.PixelHeight)
	resized = resized || cells != s.cells || pixels != s.pixels
	s.cells, s.pixels = cells, pixels
	return resized
}

func (s *Session) receive(a arrival) {
	at := a.at.Sub(s.start)
	if len(a.data) > 0 {
		s.active = at
		s.Keyboard.ExpectWhole(s.pacer.near() && len(a.data) < readSize)
	}
	for _, r := range s.Keyboard.Feed(at, a.data) {
		switch r.Kind {
		case keys.LongPaste:
			s.longPaste = true
		case keys.Reply:
			s.hear(at, r.Text)
		}
	}
	if a.err != nil && s.err == nil {
		s.err = fmt.Errorf("%w: %v", ErrHungUp, a.err)
	}
}

func (s *Session) hear(at time.Duration, reply string) {
	if reply == keys.StatusOK {
		s.pacer.acknowledge(at)
		s.probe.Acknowledges = true
		return
	}
	if next := s.probe.hear(reply); next != "" {
		s.write(next)
		s.damaged = true // a terminal may print a query that it does not know
	}
	if s.probe.done() && !s.probe.SharedMemory {
		s.images.Close() // the terminal did not take what it was offered
	}
	if promisesReleases(reply) {
		s.Keyboard.ExpectReleases()
	}
}

// awaitAnswers waits a moment for the terminal to show that it answers, and then up to limit for the rest.
func (s *Session) awaitAnswers(limit time.Duration) {
	s.await(firstReplyWait, func() bool { return s.probe.Answers })
	s.await(limit, func() bool { return !s.probe.Answers || s.probe.done() })
}

// await takes in input until done reports true, for a limited time.
func (s *Session) await(limit time.Duration, done func() bool) {
	s.timer.Reset(limit)
	for !done() && s.err == nil {
		select {
		case a := <-s.device.arrivals:
			s.receive(a)
		case <-s.timer.C:
			return
		}
	}
}

// Still returns how long it is since anything came from the terminal, or a frame went to it.
func (s *Session) Still() time.Duration { return s.Now() - s.active }

// Doze waits until there is something for Poll or cancel is closed, for a limited time.
// It may return early.
func (s *Session) Doze(limit time.Duration, cancel <-chan struct{}) {
	s.timer.Reset(limit)
	select {
	case <-s.device.stirred:
	case <-cancel:
	case <-s.timer.C:
	}
}

func (s *Session) write(sequence string) { s.device.queue([]byte(sequence)) }

// AwaitReady reports whether the terminal can take another frame, and waits for that until
// the given time at most.
func (s *Session) AwaitReady(until time.Duration) bool {
	if !s.ready() {
		s.await(until-s.Now(), s.ready)
	}
	return s.ready()
}

func (s *Session) ready() bool {
	if s.probe.Acknowledges {
		return !s.device.backlog() && s.pacer.ready(s.Now())
	}
	return !s.device.busy()
}

// send writes a frame in one piece, and asks to be told when it has been read. It returns the
// size of the frame.
func (s *Session) send(frame []byte) int {
	switch {
	case len(frame) == 0:
		return 0
	case s.probe.Acknowledges:
		s.pacer.send(s.Now())
		s.device.queue(frame, []byte(acknowledge))
	default:
		s.device.queue(frame)
	}
	s.active = s.Now()
	return len(frame)
}

func (s *Session) enter() {
	s.screen.EnableMouse()
	s.screen.EnablePaste()
	s.screen.EnableFocus()
	s.writeKeyboardMode(pushKeyboard)
	s.damaged = true
}

// writeKeyboardMode leaves the Windows console in the one input mode that tcell has chosen for it.
func (s *Session) writeKeyboardMode(sequence string) {
	if !s.probe.windowsConsole {
		s.write(sequence)
	}
}

// leave gives the terminal back. It first stops all that makes the terminal talk, and reads
// up to the answer to one last query, so that nothing is left over for the shell.
func (s *Session) leave() {
	s.write(s.deleteImage() + s.mouseUnit(false))
	s.writeKeyboardMode(popKeyboard)
	s.screen.DisableMouse()
	s.screen.DisableFocus()
	s.write(s.probe.fence())
	s.awaitAnswers(farewellWait)
	_ = s.screen.Suspend() // it cannot fail
	s.Keyboard.ReleaseAll()
	s.pacer.sent = nil
	s.images.Close()
}

// mouseUnit returns what makes the terminal report the mouse in pixels, or in cells. A pixel
// display needs pixels: its cells can be smaller than the terminal's.
func (s *Session) mouseUnit(pixels bool) string {
	if pixels == s.pixelMouse {
		return ""
	}
	if s.pixelMouse = pixels; pixels {
		return "\x1b[?1016h"
	}
	return "\x1b[?1016l\x1b[?1006h"
}

// deleteImage returns what removes the kitty image, if there is one.
func (s *Session) deleteImage() string {
	if !s.hasImage {
		return ""
	}
	s.hasImage = false
	return kitty.Delete
}

func (s *Session) resume() {
	if err := s.screen.Resume(); err != nil {
		s.err = fmt.Errorf("%w: %v", ErrHungUp, err)
		return
	}
	s.process.continued()
	s.enter()
}

// Suspend gives the terminal back to the shell and stops the process until it is continued.
// Where there is no job control it does nothing.
func (s *Session) Suspend() {
	if s.process.canStop() {
		s.leave()
		s.process.stop()
		s.resume()
	}
}

// Close restores the terminal.
func (s *Session) Close() {
	s.leave()
	s.screen.Fini()
	s.process.release()
}

// Package term is the terminal back end. It is the only package that imports tcell, which it uses
// only to switch the terminal's modes. Input is decoded by package keys, and frames are encoded by
// packages ansi, kitty and sixel.
//
// A Session is the backend.Backend. Its jobs have a file each:
//
//	clock.go     the time, and waiting
//	input.go     what the terminal says: keys, replies and its size
//	output.go    arranging the view, and sending frames
//	pace.go      how many frames may be on their way; gauge.go measures the link
//	leeway.go    rougher colours while the link is behind
//	clipboard.go the system's clipboard
//	modes.go     taking the terminal over, and giving it back
//	held_log.go  keeping the default loggers off the screen meanwhile
package term

import (
	"cmp"
	"fmt"
	"log/slog"
	"os"
	"strings"
	"sync/atomic"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/backend"
	"github.com/halfcell/halfcell/internal/term/keys"
)

// Config says which terminal to open. The zero value is the process's own.
type Config struct {
	// Link is the terminal, unless it is the process's own.
	Link Link
	// Getenv reads the terminal's environment: TERM, COLORTERM, NO_COLOR, LANG and the like. Nil is
	// the process's environment for its own terminal, and an xterm's for a Link.
	Getenv func(name string) string
	// MaxPixels is the largest picture that a pixel display may show. A zero coordinate is no limit.
	MaxPixels grid.Point
	// IsThrifty has the terminal acknowledge fewer frames, since each reply costs a server a packet.
	IsThrifty bool
	// Log is told what the terminal can do. It may be nil.
	Log *slog.Logger
	// OnPrint is given each entry that a default logger prints while the process's own terminal is
	// taken over, on the goroutine that prints it. It may be nil.
	OnPrint func(text string)
}

// withDefaults fills in Getenv and Log.
func (c Config) withDefaults() Config {
	if c.Log == nil {
		c.Log = slog.New(slog.DiscardHandler)
	}
	if c.Getenv == nil && c.Link == nil {
		c.Getenv = os.Getenv
	}
	if c.Getenv == nil {
		c.Getenv = xtermEnvironment
	}
	return c
}

// Session is a terminal that has been taken over. It is for use by one goroutine.
type Session struct {
	modes   tcell.Screen // never drawn on
	device  *device
	process *process // nil for a Link
	held    *heldLog // nil unless the default loggers would print on this terminal
	log     *slog.Logger
	err     error // why the terminal is gone

	start  time.Time
	active time.Duration // when input or a resize last came, or a frame was last sent
	timer  *time.Timer   // for any wait

	mouseIsOn    bool
	altIsChanged bool // the terminal has been sent altAfterEscape

	early    arrival // has been taken from the device, but came after the last tick
	hasEarly bool

	keyboard  keys.Keyboard
	longPaste bool // one has been dropped, and the loop has not heard
	probe     probe
	cells     grid.Point  // the size of the window
	pixels    grid.Point  // the same in pixels, if the system knows it
	resized   atomic.Bool // set from tcell's goroutine

	features Features          // as they were at the last Arrange
	look     look              // what that chose
	displays []backend.Display // what it could choose from
	painter  painter
	pacer    pacer
	easer    easer
	lastSent time.Duration // when the last frame was
}

var _ backend.Backend = (*Session)(nil)

// Open takes over a terminal and asks what it can do. Answers that are slow to come are taken in
// later, by Poll.
func Open(config Config) (*Session, error) {
	config = config.withDefaults()
	own := config.Link == nil
	tty, err := openTty(config.Link)
	if err != nil {
		return nil, err
	}
	info := describeTerminal(config.Getenv("TERM"), own)
	s := &Session{
		device: newDevice(tty),
		log:    config.Log,
		start:  time.Now(),
		timer:  time.NewTimer(0),
		probe:  newProbe(config.Getenv, info.Colors),
	}
	s.pacer.isThrifty = config.IsThrifty
	s.probe.PixelLimit = config.MaxPixels
	s.keyboard.ExpectLanguage(languageOf(config.Getenv))
	tty.NotifyResize(func() {
		s.resized.Store(true)
		s.device.stir()
	})

	// No text passes through tcell, so it need not know the character set of the locale.
	tcell.SetEncodingFallback(tcell.EncodingFallbackUTF8)
	s.modes, err = tcell.NewTerminfoScreenFromTtyTerminfo(s.device, info)
	if err != nil {
		return nil, fmt.Errorf("cannot use the terminal: %w", err)
	}
	if own {
		s.process = watchProcess()
		s.probe.images = &s.painter.kitty
	}
	err = s.modes.Init()
	if err != nil {
		s.process.release()
		return nil, fmt.Errorf("cannot use the terminal: %w", err)
	}
	if own {
		s.held = holdLog(config.OnPrint, s.process.printOnCrash)
	}
	s.enter()
	s.measure()
	s.pacer.send(s.Now()) // the first queries ask for an acknowledgement, as a frame does
	s.write(s.probe.begin())
	s.awaitAnswers(probeWait)
	s.adjustModes()
	return s, nil
}

// languageOf returns the language of the locale for characters: "bg" for bg_BG.UTF-8.
func languageOf(getenv func(string) string) string {
	locale := cmp.Or(getenv("LC_ALL"), getenv("LC_CTYPE"), getenv("LANG"))
	language, _, _ := strings.Cut(locale, "_")
	return language
}

// Features returns what is known so far of the terminal.
func (s *Session) Features() Features {
	features := s.probe.Features
	features.Size = s.cells
	features.Cell = s.probe.cellSize(s.cells, s.pixels)
	features.Releases = s.keyboard.Releases()
	return features
}

// Wake ends a doze, as input does. Any goroutine may call it.
func (s *Session) Wake() { s.device.stir() }

// lose records that the terminal is gone, unless cause is nil or that is known already.
func (s *Session) lose(cause error) {
	if cause != nil && s.err == nil {
		s.err = fmt.Errorf("%w: %v", backend.ErrGone, cause)
	}
}

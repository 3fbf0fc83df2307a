// Package console is the computer that the hero walks up to: a 72x20 text screen, a keyboard
// and a disk, which DUHASM programs drive. Its boot loader and code editor are such programs.
package console

import (
	"cmp"
	"crypto/sha256"
	"io/fs"
	"math/rand/v2"
	"strings"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/console/shelf"
	"github.com/halfcell/halfcell/internal/debug/probe"
	"github.com/halfcell/halfcell/internal/format/wording"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/internal/logs/scriptlog"
	"github.com/halfcell/halfcell/internal/store"
)

// Role is the part that a console plays in its pack.
type Role uint8

// The roles. A console in any but the first runs its Program once, and has no boot menu.
const (
	InLevel   Role = iota // the hero walks up to it
	Prologue              // the pack starts in it, and goes on to its first level
	WholeGame             // the pack starts in it, and has nothing else
)

// Config is what a console is connected to. Any field can be left out.
type Config struct {
	Pack    fs.FS  // its programs are in programs/, and those in programs/system/ replace the default ones
	Disk    *Disk  // nil is a ThrowawayDisk that rescues work to the machine's own files
	Seed    uint64 // for RND
	Program string // starts in place of the boot menu: a path under programs/, with or without ".duhasm"
	Role    Role

	// Sense and Signal read and set a counter, or report that this console may not.
	Sense  func(counter string) (value int64, ok bool)
	Signal func(counter string, value int64) (ok bool)

	Catalog func() *i18n.Catalog // the strings, in the player's present language
	Sound   func(effect string)
	Log     func(line scriptlog.Line)

	// These two are set on a server.
	Shelf      shelf.Shelf
	Allowances Allowances
}

// Session is one console. Keep it while the player is away, so that its program waits there.
// It is not part of the world's state: only Signal reaches that.
type Session struct {
	config     Config
	library    library
	random     rand.Source
	screen     screen
	logged     scriptlog.Outbox
	now        int64 // in ticks
	manual     []duhasm.Help
	standalone bool          // it runs one file, and has no boot menu
	watcher    probe.Watcher // the debugger, or nil

	processes   []*process // each has RUN the next
	lastProgram string     // the name of the last program to end with no caller
	lastErr     error      // why that one failed or was broken, or nil
	prompting   bool       // what it left stays on the screen until a key is pressed

	keys        []queuedKey // waiting for KEY, oldest first
	lastKey     queuedKey   // what KEY last gave
	held        []input.Key
	heldIsGuess bool // the terminal reports no key releases
	mouse       unreadMouse

	heldBack int // rises while an allowance slows a program, and falls while it does not
	scores   scores

	away    bool  // the last tick ended with the player stepping away
	returns int64 // how often the player has come back

	// These two are by path on the disk.
	kept map[string][]int64           // what KEEP has yet to write
	seen map[string][sha256.Size]byte // the hash of each source and draft when it was last read or written

	conflictNotice string // the last notice that someone else had changed a file in seen
	notice         string // shows in place of the key hints
	noticeEnds     int64  // the tick at which it goes
}

// New returns a console that is about to start its program, or the boot loader.
func New(config Config) *Session {
	s := newSession(config)
	s.library = packLibrary(config.Pack, s.config.Disk)
	s.standalone = config.Role != InLevel
	s.start(s.firstProgram())
	return s
}

// HasEnded reports whether no program is running.
func (s *Session) HasEnded() bool { return len(s.processes) == 0 }

func newSession(config Config) *Session {
	if config.Disk == nil {
		config.Disk = ThrowawayDisk(store.Disk{})
	}
	return &Session{
		config: config,
		random: rand.NewPCG(config.Seed, 0),
		screen: newScreen(),
		manual: Help(),
		kept:   map[string][]int64{},
		seen:   map[string][sha256.Size]byte{},
	}
}

func (s *Session) firstProgram() string { return withExtension(cmp.Or(s.config.Program, bootProgram)) }

func (s *Session) catalog() *i18n.Catalog {
	if s.config.Catalog == nil {
		return i18n.Engine()
	}
	return s.config.Catalog()
}

// translated returns the catalogue's string for key, or text if it has none.
func (s *Session) translated(key, text string) string {
	catalog := s.catalog()
	if catalog.Has(key) {
		return catalog.Text(key)
	}
	return text
}

// start runs a program that has no caller. If it does not compile, that counts as its end.
func (s *Session) start(name string) {
	s.forgetLastEnd()
	s.screen.reset()
	built, err := s.library.load(name)
	if err != nil {
		s.lastProgram = name
		s.lastErr = firstOf(err)
		return
	}
	s.push(built, "")
}

// startDefaultBoot runs the engine's boot loader, even if the pack has its own.
func (s *Session) startDefaultBoot() {
	s.forgetLastEnd()
	built, err := packLibrary(nil, s.config.Disk).load(bootProgram)
	if err == nil {
		s.push(built, "")
	}
}

func (s *Session) forgetLastEnd() {
	s.keys = nil
	s.mouse = unreadMouse{}
	s.prompting = false
	s.lastErr = nil
}

// Tick runs the console for a sixtieth of a second, and reports whether the player has stepped
// away: by Esc, or by leaving the first program. Ctrl+C must arrive as a key: it breaks the program.
func (s *Session) Tick(in input.State) (away bool) {
	if s.away {
		s.returns++
	}
	s.held = in.Down
	s.mouse.take(in.Pointer)
	s.heldIsGuess = in.Inferred != 0
	pressedEsc := s.takeEvents(in.Events)
	s.config.Allowances.refill()
	s.step(0)
	s.held = nil // the slice is valid only during the tick

	loggedOut := false
	if len(s.processes) == 0 {
		loggedOut = s.afterEnd()
	}
	if pressedEsc && !loggedOut {
		s.flush()
	}
	s.away = pressedEsc || loggedOut
	return s.away
}

// takeEvents acts on Esc and Ctrl+C, and queues the other keys that come before any Esc.
func (s *Session) takeEvents(events []input.Event) (pressedEsc bool) {
	for _, e := range events {
		switch {
		case e.Kind == input.KeyPress && e.Key == input.KeyEsc:
			pressedEsc = true
		case e.Is('c', input.Ctrl) && !s.prompting:
			s.interrupt()
		case s.prompting && e.Repeat:
			// A key that is still held from the program must not dismiss what the program left.
		case !pressedEsc:
			s.enqueue(e)
		}
	}
	return pressedEsc
}

// afterEnd is a tick on which no program runs. It waits for a key if the last program failed or
// left text on the screen, and then starts the next program.
func (s *Session) afterEnd() (loggedOut bool) {
	ended := s.lastErr == nil
	failed := !ended && !isBreak(s.lastErr)
	if !s.prompting && (failed || ended && s.screen.String() != "") {
		s.prompting = true
		s.keys = nil
		if failed {
			s.showError()
		}
	}
	switch {
	case s.prompting && len(s.keys) == 0:
		return false
	case s.standalone:
		return true
	case ended:
		s.start(s.firstProgram())
		return true
	case failed && s.lastProgram == bootProgram: // the pack's own is faulty
		s.startDefaultBoot()
	default:
		s.start(bootProgram)
	}
	return false
}

// showError prints the last error below whatever the program left on the screen.
func (s *Session) showError() {
	s.screen.pen.FG = gridkit.DOSColor(lightRed)
	s.screen.pen.BG = gridkit.DOSColor(black)
	shown := s.screen.String()
	if shown != "" {
		s.screen.y = strings.Count(shown, "\n")
		s.screen.newRow()
	}
	s.screen.x = 0
	s.screen.printText(wording.Translate(s.lastErr.Error(), s.catalog().Language().Tag))
}

// Screen returns the glyphs on the screen, without trailing spaces or trailing blank rows.
func (s *Session) Screen() string { return s.screen.String() }

// Package console is the computer that the hero walks up to: a 72x20 text screen, a keyboard
// and a disk, which DUHASM programs drive. Its boot loader and code editor are such programs.
package console

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"io/fs"
	"math/rand/v2"
	"strings"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
)

// Config is what a console is connected to. Any field can be left out.
type Config struct {
	Pack    fs.FS  // its programs are in programs/, and those in programs/system/ replace the default ones
	Disk    *Disk  // nil is a throwaway one
	Seed    uint64 // for RND
	Program string // starts in place of the boot menu: a path under programs/, with or without ".duhasm"

	// Sense and Signal read and set a counter, or report that this console may not.
	Sense  func(counter string) (value int64, ok bool)
	Signal func(counter string, value int64) (ok bool)

	Catalog func() *i18n.Catalog // the strings, in the player's present language
	Sound   func(effect string)
}

// Session is one console. Keep it while the player is away, so that its program waits there.
// It is not part of the world's state: only Signal reaches that.
type Session struct {
	config  Config
	library library
	random  rand.Source
	screen  screen
	now     int64 // ticks
	manual  []duhasm.Help

	processes []*process // each has RUN the next
	last      string     // the name of the last program to end with no caller,
	err       error      // and its error
	prompting bool       // that end is on the screen until a key is pressed
	lone      bool       // it runs one file, and has no boot menu

	keys     []queuedKey
	lastKey  queuedKey // what KEY last gave
	held     []input.Key
	inferred bool // held is a guess

	away    bool
	returns int64 // how often the player has come back

	kept  map[string][]int64           // what KEEP has yet to write, by path on the disk
	seen  map[string][sha256.Size]byte // the sources and drafts, as it last had them
	other string                       // the last notice that one of them had changed

	notice     string // shows in place of the key hints
	noticeEnds int64
}

// New returns a console that is about to start its program, or the boot loader.
func New(config Config) *Session {
	s := newSession(config)
	s.library = packLibrary(config.Pack, s.config.Disk)
	s.start(s.firstProgram())
	return s
}

func newSession(config Config) *Session {
	config.Disk = cmp.Or(config.Disk, MemoryDisk())
	return &Session{config: config, random: rand.NewPCG(config.Seed, 0), screen: newScreen(), manual: Help(), kept: map[string][]int64{}, seen: map[string][sha256.Size]byte{}}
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
	if catalog := s.catalog(); catalog.Has(key) {
		return catalog.Text(key)
	}
	return text
}

func (s *Session) start(name string) {
	s.keys, s.prompting, s.err = nil, false, nil
	s.screen.reset()
	program, _, err := s.library.load(name)
	if err != nil {
		s.last, s.err = name, firstOf(err)
		return
	}
	s.push(name, program, "")
}

// Tick runs the console for a sixtieth of a second, and reports whether the player has stepped
// away: by Esc, or by leaving the first program. Ctrl+C must arrive as a key: it breaks the program.
func (s *Session) Tick(in input.State) (away bool) {
	if s.away {
		s.returns++
	}
	defer func() { s.away = away }()
	s.held, s.inferred = in.Down, in.Inferred != 0
	for _, e := range in.Events {
		switch {
		case e.Kind == input.KeyPress && e.Key == input.KeyEsc:
			away = true
		case e.Is('c', input.Ctrl) && !s.prompting:
			s.interrupt()
		case !away && !(s.prompting && e.Repeat):
			s.enqueue(e)
		}
	}
	s.step()
	s.held = nil
	if len(s.processes) == 0 && s.afterEnd() {
		return true
	}
	if away {
		s.flush()
	}
	return away
}

// afterEnd carries on from the end of the last program, and reports whether that logs the player out.
func (s *Session) afterEnd() (away bool) {
	_, broken := errors.AsType[breakError](s.err)
	failed := s.err != nil && !broken
	if !s.prompting && (failed || !broken && s.screen.String() != "") {
		s.prompting, s.keys = true, nil
		if failed {
			s.showError()
		}
	}
	switch {
	case s.prompting && len(s.keys) == 0:
		return false
	case s.lone:
		return true
	case s.err == nil:
		s.start(s.firstProgram())
		return true
	case failed && s.last == bootProgram: // the pack's own is faulty
		s.keys, s.prompting, s.err = nil, false, nil
		if program, _, err := packLibrary(nil, s.config.Disk).load(bootProgram); err == nil {
			s.push(bootProgram, program, "")
		}
	default:
		s.start(bootProgram)
	}
	return false
}

// showError prints the last error below whatever the program left on the screen.
func (s *Session) showError() {
	const lightRed = 12
	s.screen.pen.FG, s.screen.pen.BG = dosColor(lightRed), dosColor(0)
	if shown := s.screen.String(); shown != "" {
		s.screen.y = strings.Count(shown, "\n")
		s.screen.newRow()
	}
	s.screen.x = 0
	s.screen.printText(s.err.Error())
}

// Screen returns the glyphs on the screen, without trailing spaces or trailing blank rows.
func (s *Session) Screen() string { return s.screen.String() }

func (s *Session) notify(text string) { s.notice, s.noticeEnds = text, s.now+5*grid.TickRate }

// Draw centres the screen on ui, in a frame with key hints below it: 74x23 cells in all.
func (s *Session) Draw(ui grid.Grid) {
	const frameWidth, frameHeight = Width + 2, Height + 2
	black, dim, bright := dosColor(0), dosColor(3), dosColor(15)
	size := ui.Size()
	frame := ui.View(grid.Area((size.X-frameWidth)/2, (size.Y-frameHeight-1)/2, frameWidth, frameHeight+1))
	frame.Fill(grid.Cell{Glyph: ' ', FG: dim, BG: black})
	edge := "+" + strings.Repeat("-", Width) + "+"
	frame.Print(0, 0, edge, dim, black)
	frame.Print(0, frameHeight-1, edge, dim, black)
	for y := 1; y <= Height; y++ {
		frame.Print(0, y, "|", dim, black)
		frame.Print(frameWidth-1, y, "|", dim, black)
	}
	if len(s.processes) > 0 && s.running().title != "" {
		frame.View(grid.Area(3, 0, Width-4, 1)).Print(0, 0, " "+s.translated("programs."+s.running().name, s.running().title)+" ", bright, black)
	}
	s.screen.draw(frame.View(grid.Area(1, 1, Width, Height)))

	hints, color := s.catalog().Text("console.hints"), dosColor(7)
	switch {
	case s.now < s.noticeEnds:
		hints, color = s.notice, bright
	case s.prompting:
		hints, color = s.catalog().Text("console.anykey"), bright
	case s.lone:
		hints = s.catalog().Text("console.lonehints")
	}
	frame.Print(max(frameWidth-grid.TextWidth(hints), 0)/2, frameHeight, hints, color, black)
}

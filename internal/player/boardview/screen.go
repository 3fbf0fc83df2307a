// Package boardview shows a server's leaderboards, and the replays of their entries.
package boardview

import (
	"errors"
	"slices"
	"time"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/player/boards"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/ui"
)

// Config is what a Screen shows.
type Config struct {
	Ledger     *boards.Ledger
	IsInRun    bool // the ledger's run is in progress, under the screen
	Catalog    *i18n.Catalog
	DrawBehind func(*halfcell.Scene)
	Play       func(tape []boards.Piece) Playback
}

// Screen is a halfcell.Game that shows one table at a time. Close it when it has ended.
type Screen struct {
	config Config
	pages  []page
	shown  int // the index of a page

	list     ui.List
	heading  string       // of the list's values
	watching *watch       // or nil
	chosen   boards.Entry // that the list has just chosen, unless its ID is 0
}

// page is one table. It is read when it is first shown.
type page struct {
	board     *compiled.Board
	date      string
	isToday   bool
	isRead    bool
	standings boards.Standings
	err       error
}

// New returns a screen that opens at the first board of the run in progress.
func New(config Config) *Screen {
	s := &Screen{config: config, pages: pagesOf(config.Ledger)}
	isOfRun := func(p page) bool { return config.IsInRun && p.date == config.Ledger.Date() }
	s.show(max(slices.IndexFunc(s.pages, isOfRun), 0))
	return s
}

// pagesOf returns a page for each board. A daily one has two, for today and yesterday.
func pagesOf(ledger *boards.Ledger) (pages []page) {
	var today boards.Day
	var err error
	for _, board := range ledger.Boards() {
		if !board.IsDaily {
			pages = append(pages, page{board: board})
			continue
		}
		if today.Date == "" && err == nil {
			today, err = ledger.Keeper.Today(ledger.Pack.ID)
		}
		if err != nil {
			pages = append(pages, page{board: board, isRead: true, err: err})
			continue
		}
		pages = append(pages,
			page{board: board, date: today.Date, isToday: true},
			page{board: board, date: dayBefore(today.Date)},
		)
	}
	return pages
}

func dayBefore(date string) string {
	day, _ := time.Parse(time.DateOnly, date) // a Keeper's dates are valid
	return day.AddDate(0, 0, -1).Format(time.DateOnly)
}

// show turns to a page, and selects the player's own entry.
func (s *Screen) show(index int) {
	s.shown = index
	p := &s.pages[index]
	if !p.isRead {
		ledger := s.config.Ledger
		p.standings, p.err = ledger.Keeper.Standings(ledger.Table(p.board, p.date))
		p.isRead = true
	}
	s.fillList(p)
	s.list.Select(max(slices.IndexFunc(p.standings.Entries, func(e boards.Entry) bool { return e.IsOwn }), 0))
}

// Tick implements halfcell.Game.
func (s *Screen) Tick(h *halfcell.Host, in input.State) error {
	events := in.Events
	for s.watching == nil && len(events) > 0 {
		staysOpen := s.handle(h, events[0])
		if !staysOpen {
			return halfcell.Quit
		}
		events = events[1:]
	}
	if s.watching == nil {
		h.AllowDoze()
		return nil
	}
	goesOn := s.watching.tick(h, events)
	if !goesOn {
		return s.Close()
	}
	return nil
}

func (s *Screen) handle(h *halfcell.Host, e input.Event) (staysOpen bool) {
	areas := layOut(h.Size())
	switch {
	case isLeaving(e), e.Kind == input.MouseDown && !e.At.In(areas.panel):
		return false
	case turn(e, areas) != 0:
		s.show(uikit.Cycle(s.shown, turn(e, areas), len(s.pages)))
	default:
		s.list.Handle(e, areas.list)
	}
	if s.chosen.ID != 0 {
		s.watch(h, s.chosen)
		s.chosen = boards.Entry{}
	}
	return true
}

func isLeaving(e input.Event) bool {
	return e.Is(input.KeyEsc, 0) && !e.Repeat || e.Kind == input.MouseDown && e.Button == input.RightButton
}

// turn returns by how many pages an event turns. A click on either half of the title does.
func turn(e input.Event, areas areas) int {
	isOnTitle := e.Kind == input.MouseDown && e.At.In(areas.title)
	isOnLeft := e.At.X < areas.title.Min.X+areas.title.Dx()/2
	switch {
	case e.Is(input.KeyLeft, 0), e.Is('a', 0), e.Is(input.KeyTab, input.Shift), isOnTitle && isOnLeft:
		return -1
	case e.Is(input.KeyRight, 0), e.Is('d', 0), e.Is(input.KeyTab, 0), isOnTitle:
		return 1
	}
	return 0
}

// watch starts the replay of an entry, or says why it cannot.
func (s *Screen) watch(h *halfcell.Host, entry boards.Entry) {
	catalog := s.config.Catalog
	encoded, err := s.config.Ledger.Keeper.Tape(entry.ID)
	if errors.Is(err, boards.ErrGone) {
		h.Notify(catalog.Text("boards.watch.gone"))
		s.pages[s.shown].isRead = false
		s.show(s.shown)
		return
	}
	if err != nil {
		h.Notify(catalog.Text("boards.unreachable"))
		return
	}
	tape, err := boards.ReadTape(encoded)
	if err != nil {
		h.Notify(catalog.Text("boards.watch.differs"))
		return
	}
	s.watching = newWatch(s.config, entry.Name, tape)
}

// Close ends the replay that is being watched, if there is one.
func (s *Screen) Close() error {
	if s.watching != nil {
		s.watching.playback.Close()
		s.watching = nil
	}
	return nil
}

package boardview

import (
	"errors"
	"fmt"
	"io"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/guest/hatch"
	"github.com/halfcell/halfcell/internal/player/boards"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// Playback is a tape that is being played.
type Playback interface {
	// Step plays a tick. It returns io.EOF at the end, and another error if the game does not do what it did.
	Step() error
	// Ticks returns how many have been played.
	Ticks() int
	Draw(s *halfcell.Scene)
	Close()
}

// fastest is the most ticks of a replay to one of the watcher's.
const fastest = 16

// watch is a replay with its controls.
type watch struct {
	config   Config
	name     string // of its player
	tape     []boards.Piece
	length   int // in ticks
	playback Playback

	speed    int
	isPaused bool
	ended    error // what Step has returned
}

func newWatch(config Config, name string, tape []boards.Piece) *watch {
	w := &watch{config: config, name: name, tape: tape, length: boards.Length(tape), speed: 1}
	w.start()
	return w
}

func (w *watch) start() {
	w.playback = w.config.Play(w.tape)
	w.isPaused = false
	w.ended = w.playback.Step() // so that there is something to draw
}

// tick reports whether the player goes on watching.
func (w *watch) tick(h *halfcell.Host, events []input.Event) (goesOn bool) {
	wantsStart := false
	for _, e := range events {
		isPlayKey := (e.Is(' ', 0) || e.Is(input.KeyEnter, 0) || e.Kind == input.MouseDown) && !e.Repeat
		switch {
		case isLeaving(e):
			return false
		case e.Is(input.KeyHome, 0) && !e.Repeat, isPlayKey && w.ended != nil:
			wantsStart = true
		case isPlayKey:
			w.isPaused = !w.isPaused
		case e.Is(input.KeyRight, 0), e.Is('d', 0):
			w.speed = min(w.speed*2, fastest)
		case e.Is(input.KeyLeft, 0), e.Is('a', 0):
			w.speed = max(w.speed/2, 1)
		}
	}
	switch {
	case wantsStart:
		w.playback.Close()
		w.start()
	case w.isPaused || w.ended != nil:
		h.AllowDoze()
	default:
		hatch.OfHost(h).StaysAwake = true
		for i := 0; i < w.speed && w.ended == nil; i++ {
			w.ended = w.playback.Step()
		}
	}
	return true
}

// draw lays a bar over the last row of the replay.
func (w *watch) draw(s *halfcell.Scene) {
	w.playback.Draw(s)
	size := s.Size()
	bar := s.UI.View(grid.Area(0, size.Y-1, size.X, 1))
	bar.Fill(grid.Cell{Glyph: ' ', BG: uikit.Paper})
	times := boards.Clock(int64(w.playback.Ticks())) + "/" + boards.Clock(int64(w.length))
	status := fmt.Sprintf(" %s  %s  %s", w.name, times, w.stateText())
	keys := w.config.Catalog.Text("boards.watch.keys")
	keysLeft := size.X - 1 - grid.TextWidth(keys)
	if keysLeft > grid.TextWidth(status) {
		bar.Print(keysLeft, 0, keys, uikit.Faint, uikit.Paper)
	}
	bar.Print(0, 0, status, uikit.Accent, uikit.Paper)
}

func (w *watch) stateText() string {
	text := w.config.Catalog.Text
	switch {
	case errors.Is(w.ended, io.EOF):
		return text("boards.watch.ended")
	case w.ended != nil:
		return text("boards.watch.differs")
	case w.isPaused:
		return text("menu.paused")
	}
	return fmt.Sprintf("x%d", w.speed)
}

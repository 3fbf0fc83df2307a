package wick_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/halfcell/halfcell/content/wick"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit/playtest"
)

var loaded struct {
	sync.Mutex
	pack *pack.Pack
}

// wickPack returns the game, which is loaded once for all tests.
func wickPack(t *testing.T) *pack.Pack {
	t.Helper()
	loaded.Lock()
	defer loaded.Unlock()
	if loaded.pack == nil {
		loaded.pack = playtest.Load(t, wick.FS(), sim.Extensions{})
	}
	return loaded.pack
}

// roomyScreen shows a whole floor, and every row of a menu.
var roomyScreen = grid.Pt(100, 36)

var smallestScreen = grid.Pt(80, 24)

// sitting is Wick with somebody at the keys and the mouse. A script that fails ends the test.
type sitting struct {
	playtest.Seat
	game   *player.Player
	effort effort
	since  int64 // the tick of the last key or click
}

// effort is what a game has asked of its player.
type effort struct {
	keys    int // and clicks on the map
	choices int // from menus
	ticks   int // spent watching errands and fades
}

// duration guesses how long a person who knows the game would take.
func (e effort) duration() time.Duration {
	const aKey, aChoice = 1200 * time.Millisecond, 5 * time.Second
	watching := time.Duration(e.ticks) * time.Second / grid.TickRate
	return time.Duration(e.keys)*aKey + time.Duration(e.choices)*aChoice + watching
}

func sitAt(t *testing.T, p *pack.Pack, options player.Options) *sitting {
	t.Helper()
	options.NoLessons = true
	game, err := player.New(p, options)
	if err != nil {
		t.Fatal(err)
	}
	s := &sitting{Seat: playtest.Sit(t, game), game: game}
	s.Resize(roomyScreen)
	if game.World() == nil {
		s.Presses(input.KeyEnter) // Play, or Continue
	}
	return s
}

// newGame starts on the first floor of a seed.
func newGame(t *testing.T, seed uint64) *sitting {
	t.Helper()
	s := sitAt(t, wickPack(t), player.Options{SkipTitle: true, Seed: seed})
	s.settle()
	return s
}

func (s *sitting) counter(name string) int {
	value, exists := s.game.World().Counter(name)
	if !exists {
		s.Fatalf("there is no counter %q", name)
	}
	return int(value)
}

func (s *sitting) isWon() bool  { return s.game.World().LevelName() == "dawn" }
func (s *sitting) isOver() bool { return s.isWon() || s.counter("hp") == 0 }

// settle lets ticks pass until the game waits for the player.
func (s *sitting) settle() {
	s.Helper()
	const patience = 60 * grid.TickRate
	for range patience {
		s.Holds(1)
		s.effort.ticks++
		w := s.game.World()
		if len(w.Faults())+len(w.DrawingFaults()) > 0 {
			s.Fatal(w.Faults(), w.DrawingFaults())
		}
		state := w.StateName(w.Hero())
		isBusy := s.counter("errand") != 0 || state == "arriving" || state == "busy" || state == "reeling"
		if s.isOver() || !isBusy && !w.IsLeaving() {
			return
		}
	}
	s.Fatalf("the game has been busy for a minute:\n%s", s.Screen())
}

// press taps the key of an action.
func (s *sitting) press(action string) {
	s.Helper()
	w := s.game.World()
	isIt := func(b input.Binding) bool { return b.Name == action }
	s.since = int64(w.Ticks())
	s.effort.keys++
	s.Holds(1, input.Action(slices.IndexFunc(w.Pack().Rules.Bindings, isIt)))
	s.settle()
}

// click clicks on a cell of the floor.
func (s *sitting) click(cell grid.Point) {
	s.Helper()
	s.effort.keys++
	s.Screen() // to aim by the camera as it is drawn, even just after the game is continued
	s.clickScreen(cell.Sub(s.game.Camera().Cell()))
}

func (s *sitting) clickScreen(at grid.Point) {
	s.Helper()
	s.Screen() // what can be clicked is what was last drawn
	s.since = int64(s.game.World().Ticks())
	down := input.Event{Kind: input.MouseDown, Button: input.LeftButton, At: at}
	up := input.Event{Kind: input.MouseUp, Button: input.LeftButton, At: at}
	err := s.Send(down, up)
	if err != nil {
		s.Fatal(err)
	}
	s.settle()
}

// clickOn clicks on the end of the first place where the screen has some text.
func (s *sitting) clickOn(text string) {
	s.Helper()
	screen := s.Screen().String()
	for y, line := range strings.Split(screen, "\n") {
		before, _, isThere := strings.Cut(line, text)
		if isThere {
			s.clickScreen(grid.Pt(utf8.RuneCountInString(before+text)-1, y))
			return
		}
	}
	s.Fatalf("no %q on the screen:\n%s", text, screen)
}

// choose takes the row of the open menu that has an item's name after some words.
func (s *sitting) choose(words, item string) {
	s.Helper()
	s.effort.choices++
	s.clickOn(") " + words + s.nameOf(item) + " ")
}

func (s *sitting) nameOf(item string) string { return s.game.Catalog().Text("item." + item) }

// offers reports whether the open menu lets the player take such a row.
func (s *sitting) offers(words, item string) bool {
	return strings.Contains(s.Screen().String(), fmt.Sprintf(") %s%s ", words, s.nameOf(item)))
}

func (s *sitting) closeMenu() {
	s.Helper()
	s.effort.keys++
	s.Presses(input.KeyEsc)
	s.settle()
}

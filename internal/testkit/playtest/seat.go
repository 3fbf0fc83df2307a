package playtest

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
)

// Seat is a keyboard and a screen in front of a game. Any error ends the test.
type Seat struct {
	*testing.T
	*halfcell.Headless
}

// Sit runs a game at 80x24.
func Sit(t *testing.T, game halfcell.Game) Seat {
	return Seat{t, halfcell.NewHeadless(game, grid.Pt(80, 24), halfcell.Options{})}
}

// Presses runs a tick for each key.
func (s Seat) Presses(keys ...input.Key) {
	s.Helper()
	for _, key := range keys {
		err := s.Send(input.Press(key, 0))
		if err != nil {
			s.Fatal(err)
		}
	}
}

// Holds runs ticks with exactly these actions held.
func (s Seat) Holds(ticks int, actions ...input.Action) {
	s.Helper()
	err := s.Hold(ticks, actions...)
	if err != nil {
		s.Fatal(err)
	}
}

// Sees ends the test unless every text is on the screen.
func (s Seat) Sees(texts ...string) {
	s.Helper()
	for _, text := range texts {
		screen := s.Screen().String()
		if !strings.Contains(screen, text) {
			s.Fatalf("no %q on the screen:\n%s", text, screen)
		}
	}
}

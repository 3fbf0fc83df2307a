// Package boardtest gives games under test the leaderboards of a server, with a real database and no SSH.
package boardtest

import (
	"log/slog"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/player/boards"
	"github.com/halfcell/halfcell/internal/server/database"
	"github.com/halfcell/halfcell/internal/server/scores"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit/databasetest"
	"github.com/halfcell/halfcell/internal/testkit/playtest"
)

// Server is the boards and the players' files.
type Server struct {
	DB   *database.DB
	Desk *scores.Desk

	t       *testing.T
	players map[string]database.PlayerID
	files   store.Memory
	logins  int64
}

// New returns a server that has no players yet.
func New(t *testing.T) *Server {
	db := databasetest.Open(t, databasetest.SQLite(t))
	desk := scores.NewDesk(db, slog.New(slog.DiscardHandler))
	t.Cleanup(desk.Close)
	return &Server{DB: db, Desk: desk, t: t, players: map[string]database.PlayerID{}}
}

// LogIn returns the options of a new session of a player, who is a guest if the name is "".
func (s *Server) LogIn(name string, served *pack.Pack) player.Options {
	options := player.Options{NoLessons: true, DrawSeed: player.RandomSeed, Store: &s.files, Home: name}
	if name != "" && s.players[name] == 0 {
		s.players[name] = databasetest.Player(s.t, s.DB, name).ID
	}
	s.logins++
	options.Boards = &boards.Config{Pack: served, Keeper: s.Desk.For(s.players[name], s.logins), IsGuest: name == ""}
	return options
}

// Choose takes the row of the open menu that starts with a label.
func Choose(seat playtest.Seat, label string) {
	seat.Helper()
	const mostRows = 30
	for range mostRows {
		if strings.Contains(seat.Screen().String(), "> "+label) {
			seat.Presses(input.KeyEnter)
			return
		}
		seat.Presses(input.KeyDown)
	}
	seat.Fatalf("no row %q:\n%s", label, seat.Screen())
}

// Watch plays the selected entry of the open leaderboard to its end, at the highest speed. A replay has the
// hash of the game as it finished, so this shows that it has come to the very same state.
func Watch(seat playtest.Seat) {
	seat.Helper()
	const patience, ticksPerLook = 1000, 100
	seat.Presses(input.KeyEnter, input.KeyRight, input.KeyRight, input.KeyRight, input.KeyRight)
	for range patience {
		if !strings.Contains(seat.Screen().String(), "  x16") {
			break
		}
		seat.Holds(ticksPerLook)
	}
	seat.Sees("  The end")
}

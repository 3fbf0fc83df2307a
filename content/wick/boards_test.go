package wick_test

import (
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/boardtest"
	"github.com/halfcell/halfcell/internal/testkit/playtest"
)

// logIn starts a session on a server, and takes a row of the title screen.
func logIn(t *testing.T, server *boardtest.Server, name, row string) *sitting {
	t.Helper()
	options := server.LogIn(name, wickPack(t))
	options.DrawSeed = func() uint64 { return uint64(len(name)) }
	game, err := player.New(wickPack(t), options)
	testkit.Check(t, err)
	s := &sitting{Seat: playtest.Sit(t, game), game: game}
	s.Resize(roomyScreen)
	boardtest.Choose(s.Seat, row)
	return s
}

func TestARunOfThreeSittingsReachesTheBoardAndCanBeWatched(t *testing.T) {
	t.Parallel()
	server := boardtest.New(t)
	s := logIn(t, server, "Ada", "Play")
	for _, floor := range []int{2, 3} {
		s.settle()
		for b := newBot(s, habits{}); s.counter("floor") < floor && !s.isOver(); {
			b.decide()
		}
		s.wants(!s.isOver(), "a bot that lives to the third floor")
		testkit.Check(t, s.game.Close())
		s = logIn(t, server, "Ada", "Continue")
	}
	s.settle()
	outcome := playOut(s, newBot(s, habits{}))
	s.wants((s.counter("won") == 1) == outcome.isWon, "a mark for a win, and for nothing else")
	s.Holds(11 * grid.TickRate)
	s.Sees("Deepest descent: you are number 1 of 1")

	watcher := logIn(t, server, "", "Leaderboards")
	watcher.Resize(smallestScreen)
	watcher.Sees("1  Ada", "Floor  Flame  Turns")
	boardtest.Watch(watcher.Seat)
	watcher.Presses(input.KeyEsc, input.KeyRight)
	watcher.Sees("Well of the day: today", "Nobody is on this board")
}

func TestAllWhoPlayTheSeedOfTheDayHaveTheSameWell(t *testing.T) {
	t.Parallel()
	server := boardtest.New(t)
	hash := func(name, row string) uint64 { return logIn(t, server, name, row).game.World().Hash() }
	ada, bo, eve := hash("Ada", "Seed of the day"), hash("Bo", "Seed of the day"), hash("Eve", "Seed of the day")
	if bo != ada && bo != eve { // midnight may fall between two of them
		t.Error("the seed of the day differs from player to player")
	}
	if hash("Flo", "Play") == hash("Jo", "Play") {
		t.Error("ordinary games have one seed too")
	}
}

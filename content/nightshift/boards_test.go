package nightshift_test

import (
	"fmt"
	"os"
	"testing"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/boardtest"
	"github.com/halfcell/halfcell/internal/testkit/playtest"
)

// finishOn has a player take a stored route, through its consoles and talks, to the ending.
func finishOn(t *testing.T, server *boardtest.Server, name, route string, term terminal) *pilot {
	t.Helper()
	data, err := os.ReadFile("testdata/" + route + ".replay")
	testkit.Check(t, err)
	replay, err := input.ParseReplay(route, data, input.DefaultBindings().Names())
	testkit.Check(t, err)
	p := &pilot{T: t, terminal: term}
	p.game, p.run = start(t, server.LogIn(name, load(t)))
	p.seat().Presses(input.KeyEnter)
	for tick := range replay.Ticks() {
		in := replay.State(tick)
		p.step(in.Held, in.Events...)
	}
	return p
}

func (p *pilot) seat() playtest.Seat { return playtest.Seat{T: p.T, Headless: p.run} }

func TestTheRoutesReachTheBoardsAndCanBeWatched(t *testing.T) {
	t.Parallel()
	server := boardtest.New(t)
	quick := finishOn(t, server, "Ada", "no-releases", newPlainTerminal())
	quick.seat().Sees("Fastest shift: you are number 1 of 1", "Most secrets: you are number 1 of 1")
	thorough := finishOn(t, server, "Bo", "everything", &modernTerminal{})
	seat := thorough.seat()
	seat.Sees("Fastest shift: you are number 2 of 2", "Most secrets: you are number 1 of 2", "Thank you", "Leaderboards")

	boardtest.Choose(seat, "Leaderboards")
	w := quick.game.World()
	seat.Sees("1  Ada", fmt.Sprintf(" %d:%d%d.", counter(w, "minutes"), counter(w, "tens"), counter(w, "seconds")), "100%")
	boardtest.Watch(seat)
	seat.Sees(" Bo  ", "secrets 100%")
	seat.Presses(input.KeyEsc, input.KeyUp)
	boardtest.Watch(seat)
	seat.Sees(" Ada  ")
}

// Mirrors is a pack, with no Go of its own. This plays it with the player's keys and mouse.
package mirrors_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit/playtest"
)

// solutions holds a way through each room in turn, in its par, as presses of W, A, S and D.
var solutions = []struct{ room, keys string }{
	{"dawn", "ddddsasdd"},
	{"cellar", "wwadwdsdsaaddddsdw"},
	{"faces", "wwdddwds"},
	{"amber", "dsdddddwdwdawaa"},
	{"noon", "ddddawwawasddddssdsaddw"},
}

type tester struct{ playtest.Player }

func start(t *testing.T) tester {
	return tester{playtest.Start(t, playtest.Load(t, os.DirFS("."), sim.Extensions{}))}
}

// actionOf gives what a key does. The pack's own actions follow the standard ones.
var actionOf = map[rune]input.Action{
	'w': input.Up, 'a': input.Left, 's': input.Down, 'd': input.Right,
	'z': input.Use + 1, 'r': input.Use + 2, '\t': input.Use + 3,
}

func (p tester) types(keys string) {
	for _, key := range keys {
		p.Tap(actionOf[key])
	}
}

func (p tester) arrives(room string) {
	p.Helper()
	p.Until(func() bool { return p.LevelName() == room && p.Fade() == 0 })
}

// clicks clicks a cell of the screen, and waits for a walk to end.
func (p tester) clicks(at grid.Point) {
	p.Engine.Send(input.Event{Kind: input.MouseDown, Button: input.LeftButton, At: at})
	p.Engine.Send(input.Event{Kind: input.MouseUp, Button: input.LeftButton, At: at})
	p.Hold(2 * grid.TickRate)
}

// square returns the cell of the screen that is in the middle of a square of the board.
func square(x, y int) grid.Point { return grid.Pt(7+5*x+2, 1+3*y+1) }

// board returns where every actor is.
func (p tester) board() string {
	var places strings.Builder
	for a := range p.Actors() {
		fmt.Fprint(&places, a.Cell())
	}
	return places.String()
}

func TestEveryRoomIsSolvedInItsPar(t *testing.T) {
	p := start(t)
	total := 0
	for _, solution := range solutions {
		p.arrives(solution.room)
		p.types(solution.keys)
		p.Until(p.Sees(fmt.Sprintf("Moves %d   Par %[1]d   Best %[1]d", len(solution.keys))))
		total += len(solution.keys)
	}
	p.Until(p.Sees(fmt.Sprintf("took you %d moves", total)))
}

func TestUndoAndRestartPutEverythingBack(t *testing.T) {
	for name, keys := range map[string]string{"undo": "zzzzzzzzzz", "restart": "r"} {
		p := start(t)
		atFirst := p.board()
		p.types("ddddsasd")
		if p.board() == atFirst {
			t.Fatal("nothing has moved")
		}
		p.types(keys)
		p.Until(p.Sees("Moves 0 "))
		if p.board() != atFirst {
			t.Errorf("after %s the actors are at %s, and not %s", name, p.board(), atFirst)
		}
	}
}

func TestTheMouseWalksPushesAndUndoes(t *testing.T) {
	p := start(t)
	p.Hold(1)
	p.clicks(square(7, 2))
	p.clicks(square(7, 3))
	p.Until(p.Sees("Moves 5 "))
	p.clicks(grid.Pt(9, 23))
	p.Until(p.Sees("Moves 4 "))
	for _, at := range []grid.Point{square(7, 3), square(6, 4), square(7, 4), square(8, 4)} {
		p.clicks(at)
	}
	p.Until(p.Sees("Best 9"))
}

func TestABestScoreLastsAndTheMenuLeadsBackToItsRoom(t *testing.T) {
	pack := playtest.Load(t, os.DirFS("."), sim.Extensions{})
	home := t.TempDir()
	sit := func() playtest.Seat {
		game, err := player.New(pack, player.Options{Home: home})
		if err != nil {
			t.Fatal(err)
		}
		seat := playtest.Sit(t, game)
		seat.Presses(input.KeyEnter)
		return seat
	}
	play := func(seat playtest.Seat, keys string) {
		for _, key := range keys {
			seat.Holds(1, actionOf[key])
			seat.Holds(1)
		}
		seat.Holds(3 * grid.TickRate)
	}
	play(sit(), solutions[0].keys)

	seat := sit()
	seat.Sees("2. The Cellar")
	play(seat, "\t")
	seat.Presses(input.KeyEnter)
	seat.Holds(grid.TickRate)
	seat.Sees("1. First Light")
	play(seat, "ad"+solutions[0].keys)
	seat.Sees("2. The Cellar")
	play(seat, "\t")
	seat.Sees("best 9, par 9")
}

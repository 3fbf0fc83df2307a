package player_test

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/assets"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/player/boards"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/boardtest"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

// faultyKeeper is a Keeper that can fail to read, and can damage what it reads.
type faultyKeeper struct {
	boards.Keeper
	err    error
	damage func(piece []byte) []byte
}

func (k *faultyKeeper) Progress(game string) (boards.Progress, error) {
	progress, err := k.Keeper.Progress(game)
	return progress, errors.Join(err, k.err)
}

func (k *faultyKeeper) Standings(table boards.Table) (boards.Standings, error) {
	if k.err != nil {
		return boards.Standings{}, k.err
	}
	return k.Keeper.Standings(table)
}

func (k *faultyKeeper) Tape(entry int64) ([][]byte, error) {
	tape, err := k.Keeper.Tape(entry)
	for i := range tape {
		tape[i] = k.damage(tape[i])
	}
	return tape, err
}

func withFaults(options player.Options) (player.Options, *faultyKeeper) {
	keeper := &faultyKeeper{Keeper: options.Boards.Keeper}
	options.Boards.Keeper = keeper
	return options, keeper
}

func TestARunCanWaitForBoardsThatCannotBeReached(t *testing.T) {
	server, served := boardtest.New(t), race(t, nil)
	logIn(t, server, "Ada", served).takes("Play").runsTo(40).leaves()
	options, keeper := withFaults(server.LogIn("Ada", served))
	keeper.err = errors.New("down")
	ada := sitDown(t, served, options).takes("Leaderboards")
	ada.Sees("cannot be reached")
	ada.Presses(input.KeyEsc)
	ada.takes("Continue").Sees("cannot be reached")
	keeper.err = nil
	ada.takes("Back", "Continue")
	keeper.err = errors.New("down")
	ada.finishes("will be entered")
	logIn(t, server, "Bo", served).takes("Leaderboards").Sees("1  Ada")
}

func TestAReplayThatDoesNotFitSaysSo(t *testing.T) {
	server, served := boardtest.New(t), race(t, nil)
	logIn(t, server, "Ada", served).takes("Play").finishes(firstOfOne)
	for _, change := range [][2]string{{"+right", "+left"}, {"+right", "+fly"}, {`"first"`, `"no"`}, {"{", ""}} {
		options, keeper := withFaults(server.LogIn("Bo", served))
		keeper.damage = func(piece []byte) []byte {
			return bytes.ReplaceAll(piece, []byte(change[0]), []byte(change[1]))
		}
		bo := sitDown(t, served, options).takes("Leaderboards")
		bo.Presses(input.KeyEnter, input.KeyRight, input.KeyRight, input.KeyRight)
		bo.Holds(grid.TickRate)
		bo.Sees("no longer fits")
	}
}

func TestAnyKeyInATalkLeavesATapeThatCanBeRead(t *testing.T) {
	server, served := boardtest.New(t), race(t, nil)
	ada := logIn(t, server, "Ada", served).takes("Play").runsTo(22)
	ada.goesOn()
	keys := []input.Key{'é', '夜', 0xa0, 0xad, 0x301, 0x2028, 0x3000, 0xfeff, 0xfffd, 0x10ffff, input.KeyF12, input.KeyTab}
	for key := input.Key(' '); key <= '~'; key++ {
		keys = append(keys, key)
	}
	for _, key := range keys {
		for _, mod := range []input.Mod{input.Alt, input.Ctrl | input.Shift, 0} {
			testkit.Check(t, ada.Send(input.Press(key, mod), input.Event{Key: key, Mod: mod}))
		}
	}
	ada.goesOn()
	boardtest.Watch(ada.finishes(firstOfOne).takes("Leaderboards").Seat)
}

func TestRecordingAllocatesNothingOnASteadyTick(t *testing.T) {
	server, served := boardtest.New(t), race(t, nil)
	game, err := player.New(served, server.LogIn("Ada", served))
	testkit.Check(t, err)
	run := halfcell.NewHeadless(game, grid.Pt(80, 24), halfcell.Options{})
	testkit.Check(t, run.Send(input.Press(input.KeyEnter, 0)))
	allocations := testing.AllocsPerRun(5, func() { _ = run.Hold(100, input.Left) })
	if allocations > 0 {
		t.Errorf("a hundred ticks allocate %v times", allocations)
	}
}

func TestAScriptThatStopsTheSavesSpoilsTheRun(t *testing.T) {
	served := race(t, map[string]string{
		"game.rules":        raceRules + "saves exact\n",
		"levels/hall.level": packtest.HallLevel + "trigger fault 20 10 1x10: DIV $gate 1 $gate\n",
	})
	ada := logIn(t, boardtest.New(t), "Ada", served).takes("Play").runsTo(25)
	ada.Sees(offTheBoard)
}

// pinball is a game in Go that scores the presses of Jump whenever Fire is pressed.
type pinball struct {
	presses int
	board   string
}

func (g *pinball) Tick(h *halfcell.Host, in input.State) error {
	if in.Pressed.Has(input.Jump) {
		g.presses++
		h.Save(1, []byte{byte(g.presses)})
	}
	if in.Pressed.Has(input.Fire) {
		h.Score(g.board, g.presses)
	}
	if in.Pressed.Has(input.Use) {
		h.Score(g.board, g.presses)
		return halfcell.Quit
	}
	return nil
}

func (g *pinball) Draw(s *halfcell.Scene) {
	s.UI.Print(0, 0, strings.Repeat("o", g.presses)+"|", grid.White, grid.Black)
}

func (g *pinball) Hash() uint64 { return uint64(g.presses) + 1 }

func playPinball(t *testing.T, board string, logIn func(*pack.Pack) player.Options) runner {
	served := probeAssets(t,
		"game.rules", "halfcell rules 1\nboard high high\nrank most points points\n",
		"text/en.toml", "format = 1\nhigh = \"High\"\npoints = \"Points\"\n")
	options := logIn(served)
	options.NewGame = func(h *halfcell.Host, _ *assets.Assets) (halfcell.Game, error) {
		game := &pinball{board: board}
		save, _ := h.Saved()
		if save != nil {
			game.presses = int(save[0])
		}
		return game, nil
	}
	return sitDown(t, served, options)
}

func as(server *boardtest.Server, name string) func(*pack.Pack) player.Options {
	return func(served *pack.Pack) player.Options { return server.LogIn(name, served) }
}

func (r runner) taps(actions ...input.Action) runner {
	for _, action := range actions {
		r.Holds(2)
		r.Holds(1, action)
	}
	return r
}

func TestAGameInGoScoresAcrossSessions(t *testing.T) {
	server := boardtest.New(t)
	ada := playPinball(t, "high", as(server, "Ada")).takes("Play").taps(input.Jump, input.Fire)
	ada.Sees("High: you are number 1 of 1")
	ada.taps(input.Jump).leaves()
	playPinball(t, "high", as(server, "Ada")).takes("Continue").taps(input.Fire, input.Jump, input.Jump, input.Use)

	bo := playPinball(t, "high", as(server, "Bo")).takes("Play").taps(input.Jump)
	bo.Presses(input.KeyEsc)
	bo.takes("Leaderboards").Sees("1  Ada", " 4 ")
	boardtest.Watch(bo.Seat)
	bo.Sees("oooo|")
	bo.leaves()
	bo = playPinball(t, "high", as(server, "Bo")).takes("Continue").taps(input.Fire)
	bo.Sees("High: you are number 2 of 2")
	bo.seesNo("oo|")

	playPinball(t, "high", as(server, "")).takes("Play").taps(input.Fire).Sees("A guest's run is not kept")
}

func TestAScoreForNoBoardIsAnErrorAtHomeToo(t *testing.T) {
	atHome := func(*pack.Pack) player.Options { return player.Options{} }
	playPinball(t, "high", atHome).takes("Play").taps(input.Fire)
	err := playPinball(t, "hihg", atHome).takes("Play").taps(input.Jump).Hold(1, input.Fire)
	if err == nil || !strings.Contains(err.Error(), `no board "hihg"; did you mean "high"?`) {
		t.Errorf("the error is %v", err)
	}
}

func TestARunWhoseTapeIsFullSaysSo(t *testing.T) {
	ada := playPinball(t, "high", as(boardtest.New(t), "Ada")).takes("Play").taps(input.Jump)
	paste := input.Event{Kind: input.Paste, Text: strings.Repeat("x", boards.MaxTape/10)}
	for range 9 {
		testkit.Check(t, ada.Send(paste))
	}
	ada.seesNo(offTheBoard)
	testkit.Check(t, ada.Send(paste))
	ada.Sees("too long")
}

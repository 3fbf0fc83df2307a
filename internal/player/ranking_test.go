package player_test

import (
	"maps"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/player/inspector"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/boardtest"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/internal/testkit/playtest"
)

const raceRules = `halfcell rules 1
counter gate
counter fuse 1
counter blown
on zero fuse: INC $blown
board fast fast
rank least $tick time as time
board gated gated if $gate > 0
rank most gate gate
board today today daily
rank least $tick time as time
`

// race returns a pack whose hero finishes by running right, past a console, a talk and two checkpoints.
func race(t *testing.T, changes map[string]string) *pack.Pack {
	files := map[string]string{
		"pack.toml":  packtest.Hall()["pack.toml"] + "fresh_seed = true\n",
		"game.rules": raceRules,
		"levels/hall.level": packtest.HallLevel + `console desk 8 16 6x4 signal gate signal fuse
trigger stall 20 16 10x4 use: TALK keeper
trigger first 30 10 1x10: CHECKPOINT
trigger second 50 10 1x10: CHECKPOINT
trigger goal 80 10 1x10: FINISH "over"
`,
		"dialogue/keeper.talk": "halfcell talk 1\ntalk keeper\n  say hello\n  do: INC $gate\n",
		"text/en.toml":         raceText + "hello = \"Good evening to you.\"\n",
	}
	maps.Copy(files, changes)
	return packtest.Load(t, files)
}

const raceText = `format = 1
fast = "Fastest"
gated = "Gated"
today = "Today"
time = "Time"
gate = "Gate"
over = "It is over."
`

// runner is a session on a server.
type runner struct {
	tester
	options player.Options
}

func logIn(t *testing.T, server *boardtest.Server, name string, served *pack.Pack) runner {
	t.Helper()
	return sitDown(t, served, server.LogIn(name, served))
}

func sitDown(t *testing.T, loaded *pack.Pack, options player.Options) runner {
	t.Helper()
	options.Tools = []player.Tool{inspector.Tool()}
	game, err := player.New(loaded, options)
	testkit.Check(t, err)
	return runner{tester{playtest.Sit(t, game), game}, options}
}

func (r runner) takes(labels ...string) runner {
	r.Helper()
	for _, label := range labels {
		boardtest.Choose(r.Seat, label)
	}
	return r
}

func (r runner) runsTo(column int) runner {
	r.Helper()
	for ticks := 0; r.game.Status().Hero.X.Floor() < column; ticks++ {
		if ticks == 1000 {
			r.Fatalf("the hero is stuck:\n%s", r.Screen())
		}
		r.Holds(1, input.Right)
	}
	return r
}

// finishes runs to the ending, which has to say some things.
func (r runner) finishes(texts ...string) runner {
	r.Helper()
	for ticks := 0; ticks < 1000 && !strings.Contains(r.Screen().String(), "It is over."); ticks += 10 {
		r.Holds(10, input.Right)
	}
	r.Holds(600) // so that no notice lies over it
	r.Sees(texts...)
	return r
}

func (r runner) leaves() { testkit.Check(r.T, r.game.Close()) }

func (r runner) storedSave() []byte {
	r.Helper()
	data, err := store.ReadFile(r.options.Store, r.game.Home().SaveFile("hall"))
	testkit.Check(r.T, err)
	return data
}

func (r runner) upload(save []byte) {
	r.Helper()
	testkit.Check(r.T, store.WriteFile(r.options.Store, r.game.Home().SaveFile("hall"), save))
}

const (
	firstOfOne  = "Fastest: you are number 1 of 1"
	offTheBoard = "off the leaderboards"
)

func TestThereAreNoBoardsAtHomeOrInAPackThatDeclaresNone(t *testing.T) {
	sitDown(t, race(t, nil), player.Options{}).seesNo("Leaderboards")
	logIn(t, boardtest.New(t), "Ada", packtest.Load(t, nil)).seesNo("Leaderboards")
}

func TestEachPlayerKeepsTheirBest(t *testing.T) {
	server, served := boardtest.New(t), race(t, nil)
	ada := logIn(t, server, "Ada", served).takes("Play")
	ada.Holds(120)
	ada.finishes(firstOfOne).seesNo("Gated")
	ada.seesNo("Today")
	logIn(t, server, "Bo", served).takes("Play").finishes("Fastest: you are number 1 of 2")

	ada.takes("Title screen", "New game", "Start over")
	ada.Holds(300)
	ada.finishes("Fastest: your best stands, at 2 of 2").takes("Leaderboards")
	ada.Sees("1  Bo", "2  Ada (you)", "You are number 2 of 2", "This run has finished")
	ada.seesNo("3  Ada")
}

func TestAGuestWatchesButIsNotKept(t *testing.T) {
	server, served := boardtest.New(t), race(t, nil)
	logIn(t, server, "Ada", served).takes("Play").finishes(firstOfOne)
	guest := logIn(t, server, "", served).takes("Play").finishes("A guest's run is not kept").takes("Leaderboards")
	guest.Sees("1  Ada")
	guest.seesNo("   2  ")
	boardtest.Watch(guest.Seat)
}

func TestARunOfTheDayStaysOneAcrossSessions(t *testing.T) {
	server, served := boardtest.New(t), race(t, nil)
	logIn(t, server, "Ada", served).takes("Seed of the day").runsTo(40).leaves()
	ada := logIn(t, server, "Ada", served).takes("Continue").finishes("Today: you are number 1 of 1")
	ada.seesNo("Fastest")
	ada.takes("Leaderboards").Sees("Today: ", "1  Ada")
	boardtest.Watch(ada.Seat)
}

func TestARunGoesOnAfterTheServerIsKilled(t *testing.T) {
	for _, isSaveWritten := range []bool{true, false} {
		server, served := boardtest.New(t), race(t, nil)
		killed := logIn(t, server, "Ada", served).takes("Play").runsTo(40)
		earlier := killed.storedSave()
		killed.runsTo(60)
		if !isSaveWritten {
			killed.upload(earlier)
		}
		ada := logIn(t, server, "Ada", served).takes("Continue").finishes(firstOfOne).takes("Leaderboards")
		boardtest.Watch(ada.Seat)
	}
}

func TestOnlyTheLatestSaveCounts(t *testing.T) {
	server, served := boardtest.New(t), race(t, nil)
	bo := logIn(t, server, "Bo", served).takes("Play").runsTo(60)
	bo.leaves()
	for name, change := range map[string]func(earlier, latest []byte) []byte{
		"Earlier":  func(earlier, _ []byte) []byte { return earlier },
		"Borrowed": func(_, _ []byte) []byte { return bo.storedSave() },
		"Edited": func(_, latest []byte) []byte {
			return []byte(strings.Replace(string(latest), `"gate":0`, `"gate":9`, 1))
		},
	} {
		r := logIn(t, server, name, served).takes("Play").runsTo(60)
		earlier := r.storedSave()
		r.runsTo(70).leaves()
		latest := r.storedSave()
		r.upload(change(earlier, latest))
		r = logIn(t, server, name, served).takes("Continue")
		r.Sees(offTheBoard)
		r.finishes("not its latest").leaves()

		r.upload(latest) // having seen how it ends
		logIn(t, server, name, served).takes("Continue").finishes("not its latest")
	}
	logIn(t, server, "Bo", served).takes("Continue").finishes(firstOfOne)
}

func TestARunIsEnteredOnce(t *testing.T) {
	server, served := boardtest.New(t), race(t, nil)
	ada := logIn(t, server, "Ada", served).takes("Play").runsTo(60)
	beforeTheEnd := ada.storedSave()
	ada.finishes(firstOfOne).leaves()
	ada.upload(beforeTheEnd)
	logIn(t, server, "Ada", served).takes("Continue").finishes("It is over.").seesNo("Fastest")
}

func TestTheInspectorAsksAndThenSpoilsTheRunForGood(t *testing.T) {
	server, served := boardtest.New(t), race(t, nil)
	ada := logIn(t, server, "Ada", served).takes("Play").runsTo(40)
	ada.Presses(input.KeyF3)
	ada.takes("Back").Presses(input.KeyEsc)
	ada.takes("Leaderboards").Sees("Your run counts")
	ada.Presses(input.KeyEsc, input.KeyF3)
	ada.takes("Open it").Sees("the inspector was opened")

	// The session ends with no save, so the stored one is from before.
	ada = logIn(t, server, "Ada", served).takes("Continue")
	ada.Sees(offTheBoard)
	ada.finishes("the inspector").takes("Title screen", "New game", "Start over").finishes(firstOfOne)
}

func TestARewindSpoilsTheRun(t *testing.T) {
	server, served := boardtest.New(t), race(t, nil)
	ada := logIn(t, server, "Ada", served).takes("Play").runsTo(40)
	ada.game.Seek(10)
	ada.finishes("it was rewound").leaves()
	logIn(t, server, "Ada", served).takes("Continue").finishes("it was rewound")
}

func TestAnEditSpoilsTheRunAndAModCanBeLeftOff(t *testing.T) {
	server, served := boardtest.New(t), race(t, nil)
	modded := race(t, map[string]string{"sprites/hero.txt": "&"})
	build := served
	options := server.LogIn("Ada", served)
	options.Reload = func() (*pack.Pack, error) { return build, nil }
	ada := sitDown(t, served, options).takes("Play").runsTo(40)
	build = modded
	ada.Holds(1)
	ada.Sees(offTheBoard)
	build = served
	ada.finishes("had an edit")

	build = modded
	ada.takes("Title screen", "New game", "Start over", "Play with my mod").Sees("&", offTheBoard)
	ada.finishes("had an edit")
	ada.takes("Title screen", "New game", "Start over", "Play without my mod").runsTo(40).seesNo("&")
	ada.Presses(input.KeyEsc)
	ada.takes("Title screen", "Continue", "Play without my mod").finishes(firstOfOne)
}

func TestAChangedGameHasBoardsOfItsOwn(t *testing.T) {
	server, old := boardtest.New(t), race(t, nil)
	changed := race(t, map[string]string{"game.rules": raceRules + "counter more\n"})
	logIn(t, server, "Ada", old).takes("Play").finishes(firstOfOne)
	logIn(t, server, "Bo", old).takes("Play").runsTo(40).leaves()
	bo := logIn(t, server, "Bo", changed).takes("Continue").finishes("the game has changed")
	bo.takes("Leaderboards").Sees("Nobody is on this board")
	logIn(t, server, "Bo", old).takes("Leaderboards").Sees("1  Ada")
}

func TestAReplayOutlastsAChangeOfTheText(t *testing.T) {
	server := boardtest.New(t)
	ada := logIn(t, server, "Ada", race(t, nil)).takes("Play").runsTo(22)
	ada.goesOn()
	ada.goesOn()
	ada.finishes("Gated: you are number 1 of 1")
	longer := race(t, map[string]string{"text/en.toml": raceText + `hello = "` + strings.Repeat("Well. ", 40) + `"`})
	boardtest.Watch(logIn(t, server, "Bo", longer).takes("Leaderboards").Seat)
}

func TestAReplayHasWhatAConsoleDidAndNothingThatWasTyped(t *testing.T) {
	server, served := boardtest.New(t), race(t, nil)
	ada := logIn(t, server, "Ada", served)
	const program = "SIGNAL \"gate\" 5 ok\nSIGNAL \"gate\" 7 ok\nSIGNAL \"fuse\" 0 ok\nSIGNAL \"fuse\" 1 ok\nPRINT \"done\""
	file := ada.game.Home().DiskDir("hall") + "/mine.duhasm"
	testkit.Check(t, store.WriteFile(ada.options.Store, file, []byte(program)))
	ada.takes("Play").goesOn()
	ada.Presses('1')
	ada.Holds(60)
	ada.Sees("done")
	ada.Presses('z')
	leaving := input.State{Buttons: input.Buttons{}.Next(input.SetOf(input.Jump))}
	leaving.Events = []input.Event{input.Press(input.KeyEsc, 0)}
	testkit.Check(t, ada.Step(leaving))
	ada.Holds(5, input.Jump) // which is no new press
	ada.finishes("Gated: you are number 1 of 1")
	if ada.game.Status().Counters["blown"] != 1 {
		t.Errorf("the counters are %v", ada.game.Status().Counters)
	}

	bo := logIn(t, server, "Bo", served).takes("Leaderboards")
	boardtest.Watch(bo.Seat)
	tape, err := server.DB.Tape(t.Context(), 1)
	testkit.Check(t, err)
	for _, piece := range tape {
		if strings.Contains(string(piece), " key ") {
			t.Errorf("the tape has a key that was typed: %s", piece)
		}
	}
}

func TestWatchingChangesNothingOfTheWatchers(t *testing.T) {
	server, served := boardtest.New(t), race(t, nil)
	ada := logIn(t, server, "Ada", served).takes("Play")
	ada.Presses('m')
	ada.finishes(firstOfOne)

	bo := logIn(t, server, "Bo", served).takes("Play").runsTo(40)
	bo.Presses(input.KeyEsc)
	hash, save, mode := bo.game.World().Hash(), string(bo.storedSave()), bo.Host().Mode()
	bo.takes("Leaderboards").Presses(input.KeyEnter)
	bo.Holds(70)
	bo.Presses(' ')
	bo.Holds(120)
	bo.Sees(" Ada  0:01/0:0", "Paused")
	bo.Presses(input.KeyHome, input.KeyRight)
	bo.Sees(" Ada  0:00/0:0", "x2")
	bo.Presses(input.KeyEsc)
	boardtest.Watch(bo.Seat)
	if bo.game.World().Hash() != hash || string(bo.storedSave()) != save || bo.Host().Mode() != mode {
		t.Error("the replay has changed the watcher's game, save or colours")
	}
	bo.Presses(input.KeyEsc, input.KeyEsc, input.KeyEsc)
	bo.finishes("Fastest: you are number")
}

func TestTheDebuggerSpoilsARunAtAConsoleAndIsOffForTheNext(t *testing.T) {
	served := race(t, map[string]string{
		"pack.toml":             packtest.Hall()["pack.toml"] + "fresh_seed = true\nprogram = \"intro\"\n",
		"programs/intro.duhasm": "FOR _i 1 30\n  WAIT\nLOOP\n",
	})
	ada := logIn(t, boardtest.New(t), "Ada", served).takes("Play")
	ada.Presses(input.KeyF3)
	ada.takes("Open it").Holds(5)
	ada.Sees("STOPPED", "intro.duhasm")
	ada.Presses(input.KeyEnter)
	ada.finishes("the inspector", "[debugger]").takes("Title screen", "New game", "Start over")
	ada.finishes(firstOfOne).seesNo("[debugger]")
}

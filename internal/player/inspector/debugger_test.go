package inspector_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/player/inspector"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/consoletest"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/internal/testkit/playtest"
)

const antActor = `halfcell actor 1
VAR steps
USE "sums"
state roam
  every 10t:
    INC steps
    SET $total (sum_to(steps))
    LOG "total" $total
  when steps == 5 -> rest
state rest
  draw:
    SET dot 'z'
    PUT 0 -1 dot
`

const sumsLibrary = `FUNC sum_to n
  ARR parts
  FOR i 1 n
    PUSH parts i
    ADD sum i
  LOOP
  RET sum
END
`

// startWithAnts starts in the hall, with two ants, and with files that are added or replaced.
func startWithAnts(t *testing.T, changes map[string]string) session {
	files := map[string]string{
		"game.rules":          "halfcell rules 1\ncounter total\n",
		"sprites/ant.txt":     "a",
		"actors/ant.actor":    antActor,
		"scripts/sums.duhasm": sumsLibrary,
		"levels/hall.level":   packtest.HallLevel + "actor ant 20.5 20\nactor ant 30.5 20\n",
	}
	for name, text := range changes {
		files[name] = text
	}
	home := t.TempDir()
	options := player.Options{SkipTitle: true, Home: home, Tools: []player.Tool{inspector.Tool()}}
	game, err := player.New(packtest.Load(t, files), options)
	testkit.Check(t, err)
	t.Cleanup(func() { testkit.Check(t, game.Close()) })
	return session{playtest.Sit(t, game), game, home}
}

func (s session) types(text string) {
	s.Helper()
	testkit.Check(s.T, s.Send(consoletest.Keys(text)...))
}

func (s session) shows(text string) bool { return strings.Contains(s.Screen().String(), text) }

func (s session) misses(text string) {
	s.Helper()
	if s.shows(text) {
		s.Fatalf("the screen shows %q:\n%s", text, s.Screen())
	}
}

// waits draws and ticks for long enough to come to a stop, and for the debugger to take keys.
func (s session) waits() {
	for range 90 {
		s.Screen()
		s.Holds(1)
	}
}

// orders gives each command, and waits for what comes of it.
func (s session) orders(keys string) {
	for _, key := range keys {
		s.types(string(key))
		s.waits()
	}
}

// opens opens the debugger from the inspector, with the cursor on a line of a file.
func (s session) opens(file string, line int) {
	s.Presses(input.KeyF3, '7', 'f')
	s.types(file + "\n")
	s.Presses(input.KeyHome)
	for range line - 1 {
		s.Presses(input.KeyDown)
	}
}

// plays goes from the debugger through the inspector to the game.
func (s session) plays() {
	s.orders("\n")
	s.Presses(input.KeyF3)
	s.waits()
}

func TestSteppingThroughAnActorsScriptAndItsLibrary(t *testing.T) {
	s := startWithAnts(t, nil)
	s.opens("ant", 5)
	s.types("b")
	s.Sees("BETWEEN TICKS", "*  [6]      INC steps")
	s.plays()
	s.Sees("BREAKPOINT  ant #", "*  [6]>     INC steps", "steps=0", ">action")
	s.orders("n")
	s.Sees("[7]>", "steps=1 (was 0)")
	s.orders("i")
	s.Sees("scripts/sums.duhasm", "[2]>", ">sum_to", "ant.actor:7", "n=1", "sum=0")
	s.orders("nnn")
	s.Sees("[5]>", "parts(1)=[1]")
	s.orders("]")
	s.Sees("actors/ant.actor", "[7]>", "$total=0")
	s.misses("parts")
	s.orders("o")
	s.Sees("[8]>", "$total=1")
	s.orders("n")
	s.Sees("ENDED", "[8]=")
	s.orders("un")
	s.Sees("guard", "[9]>")
	s.orders("n")
	s.Sees("FALSE")
	s.orders("q")
	s.misses("debugger")
	var logged []string
	for _, line := range s.game.Log()[:3] {
		logged = append(logged, line.Text)
	}
	if strings.Join(logged, ", ") != "total 1, total 1, total 3" {
		t.Errorf("the log starts with %q", logged)
	}
}

func TestABreakpointCanWaitForAGuardToHoldAndForOneActor(t *testing.T) {
	s := startWithAnts(t, nil)
	s.opens("ant", 9)
	s.types("bb")
	s.Sees("?  [9]")
	s.plays()
	s.Sees("TRUE", "steps=5")
	s.orders("g")
	s.Sees("a         a")
	s.orders("y\n")
	s.Sees("[debugger]")
	s.misses("TRUE") // for the second ant
}

func TestADrawingCanBeSteppedThrough(t *testing.T) {
	s := startWithAnts(t, nil)
	s.opens("ant", 12)
	s.types("b")
	s.plays()
	s.Sees("BREAKPOINT", "drawing", "dot=0")
	s.orders("n")
	s.Sees("[13]>", "dot=122")
	s.orders("u\n")
	s.Sees("z         z")
}

func TestRunningToTheCursorRunsAPausedInspector(t *testing.T) {
	s := startWithAnts(t, nil)
	s.opens("sums", 7)
	s.orders("t")
	s.Sees("STOPPED", "[7]>", "sum=1")
	s.orders("\n")
	s.Sees("PAUSED  tick 11 ")
}

func TestCostsAreWhatTheBudgetCounts(t *testing.T) {
	const busy = "halfcell actor 1\nstate roam\n  every 2t:\n    FOR _i 1 50\n      INC $total\n    LOOP\n"
	s := startWithAnts(t, map[string]string{"actors/ant.actor": busy})
	s.Presses(input.KeyF3, '7')
	s.orders("\n")
	s.Presses(input.KeyPageDown, '7', 'r')
	s.orders("\n")
	s.Presses(input.KeyPageDown, '7', 'c')
	// Each of two ants runs FOR, and then 50 times INC, LOOP and FOR, on every second tick.
	s.Sees("actors/ant.actor:4 action", "151      302      1.0", "in all 151 a tick; ticks counted: 60")
	s.Presses(input.KeyEnter)
	s.Sees("[4]      FOR")
	s.types("rc")
	s.Sees("No script has run yet")
}

func TestTheRestOfALineAfterACallIsItsOwnCost(t *testing.T) {
	s := startWithAnts(t, map[string]string{
		"actors/ant.actor":    "halfcell actor 1\nUSE \"sums\"\nstate roam\n  every 2t: SET _n (one() * $x * $y)\n",
		"scripts/sums.duhasm": "FUNC one\n  RET 1\nEND\n",
	})
	s.Presses(input.KeyF3, '7')
	s.orders("\n")
	s.Presses(input.KeyPageDown, '7', 'r')
	s.orders("\n")
	s.Presses(input.KeyPageDown, '7', 'c')
	// Two ants on every second tick make one run a tick. The function has one instruction, and the caller three.
	s.Sees(
		"scripts/sums.duhasm:2                                1.0        2      1.0",
		"actors/ant.actor:4                                   3.0        6      1.0")
}

func TestAFaultStopsOnceWithItsVariables(t *testing.T) {
	s := startWithAnts(t, map[string]string{"scripts/sums.duhasm": "FUNC sum_to n\n  RET (6 / (n - 2))\nEND\n"})
	s.Presses(input.KeyF3, '7')
	s.plays()
	s.Sees("ERROR  ant", "[2]>", "division by zero", "n=2")
	s.orders("\n")
	s.misses("ERROR  ant")
	if len(s.game.World().Faults()) != 1 {
		t.Errorf("the faults are %v", s.game.World().Faults())
	}
}

func TestATalkAndTheScriptThatItStartsCanBeStopped(t *testing.T) {
	s := startWithAnts(t, map[string]string{
		"actors/ant.actor":    "halfcell actor 1\nVAR legs 6\nstate roam\n",
		"dialogue/hello.talk": "halfcell talk 1\ntalk hello\n  say hello\n  do: SPAWN ant 3 0\n",
		"text/en.toml":        "format = 1\nhello = \"Hi\"\n",
		"levels/hall.level":   packtest.HallLevel + "trigger greeting 0 0 40x25 once: TALK hello\n",
	})
	s.opens("hello", 4)
	s.types("b")
	s.plays()
	s.Sees("Hi")
	s.orders("\n")
	s.Sees("BREAKPOINT", "dialogue/hello.talk")
	s.orders("i")
	s.Sees("ant #", "VAR legs 6", "hello.talk:4")
	s.orders("nn")
	s.Sees("ENDED  hero")
}

func TestASourceShowsTheSameHoweverItWasSaved(t *testing.T) {
	screenOf := func(library string) string {
		s := startWithAnts(t, map[string]string{"scripts/sums.duhasm": library})
		s.opens("sums", 7)
		s.orders("t")
		return s.Screen().String()
	}
	want := screenOf(sumsLibrary)
	got := screenOf("\uFEFF" + strings.NewReplacer("\n", "\r\n", "  ", "\t").Replace(sumsLibrary))
	if got != want {
		t.Errorf("with a BOM, CRLF and tabs it shows\n%s\nwant\n%s", got, want)
	}
}

func TestKeysThatWereMeantForTheGameAreNoCommands(t *testing.T) {
	s := startWithAnts(t, nil)
	s.opens("ant", 6)
	s.orders("b\n")
	s.Presses(input.KeyF3)
	s.Holds(10)
	s.types("qqq")
	s.Sees("BREAKPOINT")
}

func TestNoSaveHoldsHalfATick(t *testing.T) {
	files := new(store.Memory)
	loaded := packtest.Load(t, map[string]string{
		"game.rules": "halfcell rules 1\ncounter a\ncounter b\nevery 20t:\n  SET $a 77\n  SET $b 88\n",
	})
	game, err := player.New(loaded, player.Options{Home: "home", Store: files, Tools: []player.Tool{inspector.Tool()}})
	testkit.Check(t, err)
	s := session{Seat: playtest.Sit(t, game), game: game}
	s.Presses(input.KeyEnter)
	s.opens("rules", 6)
	s.orders("t")
	s.Sees("$a=77", "$b=0")
	game.Keep()
	save, _ := store.ReadFile(files, game.Home().SaveFile("hall"))
	if bytes.Contains(save, []byte("77")) || game.Status().Counters["a"] != 0 {
		t.Errorf("half a tick shows in %v, or in the save %s", game.Status(), save)
	}
	testkit.Check(t, game.Close())
	save, _ = store.ReadFile(files, game.Home().SaveFile("hall"))
	if !bytes.Contains(save, []byte("88")) {
		t.Errorf("closing did not finish the tick: %s", save)
	}
}

func TestDebuggingAProgramFromTheConsolesEditor(t *testing.T) {
	s := startWithAnts(t, map[string]string{"levels/hall.level": packtest.HallLevel + "console desk 8 16 5x4\n"})
	s.Holds(2, input.Use)
	s.waits()
	s.orders("n")
	program := "USE \"words\"\nCALL hello\nWAIT 600\nPRINT \"!\"\nLIBRARY \"words\"\nFUNC hello\nPRINT \"hi\"\nEND\n"
	testkit.Check(t, s.Send(input.Event{Kind: input.Paste, Text: program}))
	s.Presses(input.KeyF3)
	s.waits()
	s.Sees("will stop the next program")
	testkit.Check(t, s.Send(input.Press('r', input.Ctrl)))
	s.waits()
	s.Sees("STOPPED  untitled1.duhasm  program", "[1]> USE")
	s.orders("ni")
	s.Sees("[7]> PRINT \"hi\"", ">hello")
	s.orders("og")
	s.Sees("|hi  ")
	s.orders("\n")
	s.Presses(input.KeyF3)
	s.waits()
	s.Presses(input.KeyEsc) // from the game's screen to the source
	s.Sees("BETWEEN TICKS", "[4]  PRINT")
	s.orders("n")
	s.Holds(600)
	s.Sees("[4]> PRINT")
}

func TestEveryPageFitsAnySize(t *testing.T) {
	s := startWithAnts(t, nil)
	s.opens("sums", 7)
	s.orders("t")
	for _, key := range "vcgg" {
		s.types(string(key))
		for _, size := range []grid.Point{{X: 1, Y: 1}, {X: 20, Y: 9}, {X: 200, Y: 60}, {X: 80, Y: 24}} {
			s.Resize(size)
			s.Presses(input.KeyPageDown, input.KeyRight, input.KeyTab, input.KeyHome, input.KeyLeft)
			s.Screen()
		}
	}
	s.Sees("FUNC sum_to n")
}

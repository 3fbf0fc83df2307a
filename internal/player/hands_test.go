package player_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/player"
)

// The actions of the board.
const (
	markAction = input.Extra + iota
	zoomAction
	bagAction
)

// board is a game seen from above. Its counter trail has a digit for each step.
func board() map[string]string {
	return map[string]string{
		"game.rules": `halfcell rules 1
camera margin 10 0 0 0
action left h Left
action right l Right
action jump none
action mark LeftClick
action zoom WheelUp RightClick
action bag i
action buy none
counter trail
counter taps
counter moves
counter held
counter zooms
counter bought
counter marks
counter x
counter y
counter inside
menu bag bag on bag
choice bag: SET $trail 0
draw screen:
  HOTSPOT 0 0 6 1 bag
  HOTSPOT 4 0 2 1 buy
draw world:
  PUT 104 52 '$'
  HOTSPOT 104 52 1 1 buy
  PUT 96 47 '%'
`,
		"text/en.toml":      "format = 1\nbag = \"Your bag\"\n",
		"levels/hall.level": "halfcell level 1\nsize 200x100\nstart 100.5 51\n",
		"actors/hero.actor": `halfcell actor 1
state walk
  on tap left:
    STEP -1 0
    SET $trail ($trail % 100000000 * 10 + 1)
  on tap right:
    STEP 1 0
    SET $trail ($trail % 100000000 * 10 + 2)
  on tap zoom: INC $zooms
  on tap buy: INC $bought
  on tap mark:
    INC $marks
    SET $x $mouse_x
    SET $y $mouse_y
    SET $inside $mouse_in
  when $tapped: INC $taps
  when $mouse_moved: INC $moves
  when $mark: INC $held
`,
	}
}

func (p tester) given(in input.State) {
	p.Helper()
	err := p.Step(in)
	if err != nil {
		p.Fatal(err)
	}
}

// has checks counters, which are written as in "x=1 y=2".
func (p tester) has(counters string) {
	p.Helper()
	for want := range strings.FieldsSeq(counters) {
		name, _, _ := strings.Cut(want, "=")
		value, _ := p.game.World().Counter(name)
		got := fmt.Sprint(name, "=", value)
		if got != want {
			p.Errorf("got %s, want %s", got, want)
		}
	}
}

func tapping(actions ...input.Action) input.State {
	in := input.State{Taps: []input.Actions{}}
	for _, action := range actions {
		in.Taps = append(in.Taps, input.SetOf(action))
	}
	return in
}

func mousing(events ...input.Event) input.State { return input.State{Events: events} }

func hover(at grid.Point) input.Event { return input.Event{Kind: input.MouseMove, At: at} }

func buttonDown(at grid.Point) input.Event {
	return input.Event{Kind: input.MouseDown, Button: input.LeftButton, At: at}
}

func buttonUp(at grid.Point) input.Event {
	return input.Event{Kind: input.MouseUp, Button: input.LeftButton, At: at}
}

func playBoard(t *testing.T, options player.Options) tester {
	options.SkipTitle = true
	options.NoLessons = true
	return newPlayer(t, board(), options)
}

func TestTapsOfOneTickActInTurn(t *testing.T) {
	p := playBoard(t, player.Options{})
	p.given(tapping(input.Left, input.Left, input.Right, input.Left))
	p.has("trail=1")
	p.Holds(10)
	p.has("trail=1121 taps=4")
	p.Holds(30, input.Right)
	p.has("trail=11212")

	guessed := tapping()
	guessed.Buttons = input.Buttons{}.Next(input.SetOf(input.Left))
	p.given(guessed)
	p.has("trail=11212")
}

func TestOnlySoManyTapsWait(t *testing.T) {
	p := playBoard(t, player.Options{})
	p.given(tapping(make([]input.Action, 500)...))
	p.Holds(200)
	p.has("taps=64")
}

func TestTapsMeantForAMenuDoNotOutlastIt(t *testing.T) {
	p := playBoard(t, player.Options{})
	p.Holds(1, bagAction)
	p.Sees("Your bag")
	closing := tapping(input.Left, input.Left, input.Left)
	closing.Events = []input.Event{input.Press(input.KeyEsc, 0)}
	p.given(closing)
	p.Holds(10)
	p.seesNo("Your bag")
	p.has("trail=0")
}

func TestAClickIsOnTheCellThatShowsThere(t *testing.T) {
	for _, size := range []grid.Point{{X: 80, Y: 24}, {X: 97, Y: 29}} {
		p := playBoard(t, player.Options{})
		p.Resize(size)
		p.Holds(1)
		at := p.find("%")
		p.given(mousing(hover(at), buttonDown(at), buttonUp(at), hover(grid.Pt(50, 3))))
		p.Holds(3)
		p.has("marks=1 x=96 y=47 inside=1 moves=1 held=1")
		p.given(mousing(buttonDown(grid.Pt(9, 5))))
		p.Holds(4)
		p.given(mousing(buttonUp(grid.Pt(9, 5))))
		p.has("marks=2 inside=0 moves=2 held=6")
	}
}

func TestTheWheelAndTheOtherButtonsAreKeys(t *testing.T) {
	p := playBoard(t, player.Options{})
	up, down := input.Event{Kind: input.Wheel, Scroll: -1}, input.Event{Kind: input.Wheel, Scroll: 1}
	right := input.Event{Kind: input.MouseDown, Button: input.RightButton}
	p.given(mousing(up, up, down, right))
	p.Holds(5)
	p.has("zooms=3 marks=0")
}

func TestAButtonThatIsLetGoInTheEnginesMenuIsNotHeldAfter(t *testing.T) {
	p := playBoard(t, player.Options{})
	at := grid.Pt(12, 2)
	p.given(mousing(buttonDown(at)))
	p.Presses(input.KeyEsc)
	p.given(mousing(buttonUp(at)))
	p.Presses(input.KeyEsc)
	p.seesNo("Paused")
	p.Holds(5)
	p.has("held=1")
}

func TestAClickOnAHotspotDoesItsActionInstead(t *testing.T) {
	p := playBoard(t, player.Options{})
	p.Holds(1)
	for _, at := range []grid.Point{p.find("$"), {X: 5}} {
		p.given(mousing(buttonDown(at), buttonUp(at)))
		p.Holds(2)
	}
	p.has("bought=2 marks=0 held=0")
	p.seesNo("Your bag")
	p.given(mousing(buttonDown(grid.Pt(3, 0))))
	p.Holds(5)
	p.Sees("Your bag")
}

// fiddle gives a game ticks of random taps and mouse, and returns the hash of the world after each.
func (p tester) fiddle(ticks int) map[int]uint64 {
	random := rand.New(rand.NewPCG(3, 4))
	hashes := map[int]uint64{}
	for range ticks {
		in := tapping()
		for random.IntN(3) == 0 {
			in.Taps = append(in.Taps, input.SetOf(input.Action(random.IntN(2))))
		}
		at := grid.Pt(4+random.IntN(76), random.IntN(24))
		events := []input.Event{hover(at), buttonDown(at), buttonUp(at), {Kind: input.Wheel, Scroll: -1, At: at}}
		if random.IntN(4) == 0 {
			in.Events = []input.Event{events[random.IntN(len(events))]}
		}
		p.given(in)
		p.Screen()
		hashes[p.game.World().Ticks()] = p.game.World().Hash()
	}
	return hashes
}

func TestTapsAndTheMouseReplayAtAnotherSize(t *testing.T) {
	var recording input.Replay
	p := playBoard(t, player.Options{Record: &recording})
	hashes := p.fiddle(600)
	names := p.game.Pack().Compiled.Bindings().Names()
	replay, err := input.ParseReplay("r", recording.Format(names), names)
	if err != nil {
		t.Fatal(err)
	}
	again := playBoard(t, player.Options{Replay: replay})
	again.Resize(grid.Pt(100, 30))
	for tick := 1; tick <= 600; tick++ {
		again.Holds(1)
		if again.game.World().Hash() != hashes[tick] {
			t.Fatalf("the replay differs at tick %d", tick)
		}
	}
	marks, _ := again.game.World().Counter("marks")
	if marks < 10 {
		t.Errorf("only %d clicks were played", marks)
	}
}

func TestTapsAndTheMouseAreRewound(t *testing.T) {
	tool := player.Tool{Key: input.KeyF3, Open: func(*player.Player) halfcell.Game { return nil }}
	p := playBoard(t, player.Options{Tools: []player.Tool{tool}})
	hashes := p.fiddle(400)
	for _, tick := range []int{399, 301, 300, 150, 1} {
		p.game.Seek(tick)
		if p.game.World().Hash() != hashes[tick] {
			t.Errorf("tick %d is not as it was", tick)
		}
	}
}

func TestAPackThatReadsNoTapsOrMouseRecordsNone(t *testing.T) {
	var recording input.Replay
	p := newPlayer(t, nil, player.Options{SkipTitle: true, Record: &recording})
	p.fiddle(120)
	text := string(recording.Format(input.DefaultBindings().Names()))
	if strings.Contains(text, "tap") || strings.Contains(text, "mouse") {
		t.Errorf("recorded:\n%s", text)
	}
}

func TestAGameOfStepsIsTaughtAsOne(t *testing.T) {
	p := newPlayer(t, board(), player.Options{SkipTitle: true})
	p.Holds(60)
	p.Sees("to take a step")
	guessed := input.State{Buttons: input.Buttons{Inferred: 100}, Events: []input.Event{input.Press(input.KeyF1, 0)}}
	p.given(guessed)
	p.given(input.State{Buttons: guessed.Buttons})
	p.Sees("H, Left", "Click", "Wheel up, Right click")
	p.seesNo("ump")
	p.seesNo("buy")
}

func TestTheHelpHasPagesForManyActions(t *testing.T) {
	rules := "halfcell rules 1\n"
	for i := range 25 {
		rules += fmt.Sprintf("action deed%d %c\n", i, 'a'+i)
	}
	text := "format = 1\n[game]\ngoal = \"Do every deed.\"\n"
	p := newPlayer(t, map[string]string{"game.rules": rules, "text/en.toml": text}, player.Options{SkipTitle: true})
	p.Presses(input.KeyF1)
	p.Sees("Jump", "deed24", "key for more")
	p.Presses(' ')
	p.Sees("Ctrl+C", "Press any key")
	p.Presses(' ')
	p.seesNo("Ctrl+C")
}

func TestAPackWithItsOwnStandardKeysKeepsThePlayersChoicesApart(t *testing.T) {
	home := t.TempDir()
	hall := newPlayer(t, nil, player.Options{Home: home})
	hall.clicks("Settings")
	hall.clicks("Keys")
	hall.clicks("Right")
	hall.Presses('j')
	hall.Sees("J, Right")

	p := newPlayer(t, board(), player.Options{Home: home})
	p.clicks("Settings")
	p.clicks("Keys")
	p.Sees("L, Right")
	p.seesNo("Jump")
	p.clicks("zoom")
	p.Presses('z')
	p.Sees("Z, Wheel up, Right click")
	p = newPlayer(t, board(), player.Options{Home: home})
	p.Presses(input.KeyF1)
	p.Sees("Z, Wheel up, Right click")
	p.Presses(' ')
	p.clicks("Settings")
	p.clicks("Keys")
	p.clicks(p.game.Catalog().Text("keys.reset"))
	p.seesNo("Z, Wheel up")

	hall = newPlayer(t, nil, player.Options{Home: home})
	hall.Presses(input.KeyF1)
	hall.Sees("J, Right")
}

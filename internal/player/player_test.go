package player_test

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/internal/testkit/playtest"
)

// tester plays a small pack at 80x24.
type tester struct {
	playtest.Seat
	game *player.Player
}

func newPlayer(t *testing.T, files map[string]string, options player.Options) tester {
	t.Helper()
	game, err := player.New(packtest.Load(t, files), options)
	if err != nil {
		t.Fatal(err)
	}
	return tester{playtest.Sit(t, game), game}
}

func (p tester) seesNo(text string) {
	p.Helper()
	screen := p.Screen().String()
	if strings.Contains(screen, text) {
		p.Fatalf("%q is on the screen:\n%s", text, screen)
	}
}

// find returns the first cell of ASCII text on the screen.
func (p tester) find(text string) grid.Point {
	p.Helper()
	p.Sees(text)
	for y, line := range strings.Split(p.Screen().String(), "\n") {
		before, _, found := strings.Cut(line, text)
		if found {
			return grid.Pt(grid.TextWidth(before), y)
		}
	}
	return grid.Point{}
}

func (p tester) clicks(text string) {
	p.Helper()
	err := p.Send(input.Event{Kind: input.MouseDown, Button: input.LeftButton, At: p.find(text)})
	if err != nil {
		p.Fatal(err)
	}
}

func TestTitleHelpPlayPauseAndQuit(t *testing.T) {
	p := newPlayer(t, nil, player.Options{})
	p.Sees("The Hall", "> Play")
	p.Presses(input.KeyF1)
	p.Sees("Space", "Jump", "Colour mode")
	p.Presses('q', input.KeyEnter)
	p.Sees("@")
	p.Holds(30, input.Right)
	p.Presses(input.KeyEsc)
	paused := p.game.World().Hash()
	p.Holds(30, input.Right)
	p.Sees("Paused")
	if p.game.World().Hash() != paused {
		t.Error("the world moved while the game was paused")
	}
	p.Presses(input.KeyUp)
	err := p.Send(input.Press(input.KeyEnter, 0))
	if err != halfcell.Quit {
		t.Errorf("the last item of the menu gave %v", err)
	}
}

func TestSpaceThatClosesAMenuIsNoJump(t *testing.T) {
	p := newPlayer(t, nil, player.Options{})
	err := p.Step(input.State{Buttons: input.Buttons{}.Next(input.SetOf(input.Jump)), Events: []input.Event{input.Press(' ', 0)}})
	if err != nil {
		t.Fatal(err)
	}
	p.Holds(5, input.Jump)
	got := p.game.Status().State
	if got != "run" {
		t.Errorf("the hero is in state %s", got)
	}
}

func TestModeAndLanguageSwitchLiveAndAreRemembered(t *testing.T) {
	dir := t.TempDir()
	p := newPlayer(t, nil, player.Options{SkipTitle: true, Home: dir})
	p.Presses('m')
	p.Sees("Colour mode: mono-green")
	p.Presses(input.KeyEsc, input.KeyDown, input.KeyDown, input.KeyDown, input.KeyLeft, input.KeyLeft)
	got := p.Screen().At(0, 12).BG
	if got != grid.Hex(0x0f380f) {
		t.Errorf("two modes back from mono-green the background is %v, not gameboy's", got)
	}
	for p.game.Catalog().Language().Tag != "ru" {
		p.clicks(p.game.Catalog().Text("menu.language"))
	}
	p.Sees("Пауза", "Русский")
	if got, err := store.DiskHome(dir).Settings(); err != nil || got.Mode != "gameboy" || got.Language != "ru" {
		t.Errorf("the settings are %+v (%v)", got, err)
	}
}

func TestUnreadableSettingsAreReportedAndLeftAlone(t *testing.T) {
	dir := t.TempDir()
	file, broken := filepath.Join(dir, "settings.toml"), "format = 1\nmdoe = \"2bit\"\n"
	err := os.WriteFile(file, []byte(broken), 0o666)
	if err != nil {
		t.Fatal(err)
	}
	p := newPlayer(t, nil, player.Options{SkipTitle: true, Home: dir})
	p.Presses('m')
	p.Sees("Settings will not be kept", `"mode"?`)
	now, _ := os.ReadFile(file)
	if string(now) != broken {
		t.Errorf("the file became %q", now)
	}
}

func TestEveryMenuFitsInEveryLanguage(t *testing.T) {
	for _, language := range packtest.Load(t, nil).Catalog.Languages() {
		p := newPlayer(t, nil, player.Options{SkipTitle: true, Language: language.Tag})
		text := p.game.Catalog().Text
		for _, step := range []struct {
			key   input.Key
			shows []string
		}{
			{input.KeyEsc, []string{"menu.resume", "menu.respawn", "menu.running", "menu.runs.held", "menu.gif", "menu.quit", "menu.keys"}},
			{input.KeyF1, []string{"action.up", "menu.gif", "menu.respawn", "help.any_key"}},
		} {
			for _, events := range [][]input.Event{{input.Press(step.key, 0)}, nil} {
				err := p.Step(input.State{Buttons: input.Buttons{Inferred: 100}, Events: events})
				if err != nil {
					t.Fatal(err)
				}
			}
			for _, key := range step.shows {
				p.Sees(text(key))
			}
		}
	}
}

var shop = map[string]string{
	"game.rules": `halfcell rules 1
action bag i
counter health 1 max 3
counter snack 2
list pockets
item snack:
  DEC $snack
  INC $health
menu bag menu.bag on bag
items pockets
choice menu.end if $health == 3: FINISH "the.end"
hud 1 0 bar health heart
hud -1 0 text hud.snacks
hud 1 -1 moves
`,
	"sprites/heart.sprite": "halfcell sprite 1\nsize 1x1\nanim full\nframe\n|v|\nanim empty\nframe\n|.|\n",
	"text/en.toml":         "format = 1\nmenu.bag = \"Bag\"\nmenu.end = \"Go home\"\nitem.snack = \"Snack\"\nhud.snacks = \"{snack} left\"\nthe.end = \"Home with {health} hearts.\"\n",
	"levels/hall.level":    packtest.HallLevel + "door out 30 16 4x4 to hall use\n",
}

func TestHUDAndPackMenu(t *testing.T) {
	p := newPlayer(t, shop, player.Options{SkipTitle: true})
	bar, snacks := p.find("v.."), p.find("2 left")
	if bar != grid.Pt(1, 0) || snacks != grid.Pt(74, 0) {
		t.Errorf("the bar is at %v and the count at %v", bar, snacks)
	}
	p.seesNo("[E] enter")
	p.Holds(52, input.Right)
	p.Sees("[E] enter")
	for _, bar := range []string{"vv.", "vvv"} {
		p.Holds(1, input.Extra)
		p.Sees("Bag", "> Snack")
		p.Presses(input.KeyEnter)
		p.Sees(bar)
	}
	p.Holds(1, input.Extra)
	p.seesNo("Snack")
	p.clicks("Go home")
	p.Sees("Home with 3 hearts.")
	p.clicks("Title screen")
	p.Sees("> Play")
}

func TestRecordingPlaysBackAtAnySizeAndNamesTheFirstBadTick(t *testing.T) {
	tape := &input.Replay{}
	p := newPlayer(t, shop, player.Options{Seed: 7, Record: tape})
	p.Presses(input.KeyEnter)
	p.Holds(70, input.Right)
	p.Presses(input.KeyEsc)
	p.Holds(25, input.Left) // paused, and so not on the tape
	p.clicks("Back to the checkpoint")
	p.Holds(40, input.Right, input.Jump)
	p.Holds(1, input.Extra)
	p.Presses(input.KeyEnter)
	p.Holds(33, input.Right)
	err := p.game.Close()
	if err != nil {
		t.Fatal(err)
	}
	actions := p.game.Pack().Compiled.Bindings().Names()
	text := string(tape.Format(actions))

	playBack := func(text string) (tester, error) {
		replay, err := input.ParseReplay("tape", []byte(text), actions)
		if err != nil {
			t.Fatal(err)
		}
		again := newPlayer(t, shop, player.Options{Replay: replay})
		again.Resize(grid.Pt(133, 41))
		return again, again.Hold(replay.Ticks())
	}
	again, err := playBack(text)
	if err != nil || again.game.World().Hash() != p.game.World().Hash() {
		t.Errorf("the replay ended in another state (%v):\n%s", err, text)
	}
	_, err = playBack(strings.Replace(text, "0 +right", "1 +right", 1))
	if err == nil || !strings.Contains(err.Error(), "at tick 59") {
		t.Errorf("a changed replay gave %v", err)
	}
}

func TestFaultyScriptIsShownAndTheGameGoesOn(t *testing.T) {
	p := newPlayer(t, map[string]string{
		"actors/bomb.actor": "halfcell actor 1\nVAR n\nafter 5t: DIV n 1 n\n",
		"levels/hall.level": packtest.HallLevel + "actor bomb 20 20\n",
	}, player.Options{SkipTitle: true})
	p.Holds(30, input.Right)
	p.Sees("actors/bomb.actor:3:", "division by zero")
	if p.game.Status().Hero.X < grid.Int(20) {
		t.Error("the hero stopped too")
	}
}

func TestAFaultIsShownInThePlayersLanguage(t *testing.T) {
	p := newPlayer(t, map[string]string{
		"actors/bomb.actor": "halfcell actor 1\nVAR n\nafter 5t: DIV n 1 n\n",
		"levels/hall.level": packtest.HallLevel + "actor bomb 20 20\n",
	}, player.Options{SkipTitle: true, Language: "ru"})
	p.Holds(30, input.Right)
	p.Sees("actors/bomb.actor:3:", "деление на ноль")
}

func TestPartsRopesAndWaterAreDrawn(t *testing.T) {
	p := newPlayer(t, map[string]string{
		"sprites/arm.txt":     "=>",
		"sprites/boss.sprite": "halfcell sprite 1\nsize 4x1\nframe 30t\n|[OO]|\npart arm 3 0\nframe 30t\n|[OO]|\npart arm 3 0 behind\n",
		"actors/boss.actor":   "halfcell actor 1\n",
		"actors/vine.actor":   "halfcell actor 1\nrope 3 00ff00\n",
		"levels/hall.level":   packtest.HallLevel + "actor boss 20 20\nactor boss 30 20 left\nactor vine 36.5 16\nwater 40 18 8x2\n",
	}, player.Options{SkipTitle: true})
	picture := func() string { return p.Screen().View(grid.Area(16, p.find("@").Y-3, 34, 4)).String() }
	got, want := picture(), "                    |\n                    |\n                    o   ~--~~~-~\n  [OO=>    <=OO]"
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	p.Holds(31)
	p.Sees("[OO]>    <[OO]")
}

func TestSteadyFrameDoesNotAllocate(t *testing.T) {
	files := map[string]string{"sprites/lamp.sprite": "halfcell sprite 1\nsize 1x1\nlight 0.5 0.5 ffc080 12 flicker 0.3 shadows\nemit 0 0 heart every 5t speed 0 -3 life 1s\nframe\n|*|\n"}
	maps.Copy(files, shop)
	files["levels/hall.level"] += "stamp lamp 20 15 times 300x1 mirror\nwater 0 18 400x2\n"
	p := newPlayer(t, files, player.Options{SkipTitle: true, Tools: []player.Tool{{Key: input.KeyF3}}}) // so it keeps a history
	fiveSeconds := func() {
		for i := range 300 {
			p.Holds(1, [...]input.Action{input.Right, input.Left}[i/150])
			p.Screen()
		}
	}
	for range 10 {
		fiveSeconds()
	}
	got := testing.AllocsPerRun(1, fiveSeconds)
	if got != 0 {
		t.Errorf("%v allocations in five seconds", got)
	}
}

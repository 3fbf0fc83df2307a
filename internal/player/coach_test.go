package player_test

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

// school is the hall with a goal, a door to use at column 60 and a ladder at column 120.
func school() map[string]string {
	return map[string]string{
		"text/en.toml":      "format = 1\ngame.goal = \"Find the way out.\"\n",
		"levels/hall.level": packtest.HallLevel + "door out 60 16 8x4 to hall use\nfill 120 10 8x10 ladder\n",
	}
}

// teaching returns what the hints on the screen say. Every panel with a key or the goal in it is one.
func (p tester) teaching() string {
	var hints []string
	for line := range strings.Lines(p.Screen().String()) {
		_, inside, _ := strings.Cut(line, "| ")
		inside, _, isPanel := strings.Cut(inside, " |")
		if isPanel && (strings.Contains(inside, "[") || strings.Contains(inside, "way out")) {
			hints = append(hints, inside)
		}
	}
	return strings.Join(hints, " + ")
}

// isTaught holds actions for some seconds, and checks the hint that then shows.
func (p tester) isTaught(want string, seconds float64, actions ...input.Action) {
	p.Helper()
	p.Holds(int(seconds*grid.TickRate), actions...)
	if p.teaching() != want {
		p.Fatalf("the hint is %q, not %q:\n%s", p.teaching(), want, p.Screen())
	}
}

// jumpsAtARun does so as in a terminal that reports no key releases.
func (p tester) jumpsAtARun() {
	p.Helper()
	buttons := input.Buttons{Inferred: 100}
	for tick := range 90 {
		held := input.Actions(0)
		if tick < 20 {
			held = input.SetOf(input.Right)
		} else if tick == 20 {
			held = input.SetOf(input.Right, input.Jump)
		}
		buttons = buttons.Next(held)
		err := p.Step(input.State{Buttons: buttons})
		if err != nil {
			p.Fatal(err)
		}
	}
}

const (
	walkHint = "Hold [Left] or [Right] to walk. [A] and [D] work too."
	jumpHint = "Press [Space] to jump."
	menuHint = "[Esc] pauses and opens the menu. [F1] shows all the keys."
)

func TestNewPlayerIsTaughtOneThingAtATimeAndOnlyOnce(t *testing.T) {
	options := player.Options{SkipTitle: true, Home: t.TempDir()}
	p := newPlayer(t, school(), options)
	p.isTaught("Find the way out.", 1)
	p.isTaught(walkHint, 10)
	p.isTaught("", 0.5, input.Right)
	p.isTaught(jumpHint, 1)
	p.isTaught("", 0.1, input.Jump)
	p.isTaught(menuHint, 1)
	p.Presses(input.KeyEsc, input.KeyEsc)
	p.isTaught("", 1)
	p.isTaught("Press [E] to enter.", 1.8, input.Right)
	p.isTaught("Hold [Up] to climb.", 2.4, input.Right)
	for p.game.Status().Hero.X > grid.Int(65) {
		p.Holds(1, input.Left)
	}
	p.isTaught("Press [E] to enter.", 2)
	p.isTaught("", 0.1, input.Use)

	again := newPlayer(t, school(), options)
	for range 25 {
		again.isTaught("", 0.5)
		again.isTaught("", 0.1, input.Right)
	}
}

func TestWhatThePlayerDoesUnaskedIsNotTaught(t *testing.T) {
	p := newPlayer(t, nil, player.Options{SkipTitle: true})
	p.isTaught("", 0.4, input.Right, input.Jump)
	p.isTaught(menuHint, 1)
	p.isTaught("", 5)
}

func TestLessonThatIsNotFollowedMakesWayAndComesBack(t *testing.T) {
	p := newPlayer(t, nil, player.Options{SkipTitle: true})
	p.isTaught(walkHint, 14)
	p.isTaught(jumpHint, 15)
	p.isTaught(menuHint, 5)
	p.isTaught(walkHint, 30)
}

func TestLessonsNameThePlayersOwnKeys(t *testing.T) {
	p := newPlayer(t, nil, player.Options{SkipTitle: true})
	p.isTaught(walkHint, 1)
	p.Presses(input.KeyEsc)
	p.clicks("Keys")
	p.clicks("Right")
	p.Presses('l', input.KeyEsc, input.KeyEsc)
	p.isTaught("Hold [Left] or [L] to walk. [A] and [Right] work too.", 1)
}

func TestHeroWhoCannotJumpIsNotToldTo(t *testing.T) {
	flier := map[string]string{"actors/hero.actor": "halfcell actor 1\nstate fly\n  move fly steer\n"}
	p := newPlayer(t, flier, player.Options{SkipTitle: true})
	p.isTaught(menuHint, 1.5, input.Right)
}

func TestGoalIsAShortHelpTextIfThePackGivesNoOther(t *testing.T) {
	for help, want := range map[string]string{"A way out.": "A way out.", strings.Repeat("A way out. ", 30): walkHint} {
		files := map[string]string{"text/en.toml": "format = 1\ngame.help = \"" + help + "\"\n"}
		newPlayer(t, files, player.Options{SkipTitle: true}).isTaught(want, 1)
	}
}

func TestHintCoversNeitherTheHeroNorTheHUD(t *testing.T) {
	for _, floor := range []string{"3", "12", "21", "23", "25"} {
		files := map[string]string{
			"game.rules":        "halfcell rules 1\nhud 30 0 text hud.top\nhud 30 2 text hud.high\nhud 30 -1 text hud.low\n",
			"text/en.toml":      "format = 1\nhud.top = \"TOP\"\nhud.high = \"HIGH\"\nhud.low = \"LOW\"\n",
			"levels/hall.level": "halfcell level 1\nsize 80x26\nstart 40.5 " + floor + "\nfill 0 " + floor + " 80x1 solid\n",
		}
		p := newPlayer(t, files, player.Options{SkipTitle: true})
		p.Holds(60)
		for range 12 {
			p.Holds(5, input.Jump)
			p.Sees(walkHint, "TOP", "HIGH", "LOW")
			heroRow := p.game.Status().Hero.Cell().Y - 1 - p.game.Camera().Cell().Y
			if heroRow > 3 {
				p.Sees("@")
			}
		}
	}
}

func TestReplayTeachesNothingAndLearnsNothing(t *testing.T) {
	tape := &input.Replay{}
	taught := newPlayer(t, school(), player.Options{SkipTitle: true, Record: tape})
	taught.isTaught(walkHint, 6)
	taught.Holds(61, input.Right, input.Jump)

	home := store.DiskHome(t.TempDir())
	p := newPlayer(t, school(), player.Options{Replay: tape, Home: home.Dir})
	for range tape.Ticks() {
		p.Holds(1)
		p.isTaught("", 0)
	}
	_, err := os.Stat(home.LessonsFile())
	if !os.IsNotExist(err) {
		t.Errorf("a replay has stored lessons (%v)", err)
	}
}

func TestRenderSaysNothingToAPlayer(t *testing.T) {
	files := school()
	files["actors/bomb.actor"] = "halfcell actor 1\nVAR n\nafter 5t: DIV n 1 n\n"
	files["levels/hall.level"] += "actor bomb 20 20\n"
	tape := &input.Replay{}
	live := newPlayer(t, files, player.Options{SkipTitle: true, Record: tape})
	live.Presses('m')
	live.Holds(59)
	tape.Content = "another pack"
	for _, replay := range []*input.Replay{nil, tape} {
		game := newPlayer(t, files, player.Options{SkipTitle: true, Replay: replay, Notice: "Welcome"}).game
		var text bytes.Buffer
		err := halfcell.Render(&text, game, halfcell.RenderOptions{Format: ".txt", To: 90})
		if err != nil || strings.TrimSpace(text.String()) != "@" {
			t.Errorf("the render (%v) shows more than the hero:\n%s", err, &text)
		}
	}
}

func TestRunningOnIsExplainedOnceAndOnlyWhereKeysAreGuessed(t *testing.T) {
	options := player.Options{SkipTitle: true, Home: t.TempDir()}
	p := newPlayer(t, nil, options)
	p.isTaught(jumpHint, 1.5, input.Right)
	p.jumpsAtARun()
	p.isTaught("After a jump you keep running. Press [Down] to stop.", 1)
	p.isTaught(menuHint, 5)
	p.isTaught("", 5)

	withReleases := newPlayer(t, nil, player.Options{SkipTitle: true})
	withReleases.Holds(20, input.Right)
	withReleases.isTaught(menuHint, 1, input.Right, input.Jump)
	withReleases.isTaught("", 6)

	again := newPlayer(t, nil, options)
	again.jumpsAtARun()
	again.isTaught("", 1)
}

func TestRunningOnIsExplainedAtOnceAndTheGoalComesBack(t *testing.T) {
	p := newPlayer(t, school(), player.Options{SkipTitle: true})
	p.isTaught("Find the way out.", 0.6)
	p.jumpsAtARun()
	p.isTaught("After a jump you keep running. Press [Down] to stop.", 0)
	for range 10 * grid.TickRate {
		p.Holds(1)
		if p.teaching() == "Find the way out." {
			return
		}
	}
	t.Error("the goal was never told in full")
}

func TestEveryLessonIsOneLineInEveryLanguage(t *testing.T) {
	for _, language := range packtest.Load(t, nil).Catalog.Languages() {
		p := newPlayer(t, nil, player.Options{SkipTitle: true, Language: language.Tag})
		catalog := p.game.Catalog()
		keyCap := func(name string) string { return "[" + catalog.Text("key."+name) + "]" }
		p.Holds(60)
		p.Sees(catalog.Format("lesson.walk_two_ways", "left", keyCap("left"), "right", keyCap("right"), "left2", "[A]", "right2", "[D]"))
		p.Holds(60, input.Right)
		p.Sees(catalog.Format("lesson.jump", "key", keyCap("space")))
		p.Holds(60, input.Jump)
		p.Sees(catalog.Text("lesson.menu"))
		p.Holds(600)
		p.jumpsAtARun()
		p.Sees(catalog.Format("lesson.guessed_keys", "key", keyCap("down")))
	}
}

func TestClimbingIsTaughtAtALadderUntilItIsDone(t *testing.T) {
	files := map[string]string{
		"actors/hero.actor": "halfcell actor 1\nstate stand\n  move walk steer\n  when $up AND $ladder -> climb\nstate climb\n  move climb\n",
		"levels/hall.level": packtest.HallLevel + "fill 8 5 20x15 ladder\n",
	}
	p := newPlayer(t, files, player.Options{SkipTitle: true})
	p.Holds(25, input.Right)
	p.isTaught("Hold [Up] to climb.", 1)
	p.isTaught("", 0.4, input.Up)
}

func TestAPackCanDoWithoutHints(t *testing.T) {
	files := board()
	files["game.rules"] += "hints none\n"
	p := newPlayer(t, files, player.Options{SkipTitle: true})
	p.Holds(60)
	p.seesNo("to take a step")
}

func TestAHeroWhoStepsByOtherKeysLeavesTheFirstHintsBehind(t *testing.T) {
	files := board()
	files["text/en.toml"] += "[game]\ngoal = \"Cross the hall.\"\n"
	files["actors/hero.actor"] += "  on tap use: STEP 1 0\n"
	p := newPlayer(t, files, player.Options{SkipTitle: true})
	p.Holds(40)
	p.Sees("Cross the hall.")
	p.given(tapping(input.Use, input.Use, input.Use))
	p.Holds(60)
	p.seesNo("Cross the hall.")
	p.seesNo("to take a step")
}

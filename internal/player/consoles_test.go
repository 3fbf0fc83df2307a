package player_test

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit/consoletest"
)

// office is a level with consoles at these columns.
type office struct {
	*halfcell.Headless
	game *player.Player
	t    *testing.T
}

const nearConsole, middleConsole, gateConsole = 10, 40, 70

func enterOffice(t *testing.T, home string) office {
	files, err := pack.Open("testdata/consoles")
	if err != nil {
		t.Fatal(err)
	}
	pack, err := pack.Load(files, sim.Extensions{})
	if err != nil {
		t.Fatal(err)
	}
	game, err := player.New(pack, player.Options{SkipTitle: true, Home: home})
	if err != nil {
		t.Fatal(err)
	}
	return office{halfcell.NewHeadless(game, grid.Pt(80, 24), halfcell.Options{}), game, t}
}

func (o office) must(err error) {
	o.t.Helper()
	if err != nil {
		o.t.Fatal(err)
	}
}

// logInAt walks to a column and presses use.
func (o office) logInAt(column int) {
	o.t.Helper()
	for range 600 {
		x := o.game.Status().Hero.X.Floor()
		switch {
		case x < column:
			o.must(o.Hold(1, input.Right))
		case x > column:
			o.must(o.Hold(1, input.Left))
		default:
			o.must(o.Hold(2, input.Use))
			o.must(o.Hold(10))
			return
		}
	}
	o.t.Fatalf("the hero did not reach column %d", column)
}

func (o office) send(events ...input.Event) {
	o.t.Helper()
	o.must(o.Send(events...))
	o.must(o.Hold(15))
}

func (o office) write(text string) { o.send(consoletest.Keys(text)...) }
func (o office) stepAway()         { o.send(input.Press(input.KeyEsc, 0)) }

func (o office) sees(text string) {
	o.t.Helper()
	screen := o.Screen().String()
	if !strings.Contains(screen, text) {
		o.t.Fatalf("the screen lacks %q:\n%s", text, screen)
	}
}

func TestWalkToAConsoleAndProgramIt(t *testing.T) {
	o := enterOffice(t, t.TempDir())
	o.logInAt(nearConsole)
	o.sees("Programs found: 2")
	o.stepAway()

	o.logInAt(middleConsole)
	paused := o.game.World().Hash()
	o.write("n")
	o.write("TITLE \"Answer\"\nMUL answer 6 7\nPRINT \"It is \" answer")
	o.send(input.Press('s', input.Ctrl))
	o.write("answer\n")
	o.send(input.Press('r', input.Ctrl))
	o.sees("|It is 42")
	if o.game.World().Hash() != paused {
		t.Error("the world moved while the player was logged in")
	}
	o.stepAway()

	o.logInAt(nearConsole) // its menu was open before the program was saved
	o.sees("1  Answer")
	o.write("1")
	o.sees("|It is 42")
	o.stepAway()

	o.logInAt(middleConsole)
	o.write(" ")
	o.sees("MUL answer 6 7")
}

func TestUnsavedConsoleTextSurvivesQuitting(t *testing.T) {
	home := t.TempDir()
	o := enterOffice(t, home)
	o.logInAt(nearConsole)
	o.write("n")
	o.write("; half a thought")
	o.must(o.game.Close())

	o = enterOffice(t, home)
	o.logInAt(middleConsole)
	o.write("2")
	o.sees("; half a thought")
}

func TestAConsoleReachesOnlyTheCountersThatItsLevelAllows(t *testing.T) {
	o := enterOffice(t, "")
	o.logInAt(gateConsole)
	o.sees("opened 1, cheated 0, lives 3")
	counters := o.game.Status().Counters
	if counters["gate"] != 1 || counters["lives"] != 3 {
		t.Errorf("the counters are %v", counters)
	}
}

package player_test

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/internal/testkit/playtest"
)

// clicker counts its runs, and adds up the mouse four times a second until a key is pressed.
const clicker = `VAR x
VAR y
VAR buttons
VAR wheel
VAR key
VAR sum
VAR runs
SENSE runs "runs"
SIGNAL "runs" (runs + 1)
IF key == 0
  MOUSE x y buttons wheel
  SET sum (sum + buttons * 100 + wheel)
  SIGNAL "sum" (sum + x + y + 2)
  CLS
  PRINT "runs " runs " at " x " " y " sum " sum "."
  WAIT 15
  KEY key
LOOP
CLS
`

func clickerFiles(manifest string) map[string]string {
	return map[string]string{
		"pack.toml":               "format = 1\nid = \"clicker\"\nprogram = \"clicker\"\n" + manifest,
		"game.rules":              "halfcell rules 1\ncounter runs\ncounter sum\n",
		"programs/clicker.duhasm": clicker,
	}
}

// playClicker plays a pack that has no level, actor or sprite.
func playClicker(t *testing.T, options player.Options) tester {
	t.Helper()
	files := pack.Files{}
	for path, text := range clickerFiles("") {
		files[path] = pack.File{Path: path, Data: []byte(text)}
	}
	problems := pack.Check(files, sim.Extensions{})
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	loaded, _ := pack.Load(files, sim.Extensions{})
	game, err := player.New(loaded, options)
	if err != nil {
		t.Fatal(err)
	}
	return tester{playtest.Sit(t, game), game}
}

func TestAPackCanBeOnlyAProgram(t *testing.T) {
	p := playClicker(t, player.Options{Home: t.TempDir()})
	p.clicks("Play")
	p.Holds(2)
	p.Sees("runs 0 at -1 -1", "Esc menu")
	p.Presses(input.KeyEsc)
	p.Sees("Paused")
	p.seesNo("Ctrl+R")
	p.seesNo("Keys")
	p.Presses(input.KeyEsc)
	p.Sees("runs 0")
	p.Presses('q')
	p.Holds(20)
	p.clicks("Continue")
	p.Holds(2)
	p.Sees("runs 1")
}

func TestAProgramCanBeAPrologue(t *testing.T) {
	files := clickerFiles("start = \"hall\"\n")
	files["levels/attic.level"] = packtest.HallLevel
	p := newPlayer(t, files, player.Options{SkipTitle: true})
	p.Holds(2)
	p.Sees("runs 0", "Esc skip")
	p.Presses('q')
	p.Holds(20)
	p.Sees("@")
	p.seesNo("Esc skip")
	p.has("runs=1")

	p = newPlayer(t, files, player.Options{Level: "attic"})
	p.Holds(2)
	p.has("runs=0")
}

func TestAProgramThatIsNotThereIsNamed(t *testing.T) {
	files := clickerFiles("")
	files["pack.toml"] = strings.Replace(files["pack.toml"], `program = "clicker"`, `program = "clikcer"`, 1)
	_, err := pack.Load(packtest.Files(files), sim.Extensions{})
	if err == nil || !strings.HasPrefix(err.Error(), "pack.toml:3:") || !strings.Contains(err.Error(), "did you mean") {
		t.Errorf("got %v", err)
	}
}

func TestAConsolesMouseMissesNoClickAndIsReplayed(t *testing.T) {
	var recording input.Replay
	p := playClicker(t, player.Options{SkipTitle: true, Record: &recording})
	p.Holds(2)
	at := p.find("runs").Add(grid.Pt(7, 3))
	p.given(mousing(buttonDown(at), buttonUp(at)))
	for range 3 {
		p.given(mousing(input.Event{Kind: input.Wheel, Scroll: 1, At: at}))
	}
	p.Holds(60)
	p.Sees("at 7 3 sum 103.")
	p.game.Close()

	names := input.DefaultBindings().Names()
	replay, err := input.ParseReplay("r", recording.Format(names), names)
	if err != nil {
		t.Fatal(err)
	}
	again := playClicker(t, player.Options{Replay: replay})
	again.Resize(grid.Pt(120, 40))
	again.Holds(replay.Ticks())
	again.Sees("at 7 3 sum 103.")
}

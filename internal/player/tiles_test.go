package player_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/player"
)

// stairs is a pack whose use key leads to the next floor. The third has no open cell.
func stairs() map[string]string {
	return map[string]string{
		"game.rules": "halfcell rules 1\ncounter depth 1\ntile wall solid glyph \"W\"\ntile floor empty glyph \"f\"\n",
		"actors/hero.actor": "halfcell actor 1\ngravity 0\nstate idle\n  on press use:\n" +
			"    INC $depth\n    GOTO hall start\n",
		"levels/hall.level": "halfcell level 1\nsize 9x3\nfill 0 0 9x3 wall\n" +
			"generate by depth: TILE 1 1 ((3 - $depth) * 3) 1 floor\n",
	}
}

func TestAFailedGeneratorIsShownAndLosesNoSave(t *testing.T) {
	home := t.TempDir()
	save := func() string {
		data, _ := os.ReadFile(filepath.Join(home, "saves", "hall.json"))
		return string(data)
	}
	p := newPlayer(t, stairs(), player.Options{Home: home})
	p.Presses(input.KeyEnter)
	p.Sees("Wfff@ffWW")
	p.Holds(40, input.Use)
	p.Sees("Wff@WWWWW")
	second := save()
	if !strings.Contains(second, `"depth":2`) {
		t.Fatalf("the second floor was not saved: %s", second)
	}
	p.Holds(1)
	p.Holds(40, input.Use)
	p.Sees("hall.level:4:1: the generator has left no open place")
	err := p.game.Close()
	if err != nil || save() != second {
		t.Errorf("closing gives %v, and the save %s", err, save())
	}
	p = newPlayer(t, stairs(), player.Options{Home: home})
	p.Presses(input.KeyEnter)
	p.Sees("Wff@WWWWW")
}

// lamplit has a lamp with a door on its left and a window on its right. Jump opens the door.
func lamplit() map[string]string {
	return map[string]string{
		"game.rules": `halfcell rules 1
tile lamp empty glyph "*" light ffffff 20 shadows
tile door empty glyph "D" opaque
tile window solid glyph "O" clear
tile left empty glyph "L" color ffffff shimmer 0.1
tile right empty sprite turf
`,
		"sprites/turf.txt":  "R",
		"actors/hero.actor": "halfcell actor 1\ngravity 0\nstate idle\n  on press jump: TILE 2 0 1 3 empty\n",
		"levels/hall.level": "halfcell level 1\nsize 9x3\nambient 202020\nstart 4.5 3\n" +
			"fill 0 1 1x1 left\nfill 2 0 1x3 door\nfill 4 1 1x1 lamp\nfill 6 0 1x3 window\nfill 8 1 1x1 right\n",
	}
}

func TestTilesShineAndOpaqueOnesCastShadows(t *testing.T) {
	p := newPlayer(t, lamplit(), player.Options{SkipTitle: true})
	row := p.find("L D * O R")
	isLit := func(column int) bool {
		red, _, _ := p.Screen().At(row.X+column, row.Y).FG.RGB()
		return red > 100
	}
	if isLit(0) || !isLit(8) {
		t.Errorf("lit behind the door: %v; behind the window: %v", isLit(0), isLit(8))
	}
	p.Holds(2, input.Jump)
	if p.find("L   * O R") != row || !isLit(0) {
		t.Error("the open door still casts a shadow")
	}
}

func TestASteadyFrameOfTilesDoesNotAllocate(t *testing.T) {
	p := newPlayer(t, lamplit(), player.Options{SkipTitle: true})
	second := func() {
		for range grid.TickRate {
			p.Holds(1)
			p.Screen()
		}
	}
	second()
	got := testing.AllocsPerRun(1, second)
	if got != 0 {
		t.Errorf("%v allocations in a second", got)
	}
}

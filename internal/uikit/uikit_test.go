package uikit_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/uikit"
	"github.com/halfcell/halfcell/palettes"
)

func TestAGaugeEndsWithinACellAndKeepsItsText(t *testing.T) {
	g := grid.New(10, 1)
	g.Print(1, 0, "生命 7", grid.White, grid.None)
	full, empty := grid.Hex(0xc80000), grid.Hex(0x280000)
	uikit.Gauge{Share: grid.One * 35 / 100, Full: full, Empty: empty}.Draw(g)
	if g.String() != " 生命 7" {
		t.Errorf("the text is %q", g)
	}
	for x, want := range map[int]grid.Color{0: full, 2: full, 3: grid.Hex(0x780000), 4: empty, 9: empty} {
		if g.At(x, 0).BG != want {
			t.Errorf("column %d is on %v, want %v", x, g.At(x, 0).BG, want)
		}
	}
}

func TestAGaugeIsNeverTakenForEmptyOrFull(t *testing.T) {
	for _, contrast := range []uikit.Contrast{{}, {Colors: halfcell.NoColors}} {
		look := func(share grid.Fixed) string {
			g := grid.New(5, 1)
			uikit.Gauge{Share: share, Full: grid.Hex(0x40c040), Contrast: contrast}.Draw(g)
			return fmt.Sprint(g.Row(0))
		}
		if look(1) == look(0) || look(grid.One-1) == look(grid.One) {
			t.Errorf("%+v: nearly nothing or nearly all looks like it", contrast)
		}
	}
}

func TestTheTwoPartsOfAGaugeDifferInEveryMode(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, mode := range palettes.Builtin() {
		for range 200 {
			g := grid.New(4, 1)
			color := grid.Hex(random.Uint32() | 0x202020)
			uikit.Gauge{Share: grid.One / 2, Full: color, Contrast: uikit.Contrast{Mode: mode}}.Draw(g)
			if mode.Background(g.At(0, 0).BG) == mode.Background(g.At(3, 0).BG) {
				t.Fatalf("%s: both parts of a gauge in %v are alike", mode.Name(), color)
			}
		}
	}
}

// drawLog draws messages of which the last is new.
func drawLog(g grid.Grid, messages ...string) {
	uikit.Log{}.Draw(g, len(messages), func(i int) uikit.Entry {
		return uikit.Entry{Lines: i18n.Wrap(messages[i], g.Size().X), Color: grid.White, IsNew: i == len(messages)-1}
	})
}

func TestALogShowsItsEndAndDimsTheOld(t *testing.T) {
	g := grid.New(8, 4)
	drawLog(g, "gone", "cut in half", "older", "你被老鼠咬了。")
	if g.String() != "half\nolder\n你被老鼠\n咬了。" {
		t.Errorf("got:\n%s", g)
	}
	oldest, older, newest := g.At(0, 0).FG.Luma(), g.At(0, 1).FG.Luma(), g.At(0, 2).FG.Luma()
	if oldest >= older || older >= newest || newest != 255 {
		t.Errorf("the brightness goes %d, %d, %d", oldest, older, newest)
	}

	g = grid.New(8, 1)
	drawLog(g, "a long story")
	if g.String() != "a long" {
		t.Errorf("a message that is too long shows as %q", g)
	}
}

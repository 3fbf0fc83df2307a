package uikit_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/ui/uikit"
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

package sixel

import (
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/raster"
	"github.com/halfcell/halfcell/internal/testkit/picturetest"
)

func TestFixedPalettesDecodeToThePicture(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	e := NewEncoder(0)
	for i := range 40 {
		palette := make([]grid.Color, []int{2, 4, 16, 256}[i%4])
		for j := range palette {
			palette[j] = grid.Hex(rng.Uint32())
		}
		e.SetPalette(palette)
		p := picturetest.Random(rng, grid.Pt(1+rng.IntN(20), 1+rng.IntN(5)), palette)
		style := raster.Style{Font: raster.Font(rng.IntN(2)), Scale: 1 + rng.IntN(7)}
		d := picturetest.LargestDifference(picturetest.DecodeSixel(t, e.Encode(p, style)), raster.Image(p, style))
		if d > 1 {
			t.Fatalf("%d colours, %v cells, %+v: off by %d", len(palette), p.Size, style, d)
		}
	}
}

func TestRunsOfEveryLength(t *testing.T) {
	for length := range 1100 {
		want := strings.Repeat("~", length)
		if length > 3 {
			want = "!" + strconv.Itoa(length) + "~"
		}
		got := string(appendRun([]byte("#1"), 63, length))
		if got != "#1"+want {
			t.Fatalf("a run of %d is %q", length, got)
		}
	}
}

func TestKeepsWithinTheTerminalsRegisters(t *testing.T) {
	p := picturetest.Random(rand.New(rand.NewPCG(3, 4)), grid.Pt(40, 20), nil)
	for _, registers := range []int{4, 16, 256, 1024} {
		for _, use := range regexp.MustCompile(`#(\d+)`).FindAllSubmatch(NewEncoder(registers).Encode(p, raster.Style{}), -1) {
			n, _ := strconv.Atoi(string(use[1]))
			if n >= registers {
				t.Fatalf("register %d of %d", n, registers)
			}
		}
	}
}

func TestOnlyChangesAreSent(t *testing.T) {
	e, p := NewEncoder(256), picturetest.Text("hello", grid.White)
	palette := []grid.Color{grid.Black, grid.White}
	for _, step := range []struct {
		name string
		do   func()
		sent bool
	}{
		{"first frame", func() {}, true},
		{"same frame", func() {}, false},
		{"moved by a pixel", func() { p.Marks[0].Y++ }, true},
		{"reset", e.Reset, true},
		{"new palette", func() { e.SetPalette(palette) }, true},
		{"same palette", func() { e.SetPalette(palette) }, false},
		{"no pixels", func() { p.Size.X = 0 }, false},
	} {
		step.do()
		sent := len(e.Encode(p, raster.Style{})) > 0
		if sent != step.sent {
			t.Errorf("%s: sent is %v", step.name, sent)
		}
	}
}

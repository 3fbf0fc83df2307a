package ansi

import (
	"image/color"
	"math/rand/v2"
	"testing"

	"github.com/charmbracelet/x/vt"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/palettes"
)

func TestPaletteIsTheTerminals(t *testing.T) {
	emulator := vt.NewEmulator(1, 1)
	for index := firstCube; index < 256; index++ {
		c := color.RGBAModel.Convert(emulator.IndexedColor(index)).(color.RGBA)
		want := grid.RGB(c.R, c.G, c.B)
		if gridkit.TerminalColor(index) != want || nearestOf256(want) != index {
			t.Errorf("colour %d is %v, want %v, which fits to %d", index, gridkit.TerminalColor(index), want, nearestOf256(want))
		}
	}
}

func TestNearestOf256AgreesWithSearch(t *testing.T) {
	random, f := rand.New(rand.NewPCG(1, 2)), fitter{depth: Colors256}
	for range 20000 {
		c := grid.Hex(random.Uint32() & []uint32{0xffffff, 0x3f3f3f}[random.IntN(2)])
		got, want := nearestOf256(c), f.nearestExcept(c, func(int) bool { return false })
		if got < firstCube || gridkit.SquaredDistance(c, gridkit.TerminalColor(got)) != gridkit.SquaredDistance(c, gridkit.TerminalColor(want)) {
			t.Fatalf("%v fits to %d, want %d", c, got, want)
		}
	}
}

func TestGlyphsDoNotVanish(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, f := range []fitter{{depth: Colors256}, {depth: Colors16}} {
		for range 20000 {
			bg := grid.Hex(random.Uint32() & []uint32{0, 0x0f0f0f, 0xffffff}[random.IntN(3)])
			fg := bg ^ grid.Color(random.Uint32()&0x1f1f1f)
			bgInk := f.background(bg)
			if !within(fg, bg, faint) && f.glyph(fg, bg, bgInk) == bgInk {
				t.Fatalf("depth %d: %v vanishes on %v", f.depth, fg, bg)
			}
		}
	}
}

func TestDimVioletKeepsItsBrightnessIn256Colors(t *testing.T) {
	f := fitter{depth: Colors256}
	got := gridkit.TerminalColor(indexOf(f.glyph(grid.Hex(0x2a1c74), grid.Black, f.background(grid.Black))))
	if got != grid.Hex(0x5f0087) {
		t.Errorf("fits to %v", got)
	}
}

func TestSixteenColorsKeepHue(t *testing.T) {
	f := fitter{depth: Colors16}
	want := map[uint32]int{0x140a40: blue, 0x301010: red, 0x402808: red | green, 0x083030: green | blue, 0x202024: bright, 0x7078b0: blue | bright}
	for index := range firstCube {
		want[uint32(gridkit.TerminalColor(index))&0xffffff] = index
	}
	delete(want, 0) // black on black is sent as a space
	for rgb, index := range want {
		got := indexOf(f.glyph(grid.Hex(rgb), grid.Black, inkOf(0)))
		if got != index {
			t.Errorf("%06x fits to %d, want %d", rgb, got, index)
		}
	}
	amber := grid.Hex(0xffc040)
	got := indexOf(f.glyph(grid.Hex(0x101828), amber, f.background(amber)))
	if got != 0 {
		t.Errorf("dark text on amber fits to %d, want black", got)
	}
}

func TestFourColorModesStayApart(t *testing.T) {
	for _, name := range []string{"2bit", "gameboy"} {
		mode, _ := palettes.Named(name)
		for _, depth := range []Depth{Colors256, Colors16} {
			term, frame := newTerminal(t, depth, false), blank(4, 1)
			term.SetPalette(mode.Entries())
			for x, c := range mode.Entries() {
				frame.Print(x, 0, "#", mode.Entries()[(x+1)%4], c)
			}
			term.show(frame)
			seen := make(map[color.Color]bool)
			for x := range 4 {
				seen[term.CellAt(x, 0).Style.Fg], seen[term.CellAt(x, 0).Style.Bg] = true, true
			}
			if len(seen) != 4 {
				t.Errorf("%s at depth %d shows as %v", name, depth, seen)
			}
		}
	}
}

func TestLightBackgroundsAreReversedWithoutColor(t *testing.T) {
	term, frame := newTerminal(t, NoColor, false), blank(2, 1)
	frame.Print(0, 0, "a", grid.Black, grid.Hex(0xe0b040))
	frame.Print(1, 0, "b", grid.White, grid.Hex(0x203040))
	term.show(frame)
	if term.CellAt(0, 0).Style.Attrs == 0 || term.CellAt(1, 0).Style.Attrs != 0 {
		t.Errorf("shows %q", term.Render())
	}
}

func TestWhatCannotBeSeenIsNotSent(t *testing.T) {
	cases := []struct {
		name   string
		fg, bg uint32
		shows  bool
	}{
		{"unlit", 0x000000, 0x000000, false},
		{"all but unlit", 0x030306, 0x000000, false},
		{"unlit, on a night sky", 0x000000, 0x080820, false},
		{"the colour of its background", 0x2f2f2f, 0x313131, false},
		{"a silhouette", 0x000000, 0x4060c0, true},
		{"dimly lit", 0x101828, 0x000000, true},
		{"dim text of the interface", 0x506088, 0x000000, true},
		{"a selected line", 0x000000, 0xffd060, true},
	}
	for _, depth := range []Depth{Colors256, Colors16, NoColor} {
		for _, c := range cases {
			term, frame := newTerminal(t, depth, false), blank(4, 1)
			frame.Print(0, 0, "#夜", grid.Hex(c.fg), grid.Hex(c.bg))
			term.show(frame)
			got := term.CellAt(0, 0).Content + term.CellAt(1, 0).Content
			if (got == "#夜") != c.shows || !c.shows && got != "  " {
				t.Errorf("depth %d: %s shows as %q", depth, c.name, got)
			}
		}
	}
}

package palettes_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/palettes"
	"github.com/lucasb-eyer/go-colorful"
)

func Example() {
	mode, _ := palettes.Named("Game Boy")
	torch := grid.Hex(0x403010)
	fmt.Println(mode.Name(), mode.Glyph(torch), mode.Background(torch))
	// Output: gameboy 9bbc0f 0f380f
}

func named(t *testing.T, name string) palettes.Mode {
	t.Helper()
	mode, err := palettes.Named(name)
	if err != nil {
		t.Fatal(err)
	}
	return mode
}

func parsed(t *testing.T, name, text string) palettes.Mode {
	t.Helper()
	mode, err := palettes.Parse(name, []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return mode
}

// samples returns n seeded colours, half of them dark, after a lattice that is rich in ties.
func samples(n int) []grid.Color {
	var colors []grid.Color
	steps := []uint8{0, 1, 15, 16, 32, 85, 96, 128, 160, 170, 254, 255}
	for i := range len(steps) * len(steps) * len(steps) {
		colors = append(colors, grid.RGB(steps[i%12], steps[i/12%12], steps[i/144]))
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range n / 2 {
		colors = append(colors, grid.Hex(random.Uint32()), grid.Hex(random.Uint32()&0x1f1f1f))
	}
	return colors
}

func floats(c grid.Color) [3]float64 {
	r, g, b := c.RGB()
	return [3]float64{float64(r), float64(g), float64(b)}
}

func slowNearest(entries []grid.Color, want [3]float64) (best grid.Color) {
	least := math.Inf(1)
	for _, entry := range entries {
		d := 0.0
		for i, have := range floats(entry) {
			d += (have - want[i]) * (have - want[i])
		}
		if d < least-1e-7 {
			best, least = entry, d
		}
	}
	return best
}

func TestMonoFollowsItsFormula(t *testing.T) {
	for name, ends := range map[string][2]uint32{
		"mono-green": {0x00B450, 0x8CFF8C}, "mono-amber": {0xE65A00, 0xFFD25A}, "mono-white": {0x96A5D2, 0xFFFAF0},
	} {
		mode, dim, bright := named(t, name), floats(grid.Hex(ends[0])), floats(grid.Hex(ends[1]))
		for _, c := range samples(50000) {
			in := floats(c)
			v := (0.3*in[0] + 0.59*in[1] + 0.11*in[2]) / 255
			for i, got := range floats(mode.Glyph(c)) {
				want := math.Sqrt(v) * (dim[i]*(1-v) + bright[i]*v)
				if math.Abs(got-want) > 0.501 {
					t.Fatalf("%s: channel %d of %v is %v, want %v", name, i, c, got, want)
				}
			}
			if mode.Background(c) != mode.Glyph(c) {
				t.Fatalf("%s: %v differs between glyph and background", name, c)
			}
		}
	}
}

func TestPalettesFollowTheirFormulas(t *testing.T) {
	for name, list := range map[string]string{
		"dos16":   "[000000 0000aa 00aa00 00aaaa aa0000 aa00aa aa5500 aaaaaa 555555 5555ff 55ff55 55ffff ff5555 ff55ff ffff55 ffffff]",
		"mac16":   "[000000 ffffff fcf305 ff6402 dd0806 f20884 4600a5 0000d4 02abea 1fb714 006411 562c05 90713a c0c0c0 808080 404040]",
		"2bit":    "[000000 55ffff ff55ff ffffff]",
		"gameboy": "[0f380f 306230 8bac0f 9bbc0f]",
	} {
		mode := named(t, name)
		entries := mode.Entries()
		if fmt.Sprint(entries) != list || mode.Normalises() != (len(entries) == 4) {
			t.Fatalf("%s has %v, normalises %v", name, entries, mode.Normalises())
		}
		for _, c := range samples(200000) {
			in := floats(c)
			want := slowNearest(entries, in)
			got := mode.Background(c)
			if got != want {
				t.Fatalf("%s: background %v is %v, want %v", name, c, got, want)
			}
			top := max(in[0], in[1], in[2]) / 255
			if mode.Normalises() && top > 0 {
				want = slowNearest(entries[1:], [3]float64{in[0] / top, in[1] / top, in[2] / top})
			}
			got = mode.Glyph(c)
			if got != want {
				t.Fatalf("%s: glyph %v is %v, want %v", name, c, got, want)
			}
		}
	}
}

const sea = "0b1020\n1d3557\n457b9d\na8dadc\nf1faee\ne63946\n"

func TestFilesMatchPerceptuallyFromManyGoroutines(t *testing.T) {
	mode := parsed(t, "sea.hex", sea)
	distance := func(a, b grid.Color) float64 {
		x, y := floats(a), floats(b)
		return colorful.Color{R: x[0] / 255, G: x[1] / 255, B: x[2] / 255}.
			DistanceLab(colorful.Color{R: y[0] / 255, G: y[1] / 255, B: y[2] / 255})
	}
	var group sync.WaitGroup
	for range 2 {
		group.Go(func() {
			for _, c := range samples(10000) {
				got := mode.Glyph(c)
				for _, entry := range mode.Entries() {
					if distance(c, entry) < distance(c, got)-1e-9 {
						t.Errorf("%v is %v, but %v is nearer", c, got, entry)
						return
					}
				}
			}
		})
	}
	group.Wait()
}

func TestTextStaysReadable(t *testing.T) {
	logLight := func(c grid.Color) float64 { // a difference of two is the log of their WCAG contrast
		v := floats(c)
		_, y, _ := colorful.Color{R: v[0] / 255, G: v[1] / 255, B: v[2] / 255}.Xyz()
		return math.Log(y + 0.05)
	}
	colors := samples(5000)
	for _, mode := range append(palettes.Builtin()[1:], parsed(t, "sea.hex", sea)) {
		for i, fg := range colors {
			for _, bg := range []grid.Color{fg, colors[i*7%len(colors)]} {
				gotFG, gotBG := mode.Text(fg, bg)
				if gotBG != mode.Background(bg) || math.Abs(logLight(gotFG)-logLight(gotBG)) < math.Log(1.4) {
					t.Fatalf("%s: %v on %v is %v on %v", mode.Name(), fg, bg, gotFG, gotBG)
				}
			}
		}
		amber := grid.Hex(0xffb040)
		fg, bg := mode.Text(amber, grid.None)
		if fg != mode.Glyph(amber) || bg != grid.None {
			t.Errorf("%s: readable text became %v on %v", mode.Name(), fg, bg)
		}
	}
}

func TestZeroModeChangesNothing(t *testing.T) {
	var mode palettes.Mode
	c := grid.Hex(0x123456)
	fg, bg := mode.Text(c, c)
	if mode != named(t, "True Colour") || mode.Glyph(c) != c || mode.Background(c) != c || fg != c || bg != c ||
		mode.Entries() != nil || mode.Normalises() {
		t.Error("the zero mode is not truecolor")
	}
}

func TestNames(t *testing.T) {
	for i, name := range []string{"truecolor", "Mono Green", "mono_amber", "MONOWHITE", "DOS-16", "mac 16", "2-bit", "GameBoy"} {
		if named(t, name) != palettes.Builtin()[i] {
			t.Errorf("%q is not mode %d", name, i)
		}
	}
	for name, want := range map[string]string{"gamboy": `did you mean "gameboy"?`, "": "choose from truecolor, mono-green"} {
		_, err := palettes.Named(name)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Named(%q): %v, want %s", name, err, want)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	want := []grid.Color{grid.Hex(0x0a141e), grid.Hex(0xff8000)}
	for name, text := range map[string]string{
		"a/dusk.gpl": "GIMP Palette\nName: Dusk: late\nColumns: 2\n# 1 2 3\n 10  20  30\tdeep blue\n\n255\t128\t0\n",
		"dusk.GPL":   "\ufeffGIMP Palette \r\nChannels: RGBA\r\n10 20 30 255 x\r\n255 128 0 255\r\n10 20 30 255",
		"dusk.pal":   "JASC-PAL\r\n0100\r\n3\r\n10 20 30\r\n255 128 0 255\r\n10 20 30\r\n\r\n\x1a",
		"b/dusk.PAL": "\ufeffGIMP Palette\n#\n10 20 30\n255 128 0\n",
		"dusk.hex":   "\ufeff; dusk\r\n0A141E \r\n\r\n#ff8000",
	} {
		mode := parsed(t, name, text)
		if mode.Name() != "dusk" || !slices.Equal(mode.Entries(), want) {
			t.Errorf("%s is %q with %v", name, mode.Name(), mode.Entries())
		}
	}
}

func TestBadFiles(t *testing.T) {
	for _, test := range []struct{ name, text, want string }{
		{"p.pal", sea, "p.pal: not a palette file"},
		{"p.act", sea, "p.act: not a palette file; its name must end in .gpl, .pal or .hex"},
		{"p.pal", "RIFF\x10\x04\x00\x00PAL data", `p.pal: not a palette file; a .pal file must be text that starts with the line "JASC-PAL"`},
		{"p.pal", "JASC-PAL\n2\n1 2 3\n4 5 6\n", "p.pal:2: expected the version"},
		{"p.pal", "JASC-PAL\n0100\n1 2 3\n4 5 6\n", `p.pal:3: "1 2 3" is not a number of colours`},
		{"p.pal", "JASC-PAL\n0100\n16\n1 2 3\n4 5 6\n", "p.pal:3: the palette is cut short"},
		{"p.pal", "JASC-PAL\n0100\n2\n1 2 3\n4 5\n", "p.pal:5: a colour needs red"},
		{"p.gpl", sea, "p.gpl:1: a .gpl file starts with"},
		{"p.gpl", "GIMP Palette\n1 2 256\n", `p.gpl:2: "256" is not a number`},
		{"p.gpl", "GIMP Palette\n\n1 2\n", "p.gpl:3: a colour needs red"},
		{"p.hex", "000000\nfff\n", `p.hex:2: "fff" is not a colour`},
		{"p.hex", "; caf\xe9\n000000\n\xa0ffffff\n", "p.hex:3:1: this is not UTF-8 text"},
		{"p.hex", "", "p.hex: a palette needs at least two"},
		{"p.hex", strings.Repeat(sea, 200), "p.hex:1025: more than the limit of 1024"},
	} {
		_, err := palettes.Parse(test.name, []byte(test.text))
		if err == nil || !strings.HasPrefix(err.Error(), test.want) {
			t.Errorf("got %v, want %s", err, test.want)
		}
	}
}

func TestColorsDoNotAllocate(t *testing.T) {
	c := grid.Black
	for _, mode := range append(palettes.Builtin(), parsed(t, "sea.hex", sea)) {
		n := testing.AllocsPerRun(100, func() { c += 77; mode.Text(mode.Glyph(c), mode.Background(c)) })
		if n != 0 {
			t.Errorf("%s allocates %v times", mode.Name(), n)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(sea))
	f.Add([]byte("JASC-PAL\n0100\n2\n1 2 3\n4 5 6"))
	f.Add([]byte("GIMP Palette\nName: x\n1 2 3 a\n4 5 6"))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, name := range []string{"p.gpl", "p.pal", "p.hex"} {
			mode, err := palettes.Parse(name, data)
			if err == nil && !slices.Contains(mode.Entries(), mode.Glyph(grid.White)) {
				t.Errorf("%s shows a colour that it does not have", name)
			}
		}
	})
}

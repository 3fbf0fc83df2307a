package grid_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/halfcell/halfcell/grid"
)

func ExampleGrid_View() {
	g := grid.New(7, 2)
	g.Fill(grid.Cell{Glyph: '.'})
	panel := g.View(grid.Area(-2, 1, 6, 3)) // slides in from the left
	panel.Print(0, 0, "halfcell", grid.White, grid.None)
	fmt.Println(g)
	// Output:
	// .......
	// lfce...
}

func TestPrintLeavesNoHalfCharacterAndNoControlCode(t *testing.T) {
	for _, c := range []struct {
		x          int
		text, want string
	}{
		{0, "a", "a 班机"},
		{1, "a", " a班机"},
		{1, "中", " 中 机"},
		{5, "中", "夜班"},
		{-1, "中a", " a班机"},
		{0, "\x1b[\u0301\u009b", "?[??机"},
	} {
		g := grid.New(6, 1)
		g.Print(0, 0, "夜班机", grid.White, grid.None)
		g.Print(c.x, 0, c.text, grid.White, grid.None)
		got := g.String()
		if got != c.want {
			t.Errorf("printing %q at %d gave %q, want %q", c.text, c.x, got, c.want)
		}
	}
}

func TestDrawKeepsWhatIsBehindTransparentCells(t *testing.T) {
	blue := grid.Hex(0x0000ff)
	g := grid.New(4, 1)
	g.Fill(grid.Cell{Glyph: '.', BG: blue})
	before := g.Clone()
	g.Draw(1, 0, grid.FromText("a bc", grid.White))
	if g.String() != ".a.b" || g.At(1, 0).BG != blue {
		t.Errorf("got %q on %v, want .a.b on blue", g, g.At(1, 0).BG)
	}
	if before.String() != "...." {
		t.Errorf("the clone changed to %q", before)
	}
}

func TestRoundingIsTheSameOnBothSidesOfZero(t *testing.T) {
	for n := -3; n <= 3; n++ {
		half := grid.Int(n) + grid.One/2
		got := [...]int{half.Floor(), half.Ceil(), half.Round(), (half - 1).Round(), grid.Vec{X: half}.Pixel().X}
		want := [...]int{n, n + 1, n + 1, n, 8*n + 4}
		if got != want {
			t.Errorf("%v rounds to %v, want %v", half, got, want)
		}
	}
}

func TestParseColor(t *testing.T) {
	c, err := grid.ParseColor("#00B450")
	if err != nil || c.String() != "00b450" {
		t.Errorf("got %v, %v", c, err)
	}
	c, _ = grid.ParseColor("000000")
	if c != grid.Black {
		t.Errorf("black came out as %v", c)
	}
	for _, bad := range []string{"", "fff", "+12345", "1234567", "gggggg"} {
		_, err := grid.ParseColor(bad)
		if err == nil {
			t.Errorf("%q was taken for a colour", bad)
		}
	}
}

func TestGlyphWidthOfCharactersNewerThanGo(t *testing.T) {
	for r, want := range map[rune]int{
		0x1cd00: 1, 0x1cde5: 1, 0x1cea8: 1, 0x1fbe6: 1, // octants and their kin, of Unicode 16
		0x1fb00: 1,                         // a sextant
		0x1fae9: 2, 0x2ebf0: 2, 0x323b0: 2, // an emoji and two ideographs
		0x0897: 0, 0x1acf: 0, // combining marks
		0x2065: 0, 0xfdd0: 0, 0x1ffff: 0, 0xe0080: 0, 0x50000: 0, // never to be seen, or far from any character
		0xe000: 0, 0x202e: 0, 0x9b: 0, 0xd800: 0, -1: 0, 0x110000: 0,
	} {
		got := grid.GlyphWidth(r)
		if got != want {
			t.Errorf("%U takes %d cells, want %d", r, got, want)
		}
	}
}

func TestPrintIsAsPuttingEachGlyph(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	got, want := grid.New(8, 1), grid.New(8, 1)
	for range 2000 {
		view := grid.Area(rng.IntN(5)-2, 0, 9, 1)
		text := []string{"ab c", "a夜b", "夜班", "\tя~"}[rng.IntN(4)]
		x, color := rng.IntN(12)-3, grid.Hex(rng.Uint32())
		end := got.View(view).Print(x, 0, text, color, grid.None)
		for _, glyph := range text {
			x += want.View(view).Put(x, 0, grid.Cell{Glyph: glyph, FG: color})
		}
		if end != x || !slices.Equal(got.Row(0), want.Row(0)) {
			t.Fatalf("%q gives %v up to %d, want %v up to %d", text, got.Row(0), end, want.Row(0), x)
		}
	}
}

package compositor

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/stylist"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/palettes"
	"github.com/halfcell/halfcell/styles"
)

// These tests compare the assembly, where there is any, with its plain twins.

func oneOf[T rune | grid.Color | grid.Fixed | float32](rng *rand.Rand, choices ...T) T {
	return choices[rng.IntN(len(choices))]
}

func randomColor(rng *rand.Rand) grid.Color {
	return oneOf(rng, grid.None, grid.Black, grid.White, grid.Hex(rng.Uint32()), grid.Hex(rng.Uint32()))
}

func randomArt(rng *rand.Rand, size grid.Point, glyphs ...rune) grid.Grid {
	art := grid.New(size.X, size.Y)
	for y := range size.Y {
		for x := range size.X {
			c := grid.Cell{Glyph: oneOf(rng, glyphs...), FG: randomColor(rng), BG: randomColor(rng)}
			c.Glow = rng.IntN(4) == 0
			art.Set(x, y, c)
		}
	}
	return art
}

func randomBrush(rng *rand.Rand) brush {
	share := oneOf(rng, 0, grid.One, grid.Fixed(rng.IntN(3<<16))-grid.One)
	return brushOf(share, layers.Role(rng.IntN(int(layers.Hero)+1)))
}

// randomRow returns some cells of a width as painting leaves them, with many different coats.
func randomRow(rng *rand.Rand, width int, glyphs ...rune) []Cell {
	row := make([]Cell, width)
	for x := range row {
		for range 2 {
			b := randomBrush(rng)
			paintRow(row[x:], randomArt(rng, grid.Pt(1, 1), glyphs...).Row(0), &b)
		}
	}
	return row
}

func TestPaintingAgreesWithItsTwin(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	const stride, rows = 14, 6
	got, want := make([]Cell, stride*rows), make([]Cell, stride*rows)
	for round := range 2000 {
		// The art is a view that may reach outside its grid.
		art := randomArt(rng, grid.Pt(12, 5), 0, 0, ' ', 'a', grid.Tail).View(grid.Area(rng.IntN(7)-3, rng.IntN(3)-1, 13, 5))
		part := grid.Area(rng.IntN(6), rng.IntN(3), 1+rng.IntN(12), 1+rng.IntN(4)).Intersect(art.Bounds())
		if part.Empty() {
			continue
		}
		corner, b := rng.IntN(3)*stride+rng.IntN(3), randomBrush(rng)
		paint(got[corner:], stride, &art, part, b)
		paintPlainly(want[corner:], stride, &art, part, b)
		if !slices.Equal(got, want) {
			t.Fatalf("round %d: got\n%v\nwant\n%v", round, got, want)
		}
	}
}

func TestLightingAgreesWithItsTwin(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for round := range 1000 {
		want := randomRow(rng, rng.IntN(40), 0, ' ', 'a')
		var light [3][]float32
		for i := range 3 * len(want) {
			light[i%3] = append(light[i%3], oneOf(rng, 0, 1, rng.Float32(), 4*rng.Float32()-1, 1e9))
		}
		got := slices.Clone(want)
		Light(got, light[0], light[1], light[2])
		lightPlainly(want, light[0], light[1], light[2])
		for x := range want {
			if want[x].Glyph == ' ' {
				got[x].FG = want[x].FG
			}
			got[x].FG, want[x].FG = got[x].FG.Or(grid.White), want[x].FG.Or(grid.White)
			if got[x] != want[x] {
				t.Fatalf("round %d, cell %d: got %+v, want %+v", round, x, got[x], want[x])
			}
		}
	}
}

func TestStylingOnlySomeCellsIsAsStylingThemAll(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	var styler stylist.Stylist
	for _, mode := range palettes.Builtin() {
		sheet := styles.Standard(mode)
		styler.Fit(&sheet, mode, grid.None)
		for range 30 {
			unstyled := randomRow(rng, rng.IntN(150), 0, ' ', '|')
			for x := range unstyled {
				unstyled[x].FG = unstyled[x].FG.Or(grid.White)
			}
			got := slices.Clone(unstyled)
			Style(got, &styler)
			for x, c := range unstyled {
				want := grid.Cell{Glyph: c.Glyph, FG: c.FG, BG: c.BG}
				if c.Glyph != 0 {
					styler.Cell(&want, c.roles())
				}
				if want != (grid.Cell{Glyph: got[x].Glyph, FG: got[x].FG, BG: got[x].BG}) {
					t.Fatalf("in %s, %+v becomes %+v, want %+v", mode.Name(), c, got[x], want)
				}
			}
		}
	}
}

func TestSettlingAgreesWithItsTwin(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	for round := range 2000 {
		width := rng.IntN(12)
		rare := oneOf(rng, '!', '\t', 0x7f, '夜', grid.Tail)
		cells := randomRow(rng, width, 0, 0, ' ', '~', 'a', rare)
		ui := randomArt(rng, grid.Pt(width, 1), 0, 0, 0, 0, ' ', 'u', rare).Row(0)
		back := randomColor(rng).Or(grid.Black)
		got, want := slices.Clone(ui), slices.Clone(ui)
		isASCII := Settle(got, cells, ui, back)
		wantASCII := settlePlainly(want, cells, ui, back)
		if !slices.Equal(got, want) || isASCII != wantASCII {
			t.Fatalf("round %d: got\n%v, %v\nwant\n%v, %v", round, got, isASCII, want, wantASCII)
		}
	}
}

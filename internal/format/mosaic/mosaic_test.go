package mosaic_test

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/unicode/runenames"

	"github.com/halfcell/halfcell/internal/format/mosaic"
)

func shapeOf(t *testing.T, r rune) mosaic.Shape {
	t.Helper()
	shape, ok := mosaic.Of(r)
	if !ok {
		t.Fatalf("%U has no shape", r)
	}
	return shape
}

func inks(s mosaic.Shape, x, y int) bool { return s[y]&(0x80>>x) != 0 }

// tileNumbers lists the inked tiles of two columns as Unicode's names do, from a pixel on each of the rows.
func tileNumbers(s mosaic.Shape, rows ...int) (numbers string) {
	for tile := range 2 * len(rows) {
		if inks(s, 1+tile%2*4, rows[tile/2]) {
			numbers += fmt.Sprint(tile + 1)
		}
	}
	return numbers
}

func TestSextantsAreAsTheirNamesSay(t *testing.T) {
	for r := rune(0x1fb00); r <= 0x1fb3b; r++ {
		got := "BLOCK SEXTANT-" + tileNumbers(shapeOf(t, r), 2, 8, 13)
		if got != runenames.Name(r) {
			t.Errorf("%U is drawn as %s, and is %s", r, got, runenames.Name(r))
		}
	}
}

func TestOctantsAreAsTheirNamesSay(t *testing.T) {
	for r, want := range map[rune]string{0x1cd00: "3", 0x1cd01: "23", 0x1cd07: "134", 0x1cd19: "16", 0x1cde5: "2345678"} {
		got := tileNumbers(shapeOf(t, r), 0, 4, 8, 12)
		if got != want {
			t.Errorf("%U is drawn as octant %s, and is %s", r, got, want)
		}
	}
}

// A wedge is named for the corner that it fills, and for the ends of its slanting edge.
func TestWedgesAreAsTheirNamesSay(t *testing.T) {
	places := map[string][2]float64{
		"UPPER LEFT": {0, 0}, "UPPER CENTRE": {4, 0}, "UPPER RIGHT": {8, 0},
		"UPPER MIDDLE LEFT": {0, 16.0 / 3}, "UPPER MIDDLE RIGHT": {8, 16.0 / 3},
		"LOWER MIDDLE LEFT": {0, 32.0 / 3}, "LOWER MIDDLE RIGHT": {8, 32.0 / 3},
		"LOWER LEFT": {0, 16}, "LOWER CENTRE": {4, 16}, "LOWER RIGHT": {8, 16},
	}
	for r := rune(0x1fb3c); r <= 0x1fb67; r++ {
		corner, edge, _ := strings.Cut(runenames.Name(r), " BLOCK DIAGONAL ")
		from, to, _ := strings.Cut(edge, " TO ")
		a, b, filled := places[from], places[to], places[corner]
		side := func(x, y float64) float64 { return (b[0]-a[0])*(y-a[1]) - (b[1]-a[1])*(x-a[0]) }
		shape := shapeOf(t, r)
		for i := range 8 * 16 {
			x, y := i%8, i/8
			towardsCorner := side(float64(x)+0.5, float64(y)+0.5) * side(filled[0], filled[1])
			isOnEdge := max(towardsCorner, -towardsCorner) < 1e-6
			if !isOnEdge && inks(shape, x, y) != (towardsCorner > 0) {
				t.Fatalf("%U, %s, is wrong at %d,%d", r, runenames.Name(r), x, y)
			}
		}
	}
}

// U+1FB97 is left out, since its two stripes are also an octant.
func TestEveryShapeIsItsOwn(t *testing.T) {
	owners := map[mosaic.Shape]rune{{}: ' '}
	for _, span := range [][2]rune{
		{'◢', '◥'}, {0x1cc21, 0x1cc2f}, {0x1cd00, 0x1cde5}, {0x1ce51, 0x1ceaf}, {0x1fb00, 0x1fb92},
		{0x1fb94, 0x1fb96}, {0x1fb98, 0x1fbae}, {0x1fbce, 0x1fbdf}, {0x1fbe4, 0x1fbe7},
	} {
		for r := span[0]; r <= span[1]; r++ {
			shape := shapeOf(t, r)
			if owner, taken := owners[shape]; taken {
				t.Errorf("%U looks like %U", r, owner)
			}
			owners[shape] = r
		}
	}
	for _, r := range []rune{-1, 'a', '█', 0x1cde6, 0x1ceb0, 0x1fb93, 0x1fbe8} {
		_, ok := mosaic.Of(r)
		if ok {
			t.Errorf("%U has a shape", r)
		}
	}
}

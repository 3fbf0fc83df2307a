package sprites_test

import (
	"math/rand/v2"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/sprites"
)

func TestALookIsAsChangingEachCellByItself(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	colors := []grid.Color{grid.None, grid.Black, grid.White, grid.Hex(0xff0000)}
	swap := sprites.Swap{grid.Black: grid.White, grid.White: grid.Hex(0x00ff00)}
	for range 200 {
		art := grid.New(9, 3)
		for range 20 {
			glyph := []rune("a/(┌夜")[rng.IntN(5)]
			art.Put(rng.IntN(9), rng.IntN(3), grid.Cell{Glyph: glyph, FG: colors[rng.IntN(4)], BG: colors[rng.IntN(4)]})
		}
		art = art.View(grid.Area(-rng.IntN(2), 0, 9+rng.IntN(2)*2, 3)) // which may reach outside
		if art.Size().X == 9 && art.Bounds().Min.X > 0 {
			continue // it would cut a wide character in two
		}
		got := sprites.Look{Mirror: true, Swap: swap}.Apply(art)
		for i := range art.Size().X * art.Size().Y {
			x, y := i%art.Size().X, i/art.Size().X
			want, to := art.At(x, y), art.Size().X-1-x
			if want.Glyph == grid.Tail {
				to++
			} else if art.At(x+1, y).Glyph == grid.Tail {
				to--
			}
			want.Glyph = sprites.MirrorGlyph(want.Glyph)
			want.FG, want.BG = swap[want.FG].Or(want.FG), swap[want.BG].Or(want.BG)
			if got.At(to, y) != want {
				t.Fatalf("cell %d,%d of\n%s\nbecomes %+v, want %+v", x, y, art, got.At(to, y), want)
			}
		}
	}
}

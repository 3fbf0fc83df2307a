package leveldoc

import (
	"math/rand/v2"
	"testing"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/testkit/spritetest"
)

// TestPaintingAgreesWithTheGamesReader paints at random, and compares what the level's own
// parser makes of the text with plain grids that were painted alike.
func TestPaintingAgreesWithTheGamesReader(t *testing.T) {
	const header = "halfcell level 1\nsize 120x30\nstart 1 1\n"
	starts := []string{
		header + "layer a\nlayer b\n",
		header + "fill 0 20 120x5 solid ice\nink k 102030\nlayer a\nart 3 3 3x2\n|abc|\n# between\n|d f|\nink x ff0000\nlayer b\nart 4 3 2x1 ink x\n|zz|\ntile . oneway\ntiles 5 19 3x2\n|.H.|\n| # |\n",
	}
	area := grid.Area(0, 0, 120, 30)
	for seed := range uint64(16) {
		r, d := rand.New(rand.NewPCG(seed, 0)), New([]byte(starts[seed%2]))
		want := map[int]grid.Grid{}
		for sheet := Ground; sheet < 2; sheet++ {
			want[sheet] = canvas.Copy(d.Sheet(sheet), area)
		}
		for range 60 {
			sheet, patch := r.IntN(3)-1, canvas.Patch{}
			from := grid.Pt(r.IntN(20), r.IntN(30)).Add(grid.Pt(r.IntN(2)*r.IntN(100), 0))
			cell := func() grid.Cell {
				if r.IntN(4) == 0 {
					return grid.Cell{}
				}
				if sheet == Ground {
					return d.Tile(level.Shape(1+r.IntN(4)), []string{"", "ice", "belt"}[r.IntN(3)])
				}
				return spritetest.Cell(r, []int{2, 500}[seed/2%2])
			}
			// In reading order, so that the run is the same each time.
			same, uniform, block := cell(), r.IntN(2) == 0, grid.New(1+r.IntN(12), 1+r.IntN(4))
			for y := range block.Size().Y {
				for x := range block.Size().X {
					if !uniform {
						same = cell()
					}
					if same.Glyph != 0 {
						block.Put(x, y, same)
					}
					patch[from.Add(grid.Pt(x, y))] = grid.Cell{}
				}
			}
			for p, c := range patch.Stamp(block, from).Settle(d.Sheet(sheet), area) {
				want[sheet].Set(p.X, p.Y, c)
			}
			err := d.Sheet(sheet).Apply(patch)
			if err != nil {
				t.Fatal(err)
			}
		}
		l, err := level.Parse("a.level", d.Text())
		if err != nil {
			t.Fatalf("seed %d: %v\n%s", seed, err, d.Text())
		}
		for sheet, cells := range want {
			got := grid.New(area.Dx(), area.Dy())
			if sheet != Ground {
				for _, piece := range l.Layers[sheet].Pieces {
					for p, c := range (canvas.Patch{}).Stamp(piece.Art, piece.At) {
						got.Set(p.X, p.Y, c)
					}
				}
			}
			for y := range area.Dy() {
				for x, c := range cells.Row(y) {
					tile := l.Tiles.At(x, y)
					if sheet == Ground && tile.Material > 0 {
						got.Set(x, y, d.Tile(tile.Shape, l.Materials[tile.Material-1].Text))
					} else if sheet == Ground && tile.Shape != level.Empty {
						got.Set(x, y, d.Tile(tile.Shape, ""))
					}
					shown := d.Sheet(sheet).At(grid.Pt(x, y))
					if got.At(x, y) != c || shown != c {
						t.Fatalf("seed %d, sheet %d at %d,%d: painted %+v, the editor has %+v and the game %+v\n%s", seed, sheet, x, y, c, shown, got.At(x, y), d.Text())
					}
				}
			}
		}
	}
}

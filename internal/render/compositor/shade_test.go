package compositor

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/palettes"
)

// chequer hides every other cell of the level, and makes the rest red.
type chequer struct{}

func (chequer) Shade(art grid.Cell, at grid.Point, _ grid.Fixed, _ Meter) grid.Cell {
	if (at.X+at.Y)%2 == 0 {
		return grid.Cell{}
	}
	art.FG = grid.Hex(0xff0000)
	return art
}

// shadedWhole returns art that is at a cell of the level, with every cell shaded.
func shadedWhole(art grid.Grid, at grid.Point) grid.Grid {
	art = art.Clone()
	for y := range art.Size().Y {
		for x := range art.Size().X {
			art.Set(x, y, chequer{}.Shade(art.At(x, y), at.Add(grid.Pt(x, y)), 0, nil))
		}
	}
	return art
}

func TestShadingWhatIsInViewIsAsShadingAllOfTheArt(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	view := grid.Pt(12, 6)
	anywhere := func() grid.Vec {
		return grid.Vec{X: grid.Fixed(rng.IntN(30<<16) - 15<<16), Y: grid.Fixed(rng.IntN(16<<16) - 8<<16)}
	}
	var fast, slow Stack
	for range 200 {
		camera := layers.CameraAt(anywhere())
		fast.Reset(view, camera, 0)
		slow.Reset(view, camera, 0)
		fast.SetShader(chequer{})
		for depth := range 4 {
			spot := layers.Spot{At: anywhere()}
			art := grid.New(1+rng.IntN(30), 1+rng.IntN(14))
			art.Fill(grid.Cell{Glyph: 'a' + rune(depth)})
			snapped := art.Clone()
			snapped.Fill(grid.Cell{Glyph: 'A' + rune(depth)})
			layer := layers.Layer{Depth: depth, Parallax: grid.At(1, 1)}
			fast.Add(&layer, Piece{Spot: &spot, Art: &art, Snapped: &snapped})
			art, snapped = shadedWhole(art, spot.Cell()), shadedWhole(snapped, spot.Cell())
			slow.Add(&layer, Piece{Spot: &spot, Art: &art, Snapped: &snapped})
		}
		fast.Shade(nil, palettes.Mode{}, grid.None, grid.Rect{Max: view})

		got, want := fast.Snap(grid.Rect{Max: view}), slow.Snap(grid.Rect{Max: view})
		if !slices.Equal(got, want) {
			t.Fatalf("got\n%v\nwant\n%v", got, want)
		}
		if !slices.Equal(fast.Marks(nil, nil), slow.Marks(nil, nil)) {
			t.Fatalf("the marks differ for\n%v", want)
		}
	}
}

package halfcell

import (
	"math/rand/v2"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/raster"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/palettes"
)

func TestAWindowCutsThePictureAtItsEdge(t *testing.T) {
	view := grid.Pt(12, 7)
	window := grid.Area(3, 2, 6, 3)
	art := grid.New(20, 12)
	art.Fill(grid.Cell{Glyph: '#', FG: grid.White, BG: grid.Hex(0x204080)})
	rng := rand.New(rand.NewPCG(1, 2))
	for range 20 {
		camera := layers.CameraAt(grid.Vec{X: grid.Fixed(rng.IntN(1 << 18)), Y: grid.Fixed(rng.IntN(1 << 18))})
		pixels := func(window grid.Rect, withArt bool) []byte {
			var c composer
			c.scene.reset(view, 0)
			c.scene.Begin(camera, 0)
			c.scene.Window = window
			c.scene.UI.Set(2, 3, grid.Cell{Glyph: 'U', FG: grid.White})
			if withArt {
				c.scene.Draw(layers.Playfield(0), art, grid.Vec{})
			}
			return new(raster.Rasteriser).RGB(c.pixels(palettes.Mode{}, raster.Style{}), raster.Style{})
		}
		got, whole, bare := pixels(window, true), pixels(grid.Rect{}, true), pixels(grid.Rect{}, false)
		for i := range got {
			pixel := grid.Pt(i/3%(view.X*grid.CellWidth), i/3/(view.X*grid.CellWidth))
			want := bare[i]
			if cellAt(pixel).In(window) {
				want = whole[i]
			}
			if got[i] != want {
				t.Fatalf("with the camera at %v, pixel %v is wrong", camera.Pixel(), pixel)
			}
		}
	}
}

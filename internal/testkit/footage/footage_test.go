package footage

import (
	"bytes"
	"image"
	"image/png"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/render/raster"
	"github.com/halfcell/halfcell/internal/term/kitty"
	"github.com/halfcell/halfcell/internal/term/sixel"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/picturetest"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/palettes"
)

func TestBothProtocolsShowThePNGOfTheSameTick(t *testing.T) {
	for _, mode := range palettes.Builtin() {
		for font, style := range map[halfcell.Font]raster.Style{halfcell.NormalFont: {}, halfcell.LEDFont: {Font: raster.LED}} {
			t.Run(mode.Name(), func(t *testing.T) {
				t.Parallel()
				o := halfcell.RenderOptions{Options: halfcell.Options{Mode: mode, Font: font}, Format: ".png", From: 110, To: 120}
				var file bytes.Buffer
				err := halfcell.Render(&file, testkit.Must(RunRight()), o)
				if err != nil {
					t.Fatal(err)
				}
				want := testkit.Must(png.Decode(&file)).(*image.RGBA)

				pictures := testkit.Must(Pictures(testkit.Must(RunRight()), o))
				last := pictures[len(pictures)-1]
				d := picturetest.LargestDifference(picturetest.DecodeKitty(t, new(kitty.Encoder).Encode(last, style)), want)
				if d != 0 {
					t.Errorf("font %d: kitty is off by %d", font, d)
				}

				// Earlier frames fill sixel's registers, as they do in play.
				encoder, allowed := sixel.NewEncoder(256), 1
				encoder.SetPalette(mode.Entries())
				if mode.Entries() == nil {
					allowed = 32
				}
				for _, p := range pictures {
					encoder.Encode(p, raster.Style{})
				}
				encoder.Reset()
				d = picturetest.LargestDifference(picturetest.DecodeSixel(t, encoder.Encode(last, style)), want)
				if d > allowed {
					t.Errorf("font %d: sixel is off by %d", font, d)
				}
			})
		}
	}
}

// pan is a game whose camera moves a pixel a tick past one post on each layer.
type pan struct {
	shares []grid.Fixed
	ticks  int
}

func (p *pan) Tick(*halfcell.Host, input.State) error { p.ticks++; return nil }

func (p *pan) Draw(s *halfcell.Scene) {
	s.Begin(layers.CameraAt(grid.Vec{X: grid.Int(p.ticks) / grid.CellWidth}), p.ticks)
	for row, share := range p.shares {
		layer := layers.Layer{Depth: row, Parallax: grid.Vec{X: share}}
		s.Draw(layer, grid.FromText("|", grid.White), grid.At(40, row))
	}
}

func TestEachLayerMovesByItsShareOfEveryPixel(t *testing.T) {
	shares := []grid.Fixed{0, grid.One / 8, grid.One / 3, grid.One / 2, grid.One, 3 * grid.One / 2}
	pictures := testkit.Must(Pictures(&pan{shares: shares}, halfcell.RenderOptions{To: 24}))
	const start = 40*grid.CellWidth + 3 // the left edge of the post
	var compressed kitty.Encoder
	banded := sixel.NewEncoder(256)
	for tick, p := range pictures {
		for name, img := range map[string]*image.RGBA{
			"kitty": picturetest.DecodeKitty(t, compressed.Encode(p, raster.Style{})),
			"sixel": picturetest.DecodeSixel(t, banded.Encode(p, raster.Style{})),
		} {
			for row, share := range shares {
				x := 0
				for x < img.Rect.Dx() && img.RGBAAt(x, row*grid.CellHeight).R == 0 {
					x++
				}
				moved := start - x
				off := float64(moved) - float64(tick)*share.Float()
				if off < -0.51 || off > 0.51 {
					t.Errorf("%s, tick %d: the layer at %v has moved %d pixels", name, tick, share, moved)
				}
			}
		}
	}
}

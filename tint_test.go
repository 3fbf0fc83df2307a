package halfcell

import (
	"math/rand/v2"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/render/raster"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/palettes"
)

// tinted is a game that only draws.
type tinted func(*Scene)

func (tinted) Tick(*Host, input.State) error { return nil }
func (draw tinted) Draw(s *Scene)            { draw(s) }

// backgrounds returns the background of each cell on a pixel display on which all is on whole cells.
func backgrounds(h *Headless) map[grid.Point]grid.Color {
	found := map[grid.Point]grid.Color{}
	for _, m := range h.picture(raster.Style{Scale: 1}).Marks {
		cell := cellAt(grid.Pt(int(m.X), int(m.Y)))
		found[cell] = m.BG.Or(found[cell])
	}
	return found
}

func isNear(a, b grid.Color) bool {
	near := func(x, y uint8) bool { return max(x, y)-min(x, y) <= 2 }
	ar, ag, ab := a.RGB()
	br, bg, bb := b.RGB()
	return near(ar, br) && near(ag, bg) && near(ab, bb)
}

func TestTintsAreMixedInOneAfterAnotherOnBothDisplays(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	size, camera := grid.Pt(12, 6), grid.Pt(30, 7)
	floor := grid.New(6, 6)
	floor.Fill(grid.Cell{Glyph: '.', BG: grid.Hex(0x804020)})
	for range 50 {
		var tints []tint
		for range 4 {
			area := grid.Area(random.IntN(16)-4, random.IntN(8)-2, random.IntN(9), random.IntN(5))
			share := grid.Fixed(random.IntN(int(grid.One)))
			tints = append(tints, tint{area: area.Add(camera), color: grid.Hex(random.Uint32()), share: share})
		}
		draw := func(tints []tint) tinted {
			return func(s *Scene) {
				s.Begin(layers.CameraAt(grid.At(camera.X, camera.Y)), 0)
				s.Ambient = grid.Hex(0x808080)
				s.Backdrop = grid.Hex(0x000040)
				s.Draw(layers.Playfield(0), floor, grid.At(camera.X, camera.Y))
				for _, one := range tints {
					s.Tint(layers.Layer{Parallax: grid.At(1, 1)}, one.area, one.color, one.share)
				}
			}
		}
		plain := NewHeadless(draw(nil), size, Options{}).Screen()
		h := NewHeadless(draw(tints), size, Options{})
		text, pixels := h.Screen(), backgrounds(h)
		for i := range size.X * size.Y {
			at := grid.Pt(i%size.X, i/size.X)
			before, after := plain.At(at.X, at.Y), text.At(at.X, at.Y)
			want := before.BG
			for _, one := range tints {
				if at.Add(camera).In(one.area) {
					want = want.Mix(one.color, one.share)
				}
			}
			if after.Glyph != before.Glyph || !isNear(after.BG, want) || !isNear(pixels[at].Or(before.BG), want) {
				t.Fatalf("at %v: %+v as text and %v in pixels, want %q on %v", at, after, pixels[at], before.Glyph, want)
			}
		}
	}
}

func TestATintOfAGlyphsOwnColourLeavesItReadable(t *testing.T) {
	cyan := grid.Hex(0x60ffff)
	game := tinted(func(s *Scene) {
		s.Draw(layers.Layer{Parallax: grid.At(1, 1)}, grid.FromText("r", cyan), grid.Vec{})
		s.Tint(layers.Playfield(0), grid.Area(0, 0, 1, 1), cyan, grid.One)
	})
	for _, mode := range palettes.Builtin() {
		cell := NewHeadless(game, grid.Pt(4, 1), Options{Mode: mode}).Screen().At(0, 0)
		if cell.Glyph != 'r' || max(cell.BG.Luma()-cell.FG.Luma(), cell.FG.Luma()-cell.BG.Luma()) < 50 {
			t.Errorf("%s: got %+v", mode.Name(), cell)
		}
	}
}

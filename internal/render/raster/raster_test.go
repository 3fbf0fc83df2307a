package raster

import (
	"bytes"
	"image"
	"image/color"
	"math/rand/v2"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/picture"
	"github.com/halfcell/halfcell/internal/testkit/picturetest"
)

// slowRGB asks, for each pixel, which mark was the last to cover it.
func slowRGB(p *picture.Picture, style Style) []byte {
	glyphs := make([]bitmap, len(p.Marks))
	for i, m := range p.Marks {
		glyphs[i] = glyphOrStandIn(m.Glyph)
	}
	var out []byte
	size, scale := style.Size(p.Size), style.scale()
	for y := range size.Y {
		for x := range size.X {
			c := p.Back
			for i, m := range p.Marks {
				dx, dy := x/scale-int(m.X), y/scale-int(m.Y)
				if dx < 0 || dy < 0 || dy >= cellHeight {
					continue
				}
				if dx < cellWidth {
					c = m.BG.Or(c)
				}
				if glyphs[i][dy]&(leftmost>>dx) != 0 {
					c = m.FG
				}
			}
			from, to := style.Span(y % scale)
			if x%scale < from || x%scale >= to {
				c = p.Back
			}
			r, g, b := c.RGB()
			out = append(out, r, g, b)
		}
	}
	return out
}

func TestRasteriserAgreesWithItsSlowTwin(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	var r Rasteriser
	for range 80 {
		p := picturetest.Random(rng, grid.Pt(rng.IntN(8), rng.IntN(5)), nil)
		style := Style{Font: Font(rng.IntN(2)), Scale: rng.IntN(7)}
		want := slowRGB(p, style)
		if !bytes.Equal(r.RGB(p, style), want) {
			t.Fatalf("RGB differs in %+v for %+v", style, p)
		}
		for i, index := range r.Indexed(p, style, func(c grid.Color) uint8 { return uint8(c) }) {
			if index != want[3*i+2] {
				t.Fatalf("Indexed differs at pixel %d in %+v for %+v", i, style, p)
			}
		}
	}
}

func TestLEDDotsNeverTouch(t *testing.T) {
	for scale := 2; scale <= 9; scale++ {
		img := Image(picturetest.Text("██", grid.White), Style{Font: LED, Scale: scale})
		dots := 0
		for y := range img.Rect.Dy() {
			for x := range img.Rect.Dx() {
				if erase(img, x, y) {
					dots++
				}
			}
		}
		want := 2 * cellWidth * cellHeight
		if dots != want {
			t.Errorf("scale %d: %d separate dots, want %d", scale, dots, want)
		}
	}
}

func TestSmallLEDDotsAreBrightened(t *testing.T) {
	for style, want := range map[Style]string{
		{Scale: 2}: "402000", {Font: LED}: "944a00", {Font: LED, Scale: 3}: "703800", {Font: LED, Scale: 4}: "402000",
	} {
		got := style.Brighten(grid.Hex(0x402000)).String()
		if got != want {
			t.Errorf("%+v gives %s, want %s", style, got, want)
		}
		for _, c := range []grid.Color{grid.None, grid.Black, grid.White, grid.Hex(0xff8000)} {
			got := style.Brighten(c)
			if got != c {
				t.Errorf("%+v turns %v into %v", style, c, got)
			}
		}
	}
}

// erase blackens the white patch at (x, y), corners included, and reports whether there was one.
func erase(img *image.RGBA, x, y int) bool {
	if img.RGBAAt(x, y) != (color.RGBA{255, 255, 255, 255}) {
		return false
	}
	img.SetRGBA(x, y, color.RGBA{})
	for i := range 9 {
		erase(img, x+i%3-1, y+i/3-1)
	}
	return true
}

func TestSteadyFramesDoNotAllocate(t *testing.T) {
	p := picturetest.Random(rand.New(rand.NewPCG(3, 4)), grid.Pt(20, 10), nil)
	var r Rasteriser
	q := NewQuantiser(256, nil)
	frame := func() {
		q.Fit(p)
		r.Indexed(p, Style{Font: LED}, q.Index)
		r.RGB(p, Style{Scale: 2})
	}
	frame()
	n := testing.AllocsPerRun(5, frame)
	if n != 0 {
		t.Errorf("%v allocations a frame", n)
	}
}

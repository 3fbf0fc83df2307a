package raster

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/picture"
)

func swatches(colors []grid.Color) *picture.Picture {
	p := &picture.Picture{Back: grid.Black}
	for _, c := range colors {
		p.Marks = append(p.Marks, picture.Mark{Glyph: '#', FG: c})
	}
	return p
}

// litColors returns a few inks under many strengths of light, as a level has them.
func litColors(rng *rand.Rand, n int) []grid.Color {
	inks := [][3]float64{{255, 200, 120}, {90, 110, 255}, {80, 255, 140}, {255, 255, 255}, {255, 60, 60}, {150, 90, 220}}
	colors := make([]grid.Color, n)
	for i := range colors {
		ink, light := inks[rng.IntN(len(inks))], 0.05+0.95*math.Pow(rng.Float64(), 2)
		channel := func(i int) uint8 { return uint8(ink[i] * light * (0.85 + 0.15*rng.Float64())) }
		colors[i] = grid.RGB(channel(0), channel(1), channel(2))
	}
	return colors
}

func TestQuantiserIsSteadyAndClose(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	q := NewQuantiser(256, nil)
	still := litColors(rng, 300)
	first := map[grid.Color]grid.Color{}
	for frame := range 100 {
		colors := append(litColors(rng, 600), still...)
		q.Fit(swatches(colors))
		for _, c := range still {
			got := q.Color(q.Index(c))
			if frame == 0 {
				first[c] = got
			} else if got != first[c] {
				t.Fatalf("frame %d: %v shimmers from %v to %v", frame, c, first[c], got)
			}
		}
		for _, c := range colors {
			got := q.Color(q.Index(c))
			if got == grid.Black || toneOf(c).distance(toneOf(got)) > 1.5 {
				t.Fatalf("frame %d: %v comes out as %v", frame, c, got)
			}
		}
	}
}

func TestQuantiserHasRoomForANewHue(t *testing.T) {
	q := NewQuantiser(256, nil)
	colors := litColors(rand.New(rand.NewPCG(3, 4)), 2000)
	q.Fit(swatches(colors))
	magenta := grid.Hex(0xff00ff)
	q.Fit(swatches(append(colors, magenta)))
	got := q.Color(q.Index(magenta))
	if got != magenta {
		t.Errorf("magenta comes out as %v", got)
	}
}

func TestQuantiserKeepsAFewColoursExact(t *testing.T) {
	q := NewQuantiser(16, nil)
	for frame := range uint32(20) {
		var colors []grid.Color
		for i := range uint32(15) {
			colors = append(colors, grid.Hex(0x808000+frame*7+i))
		}
		q.Fit(swatches(colors))
		for _, c := range colors {
			got := q.Color(q.Index(c))
			if got != c {
				t.Fatalf("frame %d: %v comes out as %v", frame, c, got)
			}
		}
	}
}

func TestQuantiserKeepsTheInterfaceExactOverACrowdedScene(t *testing.T) {
	rng, q := rand.New(rand.NewPCG(5, 6)), NewQuantiser(256, nil)
	q.Fit(swatches(litColors(rng, 2000)))
	p, inks := swatches(litColors(rng, 2000)), []grid.Color{grid.Hex(0x8090b0), grid.Hex(0xd0d8e8), grid.Hex(0xffd060)}
	for _, ink := range inks {
		p.Marks = append(p.Marks, picture.Mark{Glyph: 'a', FG: ink, UI: true})
	}
	q.Fit(p)
	for _, ink := range inks {
		got := q.Color(q.Index(ink))
		if got != ink {
			t.Errorf("%v comes out as %v", ink, got)
		}
	}
}

package bench

import (
	"math/rand/v2"
	"testing"

	"github.com/halfcell/halfcell/bench/stopwatch"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/lightmap"
	"github.com/halfcell/halfcell/lighting"
)

// plainLight is a light in the form that suits everyCellAndLight, which is not charged for making it.
type plainLight struct{ x, y, falloff, r, g, b float32 }

// everyCellAndLight is the lighting formula, with no clipping.
func everyCellAndLight(sums [][3]float32, width int, lights []plainLight) {
	for i := range sums {
		x, y := float32(i%width)+0.5, float32(i/width)+0.5
		var r, g, b float32
		for j := range lights {
			l := &lights[j]
			dx, dy := x-l.x, 2*(y-l.y)
			w := 1 - (dx*dx+dy*dy)*l.falloff
			if w > 0 {
				w *= w
				r, g, b = r+l.r*w, g+l.g*w, b+l.b*w
			}
		}
		sums[i] = [3]float32{r, g, b}
	}
}

// BenchmarkLights adds 10,000 lights of radius 8, all on a screen of 80x25, by turns to a
// lightmap.Map and by the plain loop. It fails unless they agree.
func BenchmarkLights(b *testing.B) {
	const count, radius, power = 10_000, 8, grid.One / 128 // so dim that the sum is not clamped
	area, rng := grid.Area(0, 0, 80, 25), rand.New(rand.NewPCG(1, 2))
	lights, plain := make([]lighting.Light, count), make([]plainLight, count)
	for i := range lights {
		pos := grid.Vec{X: grid.Float(80 * rng.Float64()), Y: grid.Float(25 * rng.Float64())}
		lights[i] = lighting.Light{Pos: pos, Radius: grid.Int(radius), Color: grid.Hex(rng.Uint32()), Power: power}
		red, green, blue := lights[i].Color.RGB()
		scale := float32(power.Float())
		plain[i] = plainLight{float32(pos.X.Float()), float32(pos.Y.Float()), 1.0 / radius / radius, float32(red) * scale, float32(green) * scale, float32(blue) * scale}
	}
	var m lightmap.Map
	var ours, theirs stopwatch.Best
	sums := make([][3]float32, area.Dx()*area.Dy())
	for b.Loop() {
		theirs.Time(func() { everyCellAndLight(sums, area.Dx(), plain) })
		ours.Time(func() {
			m.Reset(area, grid.Black, nil, 0)
			for _, l := range lights {
				m.Add(l)
			}
		})
	}
	for i, sum := range sums {
		red, green, blue := m.Shade(grid.White, grid.At(i%area.Dx(), i/area.Dx()).Pixel(), grid.One).RGB()
		for c, got := range [...]uint8{red, green, blue} {
			off := float32(got) - sum[c]
			if off < -0.6 || off > 0.6 {
				b.Fatalf("cell %d has %d in channel %d, and by the plain loop %v", i, got, c, sum[c])
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ours.Microseconds(), "us")
	b.ReportMetric(theirs.Microseconds(), "plain-us")
	b.ReportMetric(float64(theirs)/float64(ours), "times-faster")
}

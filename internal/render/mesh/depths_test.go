package mesh

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/obj"
)

func TestFillAgreesWithTestingEachSample(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	p := Painter{samples: grid.Area(3, 2, 20, 21)}
	for round := range 500 {
		var corners [3]obj.Vec
		for i := range corners {
			corners[i] = obj.Vec{16*rng.Float64() - 2, 10*rng.Float64() - 2, 10 * rng.Float64()}
			if round%2 == 0 { // level sides, and sides through samples
				corners[i][0], corners[i][1] = math.Round(corners[i][0])+0.25, math.Round(corners[i][1])+0.125
			}
		}
		a, b, c := corners[0], corners[1], corners[2]
		p.depths = farDepths(p.depths, p.samples.Dx()*p.samples.Dy())
		p.fillTriangle(point{a[0], a[1], a[2]}, point{b[0], b[1], b[2]}, point{c[0], c[1], c[2]})
		normal := b.Sub(a).Cross(c.Sub(a))
		for i, got := range p.depths {
			sample := p.samples.Min.Add(grid.Pt(i%p.samples.Dx(), i/p.samples.Dx()))
			x, y := (float64(sample.X)+0.5)/samplesX, (float64(sample.Y)+0.5)/samplesY
			inside := func(from, to obj.Vec) bool { return to.Sub(from).Cross(obj.Vec{x, y}.Sub(from))[2]*normal[2] >= 0 }
			want := math.Inf(-1)
			if normal[2] != 0 && inside(a, b) && inside(b, c) && inside(c, a) {
				want = a[2] - (normal[0]*(x-a[0])+normal[1]*(y-a[1]))/normal[2]
			}
			if got != want && !(math.Abs(got-want) < 1e-6) {
				t.Fatalf("the triangle %v has depth %v at %v,%v, want %v", corners, got, x, y, want)
			}
		}
	}
}

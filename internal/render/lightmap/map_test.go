package lightmap_test

import (
	"encoding/binary"
	"hash/crc32"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/lightmap"
	"github.com/halfcell/halfcell/lighting"
)

func channels(c grid.Color) [3]float64 {
	r, g, b := c.RGB()
	return [3]float64{float64(r), float64(g), float64(b)}
}

// formula is the package comment, read literally, for the centre of one cell.
func formula(own, ambient grid.Color, lights []lighting.Light, x, y int, share float64) (lit [3]float64) {
	sum := channels(ambient)
	for _, l := range lights {
		dx, dy := float64(x)+0.5-l.Pos.X.Float(), 2*(float64(y)+0.5-l.Pos.Y.Float())
		w := math.Pow(max(0, 1-(dx*dx+dy*dy)/math.Pow(l.Radius.Float(), 2)), 2) * l.Power.Float()
		if l.Spread > 0 {
			cos := func(degrees float64) float64 { return math.Cos(degrees * math.Pi / 180) }
			off := math.Atan2(dy, dx)*180/math.Pi - float64(l.Direction)
			edge, full := cos(float64(l.Spread)/2), cos(float64(l.Spread)/3)
			w *= min(max((cos(off)-edge)/(full-edge), 0), 1)
		}
		for i, c := range channels(l.Color) {
			sum[i] += c * w
		}
	}
	for i, c := range channels(own) {
		lit[i] = min(c*(1-share+share*sum[i]/255), 255)
	}
	return lit
}

type wallsFunc func(x, y int) bool

func (f wallsFunc) Solid(x, y int) bool { return f(x, y) }

func TestMapAgreesWithTheFormula(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	between := func(low, high int) grid.Fixed { return grid.Int(low) + grid.Fixed(rng.IntN(int(grid.Int(high-low)))) }
	var m lightmap.Map
	for round := range 60 {
		area := grid.Area(rng.IntN(20)-10, rng.IntN(20)-10, 1+rng.IntN(50), 1+rng.IntN(20))
		ambient := grid.Hex(rng.Uint32() & 0x7f7f7f)
		m.Reset(area, ambient, wallsFunc(func(int, int) bool { return false }), round)
		lights := make([]lighting.Light, rng.IntN(30))
		for i := range lights {
			lights[i] = lighting.Light{
				Pos: grid.Vec{X: between(-30, 70), Y: between(-20, 40)}, Radius: between(1, 30), Power: between(0, 2) + 1,
				Color: grid.Hex(rng.Uint32()), Shadows: i%2 == 0,
				Direction: rng.IntN(720) - 360, Spread: rng.IntN(2) * (10 + rng.IntN(340)),
			}
			m.Add(lights[i])
		}
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				own, share := grid.Hex(rng.Uint32()), min(between(0, 2), grid.One)
				got, want := channels(m.Shade(own, grid.At(x, y).Pixel(), share)), formula(own, ambient, lights, x, y, share.Float())
				for i := range got {
					if math.Abs(got[i]-want[i]) > 0.6 {
						t.Fatalf("round %d, cell %d,%d: got %v, the formula gives %v", round, x, y, got, want)
					}
				}
			}
		}
	}
}

func TestLightBetweenCellsIsInterpolated(t *testing.T) {
	var m lightmap.Map
	m.Reset(grid.Area(0, 0, 20, 10), grid.Black, nil, 0)
	m.Add(lighting.Light{Radius: grid.Int(12), Color: grid.White})
	previous := 256.0
	for pixel := 24; pixel < 48; pixel++ {
		now := channels(m.Shade(grid.White, grid.Pt(pixel, pixel), grid.One))[0]
		if now >= previous {
			t.Fatalf("at pixel %d the light is %v, no dimmer than the %v a pixel nearer", pixel, now, previous)
		}
		previous = now
	}
}

func TestWallsCastShadows(t *testing.T) {
	pillar := wallsFunc(func(x, y int) bool { return x >= 10 && x < 12 && y >= 3 })
	var m lightmap.Map
	// The second area leaves the light, and part of the pillar, off the screen.
	for _, area := range []grid.Rect{grid.Area(0, 0, 30, 12), grid.Area(11, 0, 19, 12)} {
		m.Reset(area, grid.Black, pillar, 0)
		m.Add(lighting.Light{Pos: grid.At(4, 4), Radius: grid.Int(40), Color: grid.White, Shadows: true})
		light := func(x, y int) float64 { return channels(m.Shade(grid.White, grid.At(x, y).Pixel(), grid.One))[0] }
		behind, above, inside := light(16, 6), light(14, 0), light(11, 4)
		if behind != 0 || above < 100 || inside < 100 || inside > 150 {
			t.Errorf("in %v: %v behind the pillar, %v above it, %v one cell inside it", area, behind, above, inside)
		}
	}
}

func TestFlickerStaysWithinItsShareAndRepeats(t *testing.T) {
	level := func(tick int) float64 {
		var m lightmap.Map
		m.Reset(grid.Area(0, 0, 1, 1), grid.Black, nil, tick)
		m.Add(lighting.Light{Pos: grid.Vec{X: grid.One / 2, Y: grid.One / 2}, Radius: grid.One, Color: grid.Hex(200), Flicker: grid.One / 2})
		return channels(m.Shade(grid.White, grid.Point{}, grid.One))[2]
	}
	low, high := 255.0, 0.0
	for tick := range 600 {
		low, high = min(low, level(tick)), max(high, level(tick))
	}
	if low < 100 || low > 130 || high < 190 || high > 200 {
		t.Errorf("half of 200 should flicker between 100 and 200, got %v to %v", low, high)
	}
	first, again := level(77), level(77)
	if first != again {
		t.Errorf("tick 77 gave %v, then %v", first, again)
	}
}

// A compiler may fuse a product with a sum, and each processor has its own sines. Neither may change the light.
func TestEveryProcessorGivesTheSameBits(t *testing.T) {
	const want uint32 = 0x3007915a // from x86-64
	rng := rand.New(rand.NewPCG(3, 4))
	upTo := func(n int) grid.Fixed { return grid.Fixed(rng.Int32N(int32(grid.Int(n)))) }
	posts := wallsFunc(func(x, y int) bool { return (7*x+3*y)%23 == 0 })
	area := grid.Area(0, 0, 30, 10)
	var m lightmap.Map
	var bits []byte
	for degrees := range 360 {
		m.Reset(area, grid.Hex(0x102030), posts, degrees)
		for _, spread := range []int{0, degrees, 90} {
			m.Add(lighting.Light{
				Pos: grid.Vec{X: upTo(30), Y: upTo(10)}, Radius: upTo(30), Color: grid.Hex(rng.Uint32()), Power: upTo(2),
				Direction: degrees, Spread: spread, Flicker: upTo(1), Shadows: rng.Int32N(2) == 0,
			})
		}
		for y := range area.Dy() {
			r, g, b := m.Row(y)
			for x := range r {
				for _, light := range []float32{r[x], g[x], b[x]} {
					bits = binary.LittleEndian.AppendUint32(bits, math.Float32bits(light))
				}
				shaded := m.Shade(grid.Hex(0xc08040), grid.Pt(9*x, 17*y), upTo(1))
				bits = binary.LittleEndian.AppendUint32(bits, uint32(shaded))
			}
		}
	}
	got := crc32.ChecksumIEEE(bits)
	if got != want {
		t.Errorf("the checksum of the light is %#x, want %#x", got, want)
	}
}

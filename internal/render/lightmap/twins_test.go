package lightmap

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/lighting"
)

// rubble is walls with about one cell in so many solid.
type rubble uint32

func (r rubble) Solid(x, y int) bool { return dip(uint32(x), uint32(y))%grid.Fixed(r) == 1 }

// rubbleRows is the same, read a row at a time.
type rubbleRows struct{ rubble }

func (r rubbleRows) SolidRow(x, y int, row []bool) {
	for i := range row {
		row[i] = r.Solid(x+i, y)
	}
}

// addPlainly reads the comment on splat literally, for every cell of its rectangle.
func addPlainly(s *splat, to *planes) {
	for y := range s.rows {
		for x := range s.columns {
			dx, dy := s.left+float32(x), s.top+float32(2*y)
			weight := max(1-float32(dy*dy*s.falloff)-float32(dx*dx*s.falloff), 0)
			weight *= weight
			if s.coned {
				weight *= s.cone.share(float32(dx*s.cone.x)+float32(dy*s.cone.y), float32(dx*dx)+float32(dy*dy))
			}
			if len(s.shadow) > 0 {
				weight *= s.shadow[y*s.shadowStride+x]
			}
			i := s.first + y*s.stride + x
			to.r[i] += float32(s.color.r * weight)
			to.g[i] += float32(s.color.g * weight)
			to.b[i] += float32(s.color.b * weight)
		}
	}
}

func sameLight(a, b *Map) bool {
	return slices.Equal(a.samples.r, b.samples.r) &&
		slices.Equal(a.samples.g, b.samples.g) &&
		slices.Equal(a.samples.b, b.samples.b)
}

func TestEachSplatGivesTheSameBitsAsThePlainOne(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	upTo := func(n grid.Fixed) grid.Fixed { return grid.Fixed(rng.IntN(int(n))) }
	var fast, byRows, plain Map
	for round := range 200 {
		area := grid.Area(rng.IntN(20)-10, rng.IntN(20)-10, 1+rng.IntN(90), 1+rng.IntN(20))
		fast.Reset(area, grid.Black, rubble(20), round)
		byRows.Reset(area, grid.Black, rubble(20), round)
		plain.Reset(area, grid.Black, rubble(20), round)
		for range 20 {
			step := []grid.Fixed{1, grid.One / 2}[rng.IntN(2)] // some lights are at the very centre of a cell
			l := lighting.Light{
				Pos:    grid.Vec{X: (upTo(grid.Int(120)) - grid.Int(20)) / step * step, Y: (upTo(grid.Int(40)) - grid.Int(10)) / step * step},
				Radius: upTo(grid.Int(300) >> rng.IntN(8)), Color: grid.Hex(rng.Uint32()), Flicker: grid.One / 2,
				Direction: rng.IntN(360), Spread: rng.IntN(2) * rng.IntN(360), Shadows: rng.IntN(2) == 0,
			}
			fast.Add(l)
			if byRows.prepare(&l) {
				byRows.splat.addByRows(&byRows.samples)
			}
			if plain.prepare(&l) {
				addPlainly(&plain.splat, &plain.samples)
			}
		}
		if !sameLight(&fast, &plain) {
			t.Fatalf("round %d: this processor's fastest way differs", round)
		}
		if !sameLight(&byRows, &plain) {
			t.Fatalf("round %d: the way in Go differs", round)
		}
	}
}

// arriving reads the comment on shadow literally, for the cell at p from a light at (0, 0).
func arriving(p grid.Point, walls lighting.Walls, known map[grid.Point]float32) float32 {
	if light, ok := known[p]; ok {
		return light
	}
	passes := func(from grid.Point) float32 {
		switch {
		case from == grid.Point{} || !walls.Solid(from.X, from.Y):
			return arriving(from, walls, known)
		case walls.Solid(p.X, p.Y):
			return arriving(from, walls, known) * soak
		}
		return 0
	}
	dx, dy, step := max(p.X, -p.X), max(p.Y, -p.Y), grid.Pt(min(max(p.X, -1), 1), min(max(p.Y, -1), 1))
	straight := grid.Pt(p.X-step.X, p.Y)
	if dy > dx {
		straight = grid.Pt(p.X, p.Y-step.Y)
	}
	known[p] = passes(straight) + float32((passes(p.Sub(step))-passes(straight))*(float32(min(dx, dy))/float32(max(dx, dy))))
	return known[p]
}

func TestShadowsAgreeWithTheRuleForOneCell(t *testing.T) {
	rng := rand.New(rand.NewPCG(9, 10))
	var store shadowStore
	var reader wallReader
	for round := range 200 {
		var walls lighting.Walls = rubble(2 + round)
		if round%2 == 0 {
			walls = rubbleRows{rubble(2 + round)}
		}
		reach, known := grid.Area(rng.IntN(50)-35, rng.IntN(24)-16, 1+rng.IntN(40), 1+rng.IntN(20)), map[grid.Point]float32{{}: 1}
		view := grid.Area(-20, -10, 40, 20)
		reader.reset(walls, view)
		store.nextFrame(view)
		s := store.of(&lighting.Light{Radius: grid.Int(60)}, reach, &reader)
		for y := reach.Min.Y; y < reach.Max.Y; y++ {
			for x := reach.Min.X; x < reach.Max.X; x++ {
				got, want := s.arrives[s.index(x, y)], arriving(grid.Pt(x, y), walls, known)
				if got != want {
					t.Fatalf("round %d, cell %d,%d: got %v, want %v", round, x, y, got, want)
				}
			}
		}
	}
}

// building is walls that can change.
type building map[grid.Point]bool

func (b building) Solid(x, y int) bool { return b[grid.Pt(x, y)] }

func TestAMapThatKeepsShadowsAgreesWithANewOne(t *testing.T) {
	rng := rand.New(rand.NewPCG(11, 12))
	anywhere := func() grid.Point { return grid.Pt(rng.IntN(80)-20, rng.IntN(30)-8) }
	walls := building{}
	for range 150 {
		walls[anywhere()] = true
	}
	lights := make([]lighting.Light, 2*mostShadows)
	for i := range lights {
		at := anywhere()
		lights[i] = lighting.Light{
			Pos: grid.At(at.X, at.Y), Radius: grid.Int(2 + rng.IntN(30>>(i%3))), Color: grid.White,
			Spread: rng.IntN(2) * 70, Shadows: true,
		}
	}
	var old Map
	area := grid.Area(0, 0, 40, 14)
	for frame := range 300 {
		area = area.Add(grid.Pt(rng.IntN(3)-1, rng.IntN(3)-1))
		changed := anywhere()
		walls[changed] = rng.IntN(4) == 0
		lights[rng.IntN(8)].Pos.X += grid.Fixed(rng.IntN(int(2*grid.One))) - grid.One
		lights[rng.IntN(8)].Direction += 10
		shining := lights[:8]
		if frame%25 == 0 {
			shining = lights // more than can be kept
		}
		var fresh Map
		for _, m := range []*Map{&old, &fresh} {
			m.Reset(area, grid.Black, walls, frame)
			for _, l := range shining {
				m.Add(l)
			}
		}
		if !sameLight(&old, &fresh) {
			t.Fatalf("frame %d differs", frame)
		}
	}
}

func TestAShadowIsCastOnceWhileTheViewScrollsALittle(t *testing.T) {
	var m Map
	lamp := lighting.Light{Pos: grid.At(5, 5), Radius: grid.Int(60), Color: grid.White, Shadows: true}
	for x := range 6 {
		m.Reset(grid.Area(x, 0, 30, 12), grid.Black, rubble(20), x)
		m.Add(lamp)
		if len(m.shadows.kept) != 1 {
			t.Fatalf("at column %d there are %d shadows", x, len(m.shadows.kept))
		}
	}
}

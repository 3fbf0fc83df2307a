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

func TestTheFastestSplatGivesTheSameBitsAsThePlainOne(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	upTo := func(n grid.Fixed) grid.Fixed { return grid.Fixed(rng.IntN(int(n))) }
	var fast, plain Map
	for round := range 200 {
		area := grid.Area(rng.IntN(20)-10, rng.IntN(20)-10, 1+rng.IntN(90), 1+rng.IntN(20))
		fast.Reset(area, grid.Black, rubble(20), round)
		plain.Reset(area, grid.Black, rubble(20), round)
		for range 20 {
			step := []grid.Fixed{1, grid.One / 2}[rng.IntN(2)] // some lights are at the very centre of a cell
			l := lighting.Light{
				Pos:    grid.Vec{X: (upTo(grid.Int(120)) - grid.Int(20)) / step * step, Y: (upTo(grid.Int(40)) - grid.Int(10)) / step * step},
				Radius: upTo(grid.Int(300) >> rng.IntN(8)), Color: grid.Hex(rng.Uint32()), Flicker: grid.One / 2,
				Direction: rng.IntN(360), Spread: rng.IntN(2) * rng.IntN(360), Shadows: rng.IntN(2) == 0,
			}
			fast.Add(l)
			s := new(splat)
			if plain.prepare(s, &l) {
				s.addPlainly()
			}
		}
		if !slices.Equal(fast.samples, plain.samples) {
			t.Fatalf("round %d: the maps differ", round)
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
	var s shadow
	for round := range 200 {
		var walls lighting.Walls = rubble(2 + round)
		if round%2 == 0 {
			walls = rubbleRows{rubble(2 + round)}
		}
		reach, known := grid.Area(rng.IntN(50)-35, rng.IntN(24)-16, 1+rng.IntN(40), 1+rng.IntN(20)), map[grid.Point]float32{{}: 1}
		s.cast(grid.Point{}, reach, walls)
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

package vision

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/internal/tiles/tileset"
	"github.com/halfcell/halfcell/lighting"
)

var mapSize = grid.Pt(40, 20)

func anyCell(rng *rand.Rand) grid.Point { return grid.Pt(rng.IntN(mapSize.X), rng.IntN(mapSize.Y)) }

func randomMap(rng *rand.Rand) tileset.Map {
	tiles := level.NewTiles(mapSize)
	for range rng.IntN(200) {
		at := anyCell(rng)
		tiles.Fill(grid.Area(at.X, at.Y, 1, 1), level.Tile{Shape: level.Solid})
	}
	return tileset.Map{Tiles: &tiles, Kinds: new(tileset.Set)}
}

func below(rng *rand.Rand, limit grid.Fixed) grid.Fixed { return grid.Fixed(rng.IntN(int(limit))) }

func randomLight(rng *rand.Rand) lighting.Light {
	return lighting.Light{
		Pos:       grid.Vec{X: below(rng, grid.Int(mapSize.X)), Y: below(rng, grid.Int(mapSize.Y))},
		Radius:    grid.One + below(rng, grid.Int(20)),
		Color:     grid.Hex(rng.Uint32()),
		Power:     below(rng, 2*grid.One),
		Direction: rng.IntN(720) - 360,
		Spread:    rng.IntN(2) * (40 + rng.IntN(320)),
		Shadows:   rng.IntN(4) > 0,
	}
}

func TestLinesAreSymmetricAndAgreeWithTheField(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	var f Field
	for range 300 {
		m := randomMap(rng)
		eye := anyCell(rng)
		radius := 2 + rng.IntN(60)
		f.Cast(m, eye, radius)
		for cell := range gridkit.Cells(m.Tiles.Bounds()) {
			isClear := IsClear(m, eye, cell)
			if isClear != IsClear(m, cell, eye) {
				t.Fatalf("only one of %v and %v sees the other", eye, cell)
			}
			way := cell.Sub(eye)
			isNear := math.Hypot(float64(way.X), float64(2*way.Y)) <= float64(radius) || cell.In(f.neighbours(eye))
			showsAnEdge := m.IsOpaque(cell.X, cell.Y) && isNear && f.Has(cell)
			if f.Has(cell) != (isClear && isNear) && !showsAnEdge {
				t.Fatalf("from %v, %v is in the field: %v; its line is clear: %v", eye, cell, f.Has(cell), isClear)
			}
		}
	}
}

func TestALineIsUnbrokenAndAsClearAsSight(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 3000 {
		m := randomMap(rng)
		from, to := anyCell(rng), anyCell(rng)
		last := from
		isClear := true
		for _, cell := range AppendLine(nil, m, from, to) {
			if cell == last || !cell.In(around(last, grid.Pt(1, 1))) {
				t.Fatalf("the line from %v to %v goes from %v to %v", from, to, last, cell)
			}
			isClear = isClear && (cell == to || !m.IsOpaque(cell.X, cell.Y))
			last = cell
		}
		if last != to || isClear != IsClear(m, from, to) {
			t.Fatalf("the line from %v to %v ends at %v, and is clear: %v", from, to, last, isClear)
		}
	}
}

// exactWeight is the formula of package lighting, in floating point.
func exactWeight(l lighting.Light, cell grid.Point) float64 {
	dx := float64(cell.X) + 0.5 - l.Pos.X.Float()
	dy := 2 * (float64(cell.Y) + 0.5 - l.Pos.Y.Float())
	weight := l.Power.Float() * math.Pow(max(1-(dx*dx+dy*dy)/math.Pow(l.Radius.Float(), 2), 0), 2)
	if l.Spread == 0 {
		return weight
	}
	const degree = math.Pi / 180
	towards := math.Cos(math.Atan2(dy, dx) - float64(l.Direction)*degree)
	edge := math.Cos(float64(l.Spread) / 2 * degree)
	full := math.Cos(float64(l.Spread) / 3 * degree)
	return weight * min(max((towards-edge)/(full-edge), 0), 1)
}

func TestLightFollowsTheFormula(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for range 200 {
		light := randomLight(rng)
		for cell := range gridkit.Cells(grid.Rect{Max: mapSize}) {
			got := float64(weightAt(&light, cell)) / float64(one)
			want := exactWeight(light, cell)
			if math.Abs(got-want) > 1.0/255 || got > 0 && !cell.In(light.Reach()) {
				t.Fatalf("%+v gives %v a weight of %v, want %v", light, cell, got, want)
			}
		}
	}
}

func TestNoCosineIsNearToRoundingEitherWay(t *testing.T) {
	for sixths := -6 * 360; sixths <= 6*360; sixths++ {
		exact := exactCosine(sixths)
		if math.Abs(exact-math.Floor(exact)-0.5) < 1e-6 {
			t.Errorf("the cosine of %d sixths of a degree is %v", sixths, exact)
		}
	}
}

func TestASurveyAgreesWithAskingCellByCell(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	var f Field
	var s Sight
	for round := range 200 {
		m := randomMap(rng)
		lamps := Lamps{Ambient: grid.Hex(rng.Uint32() & 0x1f1f1f)}
		for range rng.IntN(10) {
			lamps.Lights = append(lamps.Lights, randomLight(rng))
		}
		for range round % 10 / 9 * 700 { // so that some cells are past the limit, and some are not
			black := randomLight(rng)
			black.Color = grid.Black
			lamps.Lights = append(lamps.Lights, black)
		}
		dark := rng.IntN(120)
		f.Cast(m, anyCell(rng), rng.IntN(50))
		s.Survey(&f, &lamps, dark)
		var want []grid.Point
		for cell := range gridkit.Cells(m.Tiles.Bounds()) {
			if f.Sees(cell, &lamps, dark) {
				want = append(want, cell)
			}
		}
		misses := func(cell grid.Point) bool { return !s.Has(cell) }
		if !slices.Equal(s.Cells(), want) || slices.ContainsFunc(want, misses) {
			t.Fatalf("the survey has %v, want %v", s.Cells(), want)
		}
	}
}

func TestACellWithTooManyLightsIsSeenAndTakesNoMoreWork(t *testing.T) {
	tiles := level.NewTiles(mapSize)
	var f Field
	var s Sight
	f.Cast(tileset.Map{Tiles: &tiles, Kinds: new(tileset.Set)}, grid.Pt(1, 1), 50)
	black := lighting.Light{Pos: grid.At(5, 1), Radius: grid.Int(20), Color: grid.Black}
	cell := grid.Pt(9, 1)
	const most = maxExposureWork / lightWork
	for count, want := range map[int]bool{most: false, most + 1: true, 20 * most: true} {
		s.Survey(&f, &Lamps{Lights: slices.Repeat([]lighting.Light{black}, count)}, 20)
		work := s.light.cells[f.index(cell)].work
		if s.Has(cell) != want || work > maxExposureWork+lightWork {
			t.Errorf("with %d lights it is seen: %v, for %d of work", count, s.Has(cell), work)
		}
	}
}

func TestSharedChartsAreWrittenApart(t *testing.T) {
	wall := MarkOf(level.Tile{Shape: level.Solid, Material: 255})
	first := NewChart(grid.Pt(2, 1))
	second := first.Share()
	first.Set(grid.Pt(0, 0), wall)
	second.Set(grid.Pt(1, 0), wall)
	if !slices.Equal(first.Marks(), []Mark{wall, 0}) || !slices.Equal(second.Marks(), []Mark{0, wall}) {
		t.Errorf("the charts are %v and %v", first.Marks(), second.Marks())
	}
}

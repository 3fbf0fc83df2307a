package tileset

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/lighting"
	"github.com/halfcell/halfcell/sprites"
)

// The numbers of the kinds in someMap. 0 and the last are bare materials.
const (
	rock = 1 + iota
	lamp
	water
	turf
	materials = turf + 2
)

var grey = grid.Hex(0x808080)

// someMap returns 60x30 random tiles.
func someMap(random *rand.Rand) Map {
	kinds := new(Set)
	kinds.Declare(rock, Kind{Opacity: Opaque, Look: Look{Glyphs: []rune("###%"), FG: grey, Vary: grid.One / 4}})
	kinds.Declare(lamp, Kind{Opacity: Clear, Light: lighting.Light{Radius: grid.Int(7), Color: grid.White}})
	kinds.Declare(water, Kind{Look: Look{Glyphs: []rune("~"), FG: grey, BG: grey, Shimmer: grid.One / 2}})
	kinds.Declare(turf, Kind{Look: Look{Sprite: sprites.FromText("abc\nd f")}})
	tiles := level.NewTiles(grid.Pt(60, 30))
	for y := range 30 {
		for x := range 60 {
			tiles.Row(y)[x] = level.Tile{Shape: level.Shape(random.IntN(3)), Material: uint8(random.IntN(materials))}
		}
	}
	return Map{Tiles: &tiles, Kinds: kinds}
}

func filledWith(kind uint8) Map {
	m := someMap(rand.New(rand.NewPCG(1, 1)))
	m.Tiles.Fill(m.Tiles.Bounds(), level.Tile{Material: kind})
	return m
}

// someArea returns a rectangle that may be partly or wholly outside someMap.
func someArea(random *rand.Rand) grid.Rect {
	return grid.Area(random.IntN(110)-40, random.IntN(60)-20, random.IntN(40), random.IntN(20))
}

func TestLightsAreThoseThatReachTheArea(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	m := someMap(random)
	for range 100 {
		area := someArea(random)
		var want []lighting.Light
		for y := range 30 {
			for x, tile := range m.Tiles.Row(y) {
				light := m.Kinds.Kind(lamp).lightAt(grid.Pt(x, y))
				if tile.Material == lamp && light.Reach().Overlaps(area) {
					want = append(want, light)
				}
			}
		}
		got := slices.Collect(m.Lights(area))
		if !slices.Equal(got, want) {
			t.Fatalf("%v has %d lights, want %d", area, len(got), len(want))
		}
	}
}

func TestWallsAreTheOpaqueCells(t *testing.T) {
	m := someMap(rand.New(rand.NewPCG(1, 3)))
	walls := Walls(m)
	row := make([]bool, 70)
	for y := -1; y <= 30; y++ {
		walls.SolidRow(-5, y, row)
		for i, got := range row {
			tile := m.Tiles.At(i-5, y)
			if got != (tile.Material == rock || tile.Material != lamp && tile.Shape == level.Solid) {
				t.Fatalf("%+v at %d,%d casts a shadow: %v", tile, i-5, y, got)
			}
		}
	}
}

func TestACellLooksTheSameInAnyView(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 4))
	m := someMap(random)
	painter := Painter{Calm: true}
	for tick := range 100 {
		area := someArea(random)
		art, corner := painter.Paint(m, area, tick)
		if art.Size() != area.Intersect(m.Tiles.Bounds()).Size() {
			t.Fatalf("the art of %v is %v", area, art.Size())
		}
		for y := range art.Size().Y {
			for x := range art.Size().X {
				at := corner.Add(grid.Pt(x, y))
				want := m.Kinds.Kind(m.Tiles.At(at.X, at.Y).Material).Look.Still(at)
				if art.At(x, y) != want {
					t.Fatalf("%v is %+v, want %+v", at, art.At(x, y), want)
				}
			}
		}
	}
}

func TestASpriteRepeatsFromTheMapsCorner(t *testing.T) {
	var painter Painter
	art, _ := painter.Paint(filledWith(turf), grid.Area(4, 1, 6, 3), 0)
	if art.String() != " fd fd\nbcabca\n fd fd" {
		t.Errorf("got\n%v", art)
	}
}

func TestGlyphsAndShadesAreSpreadOverTheCells(t *testing.T) {
	var painter Painter
	art, _ := painter.Paint(filledWith(rock), grid.Area(0, 0, 60, 30), 0)
	rare := 0
	var reds []uint8
	for y := range 30 {
		for _, c := range art.Row(y) {
			red, _, _ := c.FG.RGB()
			reds = append(reds, red)
			if c.Glyph == '%' {
				rare++
			}
		}
	}
	if rare < 390 || rare > 510 {
		t.Errorf("one glyph of four is in %d cells of 1800", rare)
	}
	least, most := slices.Min(reds), slices.Max(reds)
	if least < 96 || least > 104 || most < 152 || most > 160 {
		t.Errorf("a quarter either side of 128 is from %d to %d", least, most)
	}
}

func TestShimmerDriftsInSmallSteps(t *testing.T) {
	m := filledWith(water)
	var painter Painter
	shades := map[uint8]bool{}
	var last uint8
	for tick := range 600 {
		art, _ := painter.Paint(m, grid.Area(9, 9, 1, 1), tick)
		red, _, _ := art.At(0, 0).BG.RGB()
		change := max(red, last) - min(red, last)
		if tick > 0 && (change > 22 || change > 0 && tick%shimmerStep != 0) {
			t.Fatalf("on tick %d the red goes from %d to %d", tick, last, red)
		}
		last = red
		shades[red] = true
	}
	if len(shades) < 20 {
		t.Errorf("ten seconds have only %d shades", len(shades))
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	m := someMap(rand.New(rand.NewPCG(1, 5)))
	var painter Painter
	lights := 0
	frame := func() {
		painter.Paint(m, m.Tiles.Bounds(), 7)
		for range m.Lights(m.Tiles.Bounds()) {
			lights++
		}
	}
	allocations := testing.AllocsPerRun(5, frame)
	if allocations > 0 || lights == 0 {
		t.Errorf("a frame of %d lights allocates %v times", lights, allocations)
	}
}

func BenchmarkPainting60x30(b *testing.B) {
	m := someMap(rand.New(rand.NewPCG(1, 6)))
	var painter Painter
	for b.Loop() {
		painter.Paint(m, m.Tiles.Bounds(), 7)
	}
}

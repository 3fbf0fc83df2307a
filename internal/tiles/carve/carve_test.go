package carve

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
)

var solid = level.Tile{Shape: level.Solid}

// someCave returns a small cave that is the same for a seed, with some of its rim open.
func someCave(seed uint64) *level.Tiles {
	random := rand.New(rand.NewPCG(seed, 0))
	size := grid.Pt(3+random.IntN(30), 3+random.IntN(14))
	cave := NewCave(size, 45+random.IntN(25), random.IntN(3), random)
	tiles := level.NewTiles(size)
	for _, cell := range cellsOf(&tiles) {
		isGap := cell.Y == 0 && cell.X > 0 && cell.X < size.X-1 && random.IntN(9) == 0
		if !cave.IsFloor(cell) && !isGap {
			tiles.Row(cell.Y)[cell.X] = solid
		}
	}
	return &tiles
}

func cellsOf(tiles *level.Tiles) (cells []grid.Point) {
	for y := range tiles.Bounds().Dy() {
		for x := range tiles.Bounds().Dx() {
			cells = append(cells, grid.Pt(x, y))
		}
	}
	return cells
}

func beside(p grid.Point) []grid.Point {
	return []grid.Point{{X: p.X - 1, Y: p.Y}, {X: p.X + 1, Y: p.Y}, {X: p.X, Y: p.Y - 1}, {X: p.X, Y: p.Y + 1}}
}

func TestRegionsAgreeWithAFlood(t *testing.T) {
	for seed := range uint64(200) {
		tiles := someCave(seed)
		numbers, sizes := map[grid.Point]int{}, []int{}
		var flood func(grid.Point)
		flood = func(cell grid.Point) {
			if !cell.In(tiles.Bounds()) || tiles.Solid(cell.X, cell.Y) || numbers[cell] != 0 {
				return
			}
			numbers[cell] = len(sizes)
			sizes[len(sizes)-1]++
			for _, next := range beside(cell) {
				flood(next)
			}
		}
		regions := FindRegions(tiles)
		for _, cell := range cellsOf(tiles) {
			if !tiles.Solid(cell.X, cell.Y) && numbers[cell] == 0 {
				sizes = append(sizes, 0)
				flood(cell)
			}
			if regions.At(cell) != numbers[cell] {
				t.Fatalf("seed %d: %v is in region %d, want %d", seed, cell, regions.At(cell), numbers[cell])
			}
		}
		if !slices.Equal(regions.sizes, sizes) {
			t.Fatalf("seed %d: the sizes are %v, want %v", seed, regions.sizes, sizes)
		}
	}
}

// leastToDig returns the sum of the lengths of the shortest tunnels that join all the regions, each
// from one region to another. It is Prim's method, with a whole search for each tunnel.
func leastToDig(tiles *level.Tiles, regions *Regions) (total int) {
	joined := map[int]bool{1: true}
	for len(joined) < regions.Count() {
		depth := map[grid.Point]int{}
		queue := slices.DeleteFunc(cellsOf(tiles), func(cell grid.Point) bool { return !joined[regions.At(cell)] })
	search:
		for ; ; queue = queue[1:] {
			for _, next := range beside(queue[0]) {
				number := regions.At(next)
				if number != 0 && !joined[number] {
					joined[number] = true
					total += depth[queue[0]]
					break search
				}
				if number == 0 && depth[next] == 0 && next.In(tiles.Bounds().Inset(1)) {
					depth[next] = depth[queue[0]] + 1
					queue = append(queue, next)
				}
			}
		}
	}
	return total
}

func TestTunnelsJoinEverythingByTheShortestWays(t *testing.T) {
	dugInAll := 0
	for seed := range uint64(200) {
		tiles := someCave(seed)
		regions := FindRegions(tiles)
		dug := regions.Tunnels(func(grid.Point) bool { return true })
		least := leastToDig(tiles, &regions)
		if len(dug) != least {
			t.Errorf("seed %d: %d cells are dug, want %d", seed, len(dug), least)
		}
		for _, cell := range dug {
			if !cell.In(tiles.Bounds().Inset(1)) {
				t.Errorf("seed %d: the rim is dug at %v", seed, cell)
			}
			tiles.Row(cell.Y)[cell.X] = level.Tile{}
		}
		after := FindRegions(tiles)
		if after.Count() > 1 {
			t.Errorf("seed %d: %d regions are left", seed, after.Count())
		}
		dugInAll += len(dug)
	}
	if dugInAll < 1000 {
		t.Errorf("only %d cells were dug, so the caves test little", dugInAll)
	}
}

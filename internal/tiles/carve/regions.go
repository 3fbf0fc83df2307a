package carve

import (
	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/paths"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
)

// Regions divides the open cells of some ground, which are all but the solid ones. Two are in one
// region if steps up, down, left and right lead from one to the other. The regions are numbered
// from 1, in the order in which a reader would meet them.
type Regions struct {
	bounds  grid.Rect
	numbers []int32 // for each cell, row by row; 0 in a wall
	sizes   []int   // of each region, from the first
}

// FindRegions returns the regions of some ground as it is now.
func FindRegions(tiles *level.Tiles) Regions {
	r := Regions{bounds: tiles.Bounds()}
	size := r.bounds.Size()
	finder := paths.NewPathRange(gruid.NewRange(0, 0, size.X, size.Y))
	finder.CCMapAll(&openGround{tiles: tiles})

	// To gruid each solid cell is a component too, so its numbers have gaps.
	renumbered := make([]int32, size.X*size.Y)
	r.numbers = make([]int32, size.X*size.Y)
	for y := range size.Y {
		for x, tile := range tiles.Row(y) {
			if tile.Shape == level.Solid {
				continue
			}
			number := &renumbered[finder.CCMapAt(gruid.Point{X: x, Y: y})]
			if *number == 0 {
				r.sizes = append(r.sizes, 0)
				*number = int32(len(r.sizes))
			}
			r.sizes[*number-1]++
			r.numbers[y*size.X+x] = *number
		}
	}
	return r
}

// Count returns the number of regions.
func (r *Regions) Count() int { return len(r.sizes) }

// At returns the number of a cell's region, or 0 if it is solid or outside the ground.
func (r *Regions) At(cell grid.Point) int {
	if !cell.In(r.bounds) {
		return 0
	}
	return int(r.numbers[cell.Y*r.bounds.Dx()+cell.X])
}

// Size returns how many cells a region has, or 0 if there is none of that number.
func (r *Regions) Size(number int64) int {
	if number < 1 || number > int64(len(r.sizes)) {
		return 0
	}
	return r.sizes[number-1]
}

// openGround is a paths.Pather that leads from each open cell to those beside it.
type openGround struct {
	tiles  *level.Tiles
	beside paths.Neighbors
}

func (g *openGround) isOpen(p gruid.Point) bool { return !g.tiles.Solid(p.X, p.Y) }

func (g *openGround) Neighbors(p gruid.Point) []gruid.Point {
	if !g.isOpen(p) {
		return nil
	}
	return g.beside.Cardinal(p, g.isOpen)
}

// Package gridkit has the helpers for the values of package grid that many parts of the engine need: for
// areas, spare grids, speeds and numbered colours. In grid itself they would have to be kept for good.
package gridkit

import (
	"fmt"
	"iter"

	"github.com/halfcell/halfcell/grid"
)

// Span returns the rectangle that has a and b as its corner cells.
func Span(a, b grid.Point) grid.Rect {
	r := grid.Rect{Min: a, Max: b}.Canon()
	return grid.Rect{Min: r.Min, Max: r.Max.Add(grid.Pt(1, 1))}
}

// Clamp returns the cell of r that is nearest to p.
func Clamp(p grid.Point, r grid.Rect) grid.Point {
	x := max(min(p.X, r.Max.X-1), r.Min.X)
	y := max(min(p.Y, r.Max.Y-1), r.Min.Y)
	return grid.Pt(x, y)
}

// Cells returns the cells of r, in reading order.
func Cells(r grid.Rect) iter.Seq[grid.Point] {
	return func(yield func(grid.Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(grid.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// CellCount returns the number of cells in r.
func CellCount(r grid.Rect) int { return r.Dx() * r.Dy() }

// FormatSize writes a size as the files and the screens do, such as "12x6".
func FormatSize(size grid.Point) string { return fmt.Sprintf("%dx%d", size.X, size.Y) }

// Reuse returns a grid of a size in some memory, which it enlarges if need be. Its cells are left over
// from the last use, and it is valid until the next.
func Reuse(memory *grid.Grid, size grid.Point) grid.Grid {
	have := memory.Size()
	if have.X < size.X || have.Y < size.Y {
		*memory = grid.New(max(have.X, size.X), max(have.Y, size.Y))
	}
	return memory.View(grid.Rect{Max: size})
}

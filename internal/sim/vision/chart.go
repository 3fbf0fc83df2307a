package vision

import (
	"iter"
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
)

// Chart is what is remembered of a map: each tile that has been seen, as it was then. The zero Chart
// has no cells. It is copied with Share, never by assignment.
type Chart struct {
	size   grid.Point
	marks  []Mark // row by row
	shared bool   // another chart has the same marks, so they must not be written
}

// Mark is a cell of a chart. It is 0 if the cell has never been seen. Its bits are a part of a world's hash.
type Mark uint16

// MarkOf returns the mark of a cell that was last seen as a tile.
func MarkOf(tile level.Tile) Mark { return Mark(tile.Shape+1)<<8 | Mark(tile.Material) }

// Tile returns the shape and the material that a mark which is not 0 stands for.
func (m Mark) Tile() level.Tile { return level.Tile{Shape: level.Shape(m>>8 - 1), Material: uint8(m)} }

// NewChart returns a chart of a map of which nothing has been seen.
func NewChart(size grid.Point) Chart { return Chart{size: size, marks: make([]Mark, size.X*size.Y)} }

// Share returns a copy of the chart. Whichever of the two is written to first takes memory of its own.
func (c *Chart) Share() Chart {
	c.shared = true
	return *c
}

// Size returns the size of the map.
func (c *Chart) Size() grid.Point { return c.size }

// At returns the mark of a cell, which is 0 outside the map.
func (c *Chart) At(cell grid.Point) Mark {
	if !cell.In(grid.Rect{Max: c.size}) {
		return 0
	}
	return c.marks[cell.Y*c.size.X+cell.X]
}

// Set marks a cell of the map.
func (c *Chart) Set(cell grid.Point, mark Mark) {
	i := cell.Y*c.size.X + cell.X
	if c.marks[i] == mark {
		return
	}
	if c.shared {
		c.marks = slices.Clone(c.marks)
		c.shared = false
	}
	c.marks[i] = mark
}

// Marks returns all the marks, row by row. They must not be changed.
func (c *Chart) Marks() []Mark { return c.marks }

// Runs yields the marks row by row, each with the number of times that it comes in a row.
func (c *Chart) Runs() iter.Seq2[Mark, int] {
	return func(yield func(Mark, int) bool) {
		start := 0
		for i, mark := range c.marks {
			if i+1 < len(c.marks) && c.marks[i+1] == mark {
				continue
			}
			if !yield(mark, i+1-start) {
				return
			}
			start = i + 1
		}
	}
}

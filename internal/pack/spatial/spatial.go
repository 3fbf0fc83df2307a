// Package spatial finds the rectangles near a place, at a cost that does not grow with
// the number that are far from it.
package spatial

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
)

// Index sorts numbered rectangles into square buckets. The zero Index is empty, and keeps
// its memory across Reset.
type Index struct {
	shift   int
	columns int
	rows    int
	heads   []int32 // for each bucket, 1 + the index of its newest entry; 0 if it has none
	used    []int32 // the buckets that have entries, so that Reset costs only what was added
	entries []entry
	count   int32 // of rectangles
}

// entry holds a copy of its rectangle, so that a search reads one place in memory for each.
type entry struct{ left, top, right, bottom, item, next int32 }

// Reset empties the index. size is the area that most rectangles lie in, from (0, 0); those
// outside it are still found. A bucket is 2 to the power shift cells a side.
func (x *Index) Reset(size grid.Point, shift int) {
	for _, bucket := range x.used {
		x.heads[bucket] = 0
	}
	x.shift, x.columns, x.rows = shift, size.X>>shift+1, size.Y>>shift+1
	if n := x.columns * x.rows; n > len(x.heads) {
		x.heads = make([]int32, n)
	}
	x.used, x.entries, x.count = x.used[:0], x.entries[:0], 0
}

// buckets returns the first and last bucket column and row that r touches.
func (x *Index) buckets(r grid.Rect) (first, last grid.Point) {
	clamp := func(column, row int) grid.Point {
		return grid.Pt(min(max(column>>x.shift, 0), x.columns-1), min(max(row>>x.shift, 0), x.rows-1))
	}
	return clamp(r.Min.X, r.Min.Y), clamp(r.Max.X-1, r.Max.Y-1)
}

// Add adds a rectangle. Rectangles are numbered from 0 in the order that they are added.
func (x *Index) Add(r grid.Rect) {
	item := x.count
	if x.count++; r.Empty() {
		return
	}
	first, last := x.buckets(r)
	for row := first.Y; row <= last.Y; row++ {
		for column := first.X; column <= last.X; column++ {
			bucket := int32(row*x.columns + column)
			if x.heads[bucket] == 0 {
				x.used = append(x.used, bucket)
			}
			x.entries = append(x.entries, entry{int32(r.Min.X), int32(r.Min.Y), int32(r.Max.X), int32(r.Max.Y), item, x.heads[bucket]})
			x.heads[bucket] = int32(len(x.entries))
		}
	}
}

// Find returns, in rising order and in the memory of found, the rectangles that overlap r.
func (x *Index) Find(r grid.Rect, found []int32) []int32 {
	found = found[:0]
	if x.count == 0 || r.Empty() {
		return found
	}
	first, last := x.buckets(r)
	for row := first.Y; row <= last.Y; row++ {
		for column := first.X; column <= last.X; column++ {
			for next := x.heads[row*x.columns+column]; next != 0; {
				e := &x.entries[next-1]
				if int(e.left) < r.Max.X && r.Min.X < int(e.right) && int(e.top) < r.Max.Y && r.Min.Y < int(e.bottom) {
					found = append(found, e.item)
				}
				next = e.next
			}
		}
	}
	if len(found) < 2 {
		return found
	}
	slices.Sort(found)
	return slices.Compact(found)
}

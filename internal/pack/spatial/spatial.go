// Package spatial finds the rectangles near a place, at a cost that does not grow with
// the number that are far from it.
package spatial

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
)

// Index sorts numbered rectangles into square buckets. The zero Index is empty, and keeps its
// memory across Reset. Find changes nothing, so any number of goroutines can search one Index.
type Index struct {
	shift   int // the side of a bucket in cells, as a power of two
	columns int // of buckets
	rows    int
	heads   []int32 // for each bucket, the link to its newest entry
	used    []int32 // the buckets that have entries, so that Reset costs only what was added
	entries []entry
	count   int32 // of rectangles
}

// entry says that a rectangle touches a bucket. It holds a copy of the rectangle, so that a search
// reads one place in memory for each.
type entry struct {
	left, top, right, bottom int32
	number                   int32 // of the rectangle
	next                     int32 // the link to the bucket's entry before this one
}

// noLink ends a bucket's list. Any other link is 1 more than an index in Index.entries.
const noLink = 0

func (e *entry) overlaps(r grid.Rect) bool {
	return int(e.left) < r.Max.X && r.Min.X < int(e.right) && int(e.top) < r.Max.Y && r.Min.Y < int(e.bottom)
}

// Reset empties the index. size is the area that most rectangles lie in, from (0, 0); those
// outside it are still found. A bucket is 2 to the power shift cells a side.
func (x *Index) Reset(size grid.Point, shift int) {
	for _, bucket := range x.used {
		x.heads[bucket] = noLink
	}
	x.used = x.used[:0]
	x.entries = x.entries[:0]
	x.count = 0

	x.shift = shift
	x.columns = size.X>>shift + 1
	x.rows = size.Y>>shift + 1
	buckets := x.columns * x.rows
	if buckets > len(x.heads) {
		x.heads = make([]int32, buckets)
	}
}

// bucketAt returns the column and row of the bucket that holds a cell, or of the nearest one.
func (x *Index) bucketAt(cellX, cellY int) grid.Point {
	return grid.Pt(min(max(cellX>>x.shift, 0), x.columns-1), min(max(cellY>>x.shift, 0), x.rows-1))
}

// Add adds a rectangle. Rectangles are numbered from 0 in the order that they are added.
func (x *Index) Add(r grid.Rect) {
	number := x.count
	x.count++
	if r.Empty() {
		return
	}
	added := entry{
		left: int32(r.Min.X), top: int32(r.Min.Y), right: int32(r.Max.X), bottom: int32(r.Max.Y),
		number: number,
	}
	first := x.bucketAt(r.Min.X, r.Min.Y)
	last := x.bucketAt(r.Max.X-1, r.Max.Y-1)
	for row := first.Y; row <= last.Y; row++ {
		for column := first.X; column <= last.X; column++ {
			bucket := int32(row*x.columns + column)
			next := x.heads[bucket]
			if next == noLink {
				x.used = append(x.used, bucket)
			}
			x.entries = append(x.entries, added)
			x.entries[len(x.entries)-1].next = next
			x.heads[bucket] = int32(len(x.entries))
		}
	}
}

// Find returns the numbers of the rectangles that overlap r, in rising order and in the memory of found.
func (x *Index) Find(r grid.Rect, found []int32) []int32 {
	found = found[:0]
	if x.count == 0 || r.Empty() {
		return found
	}
	if len(x.entries) <= fewEntries {
		return x.scan(r, found)
	}
	first := x.bucketAt(r.Min.X, r.Min.Y)
	last := x.bucketAt(r.Max.X-1, r.Max.Y-1)
	for row := first.Y; row <= last.Y; row++ {
		for column := first.X; column <= last.X; column++ {
			for link := x.heads[row*x.columns+column]; link != noLink; {
				e := &x.entries[link-1]
				if e.overlaps(r) {
					found = append(found, e.number)
				}
				link = e.next
			}
		}
	}
	if len(found) < 2 {
		return found
	}
	// A rectangle has been found once for each of its buckets that r touches.
	slices.Sort(found)
	return slices.Compact(found)
}

// fewEntries is how many entries can be looked through for the price of searching buckets and sorting.
const fewEntries = 128

// scan is Find by looking at every entry. They are in the order of their numbers already.
func (x *Index) scan(r grid.Rect, found []int32) []int32 {
	last := int32(-1)
	for i := range x.entries {
		e := &x.entries[i]
		if e.overlaps(r) && e.number != last {
			found = append(found, e.number)
			last = e.number
		}
	}
	return found
}

// Fullest returns the most rectangles that any bucket holds, which bounds the cost of searching one.
func (x *Index) Fullest() (most int) {
	for _, bucket := range x.used {
		count := 0
		for link := x.heads[bucket]; link != noLink; link = x.entries[link-1].next {
			count++
		}
		most = max(most, count)
	}
	return most
}

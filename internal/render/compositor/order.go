package compositor

import (
	"cmp"
	"slices"
)

// order sorts a stack's pieces by depth. They come layer by layer, so it has only to sort the runs
// of pieces that are at one depth.
type order struct {
	runs    []run
	indexes []int // of the pieces, from back to front
	count   int   // of the pieces
}

// run is the pieces from first up to end.
type run struct{ depth, first, end int }

func (o *order) reset() { *o = order{runs: o.runs[:0], indexes: o.indexes[:0]} }

// add notes the depth of the next piece.
func (o *order) add(depth int) {
	last := len(o.runs) - 1
	if last >= 0 && o.runs[last].depth == depth && o.runs[last].end == o.count {
		o.runs[last].end++
	} else {
		o.runs = append(o.runs, run{depth: depth, first: o.count, end: o.count + 1})
	}
	o.count++
}

// backToFront returns the indexes of the pieces. At one depth they stay in the order that they were added.
func (o *order) backToFront() []int {
	if len(o.indexes) == o.count { // none has been added since they were sorted
		return o.indexes
	}
	slices.SortStableFunc(o.runs, func(a, b run) int { return cmp.Compare(a.depth, b.depth) })
	o.indexes = o.indexes[:0]
	for _, r := range o.runs {
		for i := r.first; i < r.end; i++ {
			o.indexes = append(o.indexes, i)
		}
	}
	return o.indexes
}

package ansi

import "math/bits"

// columns is a set of the columns of a row, 64 to a word.
type columns []uint64

func newColumns(width int) columns { return make(columns, (width+63)/64) }

// chunk returns the cells that word i of a set stands for.
func chunk(cells []cell, i int) []cell { return cells[i*64 : min(i*64+64, len(cells))] }

// markStale makes s the columns in which shown will not do for want.
func (s columns) markStale(want, shown []cell, t tolerance) {
	for i := range s {
		s[i] = staleBits(chunk(want, i), chunk(shown, i), t)
	}
}

func staleBits(want, shown []cell, t tolerance) (set uint64) {
	shown = shown[:len(want)]
	for x := len(want) - 1; x >= 0; x-- {
		// The carry flag takes the place of a branch that could not be predicted.
		_, stale := bits.Sub64(0, uint64(t.misfit(want[x], shown[x])), 0)
		set, _ = bits.Add64(set, set, stale)
	}
	return set
}

// cost guesses the bytes that painting the columns in s takes: a little for each cell, and
// a move or a colour for each run of them.
func (s columns) cost() (bytes int) {
	for _, set := range s {
		bytes += 2*bits.OnesCount64(set) + 6*bits.OnesCount64(set&^(set<<1))
	}
	return bytes
}

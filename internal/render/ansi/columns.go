package ansi

import "math/bits"

// columns is a set of the columns of a row, as one bit each. Column 0 is the lowest bit of word 0.
type columns []uint64

const wordBits = 64

func newColumns(width int) columns { return make(columns, (width+wordBits-1)/wordBits) }

// chunk returns the cells that word i of a set stands for.
func chunk(cells []cell, i int) []cell {
	return cells[i*wordBits : min(i*wordBits+wordBits, len(cells))]
}

// markStale makes s the columns in which shown is not close enough to want.
func (s columns) markStale(want, shown []cell, t tolerance) {
	for i := range s {
		s[i] = staleBits(chunk(want, i), chunk(shown, i), t)
	}
}

// staleBits is markStale for one word of a set.
func staleBits(want, shown []cell, t tolerance) (set uint64) {
	shown = shown[:len(want)]
	for x := len(want) - 1; x >= 0; x-- {
		// Shift in a 1 if the cell is a misfit. Doing it with the carry flag saves a branch that
		// the processor could not predict.
		_, stale := bits.Sub64(0, uint64(t.misfit(want[x], shown[x])), 0)
		set, _ = bits.Add64(set, set, stale)
	}
	return set
}

// cost guesses the bytes that painting the columns in s takes: a little for each cell, and
// a move or a colour for each run of them.
func (s columns) cost() (bytes int) {
	const bytesPerCell, bytesPerRun = 2, 6
	for _, set := range s {
		runStarts := set &^ (set << 1)
		bytes += bytesPerCell*bits.OnesCount64(set) + bytesPerRun*bits.OnesCount64(runStarts)
	}
	return bytes
}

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

// fingerprint makes s one bit for each cell, a hash of its glyph and its rough colours.
func (s columns) fingerprint(cells []cell) {
	for i := range s {
		s[i] = fingerprintBits(chunk(cells, i))
	}
}

// The guessed price of painting: a little for each cell, and a move or a colour for each run of them.
const bytesPerCell, bytesPerRun = 2, 6

// cost guesses the bytes that painting the columns in s takes.
func (s columns) cost() (bytes int) {
	for _, set := range s {
		runStarts := set &^ (set << 1)
		bytes += bytesPerCell*bits.OnesCount64(set) + bytesPerRun*bits.OnesCount64(runStarts)
	}
	return bytes
}

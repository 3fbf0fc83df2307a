package ansi

import (
	"math/bits"

	"github.com/halfcell/halfcell/grid"
)

// This file has the three loops that look at every cell. On x86-64 each has a twin in assembly.

// packPlainly fills cells from row, which is as long. It reports whether that has changed any of
// them, and whether the row is all ASCII. If it is not, cells holds nothing of use.
func packPlainly(cells []cell, row []grid.Cell) (isChanged, isASCII bool) {
	cells = cells[:len(row)]
	var changes cell
	for x := range row {
		c := &row[x]
		if uint32(c.Glyph-' ') > '~'-' ' { // outside ' ' to '~', in one comparison
			return true, false
		}
		packed := pack(int(c.Glyph), c.FG, c.BG)
		changes |= packed ^ cells[x]
		cells[x] = packed
	}
	return changes != 0, true
}

// stalePlainly returns a bit for each of at most 64 cells, set if shown is not close enough to want.
func stalePlainly(want, shown []cell, t tolerance) (set uint64) {
	shown = shown[:len(want)]
	for x := len(want) - 1; x >= 0; x-- {
		// Shift in a 1 if the cell is a misfit. Doing it with the carry flag saves a branch that
		// the processor could not predict.
		_, stale := bits.Sub64(0, uint64(t.misfit(want[x], shown[x])), 0)
		set, _ = bits.Add64(set, set, stale)
	}
	return set
}

// roughCell is the bits of a cell that seldom change with the light.
const roughCell = ^(0x0f * eachInk)

// fingerprintPlainly returns a bit for each of at most 64 cells, a hash of its glyph and its rough colours.
func fingerprintPlainly(cells []cell) (set uint64) {
	for x := len(cells) - 1; x >= 0; x-- {
		set = 2*set + (cells[x] & roughCell).hash(1)
	}
	return set
}

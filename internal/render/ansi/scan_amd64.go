//go:build !purego

package ansi

import (
	"golang.org/x/sys/cpu"

	"github.com/halfcell/halfcell/grid"
)

// inBlocks returns how many of n cells the assembly takes: whole blocks of four, or none without AVX2.
func inBlocks(n int) int {
	if !cpu.X86.HasAVX2 {
		return 0
	}
	return n &^ 3
}

func packASCII(cells []cell, row []grid.Cell) (isChanged, isASCII bool) {
	n := inBlocks(len(row))
	isChanged, isASCII = packPlainly(cells[n:], row[n:])
	if n == 0 || !isASCII {
		return isChanged, isASCII
	}
	areBlocksChanged, areBlocksASCII := packAVX2(cells[:n], row[:n])
	return isChanged || areBlocksChanged || !areBlocksASCII, areBlocksASCII
}

func staleBits(want, shown []cell, t tolerance) (set uint64) {
	n := inBlocks(len(want))
	if n > 0 {
		set = staleAVX2(want[:n], shown[:n], t.slack)
	}
	if n < len(want) {
		set |= stalePlainly(want[n:], shown[n:], t) << n
	}
	return set
}

func fingerprintBits(cells []cell) (set uint64) {
	n := inBlocks(len(cells))
	if n > 0 {
		set = fingerprintAVX2(cells[:n], roughCell, goldenRatio)
	}
	return set | fingerprintPlainly(cells[n:])<<n
}

// Each of these is its plain twin, for one or more whole blocks.

//go:noescape
func packAVX2(cells []cell, row []grid.Cell) (isChanged, isASCII bool)

//go:noescape
func staleAVX2(want, shown []cell, slack cell) uint64

//go:noescape
func fingerprintAVX2(cells []cell, rough cell, multiplier uint64) uint64

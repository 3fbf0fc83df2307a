//go:build !amd64 || purego

package ansi

import "github.com/halfcell/halfcell/grid"

func packASCII(cells []cell, row []grid.Cell) (isChanged, isASCII bool) {
	return packPlainly(cells, row)
}

func staleBits(want, shown []cell, t tolerance) uint64 { return stalePlainly(want, shown, t) }

func fingerprintBits(cells []cell) uint64 { return fingerprintPlainly(cells) }

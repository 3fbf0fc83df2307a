//go:build !purego

package compositor

import (
	"golang.org/x/sys/cpu"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/stylist"
)

// inBlocks returns how many of n cells the assembly takes: whole blocks of a size, or none without AVX2.
func inBlocks(n, size int) int {
	if !cpu.X86.HasAVX2 {
		return 0
	}
	return n - n%size
}

func paint(cells []Cell, stride int, art *grid.Grid, part grid.Rect, b brush) {
	if !cpu.X86.HasAVX2 {
		paintPlainly(cells, stride, art, part, b)
		return
	}
	skipped := part.Min.X - art.Bounds().Min.X
	first := art.Row(part.Min.Y)[skipped:][:part.Dx()]
	second := &first[0] // any will do for a single row
	if part.Dy() > 1 {
		second = &art.Row(part.Min.Y + 1)[skipped]
	}
	_ = cells[(part.Dy()-1)*stride+part.Dx()-1] // the last that is written
	paintAVX2(&cells[0], stride, first, second, part.Dy(), b)
}

func light(row []Cell, r, g, b []float32) {
	n := inBlocks(len(row), 8)
	if n > 0 {
		lightAVX2(row[:n], &r[0], &g[0], &b[0])
	}
	lightPlainly(row[n:], r[n:], g[n:], b[n:])
}

func styledBits(cells []Cell, changes stylist.Changes) (set uint64) {
	n := inBlocks(len(cells), 8)
	if n > 0 {
		set = styledAVX2(cells[:n], changes)
	}
	return set | styledPlainly(cells[n:], changes)<<n
}

func settle(row []grid.Cell, cells []Cell, ui []grid.Cell, back grid.Color) (isASCII bool) {
	n := inBlocks(len(row), 2)
	areBlocksASCII := n == 0 || settleAVX2(row[:n], &cells[0], &ui[0], back)
	return settlePlainly(row[n:], cells[n:], ui[n:], back) && areBlocksASCII
}

// paintAVX2 is paintPlainly. It is given the part's first row and the start of its second, which say
// where all the others are, since a grid's rows are evenly spaced.
//
//go:noescape
func paintAVX2(cells *Cell, stride int, first []grid.Cell, second *grid.Cell, rows int, b brush)

// Each of these is its plain twin, for one or more whole blocks.

//go:noescape
func lightAVX2(row []Cell, red, green, blue *float32)

//go:noescape
func styledAVX2(cells []Cell, changes stylist.Changes) uint64

//go:noescape
func settleAVX2(row []grid.Cell, cells *Cell, ui *grid.Cell, back grid.Color) (isASCII bool)

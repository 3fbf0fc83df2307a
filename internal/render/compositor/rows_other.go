//go:build !amd64 || purego

package compositor

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/stylist"
)

func paint(cells []Cell, stride int, art *grid.Grid, part grid.Rect, b brush) {
	paintPlainly(cells, stride, art, part, b)
}

func styledBits(cells []Cell, changes stylist.Changes) uint64 { return styledPlainly(cells, changes) }

func settle(row []grid.Cell, cells []Cell, ui []grid.Cell, back grid.Color) (isASCII bool) {
	return settlePlainly(row, cells, ui, back)
}

func light(row []Cell, r, g, b []float32) { lightPlainly(row, r, g, b) }

package compositor

import (
	"math/bits"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/stylist"
)

// setSize is the most cells that a set has bits for.
const setSize = 64

// Style styles a row of lit cells. Few are changed in most frames, so it first finds those.
func Style(row []Cell, styles *stylist.Stylist) {
	for ; len(row) > 0; row = row[min(setSize, len(row)):] {
		set := styledBits(row[:min(setSize, len(row))], styles.Text())
		for ; set != 0; set &= set - 1 { // drops the lowest bit
			c := &row[bits.TrailingZeros64(set)]
			dim, onlyDims := styles.OnlyDims(c.roles())
			if onlyDims {
				c.FG = stylist.Dimmed(c.FG.Or(grid.White), dim)
				continue
			}
			styled := grid.Cell{Glyph: c.Glyph, FG: c.FG.Or(grid.White), BG: c.BG}
			styles.Cell(&styled, c.roles())
			c.Glyph, c.FG, c.BG = styled.Glyph, styled.FG, styled.BG
		}
	}
}

// styledPlainly returns a bit for each cell, the first in the lowest, that a stylist may change.
// A transparent cell is Plain, and so has none.
func styledPlainly(cells []Cell, changes stylist.Changes) (set uint64) {
	for x := len(cells) - 1; x >= 0; x-- {
		c := &cells[x]
		fronts := changes.Glyphs
		if c.Glyph == ' ' {
			fronts = changes.Spaces
		}
		set = set<<1 | uint64(fronts>>c.front.role()|changes.Backgrounds>>c.back.role())&1
	}
	return set
}

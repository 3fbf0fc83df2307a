package compositor

import "github.com/halfcell/halfcell/grid"

// Light lights a row of cells, given the red, green and blue of the light at each. The result is what
// lightmap's Shade gives. An FG of None may become the white that it stands for, and that of a space
// is left undefined.
func Light(row []Cell, r, g, b []float32) { light(row, r[:len(row)], g[:len(row)], b[:len(row)]) }

func lightPlainly(row []Cell, r, g, b []float32) {
	r, g, b = r[:len(row)], g[:len(row)], b[:len(row)]
	for x := range row {
		c := &row[x]
		share := c.back & shareMask
		if share != 0 && c.BG != grid.None {
			c.BG = lit(c.BG, r[x], g[x], b[x], share)
		}
		share = c.front & shareMask
		if share != 0 && c.Glyph != ' ' {
			c.FG = lit(c.FG.Or(grid.White), r[x], g[x], b[x], share)
		}
	}
}

// levels holds each value of a channel as a float32. Reading it is faster than converting.
var levels = func() (table [256]float32) {
	for i := range table {
		table[i] = float32(i)
	}
	return table
}()

// lit returns a colour that takes a share of some light. Each product is converted so that no compiler
// fuses it with a sum, which would round differently on some machines.
func lit(c grid.Color, r, g, b float32, share coat) grid.Color {
	if share != wholeShare {
		taken := float32(share) / wholeShare
		r = 1 + float32((r-1)*taken)
		g = 1 + float32((g-1)*taken)
		b = 1 + float32((b-1)*taken)
	}
	ownR, ownG, ownB := c.RGB()
	red := int64(float32(levels[ownR]*r) + 0.5)
	green := int64(float32(levels[ownG]*g) + 0.5)
	blue := int64(float32(levels[ownB]*b) + 0.5)
	if uint64(red|green|blue) > 255 {
		red, green, blue = min(max(red, 0), 255), min(max(green, 0), 255), min(max(blue, 0), 255)
	}
	return grid.Black | grid.Color(red<<16|green<<8|blue)
}

package halfcell

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/compositor"
)

// styleCells gives the scene's styles to a frame of the text display that has yet to be lit. It
// lights the cells that it styles, and leaves them no share of the light.
func (c *composer) styleCells(frame grid.Grid, shares []compositor.Shares) {
	for y := range frame.Size().Y {
		row := frame.Row(y)
		shares := shares[y*len(row):][:len(row)]
		roles := c.scene.stack.Roles()[y*len(row):][:len(row)]
		for x := range row {
			cell, share := &row[x], &shares[x]
			if cell.Glyph == 0 || !c.stylist.ChangesCell(cell.Glyph, roles[x]) {
				continue
			}
			pixel := c.origin.Add(pixelOf(grid.Pt(x, y)))
			cell.FG = cell.FG.Or(grid.White)
			if cell.Glyph != ' ' && share.Glyph != 0 {
				cell.FG = c.lightmap.Shade(cell.FG, pixel, share.Glyph)
			}
			if cell.BG != grid.None && share.Background != 0 {
				cell.BG = c.lightmap.Shade(cell.BG, pixel, share.Background)
			}
			c.stylist.Cell(cell, roles[x])
			*share = compositor.Shares{}
		}
	}
}

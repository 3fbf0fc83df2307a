package halfcell

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/internal/render/compositor"
	"github.com/halfcell/halfcell/palettes"
)

// text returns the text display's frame: a screen of the given size, with the scene in view.
func (c *composer) text(size grid.Point, view grid.Rect, mode palettes.Mode) grid.Grid {
	s := &c.scene
	screen := gridkit.Reuse(&c.screen, size)
	if view.Size() != size {
		margin := mode.Background(grid.Black)
		screen.Fill(grid.Cell{Glyph: ' ', FG: margin, BG: margin})
	}
	c.light(pixelOf(s.camera.Cell()))
	s.stack.Shade(&c.lightmap, mode, s.Backdrop, s.window())
	c.stylist.Fit(&s.Styles, mode, s.Backdrop)
	if len(s.tints) > 0 {
		c.mixWashes(true)
	}
	cells := s.stack.Snap(s.window())
	frame := screen.View(view)
	for y := range view.Dy() {
		c.textRow(frame.Row(y), cells[y*view.Dx():][:view.Dx()], y, mode)
	}
	return screen
}

// textRow fills row y of the view from its unlit cells, which it changes. It takes them through every
// step while they are in the processor's cache.
func (c *composer) textRow(row []grid.Cell, cells []compositor.Cell, y int, mode palettes.Mode) {
	s := &c.scene
	ui := s.UI.Row(y)
	backdrop := dim(s.Backdrop.Or(grid.Black), s.Fade)
	isPlain := s.Fade <= 0 && mode == palettes.Mode{}

	r, g, b := c.lightmap.Row(cellAt(c.origin).Y + y)
	compositor.Light(cells, r, g, b)
	if c.stylist.ChangesText() {
		compositor.Style(cells, &c.stylist)
	}
	if len(s.tints) > 0 {
		c.tintRow(cells, y, mode)
	}
	if !isPlain {
		s.finishScenery(cells, ui, y, mode)
	}
	isASCII := compositor.Settle(row, cells, ui, mode.Background(backdrop))
	if !isPlain {
		s.finishInterface(row, cells, ui, mode)
	}
	if !isASCII {
		mendRow(row)
	}
}

// finishScenery takes the cells of row y that the interface does not cover through the fade and the mode.
func (s *Scene) finishScenery(cells []compositor.Cell, ui []grid.Cell, y int, mode palettes.Mode) {
	for x := range cells {
		cell := &cells[x]
		switch {
		case cell.Glyph == 0 || ui[x].Glyph != 0:
		case cell.Glyph == ' ':
			cell.BG = mode.Background(dim(cell.BG, s.Fade))
		default:
			cell.Glyph, cell.FG, cell.BG = s.finish(mode, cell.Glyph, cell.FG.Or(grid.White), cell.BG, x, y)
		}
	}
}

// finishInterface gives the interface in a row of the screen its colours in the mode, over faded cells.
func (s *Scene) finishInterface(row []grid.Cell, cells []compositor.Cell, ui []grid.Cell, mode palettes.Mode) {
	for x, over := range ui {
		if over.Glyph != 0 {
			behind := dim(cells[x].BG.Or(s.Backdrop).Or(grid.Black), s.Fade)
			row[x].FG, row[x].BG = mode.Text(over.FG.Or(grid.White), over.BG.Or(behind))
		}
	}
}

// mendRow blanks each half of a wide character whose other half is covered or cut off, and
// replaces what no cell can show.
func mendRow(row []grid.Cell) {
	for x := 0; x < len(row); x++ {
		glyph := row[x].Glyph
		if glyph == 0 || glyph >= ' ' && glyph <= '~' {
			continue
		}
		width := grid.GlyphWidth(glyph)
		switch {
		case width == 2 && x+1 < len(row) && row[x+1].Glyph == grid.Tail:
			x++
			row[x].FG, row[x].BG = row[x-1].FG, row[x-1].BG
		case width == 2 || glyph == grid.Tail:
			row[x].Glyph = ' '
		case width == 0:
			row[x].Glyph = '?'
		}
	}
}

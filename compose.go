package halfcell

import (
	"math"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/lightmap"
	"github.com/halfcell/halfcell/internal/render/picture"
	"github.com/halfcell/halfcell/internal/render/raster"
	"github.com/halfcell/halfcell/palettes"
)

// composer takes a game's scene through the z-buffer, the light and the colour mode to a
// frame for either kind of display. Its frames are valid until the next of their kind.
type composer struct {
	scene    Scene
	lightmap lightmap.Map
	origin   grid.Point // the level pixel at the view's top-left corner
	screen   grid.Grid
	picture  picture.Picture
}

// uiDepth is nearer than any layer.
const uiDepth = math.MaxInt32

// draw has the game describe a frame, which text or pixels then composes.
func (c *composer) draw(game Game, host *Host) {
	c.scene.reset(host.view, host.ticks)
	game.Draw(&c.scene)
	host.drawNotices(c.scene.UI)
}

// light fills the lightmap for a view whose top-left corner is at a pixel of the level.
func (c *composer) light(origin grid.Point) {
	s := &c.scene
	c.origin = origin
	area := grid.Rect{Max: s.Size().Add(grid.Pt(1, 1))}.Add(grid.Pt(origin.X>>3, origin.Y>>4))
	c.lightmap.Reset(area, s.Ambient.Or(grid.White), s.Walls, s.tick)
	for _, l := range s.lights {
		c.lightmap.Add(l)
	}
}

func (c *composer) shade(color grid.Color, pixel grid.Point, share grid.Fixed) grid.Color {
	return c.lightmap.Shade(color, pixel.Add(c.origin), share)
}

// text returns the text display's frame: a screen of the given size, with the scene in view.
func (c *composer) text(size grid.Point, view grid.Rect, mode palettes.Mode) grid.Grid {
	s := &c.scene
	if c.screen.Size() != size {
		c.screen = grid.New(size.X, size.Y)
	}
	if view.Size() != size {
		margin := mode.Background(grid.Black)
		c.screen.Fill(grid.Cell{Glyph: ' ', FG: margin, BG: margin})
	}
	camera := s.camera.Cell()
	c.light(grid.Pt(camera.X*grid.CellWidth, camera.Y*grid.CellHeight))
	frame := c.screen.View(view)
	shares := s.stack.Snap(frame)

	backdrop := dim(s.Backdrop.Or(grid.Black), s.Fade)
	blank := grid.Cell{Glyph: ' ', BG: mode.Background(backdrop)}
	blank.FG = blank.BG
	plain := s.Fade <= 0 && mode == palettes.Mode{}
	for y := range view.Dy() {
		row, uiRow := frame.Row(y), s.UI.Row(y)
		shares, ascii := shares[y*len(row):][:len(row)], true
		for x := range row {
			cell, ui := &row[x], &uiRow[x]
			if cell.Glyph|ui.Glyph == 0 {
				*cell = blank
				continue
			}
			pixel := c.origin.Add(grid.Pt(x*grid.CellWidth, y*grid.CellHeight))
			if cell.BG != grid.None && shares[x].Background != 0 {
				cell.BG = c.lightmap.Shade(cell.BG, pixel, shares[x].Background)
			}
			if ui.Glyph != 0 {
				cell.Glyph = ui.Glyph
				cell.FG, cell.BG = mode.Text(ui.FG.Or(grid.White), ui.BG.Or(dim(cell.BG, s.Fade).Or(backdrop)))
			} else {
				if cell.FG = cell.FG.Or(grid.White); cell.Glyph != ' ' && shares[x].Glyph != 0 {
					cell.FG = c.lightmap.Shade(cell.FG, pixel, shares[x].Glyph)
				}
				if !plain {
					cell.Glyph, cell.FG, cell.BG = s.finish(mode, cell.Glyph, cell.FG, cell.BG, x, y)
				}
				if cell.BG = cell.BG.Or(blank.BG); cell.Glyph == ' ' {
					cell.FG = cell.BG
				}
			}
			ascii = ascii && uint32(cell.Glyph-' ') <= '~'-' '
		}
		if !ascii {
			mendRow(row)
		}
	}
	return c.screen
}

// mendRow blanks each half of a wide character whose other half is covered or cut off, and
// replaces what no cell can show.
func mendRow(row []grid.Cell) {
	for x := 0; x < len(row); x++ {
		if glyph := row[x].Glyph; glyph == 0 || glyph >= ' ' && glyph <= '~' {
			continue
		}
		switch width := grid.GlyphWidth(row[x].Glyph); {
		case width == 2 && x+1 < len(row) && row[x+1].Glyph == grid.Tail:
			x++
			row[x].FG, row[x].BG = row[x-1].FG, row[x-1].BG
		case width == 2 || row[x].Glyph == grid.Tail:
			row[x].Glyph = ' '
		case width == 0:
			row[x].Glyph = '?'
		}
	}
}

// pixels returns the pixel displays' frame, to be drawn in the given style. It can be called once
// for each draw.
func (c *composer) pixels(mode palettes.Mode, style raster.Style) *picture.Picture {
	s, p := &c.scene, &c.picture
	c.light(s.camera.Pixel())
	for y := range s.Size().Y {
		mendRow(s.UI.Row(y))
	}
	s.stack.Overlay(s.UI, uiDepth)
	backdrop := dim(s.Backdrop.Or(grid.Black), s.Fade)
	p.Size, p.Back, p.Marks = s.Size(), mode.Background(backdrop), s.stack.Marks(p.Marks[:0], c.shade)
	for i := range p.Marks {
		m := &p.Marks[i]
		if style.Font == raster.LED && m.FG != m.BG { // before the mode, whose colours so stay exact
			m.FG = style.Brighten(m.FG)
		}
		if m.UI = m.Depth == uiDepth; !m.UI {
			m.Glyph, m.FG, m.BG = s.finish(mode, m.Glyph, m.FG, m.BG, int(m.X>>3), int(m.Y>>4))
		} else if m.BG != grid.None {
			m.FG, m.BG = mode.Text(m.FG, m.BG)
		} else {
			m.FG, _ = mode.Text(m.FG, backdrop)
		}
	}
	// A wide glyph has to be painted after the background of its right half.
	for i := len(p.Marks) - 2; i >= 0; i-- {
		if m, next := &p.Marks[i], &p.Marks[i+1]; m.Glyph > '~' && next.Glyph == ' ' && next.X == m.X+grid.CellWidth && next.Y == m.Y {
			*m, *next = *next, *m
		}
	}
	return p
}

// finish takes a lit cell of scenery at (x, y) through the fade and the mode.
func (s *Scene) finish(mode palettes.Mode, glyph rune, fg, bg grid.Color, x, y int) (rune, grid.Color, grid.Color) {
	if s.Fade > 0 {
		if bg = dim(bg, s.Fade); !mode.Normalises() {
			fg = dim(fg, s.Fade)
		} else if dissolveOrder(x, y) < s.Fade {
			glyph = ' ' // normalising would undo the dimming
		}
	}
	if bg != grid.None {
		bg = mode.Background(bg)
	}
	return glyph, mode.Glyph(fg), bg
}

// dissolveOrder returns the fade, from 0 up to 1, past which a cell's glyph is gone.
func dissolveOrder(x, y int) grid.Fixed {
	// The steps are those of the R2 sequence, which spreads points evenly in a plane.
	return grid.Fixed(x*49471+y*37345) & (grid.One - 1)
}

func dim(c grid.Color, fade grid.Fixed) grid.Color {
	if fade <= 0 || c == grid.None {
		return c
	}
	left := max(grid.One-fade, 0)
	r, g, b := c.RGB()
	return grid.RGB(uint8((grid.Fixed(r) * left).Round()), uint8((grid.Fixed(g) * left).Round()), uint8((grid.Fixed(b) * left).Round()))
}

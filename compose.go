package halfcell

import (
	"math"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/guest/hatch"
	"github.com/halfcell/halfcell/internal/render/lag"
	"github.com/halfcell/halfcell/internal/render/lightmap"
	"github.com/halfcell/halfcell/internal/render/picture"
	"github.com/halfcell/halfcell/internal/render/raster"
	"github.com/halfcell/halfcell/internal/render/stylist"
	"github.com/halfcell/halfcell/palettes"
)

// composer takes a game's scene through the z-buffer, the light and the colour mode to a
// frame for either kind of display. Its frames are valid until the next of their kind.
type composer struct {
	scene    Scene
	lightmap lightmap.Map
	stylist  stylist.Stylist
	origin   grid.Point // the level pixel at the view's top-left corner
	screen   grid.Grid  // memory for the text display's frame
	picture  picture.Picture
	cover    []picture.Mark // memory for cutToWindow
	washes   []wash         // for each cell of the view and of a border round it, while the scene has tints
	backs    []picture.Mark // memory for the marks that tints add
}

// uiDepth is nearer than any layer.
const uiDepth = math.MaxInt32

// draw has the game describe a frame, which text or pixels then composes.
func (c *composer) draw(game Game, host *Host) {
	c.scene.reset(host.view, host.ticks)
	c.scene.mode = host.Mode()
	hatch.OfScene(&c.scene).Colors = hatch.OfHost(host).Colors
	game.Draw(&c.scene)
	host.drawLog(c.scene.UI)
	host.drawNotices(c.scene.UI)
}

// light fills the lightmap for a view whose top-left corner is at a pixel of the level.
func (c *composer) light(origin grid.Point) {
	s := &c.scene
	c.origin = origin
	// A view that starts inside a cell reaches one cell further each way.
	area := grid.Rect{Max: s.Size().Add(grid.Pt(1, 1))}.Add(cellAt(origin))
	c.lightmap.Reset(area, s.Ambient.Or(grid.White), s.Walls, s.tick)
	for _, l := range s.lights {
		c.lightmap.Add(l)
	}
}

// cellAt returns the cell that holds a pixel. The shifts divide by a cell's 8x16, rounding down.
func cellAt(pixel grid.Point) grid.Point { return grid.Pt(pixel.X>>3, pixel.Y>>4) }

// shade returns a colour as it looks at a pixel of the view, if it takes the given share of the light.
func (c *composer) shade(color grid.Color, pixel grid.Point, share grid.Fixed) grid.Color {
	return c.lightmap.Shade(color, pixel.Add(c.origin), share)
}

// pixels returns the pixel displays' frame, to be drawn in the given style. It can be called once
// for each draw.
func (c *composer) pixels(mode palettes.Mode, style raster.Style) *picture.Picture {
	s, p := &c.scene, &c.picture
	for i, l := range s.lights {
		s.lights[i].Pos = l.Pos.Add(*lag.Of(&l))
	}
	c.light(s.camera.Pixel())
	s.stack.Shade(&c.lightmap, mode, s.Backdrop, s.window())
	for y := range s.Size().Y {
		mendRow(s.UI.Row(y))
	}
	s.stack.Overlay(s.UI, uiDepth)
	backdrop := dim(s.Backdrop.Or(grid.Black), s.Fade)
	p.Size = s.Size()
	p.Back = mode.Background(backdrop)
	c.stylist.Fit(&s.Styles, mode, s.Backdrop)
	s.stack.SetStylist(&c.stylist)
	p.Marks = s.stack.Marks(p.Marks[:0], c.shade)
	if len(s.tints) > 0 {
		p.Marks = c.tintMarks(p.Marks, mode)
	}
	for i := range p.Marks {
		m := &p.Marks[i]
		if style.Font == raster.LED && m.FG != m.BG { // before the mode, so that the mode's colours stay exact
			m.FG = style.Brighten(m.FG)
		}
		m.UI = m.Depth == uiDepth
		switch {
		case !m.UI:
			cell := cellAt(grid.Pt(int(m.X), int(m.Y)))
			m.Glyph, m.FG, m.BG = s.finish(mode, m.Glyph, m.FG, m.BG, cell.X, cell.Y)
		case m.BG != grid.None:
			m.FG, m.BG = mode.Text(m.FG, m.BG)
		default:
			m.FG, _ = mode.Text(m.FG, backdrop)
		}
	}
	orderWideGlyphs(p.Marks)
	if !s.Window.Empty() {
		c.cover = cutToWindow(p, s.Window, c.cover)
	}
	return p
}

// orderWideGlyphs moves each wide glyph after the background of its right half, which would
// otherwise be painted over it.
func orderWideGlyphs(marks []picture.Mark) {
	for i := len(marks) - 2; i >= 0; i-- {
		mark, next := &marks[i], &marks[i+1]
		if mark.Glyph > '~' && next.Glyph == ' ' && next.X == mark.X+grid.CellWidth && next.Y == mark.Y {
			*mark, *next = *next, *mark
		}
	}
}

// finish takes a lit cell of scenery at (x, y) through the fade and the mode.
func (s *Scene) finish(mode palettes.Mode, glyph rune, fg, bg grid.Color, x, y int) (rune, grid.Color, grid.Color) {
	if s.Fade > 0 {
		bg = dim(bg, s.Fade)
		if !mode.Normalises() {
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

// dim returns a colour darkened by a fade.
func dim(c grid.Color, fade grid.Fixed) grid.Color {
	if fade <= 0 || c == grid.None {
		return c
	}
	return stylist.Dimmed(c, min(fade, grid.One))
}

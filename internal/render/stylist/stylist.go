// Package stylist applies a styles.Sheet to lit cells and marks. What it returns has yet to go through
// the colour mode.
package stylist

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/picture"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/palettes"
	"github.com/halfcell/halfcell/styles"
)

// Stylist is a sheet that has been fitted to a mode. The zero Stylist changes nothing.
type Stylist struct {
	sheet    styles.Sheet
	mode     palettes.Mode
	backdrop grid.Color

	roles   [layers.Hero + 1]styles.Style // with only what the mode has a use for
	text    Changes
	dimmers uint32 // a bit for each role whose style does no more than dim glyphs on the text display
}

// Changes has a bit for each role whose glyphs, spaces or backgrounds Cell may change.
type Changes struct{ Glyphs, Spaces, Backgrounds uint32 }

// Fit sets the stylist up for a frame. It costs little if nothing has changed since the last.
func (s *Stylist) Fit(sheet *styles.Sheet, mode palettes.Mode, backdrop grid.Color) {
	s.backdrop = backdrop.Or(grid.Black)
	if *sheet == s.sheet && mode == s.mode {
		return
	}
	s.sheet = *sheet
	s.mode = mode
	s.text = Changes{}
	s.dimmers = 0
	hasPalette := mode != palettes.Mode{} && mode.Family() != palettes.Mono
	for role := layers.Far; role <= layers.Hero; role++ {
		style := *sheet.Of(role)
		style.Dim = min(max(style.Dim, 0), grid.One)
		style.Ink = glyphShownAs(style.Ink, mode)
		style.FaintInk = glyphShownAs(style.FaintInk, mode).Or(style.Ink)
		style.Smooth = style.Smooth && !hasPalette
		style.Dither = style.Dither && hasPalette
		s.roles[role] = style
		if style != (styles.Style{Smooth: style.Smooth}) {
			s.text.Glyphs |= 1 << role
		}
		if style == (styles.Style{Smooth: style.Smooth, Dim: style.Dim}) {
			s.dimmers |= 1 << role
		}
		if style.Paper != grid.None {
			s.text.Spaces |= 1 << role
		}
		if style.Dither || style.Quell > 0 {
			s.text.Backgrounds |= 1 << role
		}
	}
}

// glyphShownAs returns a colour in which a glyph shows as a background of the wanted colour does.
func glyphShownAs(wanted grid.Color, mode palettes.Mode) grid.Color {
	if wanted == grid.None || !mode.Normalises() {
		return wanted
	}
	// Such a mode goes by hue, and the corners of the colour cube have a hue for each of its entries.
	for _, corner := range [...]uint32{0xffffff, 0x000000, 0x0000ff, 0x00ff00, 0x00ffff, 0xff00ff} {
		if mode.Glyph(grid.Hex(corner)) == mode.Background(wanted) {
			return grid.Hex(corner)
		}
	}
	return wanted
}

// ChangesPixels reports whether Mark may change anything.
func (s *Stylist) ChangesPixels() bool { return s.sheet != styles.Sheet{} }

// ChangesText reports whether Cell may change anything.
func (s *Stylist) ChangesText() bool { return s.text.Glyphs != 0 }

// Text returns what Cell may change.
func (s *Stylist) Text() Changes { return s.text }

// HasPaper reports whether a role's spaces show even though they have no background.
func (s *Stylist) HasPaper(role layers.Role) bool { return s.roles[role].Paper != grid.None }

// Roles are those of a cell of the text display, whose glyph and background can come from different art.
type Roles struct {
	Glyph, Background layers.Role // a background that glows is Plain
	AreOfOneCell      bool
}

// OnlyDims reports whether all that Cell does to a glyph with some roles is to dim it, and by what share.
func (s *Stylist) OnlyDims(roles Roles) (share grid.Fixed, ok bool) {
	return s.roles[roles.Glyph].Dim, (s.dimmers>>roles.Glyph)&^(s.text.Backgrounds>>roles.Background)&1 != 0
}

// Cell styles a lit cell of the text display.
func (s *Stylist) Cell(c *grid.Cell, roles Roles) {
	front, back := &s.roles[roles.Glyph], &s.roles[roles.Background]
	if c.Glyph != ' ' {
		if roles.AreOfOneCell {
			c.FG = inkOfBlock(back, c.FG, c.BG)
		}
		var isFaint bool
		c.FG, isFaint = glyph(front, c.FG)
		if isFaint && front.Halftone {
			c.Glyph = dotted(c.Glyph, roles.Glyph)
		}
		if c.FG == grid.None {
			c.Glyph = ' '
		}
	}
	switch {
	case takesPaper(front, roles.AreOfOneCell):
		c.BG = front.Paper
	case back.Dither:
		c.BG = grid.None
	case back.Quell > 0 && c.BG != grid.None:
		c.BG = c.BG.Mix(s.backdrop, back.Quell)
	}
}

// Mark styles a lit mark of a pixel display. unlit is its background before the light, or None if
// that is to stay as it is.
func (s *Stylist) Mark(m *picture.Mark, role layers.Role, unlit grid.Color) {
	style := &s.roles[role]
	hasBackground := m.BG != grid.None && unlit != grid.None
	if m.Glyph != ' ' {
		if hasBackground {
			m.FG = inkOfBlock(style, m.FG, m.BG)
		}
		color, isFaint := glyph(style, m.FG)
		m.FG = color.Or(m.FG)
		m.Halftone = isFaint && style.Halftone
		if color == grid.None {
			m.Glyph = ' '
		}
	}
	if takesPaper(style, m.BG != grid.None) {
		m.BG = style.Paper
		return
	}
	if !hasBackground {
		return
	}
	if style.Quell > 0 {
		m.BG = m.BG.Mix(s.backdrop, style.Quell)
	}
	if style.Smooth || style.Dither {
		m.Surface = unlit
	}
	if style.Dither {
		m.Dithered = true
		m.BG, m.Cover = s.dots(m.BG)
	}
}

// takesPaper reports whether a cell's background is the style's paper.
func takesPaper(style *styles.Style, hasItsOwn bool) bool {
	return style.Paper != grid.None && (!hasItsOwn || style.Quell >= grid.One)
}

// inkOfBlock returns a glyph's colour. One that is dark on a light background would be lost if that
// sank, so it takes the background's colour.
func inkOfBlock(style *styles.Style, fg, bg grid.Color) grid.Color {
	sinks := style.Dither || style.Quell > grid.One*3/4
	if sinks && fg.Luma() < bg.Luma() {
		return bg
	}
	return fg
}

// glyph returns the colour of a lit glyph in a style, or None if it is left out.
func glyph(style *styles.Style, lit grid.Color) (color grid.Color, isFaint bool) {
	luma := lit.Luma()
	if luma < int(style.Dark) {
		return grid.None, false
	}
	isFaint = luma < int(style.Faint)
	ink := style.Ink
	if isFaint {
		ink = style.FaintInk
	}
	if ink != grid.None {
		return ink, isFaint
	}
	if !isFaint && luma < int(style.Least) {
		lit = brightened(lit, int(style.Least))
	}
	if style.Dim > 0 {
		lit = Dimmed(lit, style.Dim)
	}
	return lit, isFaint
}

// Dimmed returns a colour that has lost a share of its brightness, from 0 to 1.
func Dimmed(c grid.Color, share grid.Fixed) grid.Color {
	const half = uint32(grid.One / 2)
	left := uint32(grid.One - share)
	r, g, b := c.RGB()
	dim := func(channel uint8) uint8 { return uint8((uint32(channel)*left + half) >> 16) }
	return grid.RGB(dim(r), dim(g), dim(b))
}

// brightened returns a colour at a greater luma. It keeps its hue as far as it can, and then pales.
func brightened(c grid.Color, luma int) grid.Color {
	own := max(c.Luma(), 1)
	if strongest(c)*luma <= 255*own && c.Luma() > 0 {
		return scaled(c, luma, own)
	}
	c = scaled(c, 255, max(strongest(c), 1))
	lacking := max(luma-c.Luma(), 0)
	return c.Mix(grid.White, grid.Int(lacking)/grid.Fixed(max(255-c.Luma(), 1)))
}

// scaled returns a colour times a fraction, which must take no channel past 255.
func scaled(c grid.Color, times, over int) grid.Color {
	r, g, b := c.RGB()
	scale := func(channel uint8) uint8 { return uint8((int(channel)*times + over/2) / over) }
	return grid.RGB(scale(r), scale(g), scale(b))
}

func strongest(c grid.Color) int {
	r, g, b := c.RGB()
	return int(max(r, g, b))
}

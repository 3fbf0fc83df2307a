package canvas

import (
	"strings"

	"github.com/halfcell/halfcell/grid"
)

// Pen is what drawing leaves behind. Each of its three planes can be switched off.
type Pen struct {
	grid.Cell
	NoGlyph, NoColor, NoBackground bool // glow goes with the colour
}

// On returns what the pen makes of a cell, given the glyph to draw.
func (pen Pen) On(c grid.Cell, glyph rune) grid.Cell {
	wasClear := c.Glyph == 0
	switch {
	case !pen.NoGlyph:
		c.Glyph = glyph
	case wasClear && !pen.NoBackground && pen.BG != grid.None:
		c.Glyph = ' '
	}
	if c.Glyph == 0 {
		return grid.Cell{}
	}
	if !pen.NoColor || wasClear {
		c.FG = pen.FG
		c.Glow = pen.Glow
	}
	if !pen.NoBackground {
		c.BG = pen.BG
	}
	return c
}

// Stroke is a set of places to draw at, each with the glyph that fits there.
type Stroke map[grid.Point]rune

// Draw returns the edit that draws a stroke in the pen: in its fitting glyphs, or else in the pen's own.
func (pen Pen) Draw(stroke Stroke, fitting bool) Edit {
	return func(s Surface) Patch {
		patch := make(Patch, len(stroke))
		for p, glyph := range stroke {
			if !fitting {
				glyph = pen.Glyph
			}
			patch[p] = pen.On(s.At(p), glyph)
		}
		return patch
	}
}

// Type returns text as typed from a cell on, and the cell after it. Each line starts under
// the first, a space erases unless the pen paints a background, and what no cell can show becomes '?'.
func (pen Pen) Type(s Surface, from grid.Point, text string) (Patch, grid.Point) {
	const tabStop = 8
	patch := Patch{}
	at := from
	for _, glyph := range strings.TrimSuffix(text, "\n") {
		switch {
		case len(patch) > MaxPatch:
			return patch, at
		case glyph == '\n':
			at = grid.Pt(from.X, at.Y+1)
			continue
		case glyph == '\t':
			at.X += tabStop - (at.X-from.X)%tabStop
			continue
		case glyph == ' ':
			if pen.BG == grid.None || pen.NoBackground {
				glyph = 0
			}
		case grid.GlyphWidth(glyph) == 0 || glyph == '\ufffd':
			glyph = '?'
		}
		c := pen.On(s.At(at), glyph)
		patch[at] = c
		at.X++
		if grid.GlyphWidth(c.Glyph) == 2 {
			c.Glyph = grid.Tail
			patch[at] = c
			at.X++
		}
	}
	return patch, at
}

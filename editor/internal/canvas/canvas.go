// Package canvas is the drawing that the sprite and level editors share: tools that work out
// which cells change, and the history that undoes them. It knows nothing of keys or screens.
package canvas

import (
	"strings"

	"github.com/halfcell/halfcell/grid"
)

// Surface is something to draw on.
type Surface interface {
	Bounds() grid.Rect
	At(p grid.Point) grid.Cell
}

// Patch holds the cells that an edit changes. The zero Cell erases.
type Patch map[grid.Point]grid.Cell

// Over returns the cell at p once the patch has been applied to s.
func (patch Patch) Over(s Surface, p grid.Point) grid.Cell {
	if c, ok := patch[p]; ok {
		return c
	}
	return s.At(p)
}

// Settle drops what lies outside area or changes nothing, and erases each half of a wide
// character that would lose its other half. The left half's ink is that of both. It returns the patch.
func (patch Patch) Settle(s Surface, area grid.Rect) Patch {
	for p := range patch {
		if !p.In(area) {
			delete(patch, p)
		}
	}
	var orphans []grid.Point
	right, tails := grid.Pt(1, 0), Patch{}
	for p := range patch {
		for _, left := range [...]grid.Point{p.Sub(right), p} {
			isWide, isTail := grid.GlyphWidth(patch.Over(s, left).Glyph) == 2, patch.Over(s, left.Add(right)).Glyph == grid.Tail
			if isWide && !isTail {
				orphans = append(orphans, left)
			} else if isTail && !isWide {
				orphans = append(orphans, left.Add(right))
			} else if isWide {
				tail := patch.Over(s, left)
				tail.Glyph = grid.Tail
				tails[left.Add(right)] = tail
			}
		}
	}
	for _, p := range orphans {
		patch[p] = grid.Cell{}
	}
	for p, c := range tails {
		patch[p] = c
	}
	for p, c := range patch {
		if c == s.At(p) {
			delete(patch, p)
		}
	}
	return patch
}

// Bounds returns the least rectangle that holds the patch's opaque cells.
func (patch Patch) Bounds() (r grid.Rect) {
	for p, c := range patch {
		if c.Glyph != 0 {
			r = r.Union(grid.Area(p.X, p.Y, 1, 1))
		}
	}
	return r
}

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
		c.FG, c.Glow = pen.FG, pen.Glow
	}
	if !pen.NoBackground {
		c.BG = pen.BG
	}
	return c
}

// Stroke is a set of places to draw at, each with the glyph that fits there.
type Stroke map[grid.Point]rune

// Draw returns a stroke in the pen: in its fitting glyphs, or else in the pen's own.
func (pen Pen) Draw(s Surface, stroke Stroke, fitting bool) Patch {
	patch := make(Patch, len(stroke))
	for p, glyph := range stroke {
		if !fitting {
			glyph = pen.Glyph
		}
		patch[p] = pen.On(s.At(p), glyph)
	}
	return patch
}

// MaxPatch is the most cells that one edit changes.
const MaxPatch = 1 << 20

// Type returns text as typed from a cell on, and the cell after it. Each line starts under
// the first, a space erases unless the pen paints a background, and what no cell can show becomes '?'.
func (pen Pen) Type(s Surface, from grid.Point, text string) (Patch, grid.Point) {
	const tabStop = 8
	patch, at := Patch{}, from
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
		patch[at], at.X = c, at.X+1
		if grid.GlyphWidth(c.Glyph) == 2 {
			c.Glyph = grid.Tail
			patch[at], at.X = c, at.X+1
		}
	}
	return patch, at
}

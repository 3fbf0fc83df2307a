// Package palettes holds the colour modes. A mode is one function from a lit 24-bit colour to
// the colour on the screen: eight are built in, and Parse makes more from palette files.
package palettes

import (
	"slices"
	"sync"

	"github.com/halfcell/halfcell/grid"
)

// Mode is a colour mode. The zero Mode is truecolor, which changes nothing.
// A Mode is a small value, safe to copy, compare and share between goroutines,
// and its colour methods never allocate.
type Mode struct{ rule *rule }

// rule is what a mode other than truecolor does. It has one of ramp, nearest and perceptual.
type rule struct {
	name       string
	ramp       *ramp
	nearest    *nearest
	perceptual *perceptual
	entries    []grid.Color // nil with a ramp
	normalises bool

	darkest, lightest grid.Color // what unreadable text falls back on

	// The table of a ramp or of nearest is filled when it is first used, since most launches use none.
	fillTable func()
	filling   sync.Once
}

// Name returns the name that Named knows a built-in mode by, or the name of a palette
// file without its folder and extension.
func (m Mode) Name() string {
	if m.rule == nil {
		return "truecolor"
	}
	return m.rule.name
}

// Entries returns a copy of the mode's palette, or nil if it has no fixed one.
func (m Mode) Entries() []grid.Color {
	if m.rule == nil {
		return nil
	}
	return slices.Clone(m.rule.entries)
}

// Normalises reports whether the mode brings glyphs to full brightness before it matches
// them. That undoes dimming, so a fade in such a mode has to remove glyphs instead.
func (m Mode) Normalises() bool { return m.rule != nil && m.rule.normalises }

// Glyph returns the colour in which a glyph of colour c is shown. None counts as white.
func (m Mode) Glyph(c grid.Color) grid.Color {
	if m.rule == nil {
		return c
	}
	return m.rule.glyph(c)
}

// Background returns the colour in which a background of colour c is shown. None stays None.
func (m Mode) Background(c grid.Color) grid.Color {
	if m.rule == nil || c == grid.None {
		return c
	}
	return m.rule.match(c)
}

// Text is Glyph and Background for interface text: where the two would come out alike, the
// glyph takes the mode's darkest or lightest colour. A background of None counts as black.
func (m Mode) Text(fg, bg grid.Color) (shownFG, shownBG grid.Color) {
	if m.rule == nil {
		return fg, bg
	}
	behind := m.rule.match(bg.Or(grid.Black))
	shownFG = m.rule.readable(m.rule.glyph(fg), behind)
	return shownFG, m.Background(bg)
}

func (r *rule) glyph(c grid.Color) grid.Color {
	c = c.Or(grid.White)
	if r.normalises {
		r.filling.Do(r.fillTable)
		return r.nearest.matchNormalised(c)
	}
	return r.match(c)
}

func (r *rule) match(c grid.Color) grid.Color {
	switch {
	case r.ramp != nil:
		r.filling.Do(r.fillTable)
		return r.ramp.match(c)
	case r.nearest != nil:
		r.filling.Do(r.fillTable)
		return r.nearest.match(c)
	}
	return r.perceptual.match(c)
}

// minContrast is the least contrast at which text counts as readable. It is above that of white on
// cyan (1.2) and of dark blue on black (1.6), and below that of gameboy's two dark greens (1.9).
const minContrast = 1.75

// readable returns fg if it stands out from bg, or else the mode's colour that stands out most.
func (r *rule) readable(fg, bg grid.Color) grid.Color {
	switch {
	case contrast(fg, bg) >= minContrast:
		return fg
	case contrast(r.darkest, bg) > contrast(r.lightest, bg):
		return r.darkest
	}
	return r.lightest
}

// contrast is the WCAG contrast ratio, from 1 to 21.
func contrast(a, b grid.Color) float64 {
	la, lb := luminance(a)+0.05, luminance(b)+0.05
	if la < lb {
		return lb / la
	}
	return la / lb
}

// luminance is the light that c gives, from 0 to 1, taking the screen's gamma as 2.
func luminance(c grid.Color) float64 {
	r, g, b := channels(c)
	return float64(21*r*r+72*g*g+7*b*b) / (100 * 255 * 255)
}

func channels(c grid.Color) (r, g, b int) {
	r8, g8, b8 := c.RGB()
	return int(r8), int(g8), int(b8)
}

// paletteRule returns a rule for a fixed palette, still without its way of matching.
func paletteRule(name string, entries []grid.Color) *rule {
	r := &rule{name: name, entries: entries, darkest: entries[0], lightest: entries[0]}
	for _, c := range entries {
		if luminance(c) < luminance(r.darkest) {
			r.darkest = c
		}
		if luminance(c) > luminance(r.lightest) {
			r.lightest = c
		}
	}
	return r
}

package ansi

import "github.com/halfcell/halfcell/grid"

// This file finds the glyphs that would not show in 24-bit colour, such as those that no light
// reaches. With fewer colours they would take an ink that does show, so they are sent as spaces.

// The most that a glyph can differ from its background, in each channel, and count as unseen.
const (
	faint = 7
	// faintWithoutColor is more, because every glyph that is kept is then at full brightness.
	faintWithoutColor = 16
)

// darkBackground is the luma below which a black glyph cannot be read.
const darkBackground = 32

// Unseen reports whether a terminal of this depth is sent a space in place of a cell's glyph.
func (d Depth) Unseen(c grid.Cell) bool {
	if d == TrueColor || c.Glyph == grid.Tail {
		return false
	}
	limit := uint8(faint)
	if d == NoColor {
		limit = faintWithoutColor
	}
	isUnlit := within(c.FG, grid.Black, faint)
	return within(c.FG, c.BG, limit) || isUnlit && c.BG.Luma() < darkBackground
}

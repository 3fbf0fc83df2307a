package uikit

import "github.com/halfcell/halfcell/grid"

// Gauge is a bar that is made of backgrounds, so that text can lie on it. The cell in which it
// ends has a colour between those of its two parts.
type Gauge struct {
	Share    grid.Fixed // how much of it is full, from 0 to 1
	Full     grid.Color
	Empty    grid.Color // None is a dark shade of Full
	Glow     bool       // as in grid.Cell
	Contrast Contrast
}

// trackGlyph marks the empty part of a gauge where its colour would not show.
const trackGlyph = '-'

// Draw draws the gauge along the whole first row of g, and keeps the glyphs that are there.
func (b Gauge) Draw(g grid.Grid) {
	full, empty := b.colors()
	hasTrack := !b.Contrast.Shows(empty)
	isCoarse := b.Contrast.isCoarse()
	width := g.Size().X
	for x := g.Bounds().Min.X; x < g.Bounds().Max.X; x++ {
		filled := b.filled(x, width)
		if isCoarse { // a shade between might look like either, or like neither
			filled = grid.Int(filled.Round())
		}
		cell := g.At(x, 0)
		if cell.Glyph == 0 {
			cell = grid.Cell{Glyph: ' ', Glow: b.Glow}
		}
		if cell.Glyph == ' ' && hasTrack && filled == 0 && !isBetweenWords(g, x) {
			cell.Glyph = trackGlyph
			cell.FG = full
		}
		cell.BG = empty.Mix(full, filled)
		g.Set(x, 0, cell)
	}
}

func isBetweenWords(g grid.Grid, x int) bool {
	isText := func(glyph rune) bool { return glyph != 0 && glyph != ' ' && glyph != trackGlyph }
	return isText(g.At(x-1, 0).Glyph) && isText(g.At(x+1, 0).Glyph)
}

// colors returns the backgrounds of the two parts, which the player can tell apart.
func (b Gauge) colors() (full, empty grid.Color) {
	full = b.Contrast.Lift(b.Full)
	empty = b.Empty.Or(grid.Black.Mix(b.Full, grid.One/4))
	if b.Contrast.isCoarse() {
		empty = grid.Black // two colours that both show might be shown alike
	}
	return full, empty
}

// filled returns how much of one of its cells is full. A gauge that is nearly empty or nearly
// full never looks as if it were wholly so.
func (b Gauge) filled(x, width int) grid.Fixed {
	const one = int64(grid.One)
	length := int64(min(max(b.Share, 0), grid.One)) * int64(width)
	if b.Share > 0 && b.Share < grid.One {
		length = min(max(length, one/2), int64(width)*one-one/2-1)
	}
	return grid.Fixed(min(max(length-int64(x)*one, 0), one))
}

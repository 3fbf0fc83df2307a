package ansi

import (
	"cmp"
	"math"
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// Depth is how many colours a terminal has.
type Depth int

// The depths, from most colours to fewest.
const (
	TrueColor Depth = iota
	Colors256       // only 16 to 255 are used, since themes change the rest
	Colors16
	NoColor // light backgrounds are shown as reverse video
)

// An ink is a colour as the terminal is told it: itself at TrueColor, a number in the
// terminal's palette at Colors256 and Colors16, and plain or reverse at NoColor.
// Numbers are kept in the blue channel, so that a row of inks is still a row of cells.
type ink = grid.Color

const (
	plain   = grid.Black
	reverse = grid.Black + 1
)

func inkOf(index int) ink { return grid.Hex(uint32(index)) }
func indexOf(i ink) int   { return int(uint8(i)) }

// fitter turns colours into the inks of a depth below TrueColor.
type fitter struct {
	depth  Depth
	pinned map[grid.Color]int // the entries of a small palette, each with an index of its own
}

// fitRow fills inked with the cells of row, in inks.
func (f *fitter) fitRow(inked, row []grid.Cell) {
	// Neighbours mostly share their colours, so an ink is worked out only when a colour changes.
	fg, bg := grid.White, grid.Black
	bgInk := f.background(bg)
	fgInk := grid.None // not worked out yet
	for x, c := range row {
		if c.BG != bg {
			bg = c.BG
			bgInk = f.background(bg)
			fgInk = grid.None // a glyph's ink depends on its background
		}
		if c.Glyph != ' ' && f.depth.Unseen(c) {
			c.Glyph = ' '
		}
		if c.Glyph != ' ' && (c.FG != fg || fgInk == grid.None) {
			fg = c.FG
			fgInk = f.glyph(fg, bg, bgInk)
		}
		inked[x] = grid.Cell{Glyph: c.Glyph, FG: fgInk, BG: bgInk}
	}
}

// lightBackground is the luma from which a background is shown as reverse video.
const lightBackground = 100

// background returns the ink for a background of colour c.
func (f *fitter) background(c grid.Color) ink {
	if f.depth == NoColor {
		if c.Luma() >= lightBackground {
			return reverse
		}
		return plain
	}
	if index, ok := f.pinned[c]; ok {
		return inkOf(index)
	}
	return inkOf(f.nearest(c))
}

// glyph returns the ink for a glyph of colour c on the background bg, whose ink is bgInk.
func (f *fitter) glyph(c, bg grid.Color, bgInk ink) ink {
	if f.depth == NoColor {
		return plain
	}
	if index, ok := f.pinned[c]; ok {
		return inkOf(index)
	}
	index := f.visible(c, bg)
	if index == indexOf(bgInk) {
		index = f.nearestExcept(c, func(other int) bool { return other == index })
	}
	return inkOf(index)
}

// visible is nearest for a glyph. Terminals have few dark colours, and the nearest to much of
// a dark scene is too dark to read.
func (f *fitter) visible(c, bg grid.Color) int {
	switch {
	case c.Luma() < bg.Luma():
		return f.nearest(c)
	case f.depth == Colors16:
		return byHue(c)
	}
	return brightEnoughOf256(c)
}

// nearest returns the index of the terminal's colour that is nearest to c.
func (f *fitter) nearest(c grid.Color) int {
	if f.depth == Colors256 {
		return nearestOf256(c)
	}
	return f.nearestExcept(c, func(int) bool { return false })
}

// indices returns the range of the terminal's palette that the depth uses.
func (f *fitter) indices() (first, end int) {
	if f.depth == Colors256 {
		return firstCube, 256
	}
	return 0, firstCube
}

// nearestExcept is nearest among the indices that are not taken.
func (f *fitter) nearestExcept(c grid.Color, taken func(index int) bool) (best int) {
	least := math.MaxInt
	first, end := f.indices()
	for index := first; index < end; index++ {
		d := gridkit.SquaredDistance(c, gridkit.TerminalColor(index))
		if d < least && !taken(index) {
			best, least = index, d
		}
	}
	return best
}

// pin gives each entry an index of its own, if the terminal has at least four colours for
// each. With fewer, the last entries would be left with quite wrong colours.
func (f *fitter) pin(entries []grid.Color) {
	f.pinned = nil
	first, end := f.indices()
	if len(entries) == 0 || 4*len(entries) > end-first {
		return
	}
	f.pinned = make(map[grid.Color]int)
	var taken [256]bool
	entries = slices.SortedStableFunc(slices.Values(entries), func(a, b grid.Color) int {
		return cmp.Compare(a.Luma(), b.Luma())
	})
	for i, c := range entries {
		index := f.nearest(c)
		if i > 0 { // the darkest is the background, and the rest must show on it
			index = f.visible(c, entries[0])
		}
		if taken[index] {
			index = f.nearestExcept(c, func(other int) bool { return taken[other] })
		}
		f.pinned[c] = index
		taken[index] = true
	}
}

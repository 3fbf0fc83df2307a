package ansi

import (
	"cmp"
	"math"
	"slices"

	"github.com/halfcell/halfcell/grid"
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
	// Neighbours mostly share their colours.
	fg, bg := grid.White, grid.Black
	bgInk := f.background(bg)
	fgInk := grid.None // not worked out yet
	for x, c := range row {
		if c.BG != bg {
			bg, bgInk, fgInk = c.BG, f.background(c.BG), grid.None
		}
		if c.Glyph != ' ' && (c.FG != fg || fgInk == grid.None) {
			fg, fgInk = c.FG, f.glyph(c.FG, bg, bgInk)
		}
		inked[x] = grid.Cell{Glyph: c.Glyph, FG: fgInk, BG: bgInk}
	}
}

// lightBackground is the luma from which a background is shown as reverse video.
const lightBackground = 100

func (f *fitter) background(c grid.Color) ink {
	if f.depth == NoColor {
		if luma(c) >= lightBackground {
			return reverse
		}
		return plain
	}
	if index, ok := f.pinned[c]; ok {
		return inkOf(index)
	}
	return inkOf(f.nearest(c))
}

// faint is the most that a glyph can differ from its background, in each channel, and still
// be allowed to vanish into it.
const faint = 7

// glyph returns the ink for a glyph of colour c on the background bg, whose ink is bgInk.
func (f *fitter) glyph(c, bg grid.Color, bgInk ink) ink {
	if f.depth == NoColor {
		return plain
	}
	if index, ok := f.pinned[c]; ok {
		return inkOf(index)
	}
	if within(c, bg, faint) {
		return inkOf(f.nearest(c))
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
	case luma(c) < luma(bg):
		return f.nearest(c)
	case f.depth == Colors16:
		return byHue(c)
	}
	return brightEnoughOf256(c)
}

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
	return 0, len(vga)
}

func (f *fitter) nearestExcept(c grid.Color, taken func(index int) bool) (best int) {
	least := math.MaxInt
	for index, end := f.indices(); index < end; index++ {
		d := distance(c, paletteColor(index))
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
		return cmp.Compare(luma(a), luma(b))
	})
	for i, c := range entries {
		index := f.nearest(c)
		if i > 0 { // the darkest is the background, and the rest must show on it
			index = f.visible(c, entries[0])
		}
		if taken[index] {
			index = f.nearestExcept(c, func(other int) bool { return taken[other] })
		}
		f.pinned[c], taken[index] = index, true
	}
}

// vga is what the first 16 colours are taken to look like. Each terminal has its own shades.
var vga = [16]uint32{
	0x000000, 0xAA0000, 0x00AA00, 0xAA5500, 0x0000AA, 0xAA00AA, 0x00AAAA, 0xAAAAAA,
	0x555555, 0xFF5555, 0x55FF55, 0xFFFF55, 0x5555FF, 0xFF55FF, 0x55FFFF, 0xFFFFFF,
}

// The bits of an index below 16.
const (
	red = 1 << iota
	green
	blue
	bright
)

// byHue returns the one of 16 colours, never black, that has the hue of c.
func byHue(c grid.Color) (index int) {
	r, g, b := channels(c)
	low, high := min(r, g, b), max(r, g, b)
	if high > (0xAA+0xFF)/2 {
		index = bright
	}
	chroma := high - low
	if 10*chroma < 3*high { // too pale to have a hue
		if high <= (0x55+0xAA)/2 {
			return bright
		}
		return index | red | green | blue
	}
	if 2*(r-low) >= chroma {
		index |= red
	}
	if 2*(g-low) >= chroma || r == high && 3*(g-low) >= chroma { // orange passes for yellow
		index |= green
	}
	if 2*(b-low) >= chroma {
		index |= blue
	}
	if index == blue && luma(c) > 64 { // the dim blue is by far the darkest of the hues
		index |= bright
	}
	return index
}

// The rest of the 256 colours are a 6x6x6 cube and 24 greys.
const (
	firstCube = 16
	firstGrey = 232
)

func paletteColor(index int) grid.Color {
	if index < firstCube {
		return grid.Hex(vga[index])
	}
	if index >= firstGrey {
		v := uint8(8 + 10*(index-firstGrey))
		return grid.RGB(v, v, v)
	}
	levels := [6]uint8{0, 95, 135, 175, 215, 255}
	index -= firstCube
	return grid.RGB(levels[index/36], levels[index/6%6], levels[index%6])
}

func nearestOf256(c grid.Color) int {
	level := func(v int) int {
		if v < 48 {
			return 0
		}
		return max(1, (v-36)/40)
	}
	r, g, b := channels(c)
	cube := firstCube + 36*level(r) + 6*level(g) + level(b)
	grey := firstGrey + min(max((r+g+b-10)/30, 0), 23)
	if distance(c, paletteColor(grey)) < distance(c, paletteColor(cube)) {
		return grey
	}
	return cube
}

// brightEnoughOf256 is nearestOf256, unless that loses a third of the brightness. Then a step
// up in red or green may do better.
func brightEnoughOf256(c grid.Color) int {
	nearest := nearestOf256(c)
	if nearest >= firstGrey || 3*luma(paletteColor(nearest)) >= 2*luma(c) {
		return nearest
	}
	best, least := nearest, math.MaxInt
	for _, index := range [...]int{nearest, min(nearest+36, 255), nearest + 6} {
		loss := luma(c) - luma(paletteColor(index))
		d := distance(c, paletteColor(index)) + 3*loss*loss
		if d < least {
			best, least = index, d
		}
	}
	return best
}

func channels(c grid.Color) (r, g, b int) {
	r8, g8, b8 := c.RGB()
	return int(r8), int(g8), int(b8)
}

// luma is how bright c looks, from 0 to 255.
func luma(c grid.Color) int {
	r, g, b := channels(c)
	return (30*r + 59*g + 11*b) / 100
}

// distance is the squared distance in sRGB.
func distance(p, q grid.Color) int {
	pr, pg, pb := channels(p)
	qr, qg, qb := channels(q)
	return (pr-qr)*(pr-qr) + (pg-qg)*(pg-qg) + (pb-qb)*(pb-qb)
}

// within reports whether no channel of p and q differs by more than limit.
func within(p, q grid.Color, limit uint8) bool {
	near := func(a, b uint8) bool { return uint(int(a)-int(b)+int(limit)) <= 2*uint(limit) }
	return near(uint8(p>>16), uint8(q>>16)) && near(uint8(p>>8), uint8(q>>8)) && near(uint8(p), uint8(q))
}

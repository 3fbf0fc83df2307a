package ansi

import (
	"math"

	"github.com/halfcell/halfcell/grid"
)

// cell is a grid.Cell in one word, so that two can be compared without a branch. From the top
// it holds a glyph's code in 16 bits, then the glyph's ink and the background's in 24 each.
// A space has no ink of its own, which is never seen. The zero cell is in no frame, and stands
// for one whose content is not known.
type cell uint64

const (
	fgShift    = 24
	glyphShift = 48

	bgBits    cell = 1<<fgShift - 1
	fgBits    cell = bgBits << fgShift
	inkBits   cell = fgBits | bgBits
	eachInk   cell = 0x010101_010101 // a 1 in each of the six channels
	blankCode      = ' '
)

// The code of an ASCII glyph is itself. Others are numbered as they are met.
const (
	tailCode  = 0x7f
	firstCode = 0x80
)

// tail is the right half of a wide glyph, whose inks are those of the left.
const tail cell = tailCode << glyphShift

func pack(code int, fg, bg ink) cell {
	if code == blankCode {
		fg = 0
	}
	return cell(code)<<glyphShift | cell(fg<<8)<<(fgShift-8) | cell(bg)&bgBits
}

func (c cell) code() int { return int(c >> glyphShift) }

func (c cell) beyondASCII() bool { return c >= tail }

// hash returns a number of n bits that depends on all of c.
func (c cell) hash(n int) uint64 { return uint64(c) * 0x9E3779B97F4A7C15 >> (64 - n) }

// seenInks returns the bits of the inks that show in c.
func (c cell) seenInks() cell {
	if c.code() == blankCode {
		return bgBits
	}
	return inkBits
}

// maxError is how far, in each channel, a 24-bit colour on the screen may be from the frame's.
const maxError = 3

// tolerance says which cells may stand in for each other. Its zero value allows no error.
type tolerance struct{ ones, slack, low, top cell } // each the same in all six channels

// loose allows maxError.
var loose = tolerance{ones: eachInk, slack: maxError * eachInk, low: 0x07 * eachInk, top: 0x80 * eachInk}

// misfit is 0 if a and b have the same glyph and no channel differs by more than is allowed.
func (t tolerance) misfit(a, b cell) cell {
	// Every channel is tested at once. A difference from -3 to 3 becomes one from 0 to 6:
	// three bits hold it, and still do when 1 is added.
	d := a - b + t.slack
	// That also lets 255 pass for 0. Channels that are really close differ in their top bit
	// only around 128, where the top two bits of each are unlike.
	wrapped := (a ^ b) &^ (a ^ a<<1) & t.top
	return (d|(d+t.ones))&^t.low | wrapped
}

// glyphCodes numbers the glyphs beyond ASCII.
type glyphCodes struct {
	codes  map[rune]int
	glyphs []glyph // from firstCode on
}

type glyph struct {
	rune  rune
	width int
}

// crowded reports whether so many codes are taken that the next frame might run out.
func (g *glyphCodes) crowded() bool { return len(g.glyphs) > math.MaxUint16/2 }

// codeOf returns the code and width of r, or those of '?' if no cell can show it.
func (g *glyphCodes) codeOf(r rune) (code, width int) {
	if r >= ' ' && r <= '~' {
		return int(r), 1
	}
	if code, ok := g.codes[r]; ok {
		return code, g.glyphs[code-firstCode].width
	}
	code, width = firstCode+len(g.glyphs), grid.GlyphWidth(r)
	if width == 0 || code > math.MaxUint16 {
		return '?', 1
	}
	if g.codes == nil {
		g.codes = make(map[rune]int)
	}
	g.codes[r], g.glyphs = code, append(g.glyphs, glyph{r, width})
	return code, width
}

// packRow fills cells from row.
func (g *glyphCodes) packRow(cells []cell, row []grid.Cell) {
	cells = cells[:len(row)]
	for x := range row {
		c := &row[x]
		if uint32(c.Glyph-' ') > '~'-' ' {
			g.packAny(cells[x:], row[x:])
			return
		}
		cells[x] = pack(int(c.Glyph), c.FG, c.BG)
	}
}

// packAny is packRow for any glyphs. Half of a wide one becomes a space.
func (g *glyphCodes) packAny(cells []cell, row []grid.Cell) {
	for x := 0; x < len(row); x++ {
		c := row[x]
		code, width := g.codeOf(c.Glyph)
		if c.Glyph <= 0 || width == 2 && (x+1 == len(row) || row[x+1].Glyph != grid.Tail) {
			code, width = blankCode, 1
		}
		cells[x] = pack(code, c.FG, c.BG)
		if width == 2 {
			x++
			cells[x] = tail
		}
	}
}

package ansi

// cell is a grid.Cell in one word, so that two can be compared without a branch. From the top
// it holds a glyph's code in 16 bits, then the glyph's ink and the background's in 24 each.
// A space's glyph ink is always 0, since it is never seen. No frame holds the zero cell, so that
// stands for a cell whose content is not known.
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

// pack returns the cell for a glyph's code and its two inks. The top byte of an ink is dropped.
func pack(code int, fg, bg ink) cell {
	if code == blankCode {
		fg = 0
	}
	return cell(code)<<glyphShift | cell(fg<<8)<<(fgShift-8) | cell(bg)&bgBits
}

func (c cell) code() int { return int(c >> glyphShift) }

// beyondASCII reports whether c holds a glyph outside ASCII, or the right half of one.
func (c cell) beyondASCII() bool { return c >= tail }

// goldenRatio is a fraction of 2^64. Multiplying by it spreads near values far apart.
const goldenRatio = 0x9E3779B97F4A7C15

// hash returns a number of n bits that depends on all of c.
func (c cell) hash(n int) uint64 {
	return uint64(c) * goldenRatio >> (64 - n)
}

// seenInks returns the bits of the inks that show in c.
func (c cell) seenInks() cell {
	if c.code() == blankCode {
		return bgBits
	}
	return inkBits
}

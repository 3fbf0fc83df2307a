package convert

import (
	"hash/crc32"
	"slices"
)

// vgaFontChecksum is the CRC-32 of the VGA's own font, which editors put in an XBin even if it is unchanged.
const vgaFontChecksum = 0x71e15998

// quadrants has the glyph for each set of a cell's quarters. From the lowest, the bits are the top left,
// the top right, the bottom left and the bottom right.
var quadrants = []rune(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█")

// xbinFont is the font that an XBin carries. The zero value is none.
type xbinFont struct {
	sets, height int
	rows         []byte // of each glyph in turn, with the leftmost pixel in the highest bit
}

// loadInto gives a card the glyphs that are blocks, whatever their codes. A sprite has no font, so the
// others stay what their codes stand for. It returns how many of those the video memory uses.
func (f xbinFont) loadInto(card *videoCard, memory []byte) (doubtful int) {
	if f.sets == 0 || crc32.ChecksumIEEE(f.rows) == vgaFontChecksum {
		return 0
	}
	const setSize = len(codePage{})
	var isUnknown [2 * setSize]bool
	for set := range card.glyphs {
		for code := range setSize {
			number := set%f.sets*setSize + code
			block, isBlock := blockOf(f.rows[number*f.height:][:f.height])
			isUnknown[number] = !isBlock
			if isBlock {
				card.glyphs[set][code] = block
			}
		}
	}
	for pair := range slices.Chunk(memory, videoCellLength) {
		set := int(pair[1]) % dosColourCount / brightOffset
		number := set%f.sets*setSize + int(pair[0])
		if isUnknown[number] {
			isUnknown[number] = false // so that it counts once
			doubtful++
		}
	}
	return doubtful
}

// blockOf returns the block character that a glyph is, if it is made of whole quarters.
func blockOf(rows []byte) (block rune, isBlock bool) {
	halves := []byte{0x00, 0xf0, 0x0f, 0xff} // of a row: neither, the left, the right, both
	first, last := rows[0], rows[len(rows)-1]
	upper := 0
	for upper < len(rows) && rows[upper] == first {
		upper++
	}
	isOther := func(row byte) bool { return row != last }
	// A VGA's own half blocks meet a row above the middle.
	meetsInMiddle := upper == len(rows) || max(2*upper-len(rows), len(rows)-2*upper) <= 2
	top, bottom := slices.Index(halves, first), slices.Index(halves, last)
	if top < 0 || bottom < 0 || !meetsInMiddle || slices.ContainsFunc(rows[upper:], isOther) {
		return 0, false
	}
	return quadrants[top|bottom<<2], true
}

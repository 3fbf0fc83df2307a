package raster

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const cedilla = '\u0327'

// accentable has the letters that have room for an accent, and one in common use.
const accentable = "aceinouyACEINOUY"

// accents holds two rows of pixels for each combining mark.
var accents = map[rune][2]uint16{
	'\u0300': {0b00110000, 0b00011000}, // grave
	'\u0301': {0b00001100, 0b00011000}, // acute
	'\u0302': {0b00011000, 0b01100110}, // circumflex
	'\u0303': {0b00111011, 0b01101110}, // tilde
	'\u0308': {0b01100110, 0b01100110}, // diaeresis
	cedilla:  {0b00011000, 0b00110000},
}

// accentedGlyph puts an accent on one of the font's own letters, so that it is as heavy as
// the rest of its word.
func accentedGlyph(r rune) (bitmap, bool) {
	parts := []rune(norm.NFD.String(string(r)))
	if len(parts) != 2 {
		return bitmap{}, false
	}
	letter, mark := parts[0], parts[1]
	accent, known := accents[mark]
	if !known || !strings.ContainsRune(accentable, letter) {
		return bitmap{}, false
	}
	b := ownGlyphs()[letter]
	var row int // the first of the accent's two
	switch {
	case mark == cedilla:
		row = 13
	case unicode.IsUpper(letter):
		// A capital is made shorter to leave room, by giving up its rows 4 and 10.
		row = 1
		copy(b[5:11], b[4:10])
		copy(b[4:6], b[2:4])
		clear(b[:4])
	default:
		row = 2
		clear(b[:5]) // which takes the dot off an i
	}
	// An accent's eight bits go in the left of a bitmap's two cells.
	b[row] = accent[0] << cellWidth
	b[row+1] = accent[1] << cellWidth
	return b, true
}

package raster

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

const cedilla = '\u0327'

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
	const letters = "aceinouy" // those with room above and an accent in common use
	accent, ok := accents[parts[1]]
	b, row := ownGlyphs()[parts[0]], 2
	switch {
	case !ok || !strings.ContainsRune(letters+strings.ToUpper(letters), parts[0]):
		return bitmap{}, false
	case parts[1] == cedilla:
		row = 13
	case parts[0] < 'a':
		// A capital gives up rows 4 and 10.
		copy(b[5:11], b[4:10])
		copy(b[4:6], b[2:4])
		row = 1
		fallthrough
	default:
		clear(b[:row+3]) // the dot of an i too
	}
	b[row], b[row+1] = accent[0]<<8, accent[1]<<8
	return b, true
}

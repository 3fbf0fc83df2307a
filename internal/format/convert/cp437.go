package convert

import (
	"slices"

	"golang.org/x/text/encoding/charmap"
)

// controlGlyphs is what a PC shows for the codes 0 to 31, which charmap takes for controls.
var controlGlyphs = []rune(" ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼")

// A PC shows a house for the code that ASCII calls delete.
const (
	houseCode = 0x7f
	house     = '⌂'
)

// FromCP437 returns the glyph that a PC shows for a code.
func FromCP437(code byte) rune {
	switch {
	case int(code) < len(controlGlyphs):
		return controlGlyphs[code]
	case code == houseCode:
		return house
	}
	return charmap.CodePage437.DecodeByte(code)
}

// toCP437 is the inverse of FromCP437.
func toCP437(glyph rune) (code byte, ok bool) {
	if glyph == house {
		return houseCode, true
	}
	code, ok = charmap.CodePage437.EncodeRune(glyph)
	if ok {
		return code, true
	}
	index := slices.Index(controlGlyphs, glyph)
	if index < 0 {
		return 0, false
	}
	return byte(index), true
}

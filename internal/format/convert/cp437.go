package convert

import (
	"bytes"
	"slices"
	"strings"

	"golang.org/x/text/encoding/charmap"
)

// controlGlyphs is what a PC shows for the codes 0 to 31, which charmap takes for controls.
var controlGlyphs = []rune(" ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼")

// A PC shows a house for the code that ASCII calls delete.
const (
	houseCode = 0x7f
	house     = '⌂'
)

// fromCP437 returns the glyph that a PC shows for a code.
func fromCP437(code byte) rune {
	switch {
	case int(code) < len(controlGlyphs):
		return controlGlyphs[code]
	case code == houseCode:
		return house
	}
	return charmap.CodePage437.DecodeByte(code)
}

// toCP437 is the inverse of fromCP437.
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

// decodeCP437 is syntax.Decode for a DOS file, in which tabs, line ends and escapes are controls.
func decodeCP437(data []byte) string {
	var glyphs [256]string
	for code := range glyphs {
		glyphs[code] = string(fromCP437(byte(code)))
	}
	for _, control := range "\t\n\r\x1b" {
		glyphs[control] = string(control)
	}
	if !bytes.Contains(data, []byte("\n")) { // lines end as on an old Macintosh
		glyphs['\r'] = "\n"
	}
	length := 0
	for _, code := range data {
		length += len(glyphs[code])
	}
	var text strings.Builder
	text.Grow(length)
	for _, code := range data {
		text.WriteString(glyphs[code])
	}
	return strings.ReplaceAll(text.String(), "\r\n", "\n")
}

package convert

import (
	"bytes"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"golang.org/x/text/encoding/charmap"
)

// pictures is what a PC shows for the codes 0 to 31, which charmap takes for controls.
var pictures = []rune(" ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼")

const house = '⌂' // for code 127

// fromCP437 returns the glyph that a PC shows for a code.
func fromCP437(code byte) rune {
	switch {
	case int(code) < len(pictures):
		return pictures[code]
	case code == 0x7f:
		return house
	}
	return charmap.CodePage437.DecodeByte(code)
}

// toCP437 is the inverse of fromCP437.
func toCP437(glyph rune) (code byte, ok bool) {
	if glyph == house {
		return 0x7f, true
	}
	if code, ok = charmap.CodePage437.EncodeRune(glyph); ok {
		return code, true
	}
	for i, picture := range pictures {
		if picture == glyph {
			return byte(i), true
		}
	}
	return 0, false
}

// decodeCP437 is syntax.Decode for a DOS file, in which tabs, line ends and escapes are controls.
func decodeCP437(data []byte) string {
	var glyphs [256]string
	for code := range glyphs {
		glyphs[code] = string(fromCP437(byte(code)))
	}
	glyphs['\t'], glyphs['\n'], glyphs['\r'], glyphs[escape] = "\t", "\n", "\r", "\x1b"
	if !bytes.Contains(data, []byte("\n")) {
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

// dosColor returns one of the 16 colours of a PC, whose bits are blue, green, red and bright.
func dosColor(index int) grid.Color {
	const brown = 6
	if index == brown {
		return grid.Hex(0xaa5500)
	}
	level := func(bit int) uint8 { return uint8(index>>bit&1*0xaa + index>>3&1*0x55) }
	return grid.RGB(level(2), level(1), level(0))
}

// xtermColor returns one of a terminal's 256 colours: a PC's 16 with red and blue exchanged,
// a cube of six levels, and 24 greys.
func xtermColor(index int) grid.Color {
	switch {
	case index < 16:
		return dosColor(index&0b1010 | index&1<<2 | index>>2&1)
	case index >= 232:
		grey := uint8(8 + 10*(index-232))
		return grid.RGB(grey, grey, grey)
	}
	level := func(place int) uint8 { return [...]uint8{0, 95, 135, 175, 215, 255}[(index-16)/place%6] }
	return grid.RGB(level(36), level(6), level(1))
}

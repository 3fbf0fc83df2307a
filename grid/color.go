package grid

import (
	"fmt"
	"strconv"
	"strings"
)

// Color is a 24-bit sRGB colour, or None. The low 24 bits are 0xRRGGBB, and bit 24
// tells black from None.
type Color uint32

// present is the bit that every colour has, and None lacks.
const present Color = 1 << 24

// None is the absence of a colour: a cell whose background is None shows what is behind it.
const (
	None  Color = 0
	Black Color = present
	White Color = present | 0xffffff
)

// RGB returns the colour with the given channels.
func RGB(r, g, b uint8) Color {
	return present | Color(r)<<16 | Color(g)<<8 | Color(b)
}

// Hex returns the colour 0xRRGGBB.
func Hex(rgb uint32) Color { return present | Color(rgb&0xffffff) }

// ParseColor reads six hexadecimal digits, with or without a leading '#'.
func ParseColor(s string) (Color, error) {
	digits := strings.TrimPrefix(s, "#")
	rgb, err := strconv.ParseUint(digits, 16, 24)
	if err != nil || len(digits) != 6 {
		return None, fmt.Errorf("%q is not a colour; write six hex digits, such as ffb040", s)
	}
	return Hex(uint32(rgb)), nil
}

// RGB returns the channels of c. Those of None are zero.
func (c Color) RGB() (r, g, b uint8) { return uint8(c >> 16), uint8(c >> 8), uint8(c) }

// Or returns c, or fallback if c is None.
func (c Color) Or(fallback Color) Color {
	if c == None {
		return fallback
	}
	return c
}

// Luma returns how bright c looks, from 0 to 255.
func (c Color) Luma() int {
	r, g, b := c.RGB()
	return (30*int(r) + 59*int(g) + 11*int(b)) / 100
}

// Mix returns the colour that is a share of the way from c to other: c at 0, and other at 1.
// None counts as black.
func (c Color) Mix(other Color, share Fixed) Color {
	share = min(max(share, 0), One)
	mix := func(from, to uint8) uint8 { return uint8((Fixed(from)*(One-share) + Fixed(to)*share).Round()) }
	r, g, b := c.RGB()
	otherR, otherG, otherB := other.RGB()
	return RGB(mix(r, otherR), mix(g, otherG), mix(b, otherB))
}

// String returns c as six lower-case hex digits, or "none".
func (c Color) String() string {
	if c == None {
		return "none"
	}
	return fmt.Sprintf("%06x", uint32(c&^present))
}

package convert

import "github.com/halfcell/halfcell/grid"

// DOS has eight dim colours, and then the same eight again, bright.
const (
	brown          = 6
	lightGrey      = 7
	brightOffset   = 8
	dosColourCount = 16
)

// A terminal's 256 colours are the 16 of DOS in another order, a cube of six levels, and 24 greys.
const (
	firstCubeColour  = 16
	firstGreyColour  = 232
	xtermColourCount = 256
)

// dosColor returns one of the 16 colours of DOS. From the lowest, the bits of the index are blue,
// green, red and bright.
func dosColor(index int) grid.Color {
	if index == brown { // the one exception, in place of dim yellow
		return grid.Hex(0xaa5500)
	}
	bit := func(place int) uint8 { return uint8(index >> place & 1) }
	bright := 0x55 * bit(3)
	return grid.RGB(0xaa*bit(2)+bright, 0xaa*bit(1)+bright, 0xaa*bit(0)+bright)
}

// xtermColor returns one of a terminal's 256 colours.
func xtermColor(index int) grid.Color {
	switch {
	case index < firstCubeColour:
		red, blue := index&1, index>>2&1 // these two bits change places
		return dosColor(index&0b1010 | red<<2 | blue)
	case index >= firstGreyColour:
		grey := uint8(8 + 10*(index-firstGreyColour))
		return grid.RGB(grey, grey, grey)
	}
	levels := [6]uint8{0, 95, 135, 175, 215, 255}
	inCube := index - firstCubeColour
	return grid.RGB(levels[inCube/36%6], levels[inCube/6%6], levels[inCube%6])
}

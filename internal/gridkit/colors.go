package gridkit

import "github.com/halfcell/halfcell/grid"

// A terminal's 256 colours are the 16 of DOS in another order, a cube of six levels, and 24 greys.
const (
	FirstCubeColor = 16
	FirstGreyColor = 232
)

// vga is the 16 colours of a VGA card, in a terminal's order. From the lowest, the bits of an index are
// red, green, blue and bright. Brown stands in place of dim yellow.
var vga = [FirstCubeColor]uint32{
	0x000000, 0xAA0000, 0x00AA00, 0xAA5500, 0x0000AA, 0xAA00AA, 0x00AAAA, 0xAAAAAA,
	0x555555, 0xFF5555, 0x55FF55, 0xFFFF55, 0x5555FF, 0xFF55FF, 0x55FFFF, 0xFFFFFF,
}

// TerminalColor returns one of a terminal's 256 colours. Each terminal has its own shades for the
// first 16, which are taken to be those of DOS.
func TerminalColor(index int) grid.Color {
	if index < FirstCubeColor {
		return grid.Hex(vga[index])
	}
	if index >= FirstGreyColor {
		grey := uint8(8 + 10*(index-FirstGreyColor))
		return grid.RGB(grey, grey, grey)
	}
	levels := [6]uint8{0, 95, 135, 175, 215, 255}
	inCube := index - FirstCubeColor
	return grid.RGB(levels[inCube/36], levels[inCube/6%6], levels[inCube%6])
}

// DOSColor returns one of the 16 colours of DOS, by the low four bits of index. From the lowest, they
// are blue, green, red and bright.
func DOSColor(index int) grid.Color {
	blue, red := index&1, index>>2&1 // these two change places
	return grid.Hex(vga[index&0b1010|blue<<2|red])
}

// SquaredDistance returns the square of the distance between two colours in sRGB.
func SquaredDistance(a, b grid.Color) int {
	redA, greenA, blueA := a.RGB()
	redB, greenB, blueB := b.RGB()
	red, green, blue := int(redA)-int(redB), int(greenA)-int(greenB), int(blueA)-int(blueB)
	return red*red + green*green + blue*blue
}

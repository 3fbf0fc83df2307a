package gridkit

import (
	"testing"

	"github.com/halfcell/halfcell/grid"
)

func TestDOSColorsFollowTheirBits(t *testing.T) {
	const brown = 6
	for index := -16; index < 32; index++ {
		bit := func(place int) uint8 { return uint8(index >> place & 1) }
		bright := 0x55 * bit(3)
		want := grid.RGB(0xaa*bit(2)+bright, 0xaa*bit(1)+bright, 0xaa*bit(0)+bright)
		if index&15 == brown {
			want = grid.Hex(0xaa5500)
		}
		if DOSColor(index) != want {
			t.Errorf("colour %d is %v, want %v", index, DOSColor(index), want)
		}
	}
}

func TestEachPartOfATerminalsPalette(t *testing.T) {
	known := map[int]uint32{1: 0xaa0000, 12: 0x5555ff, 16: 0, 67: 0x5f87af, 231: 0xffffff, 232: 0x080808, 255: 0xeeeeee}
	for index, rgb := range known {
		if TerminalColor(index) != grid.Hex(rgb) {
			t.Errorf("colour %d is %v, want %06x", index, TerminalColor(index), rgb)
		}
	}
}

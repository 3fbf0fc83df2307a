package mosaic

import "testing"

func TestEverySextantWedgeAndOctantHasItsTwins(t *testing.T) {
	for _, block := range [][2]rune{{0x1fb00, 0x1fb6f}, {0x1cd00, 0x1cde5}} {
		for r := block[0]; r <= block[1]; r++ {
			shape, _ := Of(r)
			mirrored, _ := Of(Mirrored(r))
			flipped, _ := Of(Flipped(r))
			for pixel := range width * height {
				x, y := pixel%width, pixel/width
				ink := shape[y] >> x & 1
				if ink != mirrored[y]>>(width-1-x)&1 || ink != flipped[height-1-y]>>x&1 {
					t.Fatalf("%U turns into %U and %U", r, Mirrored(r), Flipped(r))
				}
			}
		}
	}
}

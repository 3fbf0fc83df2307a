package ansi

import (
	"math"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// The bits of an index below 16.
const (
	red = 1 << iota
	green
	blue
	bright
)

// byHue returns the one of 16 colours, never black, that has the hue of c.
func byHue(c grid.Color) (index int) {
	const dimGrey, lightGrey, white = 0x55, 0xAA, 0xFF // the levels of a channel, other than 0
	r, g, b := channels(c)
	low, high := min(r, g, b), max(r, g, b)
	if high > (lightGrey+white)/2 {
		index = bright
	}
	chroma := high - low
	if 10*chroma < 3*high { // too pale to have a hue
		if high <= (dimGrey+lightGrey)/2 {
			return bright // bright black, which is dim grey
		}
		return index | red | green | blue
	}
	// A channel is part of the hue if it is at least half way from the lowest to the highest.
	if 2*(r-low) >= chroma {
		index |= red
	}
	if 2*(g-low) >= chroma || r == high && 3*(g-low) >= chroma { // orange passes for yellow
		index |= green
	}
	if 2*(b-low) >= chroma {
		index |= blue
	}
	if index == blue && c.Luma() > 64 { // the dim blue is by far the darkest of the hues
		index |= bright
	}
	return index
}

// The rest of the 256 colours are a 6x6x6 cube and 24 greys.
const (
	firstCube = gridkit.FirstCubeColor
	firstGrey = gridkit.FirstGreyColor
	greyCount = 24

	// How far the index moves for one level of red, and of green. For blue it moves by 1.
	redStep   = 36
	greenStep = 6
)

// nearestOf256 returns the index of the nearest colour of the cube or the greys, without a search.
func nearestOf256(c grid.Color) int {
	// level returns which of the cube's levels is nearest to a channel. From 95 on they are 40 apart.
	level := func(v int) int {
		if v < 48 {
			return 0
		}
		return max(1, (v-36)/40)
	}
	r, g, b := channels(c)
	cube := firstCube + redStep*level(r) + greenStep*level(g) + level(b)
	grey := firstGrey + min(max((r+g+b-10)/30, 0), greyCount-1)
	toGrey := gridkit.SquaredDistance(c, gridkit.TerminalColor(grey))
	toCube := gridkit.SquaredDistance(c, gridkit.TerminalColor(cube))
	if toGrey < toCube {
		return grey
	}
	return cube
}

// brightEnoughOf256 is nearestOf256, unless that loses a third of the brightness. Then a step
// up in red or green may do better.
func brightEnoughOf256(c grid.Color) int {
	nearest := nearestOf256(c)
	if nearest >= firstGrey || 3*gridkit.TerminalColor(nearest).Luma() >= 2*c.Luma() {
		return nearest
	}
	best, least := nearest, math.MaxInt
	for _, index := range [...]int{nearest, min(nearest+redStep, 255), nearest + greenStep} {
		loss := c.Luma() - gridkit.TerminalColor(index).Luma()
		d := gridkit.SquaredDistance(c, gridkit.TerminalColor(index)) + 3*loss*loss
		if d < least {
			best, least = index, d
		}
	}
	return best
}

func channels(c grid.Color) (r, g, b int) {
	r8, g8, b8 := c.RGB()
	return int(r8), int(g8), int(b8)
}

// within reports whether no channel of p and q differs by more than limit.
func within(p, q grid.Color, limit uint8) bool {
	near := func(a, b uint8) bool { return uint(int(a)-int(b)+int(limit)) <= 2*uint(limit) }
	return near(uint8(p>>16), uint8(q>>16)) && near(uint8(p>>8), uint8(q>>8)) && near(uint8(p), uint8(q))
}

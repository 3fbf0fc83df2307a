package ui

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/palettes"
)

// Contrast knows which backgrounds a player can tell from black, for widgets that say something by
// a background alone. The zero Contrast is that of a screen with every colour.
type Contrast struct {
	Mode   palettes.Mode
	Colors halfcell.Colors
}

// Shows reports whether a background can be told from a black one.
func (c Contrast) Shows(bg grid.Color) bool {
	// Lighter backgrounds than this are reverse video where there is no colour, and not black among 16.
	const leastLuma = 100
	shown := c.Mode.Background(bg)
	if c.Colors == halfcell.NoColors || c.Colors == halfcell.Colors16 {
		return shown.Luma() >= leastLuma
	}
	return shown != c.Mode.Background(grid.Black)
}

// isCoarse reports whether there are too few colours for dark shades.
func (c Contrast) isCoarse() bool { return !c.Shows(grid.Hex(0x181818)) }

// Lift returns a background if it Shows, or else the nearest brighter one that does.
func (c Contrast) Lift(bg grid.Color) grid.Color {
	const steps = 8
	vivid := atFullBrightness(bg)
	for _, way := range [...][2]grid.Color{{bg, vivid}, {vivid, grid.White}} {
		for step := range grid.Fixed(steps) {
			lifted := way[0].Mix(way[1], grid.One*step/steps)
			if c.Shows(lifted) {
				return lifted
			}
		}
	}
	return grid.White
}

// atFullBrightness returns the colour of the same hue whose strongest channel is 255.
func atFullBrightness(c grid.Color) grid.Color {
	r, g, b := c.RGB()
	strongest := int(max(r, g, b, 1))
	scale := func(channel uint8) uint8 { return uint8(int(channel) * 255 / strongest) }
	return grid.RGB(scale(r), scale(g), scale(b))
}

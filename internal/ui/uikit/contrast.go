package uikit

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/guest/hatch"
	"github.com/halfcell/halfcell/palettes"
)

// Contrast knows which backgrounds a player can tell from black, for widgets that say something by
// a background alone. The zero Contrast is that of a screen with every colour.
type Contrast struct {
	Mode   palettes.Mode
	Colors halfcell.Colors
}

// ContrastOf returns the contrast of the screen that a scene is for.
func ContrastOf(s *halfcell.Scene) Contrast {
	return Contrast{Mode: s.Mode(), Colors: halfcell.Colors(hatch.OfScene(s).Colors)}
}

// ContrastOfHost returns the contrast of the screen that a game is played on.
func ContrastOfHost(h *halfcell.Host) Contrast {
	return Contrast{Mode: h.Mode(), Colors: halfcell.Colors(hatch.OfHost(h).Colors)}
}

// Shows reports whether a background can be told from a black one.
func (c Contrast) Shows(bg grid.Color) bool { return c.differ(bg, grid.Black) }

// differ reports whether two backgrounds can be told apart.
func (c Contrast) differ(a, b grid.Color) bool {
	// Lighter backgrounds than this are reverse video where there is no colour, and not black among 16.
	const leastLuma = 100
	a, b = c.Mode.Background(a), c.Mode.Background(b)
	if c.Colors == halfcell.NoColors || c.Colors == halfcell.Colors16 {
		return a.Luma() >= leastLuma != (b.Luma() >= leastLuma)
	}
	return a != b
}

// Against returns a background if it can be told from the paper round it, or else one that can.
func (c Contrast) Against(bg, paper grid.Color) grid.Color {
	switch {
	case c.differ(bg, paper):
		return bg
	case c.Shows(paper):
		return grid.Black
	}
	return c.Lift(bg)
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

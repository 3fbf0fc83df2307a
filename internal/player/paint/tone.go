package paint

import (
	"math"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/lighting"
)

// This file is how light and memory colour a cell in a level that has sight. The eye there adapts to
// the dark, so that all that is in sight can be read, and is brighter than all that is remembered.

const (
	// dimmest is the least light in which a cell that is in sight is drawn.
	dimmest = 0.42
	// dimmestFigure is the same for an actor, as the light that arrives.
	dimmestFigure = 0.45
	// figureWhite is the share of white that is mixed into an actor's light, so that a red monster can
	// be seen in green light.
	figureWhite = 0.5
	// hazeOfGround is the share of the light that is added to the ground's background, so that
	// a pool of light shows its colour even on black.
	hazeOfGround = 0.16

	// recalledHue is the share of its own hue that a remembered colour keeps.
	recalledHue = 0.3
	// recalledFloor is the brightness in which a black glyph is remembered.
	recalledFloor = 0.3
	// landmarkLift is how much brighter than the ground a landmark is remembered.
	landmarkLift = 1.5
)

// rgb is a colour or an amount of light. White, and the light that changes no colour, is 1 in each channel.
type rgb struct{ r, g, b float32 }

func rgbOf(c grid.Color) rgb {
	r, g, b := c.RGB()
	return rgb{float32(r), float32(g), float32(b)}.times(1.0 / 255)
}

func grey(brightness float32) rgb { return rgb{brightness, brightness, brightness} }

func metered(light lighting.Meter, cell grid.Point) rgb {
	r, g, b := light.At(cell)
	return rgb{r, g, b}
}

// Each product is converted so that no compiler fuses it with a sum, which would round differently
// on some machines.

func (a rgb) by(b rgb) rgb { return rgb{float32(a.r * b.r), float32(a.g * b.g), float32(a.b * b.b)} }

func (a rgb) times(n float32) rgb { return a.by(grey(n)) }

func (a rgb) plus(b rgb) rgb { return rgb{a.r + b.r, a.g + b.g, a.b + b.b} }

// mix returns what is a share of the way from a to b.
func (a rgb) mix(b rgb, share float32) rgb { return a.times(1 - share).plus(b.times(share)) }

func (a rgb) strongest() float32 {
	most := a.r
	if a.g > most {
		most = a.g
	}
	if a.b > most {
		most = a.b
	}
	return most
}

// color returns the nearest colour of the same hue.
func (a rgb) color() grid.Color {
	scale := float32(255)
	if a.strongest() > 1 {
		scale /= a.strongest()
	}
	scaled := a.times(scale).plus(grey(0.5))
	return grid.RGB(uint8(scaled.r), uint8(scaled.g), uint8(scaled.b))
}

// adapted returns light as the eye takes it: of the same hue, but nearer to 1 in strength.
func (a rgb) adapted() rgb {
	a = a.plus(grey(1.0 / 64)) // so that no light at all has a hue too
	strength := a.strongest()
	felt := dimmest + float32((1-dimmest)*float32(math.Sqrt(float64(strength))))
	return a.times(felt / strength)
}

// forFigures returns light as an actor takes it.
func (a rgb) forFigures() rgb {
	strength := max(a.strongest(), dimmestFigure)
	return a.plus(grey(strength-a.strongest())).mix(grey(strength), figureWhite)
}

// lit returns a cell that is in sight, of which a share takes the light.
func lit(c grid.Cell, light rgb, share grid.Fixed, haze float32) grid.Cell {
	if c.Glow || share == 0 {
		return c
	}
	taken := float32(share) / float32(grid.One)
	felt := grey(1).mix(light.adapted(), taken)
	c.FG = rgbOf(c.FG.Or(grid.White)).by(felt).color()
	if c.BG != grid.None {
		c.BG = rgbOf(c.BG).by(felt).plus(light.glare().times(haze * taken)).color()
	}
	return c
}

// glare returns the part of some light that hangs in the air: more as it is stronger, but never over 1.
func (a rgb) glare() rgb { return a.times(2 / (1 + 2*a.strongest())) }

// recalled returns a cell that is remembered: nearly grey, and in the memory's light.
func recalled(c grid.Cell, memory rgb) grid.Cell {
	c.FG = grey(recalledFloor).plus(faded(c.FG.Or(grid.White)).times(1 - recalledFloor)).by(memory).color()
	if c.BG != grid.None {
		c.BG = faded(c.BG).by(memory).color()
	}
	return c
}

// faded returns a colour with most of its hue gone.
func faded(c grid.Color) rgb {
	own := rgbOf(c)
	return grey((own.r+own.g+own.b)/3).mix(own, recalledHue)
}

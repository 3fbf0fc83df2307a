package terrain

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/compositor"
)

// rgb is a colour or an amount of light. White, and the light that changes no colour, is 1 in each channel.
type rgb struct{ r, g, b float32 }

func rgbOf(c grid.Color) rgb {
	r, g, b := c.RGB()
	return rgb{float32(r), float32(g), float32(b)}.times(1.0 / 255)
}

func grey(brightness float32) rgb { return rgb{brightness, brightness, brightness} }

func metered(light compositor.Meter, cell grid.Point) rgb {
	r, g, b := light.At(cell)
	return rgb{r, g, b}
}

// by multiplies channel by channel. Each product is converted so that no compiler fuses it with a
// sum, which would round differently on some machines.
func (a rgb) by(b rgb) rgb { return rgb{float32(a.r * b.r), float32(a.g * b.g), float32(a.b * b.b)} }

func (a rgb) times(n float32) rgb { return a.by(grey(n)) }

func (a rgb) plus(b rgb) rgb { return rgb{a.r + b.r, a.g + b.g, a.b + b.b} }

// mix returns what is a share of the way from a to b.
func (a rgb) mix(b rgb, share float32) rgb { return a.times(1 - share).plus(b.times(share)) }

func (a rgb) strongest() float32 { return max(a.r, a.g, a.b) }

func (a rgb) weakest() float32 { return min(a.r, a.g, a.b) }

// color returns the nearest colour of the same hue.
func (a rgb) color() grid.Color {
	scale := float32(255)
	if a.r > 1 || a.g > 1 || a.b > 1 {
		scale /= a.strongest()
	}
	scaled := a.times(scale).plus(grey(0.5))
	return grid.RGB(uint8(scaled.r), uint8(scaled.g), uint8(scaled.b))
}

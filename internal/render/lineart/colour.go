package lineart

import "github.com/halfcell/halfcell/grid"

// colour is red, green and blue in sRGB, each from 0 to 1.
type colour struct{ r, g, b float32 }

var white = colour{1, 1, 1}

func colourOf(c grid.Color) colour {
	r, g, b := c.RGB()
	return colourOfBytes(r, g, b)
}

func colourOfBytes(r, g, b uint8) colour {
	return colour{float32(r), float32(g), float32(b)}.times(1.0 / 255)
}

// rounded returns the nearest colour that a cell can have.
func (c colour) rounded() grid.Color {
	channel := func(v float32) uint8 { return uint8(clamp(v, 0, 1)*255 + 0.5) }
	return grid.RGB(channel(c.r), channel(c.g), channel(c.b))
}

func (c colour) plus(d colour) colour   { return colour{c.r + d.r, c.g + d.g, c.b + d.b} }
func (c colour) minus(d colour) colour  { return colour{c.r - d.r, c.g - d.g, c.b - d.b} }
func (c colour) times(k float32) colour { return colour{c.r * k, c.g * k, c.b * k} }
func (c colour) dot(d colour) float32   { return c.r*d.r + c.g*d.g + c.b*d.b }

// peak returns the strongest channel.
func (c colour) peak() float32 { return larger(c.r, larger(c.g, c.b)) }

// apart returns the square of the distance between two colours.
func (c colour) apart(d colour) float32 { return c.minus(d).dot(c.minus(d)) }

// full returns the colour at its brightest. Black, and what is too near it to have a hue, is white.
func (c colour) full() colour {
	const grey = 0.01
	c = c.plus(white.times(grey))
	return c.times(1 / c.peak())
}

// larger and smaller are max and min with no care for NaN, which makes them several times as fast.
func larger(a, b float32) float32 {
	if a > b {
		return a
	}
	return b
}

func smaller(a, b float32) float32 {
	if a < b {
		return a
	}
	return b
}

func clamp(v, least, most float32) float32 { return smaller(larger(v, least), most) }

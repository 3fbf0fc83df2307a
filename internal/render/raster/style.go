package raster

import (
	"image"

	"github.com/halfcell/halfcell/grid"
)

// Font is the way that a font pixel is drawn.
type Font uint8

const (
	// Normal draws each font pixel as a square that touches its neighbours.
	Normal Font = iota
	// LED draws each font pixel as a dot, with the picture's Back between the dots.
	// It adds no colour, so a fixed palette stays exact.
	LED
)

// MinScale returns the smallest scale at which f can be drawn.
func (f Font) MinScale() int {
	if f == LED {
		return 2
	}
	return 1
}

// Style says how a picture becomes pixels. The zero Style is the normal font at scale 1.
type Style struct {
	Font  Font
	Scale int // pixels to a font pixel, each way; raised to Font.MinScale if it is lower
}

func (s Style) scale() int { return max(s.Scale, s.Font.MinScale()) }

// Size returns the size in pixels of a picture of that many cells.
func (s Style) Size(cells grid.Point) image.Point {
	return image.Pt(cells.X*cellWidth, cells.Y*cellHeight).Mul(s.scale())
}

// Pitch returns how many pixels apart the pattern of an area of one colour repeats, each way.
func (s Style) Pitch() int {
	if s.Font == LED {
		return s.scale()
	}
	return 1
}

// Brighten returns the colour to draw a glyph of colour c in, so that it looks as bright as in the
// normal font, or as nearly as it can. At scale 2 an LED dot covers a quarter of its pixel, and at
// 3 under a half. The hue is kept, and so is the order of its shades.
func (s Style) Brighten(c grid.Color) grid.Color {
	r, g, b := c.RGB()
	largest := int(max(r, g, b))
	if s.Font != LED || s.scale() > 3 || largest == 0 {
		return c
	}
	// What the largest channel lacks of 255, as a share of 255, is squared at scale 3 and cubed at
	// scale 2. The other channels are raised in proportion.
	lacking := (255 - largest) * (255 - largest) / 255
	if s.scale() == 2 {
		lacking = lacking * (255 - largest) / 255
	}
	raise := func(channel uint8) uint8 { return uint8((int(channel)*(255-lacking) + largest/2) / largest) }
	return grid.RGB(raise(r), raise(g), raise(b))
}

// Span returns the columns that a font pixel covers in one of its rows, starting at from and
// ending before to.
func (s Style) Span(row int) (from, to int) {
	scale := s.scale()
	if s.Font != LED {
		return 0, scale
	}
	dot := scale - max(scale/4, 1)
	switch {
	case row >= dot:
		return 0, 0
	case dot >= 4 && (row == 0 || row == dot-1): // large dots are rounded
		return 1, dot - 1
	}
	return 0, dot
}

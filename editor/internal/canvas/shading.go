package canvas

import (
	"math"
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/lucasb-eyer/go-colorful"
)

// Ramp is glyphs from the thinnest to the densest. The first is a space.
type Ramp string

// The ramps.
const (
	TextRamp  Ramp = " .:-=+*#%@"
	BlockRamp Ramp = " ░▒▓█"
)

// Shade returns a cell one step denser if step is 1, and one thinner if it is -1. A glyph that is not
// on the ramp stays, so that shading keeps to the inside of an outline. If the pen paints no
// glyphs, the cell's colours are made lighter or darker instead.
func (pen Pen) Shade(c grid.Cell, ramp Ramp, step int) grid.Cell {
	if pen.NoGlyph {
		return pen.relight(c, step)
	}
	glyphs := []rune(ramp)
	level := slices.Index(glyphs, c.Glyph)
	if c.Glyph == 0 {
		level = 0
	}
	next := level + step
	switch {
	case level < 0, next < 0, next >= len(glyphs):
		return c
	case step > 0:
		return pen.On(c, glyphs[next])
	case next == 0 && c.BG == grid.None:
		return grid.Cell{}
	default:
		c.Glyph = glyphs[next]
		return c
	}
}

// relight moves the colours that the pen paints a step towards white, or towards black.
func (pen Pen) relight(c grid.Cell, step int) grid.Cell {
	const share = 0.15
	towards := grid.White
	if step < 0 {
		towards = grid.Black
	}
	if c.Glyph != 0 && !pen.NoColor {
		c.FG = blend(c.FG, towards, share)
	}
	if c.BG != grid.None && !pen.NoBackground {
		c.BG = blend(c.BG, towards, share)
	}
	return c
}

// blend returns the colour that is a share of the way from a to b, as the eye judges it.
func blend(a, b grid.Color, share float64) grid.Color {
	open := func(c grid.Color) colorful.Color {
		r, g, b := c.RGB()
		return colorful.Color{R: float64(r) / 255, G: float64(g) / 255, B: float64(b) / 255}
	}
	return grid.RGB(open(a).BlendLab(open(b), share).Clamped().RGB255())
}

// Gradient is a fade from one place to another.
type Gradient struct {
	From, To grid.Point
	Round    bool // it spreads from From in circles, and not in straight bands
	InHalves bool // its rows are as tall as its columns are wide, and not twice that
}

// share returns how far along the gradient a place is, from 0 to 1.
func (g Gradient) share(p grid.Point) float64 {
	rowHeight := 2.0
	if g.InHalves {
		rowHeight = 1
	}
	x, y := float64(p.X-g.From.X), rowHeight*float64(p.Y-g.From.Y)
	endX, endY := float64(g.To.X-g.From.X), rowHeight*float64(g.To.Y-g.From.Y)
	length := math.Hypot(endX, endY)
	if length == 0 {
		return 0
	}
	along := (x*endX + y*endY) / length
	if g.Round {
		along = math.Hypot(x, y)
	}
	return min(max(along/length, 0), 1)
}

// Fade returns a cell of a gradient. The glyphs go down a ramp, in the pen's ink. If the pen paints
// no glyphs, or the gradient is in half blocks, the colour goes from the pen's to its background, or
// else to a quarter of its brightness. A pen that paints only backgrounds gives that colour to them.
func (pen Pen) Fade(g Gradient, ramp Ramp, at grid.Point, under grid.Cell) grid.Cell {
	share := g.share(at)
	if pen.NoGlyph || g.InHalves {
		pen.FG = blend(pen.FG, pen.BG.Or(blend(pen.FG, grid.Black, 0.75)), share)
		pen.BG = pen.FG
		pen.NoBackground = pen.NoBackground || !pen.NoColor || g.InHalves
		return pen.On(under, FullBlock)
	}
	// Neighbouring cells round at different points, which breaks up the edges of the bands.
	rounding := [2][2]float64{{0.35, 0.55}, {0.65, 0.45}}[at.Y&1][at.X&1]
	glyphs := []rune(ramp)
	level := int((1-share)*float64(len(glyphs)-1) + rounding)
	if level == 0 && (pen.BG == grid.None || pen.NoBackground) {
		return grid.Cell{}
	}
	return pen.On(under, glyphs[level])
}

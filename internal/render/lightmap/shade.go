package lightmap

import "github.com/halfcell/halfcell/grid"

// sample returns the light at the centre of a cell, or of the nearest cell in the area.
func (m *Map) sample(x, y int) rgb {
	column := max(min(x, m.area.Max.X-1)-m.area.Min.X, 0)
	row := max(min(y, m.area.Max.Y-1)-m.area.Min.Y, 0)
	i := row*m.area.Dx() + column
	return rgb{m.samples.r[i], m.samples.g[i], m.samples.b[i]}
}

// At implements compositor.Meter.
func (m *Map) At(cell grid.Point) (r, g, b float32) {
	light := m.sample(cell.X, cell.Y)
	return light.r, light.g, light.b
}

// Shade returns c as lit on a glyph whose top-left corner is at the given font pixel of the
// level. Between cells the light is interpolated. share is how much of the light the glyph
// takes: at 0 it keeps its own colour, and at 1 it is its own times the light.
func (m *Map) Shade(c grid.Color, pixel grid.Point, share grid.Fixed) grid.Color {
	if m.area.Empty() {
		return c
	}
	x, y := pixel.X>>3, pixel.Y>>4 // the cell, of 8 by 16 pixels, rounded down even below zero
	light := m.sample(x, y)
	offsetX, offsetY := pixel.X&(grid.CellWidth-1), pixel.Y&(grid.CellHeight-1)
	if offsetX|offsetY != 0 {
		across, down := float32(offsetX)/grid.CellWidth, float32(offsetY)/grid.CellHeight
		upper := light.mix(m.sample(x+1, y), across)
		lower := m.sample(x, y+1).mix(m.sample(x+1, y+1), across)
		light = upper.mix(lower, down)
	}
	if share != grid.One {
		light = rgb{1, 1, 1}.mix(light, float32(share)/float32(grid.One))
	}
	r, g, b := c.RGB()
	return grid.RGB(lit(r, light.r), lit(g, light.g), lit(b, light.b))
}

// levels holds each value of a channel as a float32. Reading it is faster than converting.
var levels = func() (table [256]float32) {
	for i := range table {
		table[i] = float32(i)
	}
	return table
}()

// lit returns a channel times the light, rounded, and at most 255.
func lit(channel uint8, light float32) uint8 {
	return uint8(min(int64(float32(levels[channel]*light)+0.5), 255))
}

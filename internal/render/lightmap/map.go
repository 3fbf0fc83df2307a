// Package lightmap adds up the lights of a frame, by the formula of package lighting.
package lightmap

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/lighting"
)

// Map holds the light at the centre of every cell in an area of a level. The zero Map is
// ready for Reset, and reuses its memory from frame to frame.
type Map struct {
	area    grid.Rect
	samples []block
	stride  int // blocks in a row
	walls   lighting.Walls
	tick    int
	shadow  shadow
}

// rgb is an amount of light; 1 leaves a channel as it is.
type rgb struct{ r, g, b float32 }

func toRGB(c grid.Color, brightness float32) rgb {
	r, g, b := c.RGB()
	scale := brightness / 255
	return rgb{float32(r) * scale, float32(g) * scale, float32(b) * scale}
}

// mix returns the light that is the share t of the way from a to b.
func (a rgb) mix(b rgb, t float32) rgb {
	return rgb{a.r + float32((b.r-a.r)*t), a.g + float32((b.g-a.g)*t), a.b + float32((b.b-a.b)*t)}
}

// Reset fills area with ambient light, for the frame of the given tick. walls may be nil.
func (m *Map) Reset(area grid.Rect, ambient grid.Color, walls lighting.Walls, tick int) {
	m.area = area
	m.walls = walls
	m.tick = tick
	m.stride = (area.Dx() + lanes - 1) / lanes
	m.samples = resize(m.samples, m.stride*area.Dy())
	base := toRGB(ambient, 1)
	var b block
	for i := range lanes {
		b.r[i], b.g[i], b.b[i] = base.r, base.g, base.b
	}
	for i := range m.samples {
		m.samples[i] = b
	}
}

// Add adds a light. It costs as many cells as the light reaches inside the area.
func (m *Map) Add(l lighting.Light) {
	var s splat
	reaches := m.prepare(&s, &l)
	if reaches {
		s.add()
	}
}

// prepare fills in the work of adding a light, and reports whether there is any.
func (m *Map) prepare(s *splat, l *lighting.Light) bool {
	reach := l.Reach().Intersect(m.area)
	if reach.Empty() || l.Radius <= 0 {
		return false
	}
	radius := min(l.Radius, grid.Int(lighting.MaxRadius)).Float()
	s.coned = l.Spread > 0 && l.Spread < 360
	if s.coned {
		s.cone = newCone(l.Direction, l.Spread)
		reach = reach.Intersect(s.cone.reach(l.Pos, radius))
		if reach.Empty() {
			return false
		}
	}
	// The splat covers the whole blocks that the reach touches.
	firstBlock := (reach.Min.X - m.area.Min.X) / lanes
	lastBlock := (reach.Max.X - 1 - m.area.Min.X) / lanes
	corner := grid.Pt(m.area.Min.X+firstBlock*lanes, reach.Min.Y)
	s.samples = m.samples[(corner.Y-m.area.Min.Y)*m.stride+firstBlock:]
	s.stride = m.stride
	s.blocks = lastBlock - firstBlock + 1
	s.rows = reach.Dy()
	s.left = float32((grid.Int(corner.X) + grid.One/2 - l.Pos.X).Float())
	s.top = 2 * float32((grid.Int(corner.Y) + grid.One/2 - l.Pos.Y).Float()) // a row is two columns tall
	s.falloff = 1 / (float32(radius) * float32(radius))
	s.color = toRGB(l.Color, brightness(l, m.tick))
	if l.Shadows && m.walls != nil {
		m.shadow.cast(grid.Pt(l.Pos.X.Floor(), l.Pos.Y.Floor()), reach, m.walls)
		s.shadow = m.shadow.arrives[m.shadow.index(corner.X, corner.Y):]
		s.shadowStride = m.shadow.area.Dx()
	}
	return true
}

// sample returns the light at the centre of a cell, or of the nearest cell in the area.
func (m *Map) sample(x, y int) rgb {
	column := uint(max(min(x, m.area.Max.X-1)-m.area.Min.X, 0))
	row := max(min(y, m.area.Max.Y-1)-m.area.Min.Y, 0)
	b := &m.samples[row*m.stride+int(column/lanes)]
	lane := column % lanes
	return rgb{b.r[lane], b.g[lane], b.b[lane]}
}

// At implements lighting.Meter.
func (m *Map) At(cell grid.Point) (r, g, b float32) {
	light := m.sample(cell.X, cell.Y)
	return light.r, light.g, light.b
}

// Shade returns c as lit on a glyph whose top-left corner is at the given font pixel of the
// level. Between cells the light is interpolated. share is how much of the light the glyph
// takes: at 0 it keeps its own colour, and at 1 it is its own times the light.
func (m *Map) Shade(c grid.Color, pixel grid.Point, share grid.Fixed) grid.Color {
	if len(m.samples) == 0 {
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

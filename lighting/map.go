package lighting

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
)

// Walls says which cells of a level cast shadows.
type Walls interface {
	Solid(x, y int) bool
}

// Map holds the light at the centre of every cell in an area of a level. The zero Map is
// ready for Reset, and reuses its memory from frame to frame.
type Map struct {
	area    grid.Rect
	samples []rgb
	walls   Walls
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

func (a rgb) mix(b rgb, t float32) rgb {
	return rgb{a.r + float32((b.r-a.r)*t), a.g + float32((b.g-a.g)*t), a.b + float32((b.b-a.b)*t)}
}

// Reset fills area with ambient light, for the frame of the given tick. walls may be nil.
func (m *Map) Reset(area grid.Rect, ambient grid.Color, walls Walls, tick int) {
	m.area, m.walls, m.tick = area, walls, tick
	n := area.Dx() * area.Dy()
	m.samples = slices.Grow(m.samples[:0], n)[:n]
	base := toRGB(ambient, 1)
	for i := range m.samples {
		m.samples[i] = base
	}
}

// Add adds a light. It costs as many cells as the light reaches inside the area.
func (m *Map) Add(l Light) {
	reach := l.Reach().Intersect(m.area)
	if reach.Empty() || l.Radius <= 0 {
		return
	}
	color := toRGB(l.Color, l.brightness(m.tick))
	radius := float32(min(l.Radius, grid.Int(MaxRadius)).Float())
	falloff := 1 / (radius * radius)

	coned, shadowed := l.Spread > 0 && l.Spread < 360, l.Shadows && m.walls != nil
	var beam cone
	if coned {
		beam = newCone(l.Direction, l.Spread)
	}
	if shadowed {
		m.shadow.cast(grid.Pt(l.Pos.X.Floor(), l.Pos.Y.Floor()), reach, m.walls)
	}

	left := float32((grid.Int(reach.Min.X) + grid.One/2 - l.Pos.X).Float())
	for y := reach.Min.Y; y < reach.Max.Y; y++ {
		dy := 2 * float32((grid.Int(y) + grid.One/2 - l.Pos.Y).Float())
		dy2 := float32(dy * dy)
		row := m.samples[m.index(reach.Min.X, y):][:reach.Dx()]
		for i := range row {
			dx := left + float32(i)
			squared := float32(dx*dx) + dy2
			w := 1 - float32(squared*falloff)
			if w <= 0 {
				continue
			}
			w *= w
			if coned {
				w *= beam.share(dx, dy, squared)
			}
			if shadowed {
				w *= m.shadow.at(reach.Min.X+i, y)
			}
			s := &row[i]
			s.r += float32(color.r * w)
			s.g += float32(color.g * w)
			s.b += float32(color.b * w)
		}
	}
}

func (m *Map) index(x, y int) int { return (y-m.area.Min.Y)*m.area.Dx() + x - m.area.Min.X }

// sample returns the light at the centre of a cell, or of the nearest cell in the area.
func (m *Map) sample(x, y int) rgb {
	return m.samples[m.index(min(max(x, m.area.Min.X), m.area.Max.X-1), min(max(y, m.area.Min.Y), m.area.Max.Y-1))]
}

// Shade returns c as lit on a glyph whose top-left corner is at the given font pixel of the
// level. Between cells the light is interpolated. share is how much of the light the glyph
// takes: at 0 it keeps its own colour, and at 1 it is its own times the light.
func (m *Map) Shade(c grid.Color, pixel grid.Point, share grid.Fixed) grid.Color {
	if len(m.samples) == 0 {
		return c
	}
	x, y := pixel.X>>3, pixel.Y>>4
	light := m.sample(x, y)
	if fx, fy := pixel.X&(grid.CellWidth-1), pixel.Y&(grid.CellHeight-1); fx|fy != 0 {
		tx, ty := float32(fx)/grid.CellWidth, float32(fy)/grid.CellHeight
		light = light.mix(m.sample(x+1, y), tx).mix(m.sample(x, y+1).mix(m.sample(x+1, y+1), tx), ty)
	}
	if share != grid.One {
		light = rgb{1, 1, 1}.mix(light, float32(share)/float32(grid.One))
	}
	r, g, b := c.RGB()
	return grid.RGB(lit(r, light.r), lit(g, light.g), lit(b, light.b))
}

func lit(channel uint8, light float32) uint8 {
	return uint8(min(int64(float32(float32(channel)*light)+0.5), 255))
}

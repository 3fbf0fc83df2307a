// Package lightmap adds up the lights of a frame, by the formula of package lighting.
package lightmap

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/lighting"
)

// Map holds the light at the centre of every cell in an area of a level. The zero Map is
// ready for Reset, and reuses its memory from frame to frame.
type Map struct {
	area    grid.Rect
	samples planes
	memory  []float32 // of the samples
	walls   wallReader
	tick    int
	shadows shadowStore
	splat   splat
}

// planes is the light of each channel at each cell of an area, row after row. There are lanes spare
// numbers after the last, so that a processor can work on that many at once from any cell.
type planes struct{ r, g, b []float32 }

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
	m.walls.reset(walls, area)
	m.shadows.nextFrame(area)
	m.tick = tick
	// The planes are parts of one slice, since three of one size would compete for the same lines of cache.
	size := gridkit.CellCount(area) + lanes
	m.memory = resize(m.memory, 3*size)
	m.samples = planes{r: m.memory[:size], g: m.memory[size : 2*size], b: m.memory[2*size:]}
	base := toRGB(ambient, 1)
	fill(m.samples.r, base.r)
	fill(m.samples.g, base.g)
	fill(m.samples.b, base.b)
}

// fill sets each number of s, which is not empty, by copies that double in length.
func fill(s []float32, value float32) {
	s[0] = value
	for done := 1; done < len(s); done *= 2 {
		copy(s[done:], s[:done])
	}
}

func resize[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

// Add adds a light. It costs as many cells as the light reaches inside the area.
func (m *Map) Add(l lighting.Light) {
	reaches := m.prepare(&l)
	if reaches {
		m.splat.addTo(&m.samples)
	}
}

// prepare makes m.splat the work of adding a light, and reports whether there is any.
func (m *Map) prepare(l *lighting.Light) bool {
	radius := min(l.Radius, grid.Int(lighting.MaxRadius))
	reach := reachIn(m.area, l.Pos, radius)
	if reach.Empty() || radius <= 0 {
		return false
	}
	s := &m.splat
	s.radius = toFloat(radius)
	s.coned = l.Spread > 0 && l.Spread < 360
	if s.coned {
		s.cone = newCone(l.Direction, l.Spread)
		reach = reach.Intersect(s.cone.reach(l.Pos, float64(s.radius)))
		if reach.Empty() {
			return false
		}
	}
	s.stride = m.area.Dx()
	s.first = (reach.Min.Y-m.area.Min.Y)*s.stride + reach.Min.X - m.area.Min.X
	s.columns = reach.Dx()
	s.rows = reach.Dy()
	s.left = toFloat(grid.Int(reach.Min.X) + grid.One/2 - l.Pos.X)
	s.top = 2 * toFloat(grid.Int(reach.Min.Y)+grid.One/2-l.Pos.Y) // a row is two columns tall
	s.falloff = 1 / (s.radius * s.radius)
	s.color = toRGB(l.Color, brightness(l, m.tick))
	s.shadow = s.shadow[:0]
	if l.Shadows && m.walls.source != nil {
		shadow := m.shadows.of(l, reach, &m.walls)
		s.shadow = shadow.arrives[shadow.index(reach.Min.X, reach.Min.Y):]
		s.shadowStride = shadow.area.Dx()
	}
	return true
}

// reachIn returns the part of a light's Reach that is in an area, or an empty rectangle.
// It is quicker than Intersect, whose branches are hard to predict.
func reachIn(area grid.Rect, pos grid.Vec, radius grid.Fixed) (reach grid.Rect) {
	reach.Min.X = max(area.Min.X, (pos.X - radius).Round())
	reach.Min.Y = max(area.Min.Y, (pos.Y - radius/2).Round())
	reach.Max.X = min(area.Max.X, (pos.X + radius).Round())
	reach.Max.Y = min(area.Max.Y, (pos.Y + radius/2).Round())
	return reach
}

func toFloat(f grid.Fixed) float32 { return float32(float32(f) / float32(grid.One)) }

// Row returns the light at the cells of a row of the area, from the left, where 1 leaves a channel as
// it is. Each slice has room for eight more numbers, which mean nothing, so that it can be read by eights.
func (m *Map) Row(y int) (r, g, b []float32) {
	from := (y - m.area.Min.Y) * m.area.Dx()
	to := from + m.area.Dx()
	return m.samples.r[from:to], m.samples.g[from:to], m.samples.b[from:to]
}

package tilemap

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/sim/vision"
)

// sight is what the eye of a map sees and remembers.
type sight struct {
	isOn   bool // Look has been called
	eye    grid.Point
	radius int

	field vision.Field
	seen  vision.Sight
	chart vision.Chart
}

// Look works out what is in sight from a cell, and remembers it. The radius is in columns, up to 128,
// and a row counts as two. Sight is symmetric: within the radius, if one open cell sees another, the
// other sees it. Call Look again whenever the eye has moved or a tile has changed.
//
// From the first Look on, Draw shows only what is in sight and, dimly, what is remembered.
func (m *Map) Look(eye grid.Point, radius int) {
	m.cast(eye, radius)
	for _, cell := range m.sight.seen.Cells() {
		m.remember(cell)
	}
}

// cast is Look, but remembers nothing.
func (m *Map) cast(eye grid.Point, radius int) {
	s := &m.sight
	if !s.isOn {
		s.chart = vision.NewChart(m.Bounds().Size())
	}
	s.isOn = true
	s.eye = eye
	s.radius = min(max(radius, 0), level.MaxSightRadius)
	s.field.Cast(m.ground(), eye, s.radius)
	const needsNoLight = 0
	s.seen.Survey(&s.field, &vision.Lamps{}, needsNoLight)
}

func (m *Map) remember(cell grid.Point) {
	m.sight.chart.Set(cell, markOf(m.tiles.At(cell.X, cell.Y).Material))
}

// markOf returns how a tile is remembered. Its number is enough, since its shape follows from that.
func markOf(number uint8) vision.Mark { return vision.MarkOf(level.Tile{Material: number}) }

// Sees reports whether a cell was in sight at the last Look.
func (m *Map) Sees(cell grid.Point) bool { return m.sight.seen.Has(cell) }

// Remembers reports whether a cell has been in sight at any Look.
func (m *Map) Remembers(cell grid.Point) bool { return m.sight.chart.At(cell) != 0 }

package inspector

import (
	"math"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/lighting"
)

// The colour of each kind of mark. Each has a glyph of its own too.
const (
	bodyColor     = grid.Black | 0x60ff80
	hitsColor     = grid.Black | 0xff6050
	takesColor    = grid.Black | 0x50c8ff
	probeColor    = grid.Black | 0xffffff
	tileColor     = grid.Black | 0x9070e0
	materialColor = grid.Black | 0xffb040
)

// Marks lie over any layer that a level can have, and tints behind them all.
const overAll, behindAll = 2000, -2000

// marks draws on the level: tiles, lights and boxes.
type marks struct {
	single map[grid.Cell]grid.Grid
	ground grid.Grid
}

func unlit(depth int) layers.Layer {
	layer := layers.Playfield(depth)
	layer.Light = 0
	return layer
}

// put draws one cell with its top-left corner at a position of the level.
func (m *marks) put(s *halfcell.Scene, depth int, c grid.Cell, at grid.Vec) {
	art, ok := m.single[c]
	if !ok {
		if m.single == nil {
			m.single = map[grid.Cell]grid.Grid{}
		}
		art = grid.New(1, 1)
		art.Set(0, 0, c)
		m.single[c] = art
	}
	s.Draw(unlit(depth), art, at)
}

// point draws a glyph whose middle is at a position of the level.
func (m *marks) point(s *halfcell.Scene, glyph rune, color grid.Color, at grid.Vec) {
	m.put(s, overAll+1, grid.Cell{Glyph: glyph, FG: color}, at.Sub(grid.Vec{X: grid.One / 2, Y: grid.One / 2}))
}

// probe marks a test point, without hiding the actor that it is in.
func (m *marks) probe(s *halfcell.Scene, at grid.Vec) {
	m.put(s, 0, grid.Cell{Glyph: '+', FG: probeColor, BG: grid.Hex(0x505050)}, grid.At(at.X.Floor(), at.Y.Floor()))
}

// tiles draws each tile as its key in a level file, leaving out the inside of solid ground.
func (m *marks) tiles(s *halfcell.Scene, w *sim.World) {
	area := s.Visible(layers.Playfield(0))
	if m.ground.Size() != area.Size() {
		m.ground = grid.New(area.Dx(), area.Dy())
	}
	m.ground.Fill(grid.Cell{})
	tiles, shown := w.Tiles(), area.Intersect(grid.Rect{Max: w.Level().Size})
	for y := shown.Min.Y; y < shown.Max.Y; y++ {
		for x := shown.Min.X; x < shown.Max.X; x++ {
			t := tiles.At(x, y)
			buried := tiles.Solid(x-1, y) && tiles.Solid(x+1, y) && tiles.Solid(x, y-1) && tiles.Solid(x, y+1)
			if t == (level.Tile{}) || buried && t.Shape == level.Solid {
				continue
			}
			c := grid.Cell{Glyph: rune(level.ShapeKeys[t.Shape]), FG: tileColor}
			if t.Material != 0 {
				c.FG = materialColor
			}
			if t.Shape == level.Empty {
				c.Glyph = '^'
			}
			m.ground.Set(x-area.Min.X, y-area.Min.Y, c)
		}
	}
	s.Draw(unlit(0), m.ground, grid.At(area.Min.X, area.Min.Y)) // over the playfield's art, and behind actors
}

// lights draws a star at each light, and dots along the edge of those that reach a body.
func (m *marks) lights(s *halfcell.Scene, body sim.Box) {
	const dots = 24
	for _, l := range s.Lights() {
		m.put(s, 0, grid.Cell{Glyph: '*', FG: l.Color}, l.Pos.Sub(grid.Vec{X: grid.One / 2, Y: grid.One / 2}))
		if !reaches(l, body) {
			continue
		}
		for i := range dots {
			angle := i * 360 / dots
			if !inCone(l, float64(angle)) {
				continue
			}
			sin, cos := math.Sincos(float64(angle) * math.Pi / 180)
			edge := grid.Vec{X: l.Radius.Mul(grid.Float(cos)) - grid.One/2, Y: l.Radius.Mul(grid.Float(sin/2)) - grid.One/2}
			m.put(s, 0, grid.Cell{Glyph: '.', FG: l.Color}, l.Pos.Add(edge))
		}
	}
}

// reaches reports whether the nearest point, the middle or a corner of a box is within a
// light's radius and cone. Walls are not considered.
func reaches(l lighting.Light, box sim.Box) bool {
	for _, x := range [...]grid.Fixed{min(max(l.Pos.X, box.Min.X), box.Max.X), box.Min.X, box.Min.X/2 + box.Max.X/2, box.Max.X} {
		for _, y := range [...]grid.Fixed{min(max(l.Pos.Y, box.Min.Y), box.Max.Y), box.Min.Y, box.Min.Y/2 + box.Max.Y/2, box.Max.Y} {
			dx, dy := (x - l.Pos.X).Float(), 2*(y-l.Pos.Y).Float()
			if d := math.Hypot(dx, dy); d == 0 || d < l.Radius.Float() && inCone(l, math.Atan2(dy, dx)*180/math.Pi) {
				return true
			}
		}
	}
	return false
}

// inCone reports whether a light shines in a direction, in degrees clockwise from the right.
func inCone(l lighting.Light, angle float64) bool {
	return l.Spread == 0 || 2*math.Abs(math.Remainder(angle-float64(l.Direction), 360)) <= float64(l.Spread)
}

// boxes tints every actor's body and boxes, and marks the chosen one's edges and test points.
func (m *marks) boxes(s *halfcell.Scene, w *sim.World, chosen *sim.Actor) {
	view := s.Visible(layers.Playfield(0))
	for a := range w.Actors() {
		if !w.Body(a).Cells().Overlaps(view) {
			continue
		}
		report := w.Inspect(a)
		for _, b := range report.Boxes {
			color, sides := takesColor, "()"
			if b.Hits {
				color, sides = hitsColor, "<>"
			}
			m.tint(s, b.Box, color, view)
			m.edges(s, b.Box, color, sides)
		}
		m.edges(s, w.Body(a), bodyColor, "[]")
		if a == chosen {
			m.tint(s, w.Body(a), bodyColor, view)
			for _, probe := range report.Probes {
				m.probe(s, probe)
			}
			m.point(s, '^', probeColor, a.Pos.Add(grid.Vec{Y: grid.One / 2}))
		}
	}
}

// tint colours the background of a box. Its last column and row overlap the others, so that
// on a pixel display it has its exact size.
func (m *marks) tint(s *halfcell.Scene, box sim.Box, color grid.Color, view grid.Rect) {
	r, g, b := color.RGB()
	cell := grid.Cell{Glyph: ' ', BG: grid.RGB(r/4, g/4, b/4)}
	for y := max(box.Min.Y, grid.Int(view.Min.Y)); y < min(box.Max.Y, grid.Int(view.Max.Y)); y += grid.One {
		for x := max(box.Min.X, grid.Int(view.Min.X)); x < min(box.Max.X, grid.Int(view.Max.X)); x += grid.One {
			m.put(s, behindAll, cell, grid.Vec{X: min(x, box.Max.X-grid.One), Y: min(y, box.Max.Y-grid.One)})
		}
	}
}

// edges puts a glyph just outside each side of a box's top and bottom rows, behind the actors.
func (m *marks) edges(s *halfcell.Scene, box sim.Box, color grid.Color, sides string) {
	for _, y := range [...]grid.Fixed{box.Min.Y, box.Max.Y - grid.One} {
		m.put(s, 0, grid.Cell{Glyph: rune(sides[0]), FG: color}, grid.Vec{X: box.Min.X - grid.One, Y: y})
		m.put(s, 0, grid.Cell{Glyph: rune(sides[1]), FG: color}, grid.Vec{X: box.Max.X, Y: y})
	}
}

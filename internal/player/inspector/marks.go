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

	probeBackground = grid.Black | 0x505050
)

// The glyphs that stand to the left and the right of each kind of box.
const (
	bodySides  = "[]"
	hitsSides  = "<>"
	takesSides = "()"
)

// These depths are beyond those of any layer that a level can have.
const overAll, behindAll = 2000, -2000

// halfCell leads from the top-left corner of a cell to its middle.
var halfCell = grid.Vec{X: grid.One / 2, Y: grid.One / 2}

// marks draws on the level: tiles, lights and boxes.
type marks struct {
	single map[grid.Cell]grid.Grid // art of one cell, kept from frame to frame
	ground grid.Grid               // the marks of the tiles in view
}

// unlit returns a layer of the playfield that light does not change.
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
	m.put(s, overAll+1, grid.Cell{Glyph: glyph, FG: color}, at.Sub(halfCell))
}

// probe marks a test point, without hiding the actor that it is in.
func (m *marks) probe(s *halfcell.Scene, at grid.Vec) {
	m.put(s, 0, grid.Cell{Glyph: '+', FG: probeColor, BG: probeBackground}, grid.At(at.X.Floor(), at.Y.Floor()))
}

// tiles draws each tile as its key in a level file, leaving out the inside of solid ground.
func (m *marks) tiles(s *halfcell.Scene, w *sim.World) {
	area := s.Visible(layers.Playfield(0))
	if m.ground.Size() != area.Size() {
		m.ground = grid.New(area.Dx(), area.Dy())
	}
	m.ground.Fill(grid.Cell{})
	tiles := w.Tiles()
	shown := area.Intersect(grid.Rect{Max: w.Level().Size})
	for y := shown.Min.Y; y < shown.Max.Y; y++ {
		for x := shown.Min.X; x < shown.Max.X; x++ {
			tile := tiles.At(x, y)
			surrounded := tiles.Solid(x-1, y) && tiles.Solid(x+1, y) && tiles.Solid(x, y-1) && tiles.Solid(x, y+1)
			buried := surrounded && tile.Shape == level.Solid
			if tile != (level.Tile{}) && !buried {
				m.ground.Set(x-area.Min.X, y-area.Min.Y, tileMark(tile))
			}
		}
	}
	s.Draw(unlit(0), m.ground, grid.At(area.Min.X, area.Min.Y)) // over the playfield's art, and behind actors
}

// tileMark returns the cell that stands for a tile. One that has a material but no shape is a '^'.
func tileMark(tile level.Tile) grid.Cell {
	mark := grid.Cell{Glyph: rune(level.ShapeKeys[tile.Shape]), FG: tileColor}
	if tile.Material != 0 {
		mark.FG = materialColor
	}
	if tile.Shape == level.Empty {
		mark.Glyph = '^'
	}
	return mark
}

// lights draws a star at each light, and dots along the edge of those that reach a body.
func (m *marks) lights(s *halfcell.Scene, body sim.Box) {
	const dots = 24
	for _, l := range s.Lights() {
		m.put(s, 0, grid.Cell{Glyph: '*', FG: l.Color}, l.Pos.Sub(halfCell))
		if !reaches(l, body) {
			continue
		}
		for i := range dots {
			angle := i * 360 / dots
			if !inCone(l, float64(angle)) {
				continue
			}
			sin, cos := math.Sincos(float64(angle) * math.Pi / 180)
			// A row is as high as two columns are wide.
			edge := grid.Vec{X: l.Radius.Mul(grid.Float(cos)), Y: l.Radius.Mul(grid.Float(sin / 2))}
			m.put(s, 0, grid.Cell{Glyph: '.', FG: l.Color}, l.Pos.Add(edge).Sub(halfCell))
		}
	}
}

// reaches reports whether the nearest point, the middle or a corner of a box is within a
// light's radius and cone. Walls are not considered.
func reaches(l lighting.Light, box sim.Box) bool {
	for _, x := range samplePoints(l.Pos.X, box.Min.X, box.Max.X) {
		for _, y := range samplePoints(l.Pos.Y, box.Min.Y, box.Max.Y) {
			dx := (x - l.Pos.X).Float()
			dy := 2 * (y - l.Pos.Y).Float() // in columns
			distance := math.Hypot(dx, dy)
			if distance == 0 {
				return true
			}
			if distance < l.Radius.Float() && inCone(l, math.Atan2(dy, dx)*180/math.Pi) {
				return true
			}
		}
	}
	return false
}

// samplePoints returns the point from low to high that is nearest to a light, both ends and the middle.
func samplePoints(light, low, high grid.Fixed) [4]grid.Fixed {
	return [...]grid.Fixed{min(max(light, low), high), low, low/2 + high/2, high}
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
			color := takesColor
			sides := takesSides
			if b.Hits {
				color = hitsColor
				sides = hitsSides
			}
			m.tint(s, b.Box, color, view)
			m.edges(s, b.Box, color, sides)
		}
		m.edges(s, w.Body(a), bodyColor, bodySides)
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
	from := grid.Vec{X: max(box.Min.X, grid.Int(view.Min.X)), Y: max(box.Min.Y, grid.Int(view.Min.Y))}
	to := grid.Vec{X: min(box.Max.X, grid.Int(view.Max.X)), Y: min(box.Max.Y, grid.Int(view.Max.Y))}
	for y := from.Y; y < to.Y; y += grid.One {
		for x := from.X; x < to.X; x += grid.One {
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

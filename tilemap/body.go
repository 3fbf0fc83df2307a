package tilemap

import (
	"cmp"
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/internal/sim/motion"
)

// Body is a box that moves between the cells, and that tiles stop.
type Body struct {
	At       grid.Vec // its top-left corner
	Size     grid.Vec // 0 on either axis is one cell
	Vel      grid.Vec // in cells a second, up to 600 on each axis
	Grounded bool     // it stood on a tile at the end of the last Slide
	Damage   int      // the greatest Kind.Damage of the tile under it and the Empty ones in its middle column
}

// physics is the memory that Slide works in.
type physics struct {
	space     motion.Space
	physique  motion.Physique
	body      motion.Body
	materials []motion.Material // of each kind, by its number
}

// Steer brings a body's sideways speed nearer to the given speed, for one tick. It changes by at most accel,
// in columns a second squared, times the Friction of the tile that the body stands on. Call it before Slide.
func (m *Map) Steer(b *Body, speed, accel grid.Fixed) {
	p := m.place(b)
	step := max(accel, 0) / grid.TickRate
	if p.body.Grounded() {
		step = step.Mul(p.materials[p.body.Floor.Material].Friction)
	}
	b.Vel.X = motion.Approach(gridkit.LimitSpeed(b.Vel.X), gridkit.LimitSpeed(speed), max(step, 0))
}

// Slide moves a body for one tick at its velocity, as far as the tiles allow. It slides along walls,
// follows slopes, is carried by a floor's Push, and never passes through a tile. Where it is stopped,
// it loses its speed in that direction. A body that is inside a wall is first put in the nearest
// clear place.
//
// There are walls at the map's left and right, but nothing above or below it. For gravity, add to
// Vel.Y before each call.
func (m *Map) Slide(b *Body) {
	p := m.place(b)
	p.body.Vel = b.Vel
	p.space.Slide(&p.body)

	b.At = p.body.Pos.Sub(p.toFeet())
	b.Vel = p.body.Vel
	b.Grounded = p.body.Grounded()
	b.Damage = p.space.Damage(&p.body)
}

// place returns the map's physics, with a body at rest where b is.
func (m *Map) place(b *Body) *physics {
	m.ground()
	m.joinSlopes()
	p := &m.physics
	p.materials = p.materials[:0]
	for i := range m.kinds {
		p.materials = append(p.materials, m.kinds[i].material())
	}
	if len(p.materials) == 0 { // as in the zero Map
		p.materials = append(p.materials, Kind{}.material())
	}
	p.space.Size = m.Bounds().Size()
	p.space.Tiles = m.tiles
	p.space.Materials = p.materials
	p.physique.Size = grid.Vec{X: cmp.Or(max(b.Size.X, 0), grid.One), Y: cmp.Or(max(b.Size.Y, 0), grid.One)}

	const id, slot, facing = 1, 0, 1
	p.body = motion.NewBody(id, slot, &p.physique, facing)
	p.space.Place(&p.body, b.At.Add(p.toFeet()))
	return p
}

// toFeet returns the way from the body's top-left corner to the middle of its bottom edge.
func (p *physics) toFeet() grid.Vec { return grid.Vec{X: p.physique.Size.X / 2, Y: p.physique.Size.Y} }

// joinSlopes makes one slope of each run of two or four. In any other run each tile is a slope by itself.
func (m *Map) joinSlopes() {
	if m.slopesJoined {
		return
	}
	m.slopesJoined = true
	hasSlopes := slices.ContainsFunc(m.kinds, func(kind Kind) bool { return kind.Shape >= Rise })
	if !hasSlopes {
		return
	}
	for _, run := range m.tiles.JoinSlopes() {
		for x := run.Min.X; x < run.Max.X; x++ {
			tile := &m.tiles.Row(run.Min.Y)[x]
			tile.Run, tile.Part = 1, 0
		}
	}
}

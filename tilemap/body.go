package tilemap

import (
	"cmp"
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/sim/motion"
)

// Body is a box that moves between the cells, and that tiles stop.
type Body struct {
	At       grid.Vec // its top-left corner
	Size     grid.Vec // 0 on either axis is one cell
	Vel      grid.Vec // in cells a second, up to 600 on each axis
	Grounded bool     // it stood on a tile at the end of the last Slide
}

// physics is the memory that Slide works in.
type physics struct {
	space    motion.Space
	physique motion.Physique
	body     motion.Body
}

// plainMaterials has a material that neither pushes nor hurts for every number. It is never written.
var plainMaterials [maxNames]motion.Material

// Slide moves a body for one tick at its velocity, as far as the tiles allow. It slides along walls,
// follows slopes, and never passes through a tile. Where it is stopped, it loses its speed in that
// direction. A body that is inside a wall is first put in the nearest clear place.
//
// There are walls at the map's left and right, but nothing above or below it. For gravity, add to
// Vel.Y before each call.
func (m *Map) Slide(b *Body) {
	m.ground()
	m.joinSlopes()
	p := &m.physics
	p.space.Size = m.Bounds().Size()
	p.space.Tiles = m.tiles
	p.space.Materials = plainMaterials[:]
	size := grid.Vec{X: cmp.Or(max(b.Size.X, 0), grid.One), Y: cmp.Or(max(b.Size.Y, 0), grid.One)}
	p.physique.Size = size
	toFeet := grid.Vec{X: size.X / 2, Y: size.Y}

	const id, slot, facing = 1, 0, 1
	p.body = motion.NewBody(id, slot, &p.physique, facing)
	p.space.Place(&p.body, b.At.Add(toFeet))
	p.body.Vel = b.Vel
	p.space.Slide(&p.body)

	b.At = p.body.Pos.Sub(toFeet)
	b.Vel = p.body.Vel
	b.Grounded = p.body.Grounded()
}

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

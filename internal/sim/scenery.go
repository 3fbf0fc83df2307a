package sim

import (
	"iter"
	"slices"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/render/mesh"
	"github.com/halfcell/halfcell/internal/sim/spatial"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/lighting"
	"github.com/halfcell/halfcell/sprites"
)

// Scenery is a piece of a level's art: a block of cells, a mesh, or one copy of a sprite.
type Scenery struct {
	At   grid.Point // its top-left corner, on its layer
	Art  grid.Grid  // if Mesh and Sprite are nil
	Mesh *mesh.View

	Sprite *sprites.Sprite
	Anim   string
	Ahead  int // ticks by which its animation runs ahead of the world
	Look   sprites.Look

	layer int32
	guard duhasm.Entry
}

type sceneryLayer struct {
	pieces []Scenery
	index  spatial.Index
}

// maxStamps bounds the copies of sprites in one level.
const maxStamps = 1_000_000

func (c *compiler) linkScenery(s *stage, code *script) {
	s.scenery = make([]sceneryLayer, len(s.Layers))
	s.emitterIndex.Reset(s.Size, staticBucket)
	stamps, cells := 0, 0
	for i := range s.Layers {
		layer := &s.scenery[i]
		for _, piece := range s.Layers[i].Pieces {
			if stamps += piece.Times.X * piece.Times.Y; stamps > maxStamps {
				c.note(piece.Sprite.At.OldErrorf("the level is past the limit of %d stamps", maxStamps))
				return
			}
			if sprite := c.Sprite(piece.Sprite.Text); sprite != nil {
				if cells += piece.Times.X * piece.Times.Y * sprite.Size.X * sprite.Size.Y; cells > level.MaxCells {
					c.note(piece.Sprite.At.OldErrorf("the level's stamps are past the limit of %d million cells", level.MaxCells/1_000_000))
					return
				}
			}
			layer.pieces = c.appendScenery(layer.pieces, s, piece, Scenery{layer: int32(i), guard: code.guard(piece.Guard)})
		}
		layer.index.Reset(s.Size, staticBucket)
		for j := range layer.pieces {
			piece := &layer.pieces[j]
			reach, emits := piece.reach(), c.emitting[piece.Sprite]
			layer.index.Add(reach.Add(piece.At))
			if emits && onPlayfield(s.Layers[i].Layer) {
				s.emitters = append(s.emitters, piece)
				s.emitterIndex.Add(reach.Add(piece.At))
			} else if emits {
				s.distant = append(s.distant, piece)
			}
		}
	}
}

// onPlayfield reports whether a layer's positions are level positions.
func onPlayfield(l layers.Layer) bool {
	return l.Parallax == grid.At(1, 1) && l.Offset == grid.Vec{} && l.Drift == grid.Vec{} && l.Repeat == grid.Point{}
}

// appendScenery appends a block of art, or each copy of a stamp.
func (c *compiler) appendScenery(list []Scenery, s *stage, from level.Piece, piece Scenery) []Scenery {
	if from.Emitter != nil {
		c.checkRigs(from.Emitter, s.File)
		piece.At, piece.Sprite, c.emitting[from.Emitter] = from.At, from.Emitter, true
		return append(list, piece)
	}
	if from.Sprite.Text == "" {
		if piece.At, piece.Art = from.At, from.Art; from.Mesh != nil {
			piece.Mesh = c.linkMesh(from.Mesh)
		}
		return append(list, piece)
	}
	if piece.Sprite = c.findSprite(from.Sprite); piece.Sprite == nil {
		return list
	}
	c.checkAnim(piece.Sprite, from.Anim)
	piece.Anim, piece.Ahead, piece.Look.Mirror = from.Anim.Text, from.Ahead, from.Mirror
	if from.Swap.Text != "" {
		piece.Look.Swap = c.swaps.items[resolve(c, &c.swaps, "palette swap", from.Swap)]
	}
	size := piece.Sprite.Size
	for row := range from.Times.Y {
		for column := range from.Times.X {
			if piece.At = from.At.Add(grid.Pt(column*size.X, row*size.Y)); piece.At.X > 2*level.MaxWidth || piece.At.Y > 2*level.MaxWidth {
				break
			}
			list = append(list, piece)
			if from.Solid {
				s.stampTiles(&piece)
			}
		}
	}
	return list
}

// stampTiles turns a stamp's boxes that are named after flat tile shapes into tiles.
// A sprite that has none is solid all over.
func (s *stage) stampTiles(piece *Scenery) {
	size, shaped := piece.Sprite.Size, false
	for _, rig := range piece.Sprite.Pose(piece.Anim, 0).Rigs() {
		for _, box := range rig.Boxes {
			shape := slices.Index(level.ShapeNames()[:level.Rise], box.Name)
			if shape < 0 {
				continue
			}
			if piece.Look.Mirror {
				box.At.X = grid.Int(size.X) - box.At.X - box.Size.X
			}
			s.Tiles.Fill(Box{box.At, box.At.Add(box.Size)}.Cells().Add(piece.At), level.Tile{Shape: level.Shape(shape)})
			shaped = true
		}
	}
	if !shaped {
		s.Tiles.Fill(grid.Rect{Max: size}.Add(piece.At), level.Tile{Shape: level.Solid})
	}
}

// partMargin is how far the parts of a stamp, and their light, are taken to reach past it.
const partMargin = 48

// reach returns the cells, from a piece's corner, that its art or its lights can touch.
func (piece *Scenery) reach() grid.Rect {
	if piece.Mesh != nil {
		return grid.Rect{Max: piece.Mesh.Size()}
	}
	if piece.Sprite == nil {
		return grid.Rect{Max: piece.Art.Size()}
	}
	own := grid.Rect{Max: piece.Sprite.Size}
	reach := own
	piece.Sprite.EachRig(func(rig *sprites.Rig) {
		for _, l := range rig.Lights {
			reach = reach.Union(l.Reach()).Union(l.Mirror(grid.Int(own.Dx()) / 2).Reach())
		}
		if len(rig.Parts) > 0 {
			reach = reach.Union(own.Inset(-partMargin))
		}
	})
	return reach
}

// Scenery yields, back to front, the pieces of the level's layer number i that show now and
// whose art or light may reach into area. On a repeating layer it yields them all.
func (w *World) Scenery(i int, area grid.Rect) iter.Seq[*Scenery] {
	return func(yield func(*Scenery) bool) {
		s := w.stage()
		const far = 1 << 20
		if s.Layers[i].Repeat.X > 0 {
			area.Min.X, area.Max.X = -far, far
		}
		if s.Layers[i].Repeat.Y > 0 {
			area.Min.Y, area.Max.Y = -far, far
		}
		w.seen = s.scenery[i].index.Find(area, w.seen)
		for _, j := range w.seen {
			if piece := &s.scenery[i].pieces[j]; w.holds(s.unit, piece.guard) && !yield(piece) {
				return
			}
		}
	}
}

// Lights yields the level's own lights that shine now and reach into area. Sprites carry others.
func (w *World) Lights(area grid.Rect) iter.Seq[lighting.Light] {
	return func(yield func(lighting.Light) bool) {
		s := w.stage()
		w.seen = s.lightIndex.Find(area, w.seen)
		for _, i := range w.seen {
			if l := &s.lights[i]; w.holds(s.unit, l.guard) && !yield(l.Light) {
				return
			}
		}
	}
}

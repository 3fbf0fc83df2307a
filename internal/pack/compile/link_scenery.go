package compile

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/sprites"
)

// maxStamps bounds the copies of sprites in one level.
const maxStamps = 1_000_000

func (c *compiler) linkScenery(s *compiled.Level, code *script) {
	s.Scenery = make([]compiled.SceneryLayer, len(s.Source.Layers))
	s.EmitterIndex.Reset(s.Source.Size, staticBucket)
	stamps, cells := 0, 0
	for i := range s.Source.Layers {
		layer := &s.Scenery[i]
		for _, piece := range s.Source.Layers[i].Pieces {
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
			layer.Pieces = c.appendScenery(layer.Pieces, s, piece, compiled.Scenery{Layer: int32(i), Guard: code.guard(piece.Guard)})
		}
		layer.Index.Reset(s.Source.Size, staticBucket)
		for j := range layer.Pieces {
			piece := &layer.Pieces[j]
			reach, emits := reachOf(piece), c.Emitting[piece.Sprite]
			layer.Index.Add(reach.Add(piece.At))
			if emits && onPlayfield(s.Source.Layers[i].Layer) {
				s.Emitters = append(s.Emitters, piece)
				s.EmitterIndex.Add(reach.Add(piece.At))
			} else if emits {
				s.DistantEmitters = append(s.DistantEmitters, piece)
			}
		}
	}
}

// onPlayfield reports whether a layer's positions are level positions.
func onPlayfield(l layers.Layer) bool {
	return l.Parallax == grid.At(1, 1) && l.Offset == grid.Vec{} && l.Drift == grid.Vec{} && l.Repeat == grid.Point{}
}

// appendScenery appends a block of art, or each copy of a stamp.
func (c *compiler) appendScenery(list []compiled.Scenery, s *compiled.Level, from level.Piece, piece compiled.Scenery) []compiled.Scenery {
	if from.Emitter != nil {
		c.checkRigs(from.Emitter, s.Source.File)
		piece.At, piece.Sprite, c.Emitting[from.Emitter] = from.At, from.Emitter, true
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
		piece.Look.Swap = c.Rules.Swaps.Items[resolve(c, &c.Rules.Swaps, "palette swap", from.Swap)]
	}
	size := piece.Sprite.Size
	for row := range from.Times.Y {
		for column := range from.Times.X {
			if piece.At = from.At.Add(grid.Pt(column*size.X, row*size.Y)); piece.At.X > 2*level.MaxWidth || piece.At.Y > 2*level.MaxWidth {
				break
			}
			list = append(list, piece)
			if from.Solid {
				stampTiles(s, &piece)
			}
		}
	}
	return list
}

// stampTiles turns a stamp's boxes that are named after flat tile shapes into tiles.
// A sprite that has none is solid all over.
func stampTiles(s *compiled.Level, piece *compiled.Scenery) {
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
			end := box.At.Add(box.Size)
			cells := grid.Rect{Min: grid.Pt(box.At.X.Floor(), box.At.Y.Floor()), Max: grid.Pt(end.X.Ceil(), end.Y.Ceil())}
			s.Source.Tiles.Fill(cells.Add(piece.At), level.Tile{Shape: level.Shape(shape)})
			shaped = true
		}
	}
	if !shaped {
		s.Source.Tiles.Fill(grid.Rect{Max: size}.Add(piece.At), level.Tile{Shape: level.Solid})
	}
}

// partMargin is how far the parts of a stamp, and their light, are taken to reach past it.
const partMargin = 48

// reachOf returns the cells, from a piece's corner, that its art or its lights can touch.
func reachOf(piece *compiled.Scenery) grid.Rect {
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

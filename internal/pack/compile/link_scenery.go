package compile

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/sprites"
)

// maxStamps bounds the copies of sprites in one level.
const maxStamps = 1_000_000

func (c *compiler) linkScenery(l *compiled.Level, code *script) {
	l.Scenery = make([]compiled.SceneryLayer, len(l.Source.Layers))
	l.EmitterIndex.Reset(l.Source.Size, staticBucket)
	var total stampTally
	for i, layer := range l.Source.Layers {
		l.Scenery[i].Guard = code.add(asGuard, layer.Guard)
		l.Scenery[i].Pieces = make([]compiled.Scenery, 0, min(copiesIn(layer), maxStamps-total.copies))
		for _, source := range layer.Pieces {
			err := total.add(source, c.Sprite(source.Sprite.Text))
			if err != nil {
				c.note(err)
				return
			}
			piece := compiled.Scenery{At: source.At, Layer: int32(i), Guard: code.add(asGuard, source.Guard)}
			c.linkPiece(l, source, piece)
		}
		c.indexLayer(l, i)
	}
}

// copiesIn returns the number of a layer's pieces, with each copy of a stamp counted.
func copiesIn(layer level.Layer) (copies int) {
	for i := range layer.Pieces {
		copies += layer.Pieces[i].Times.X * layer.Pieces[i].Times.Y
	}
	return copies
}

// stampTally counts a level's copies of sprites, and their cells, against the limits.
type stampTally struct{ copies, cells int }

// add counts a piece, whose sprite is nil unless it is a stamp.
func (t *stampTally) add(piece level.Piece, sprite *sprites.Sprite) error {
	copies := piece.Times.X * piece.Times.Y
	t.copies += copies
	if t.copies > maxStamps {
		return piece.Sprite.At.Errorf(syntax.OverLimit, "the level is past the limit of %d stamps", maxStamps)
	}
	if sprite != nil {
		t.cells += copies * sprite.Size.X * sprite.Size.Y
	}
	if t.cells > level.MaxCells {
		const problem = "the level's stamps are past the limit of %d million cells"
		return piece.Sprite.At.Errorf(syntax.OverLimit, problem, level.MaxCells/1_000_000)
	}
	return nil
}

// indexLayer makes the pieces of a layer, and those of them that emit, quick to find by place.
func (c *compiler) indexLayer(l *compiled.Level, number int) {
	layer := &l.Scenery[number]
	layer.Index.Reset(l.Source.Size, staticBucket)
	for i := range layer.Pieces {
		piece := &layer.Pieces[i]
		piece.Art, piece.IsStill = stillArt(piece)
		piece.Reach = reachOf(piece).Add(piece.At)
		layer.Index.Add(piece.Reach)
		// The sprite of an "emit" statement is none of the pack's.
		emits := piece.Sprite != nil && (c.Emitting[piece.Sprite] || len(piece.Sprite.Emitters) > 0)
		switch {
		case !emits:
		case onPlayfield(l.Source.Layers[number].Layer):
			l.Emitters = append(l.Emitters, piece)
			l.EmitterIndex.Add(piece.Reach)
		default:
			l.DistantEmitters = append(l.DistantEmitters, piece)
		}
	}
}

// stillArt returns the Art and IsStill of a piece.
func stillArt(piece *compiled.Scenery) (art grid.Grid, isStill bool) {
	if piece.Sprite == nil {
		return piece.Art, false
	}
	pose := piece.Sprite.Pose(piece.Anim, 0)
	if len(pose.Anim.Frames) > 1 || len(pose.Frame.Variants) > 0 || !piece.Look.Plain() {
		return grid.Grid{}, false
	}
	for _, rig := range pose.Rigs() {
		if len(rig.Lights) > 0 || len(rig.Parts) > 0 {
			return grid.Grid{}, false
		}
	}
	return pose.Frame.Art, true
}

// onPlayfield reports whether a layer's positions are level positions.
func onPlayfield(l layers.Layer) bool {
	isShifted := l.Offset != grid.Vec{} || l.Drift != grid.Vec{}
	return l.Parallax == grid.At(1, 1) && !isShifted && l.Repeat == grid.Point{}
}

// linkPiece completes a piece from its source, and adds it to its layer.
func (c *compiler) linkPiece(l *compiled.Level, source level.Piece, piece compiled.Scenery) {
	switch {
	case source.Sprite.Text != "":
		c.linkStamp(l, source, piece)
		return
	case source.Emitter != nil:
		c.checkEmitted(source.Emitted)
		piece.Sprite = source.Emitter
	case source.Mesh != nil:
		piece.Mesh = c.linkMesh(source.Mesh)
	default:
		piece.Art = source.Art
	}
	layer := &l.Scenery[piece.Layer]
	layer.Pieces = append(layer.Pieces, piece)
}

// linkStamp is linkPiece for a stamp, which adds a piece for each copy.
func (c *compiler) linkStamp(l *compiled.Level, source level.Piece, piece compiled.Scenery) {
	piece.Sprite = c.findSprite(source.Sprite)
	if piece.Sprite == nil {
		return
	}
	c.checkAnim(piece.Sprite, source.Anim)
	piece.Anim = source.Anim.Text
	piece.Ahead = source.Ahead
	piece.Look.Mirror = source.Mirror
	if source.Swap.Text != "" {
		piece.Look.Swap = c.Rules.Swaps.Items[c.findSwap(source.Swap)]
	}
	const farthest = 2 * level.MaxWidth // so that the position of a copy fits in a grid.Fixed
	layer := &l.Scenery[piece.Layer]
	size := piece.Sprite.Size
	for row := range source.Times.Y {
		for column := range source.Times.X {
			piece.At = source.At.Add(grid.Pt(column*size.X, row*size.Y))
			if piece.At.X > farthest || piece.At.Y > farthest {
				break
			}
			layer.Pieces = append(layer.Pieces, piece)
			if source.Solid {
				stampTiles(&l.Source.Tiles, &piece)
			}
		}
	}
}

// stampTiles turns a stamp's boxes that are named after flat tile shapes into tiles.
// A sprite that has none is solid all over.
func stampTiles(tiles *level.Tiles, piece *compiled.Scenery) {
	size := piece.Sprite.Size
	hasShapedBox := false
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
			cells := grid.Rect{
				Min: grid.Pt(box.At.X.Floor(), box.At.Y.Floor()),
				Max: grid.Pt(end.X.Ceil(), end.Y.Ceil()),
			}
			tiles.Fill(cells.Add(piece.At), level.Tile{Shape: level.Shape(shape)})
			hasShapedBox = true
		}
	}
	if !hasShapedBox {
		tiles.Fill(grid.Rect{Max: size}.Add(piece.At), level.Tile{Shape: level.Solid})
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
			mirrored := l.Mirror(grid.Int(own.Dx()) / 2)
			reach = reach.Union(l.Reach()).Union(mirrored.Reach())
		}
		if len(rig.Parts) > 0 {
			reach = reach.Union(own.Inset(-partMargin))
		}
	})
	return reach
}

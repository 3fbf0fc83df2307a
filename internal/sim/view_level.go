package sim

import (
	"cmp"
	"iter"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/tiles/tileset"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/lighting"
)

// This file is what showing the level needs to know. None of it changes the simulation.

// LevelName returns the name of the level that the hero is in.
func (w *World) LevelName() string { return w.level.Name }

// Level returns the level that the hero is in, as its file has it. It must not be changed.
func (w *World) Level() *level.Level { return w.level.Source }

// Window returns the cells of a view in which the level shows: those that the camera's margins leave.
func (w *World) Window(view grid.Point) grid.Rect {
	if w.Level().FullView {
		return grid.Rect{Max: view}
	}
	return w.Pack().Rules.Camera.Window(view)
}

// Tiles returns the level's tiles as they are now. They must not be changed.
func (w *World) Tiles() *level.Tiles { return &w.space.Tiles }

// TileMap returns the level's tiles as they are now, with their kinds. They must not be changed.
func (w *World) TileMap() tileset.Map {
	return tileset.Map{Tiles: &w.space.Tiles, Kinds: &w.pack.Rules.Tiles}
}

// Ground returns a number that stands for the tiles that the level's generator made, or 0 if it has none.
func (w *World) Ground() uint64 { return w.surroundings.generated.digest }

// IsTelling reports whether a cell's tile is one that the player must see: it does damage, or it glows.
func (w *World) IsTelling(cell grid.Point) bool {
	rules := &w.pack.Rules
	material := w.space.Tiles.At(cell.X, cell.Y).Material
	return rules.Materials.Items[material].Damage > 0 || rules.Tiles.Kind(material).Look.Glow
}

// TileStamp returns a number that stands for the tiles as they are now, and is never 0. What was
// worked out from them holds for as long as it is the same, through clones, rewinds and reloads too.
func (w *World) TileStamp() uint64 { return w.surroundings.stamp ^ w.packs<<1 | 1 }

// Music returns the name of the song that should be playing, in lower case. For silence it is a
// name that no song has.
func (w *World) Music() string { return cmp.Or(w.surroundings.music, w.level.Music) }

// SceneryLayer returns the pieces of one of the level's layers, and whether the layer shows now.
func (w *World) SceneryLayer(layer int) (pieces *compiled.SceneryLayer, shows bool) {
	pieces = &w.level.Scenery[layer]
	return pieces, w.isPresent(pieces.Guard)
}

// Scenery yields, back to front, the pieces of one of the level's layers that show now and whose
// art or light may reach into area. On a layer that repeats, any copy counts.
func (w *World) Scenery(layer int, area grid.Rect) iter.Seq[*compiled.Scenery] {
	return func(yield func(*compiled.Scenery) bool) {
		scenery, shows := w.SceneryLayer(layer)
		if !shows {
			return
		}
		w.inView = scenery.Find(area, w.level.Source.Layers[layer].Repeat, w.inView)
		for _, i := range w.inView {
			piece := &scenery.Pieces[i]
			if w.Shows(piece) && !yield(piece) {
				return
			}
		}
	}
}

// FigureOf returns how a piece of scenery that is a sprite is to be drawn on a layer, on a tick.
func FigureOf(piece *compiled.Scenery, layer layers.Layer, tick int) Figure {
	ticks := tick + piece.Ahead
	spot := layers.Spot{At: grid.At(piece.At.X, piece.At.Y)}
	return Figure{Layer: layer, Spot: spot, Pose: piece.Sprite.Pose(piece.Anim, ticks), Ticks: ticks, Look: piece.Look}
}

// Shows reports whether the guard of a piece of scenery holds.
func (w *World) Shows(piece *compiled.Scenery) bool {
	return piece.Guard == 0 || w.holdsForPiece(piece)
}

// holdsForPiece is Shows for a piece that has a guard. It stands apart so that Shows can be inlined.
func (w *World) holdsForPiece(piece *compiled.Scenery) bool {
	isBlockOfArt := piece.Sprite == nil && piece.Mesh == nil
	if isBlockOfArt {
		return w.isPresent(piece.Guard)
	}
	return w.scripts.holdsForHero(w.level.Script, piece.Guard)
}

// Lights yields the level's own lights that shine now and reach into area. Sprites carry others.
func (w *World) Lights(area grid.Rect) iter.Seq[lighting.Light] {
	return func(yield func(lighting.Light) bool) {
		w.inView = w.level.LightIndex.Find(area, w.inView)
		for _, i := range w.inView {
			light := &w.level.Lights[i]
			shines := w.scripts.holdsForHero(w.level.Script, light.Guard)
			if shines && !yield(light.Light) {
				return
			}
		}
	}
}

// Pool is a body of water as it stands now.
type Pool struct {
	Box     Box
	Color   grid.Color
	Depth   int // at which it is drawn
	Harms   bool
	Current grid.Vec
}

// Pools yields the level's water.
func (w *World) Pools() iter.Seq[Pool] {
	return func(yield func(Pool) bool) {
		for i, pool := range w.space.Pools {
			water := w.level.Waters[i].Source
			shown := Pool{Box: pool.Box, Color: water.Color, Depth: water.Depth, Current: pool.Current}
			shown.Harms = w.pack.Rules.Materials.Items[pool.Material].Damage > 0
			if !yield(shown) {
				return
			}
		}
	}
}

// Package terrain puts a map of tiles on a scene, and hides or dims what an eye does not see of it.
// Packs and games in Go share it. It needs no world.
package terrain

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/figure"
	"github.com/halfcell/halfcell/internal/tiles/tileset"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/lighting"
	"github.com/halfcell/halfcell/styles"
)

// maxTileLights is the most tiles that give light in one frame.
const maxTileLights = 2048

// Painter draws maps, and reuses its memory from frame to frame. The zero Painter is ready.
type Painter struct {
	// Stamp, unless it is 0, is a number that stays the same only while the tiles of the next map to be drawn do.
	// It saves looking for changes in the walls.
	Stamp uint64

	art   tileset.Painter
	walls walls
	roles sorter
}

// walls is a map as what casts shadows.
type walls struct {
	tileset.Walls
	stamp uint64
}

// WallsStamp lets a lightmap keep its shadows.
func (w *walls) WallsStamp() (ground lighting.Walls, stamp uint64) { return w.Tiles, w.stamp }

// Draw draws the tiles in view that have a look, adds their lights, and lets the opaque ones cast
// shadows. The lights go through figures, which also notes the tiles' sprites as shown.
func (p *Painter) Draw(s *halfcell.Scene, figures *figure.Painter, ground tileset.Map, veil *Veil, tick int) {
	p.walls = walls{Walls: tileset.Walls(ground), stamp: p.Stamp}
	s.Walls = &p.walls
	if ground.Kinds.IsEmpty() {
		return
	}
	layer := layers.Playfield(0).As(layers.Ground)
	visible := s.Visible(layer)
	p.art.Calm = figures.Calm
	art, corner := veil.paintTiles(&p.art, ground, visible, tick)
	if veil.isDown || s.Styles == (styles.Sheet{}) || art.Bounds().Empty() {
		s.Draw(layer, art, grid.At(corner.X, corner.Y))
	} else {
		p.roles.draw(s, art, corner, ground)
	}

	for look, cell := range p.art.Sprites() {
		pose := look.Sprite.Pose(look.Anim, tick)
		size := look.Sprite.Size
		spot := layers.Spot{At: grid.At(cell.X-cell.X%size.X, cell.Y-cell.Y%size.Y)}
		figures.Shown = append(figures.Shown, figure.Figure{Layer: layer, Spot: spot, Pose: pose, Ticks: tick})
	}
	count := 0
	for light := range ground.Lights(visible) {
		figures.Light(light)
		count++
		if count == maxTileLights {
			break
		}
	}
}

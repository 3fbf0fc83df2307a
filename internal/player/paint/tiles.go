package paint

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/tileset"
	"github.com/halfcell/halfcell/layers"
)

// maxTileLights is the most tiles that give light in one frame.
const maxTileLights = 2048

// tiles draws the tiles in view that have a look, adds their lights, and lets the opaque ones cast shadows.
func (p *Painter) tiles(w *sim.World) {
	ground := w.TileMap()
	p.walls = tileset.Walls(ground)
	p.scene.Walls = &p.walls
	if ground.Kinds.IsEmpty() {
		return
	}
	layer := layers.Playfield(0)
	visible := p.scene.Visible(layer)
	p.tileArt.Calm = p.Calm
	art, corner := p.tileArt.Paint(ground, visible, w.Ticks())
	p.veil.recallTiles(art, corner, ground.Kinds)
	p.scene.Draw(layer, art, grid.At(corner.X, corner.Y))

	for look, cell := range p.tileArt.Sprites() {
		pose := look.Sprite.Pose(look.Anim, w.Ticks())
		size := look.Sprite.Size
		spot := layers.Spot{At: grid.At(cell.X-cell.X%size.X, cell.Y-cell.Y%size.Y)}
		p.Shown = append(p.Shown, sim.Figure{Layer: layer, Spot: spot, Pose: pose, Ticks: w.Ticks()})
	}
	count := 0
	for light := range ground.Lights(visible) {
		p.Light(light)
		count++
		if count == maxTileLights {
			break
		}
	}
}

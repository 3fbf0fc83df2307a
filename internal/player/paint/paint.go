// Package paint describes a world on a scene, for the player and for the editors.
package paint

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/mesh"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/lighting"
	"github.com/halfcell/halfcell/sprites"
)

// Painter draws worlds, and reuses its memory from frame to frame.
type Painter struct {
	Calm         bool // nothing flickers or blinks
	HideHero     bool
	HiddenLayers uint32 // a bit for each of the level's layers
	// Shown lists the sprites that the last frame had in view, parts too, in the order of drawing.
	Shown []sim.Figure

	scene  *halfcell.Scene
	game   *sim.Game
	corner grid.Point // of what the scene may show of the playfield
	ropes  map[grid.Color]grid.Grid
	pools  map[grid.Color]grid.Grid

	meshes    mesh.Painter
	meshArt   []grid.Grid // one for each mesh in the frame
	meshCount int
}

// World draws a world through a camera.
func (p *Painter) World(s *halfcell.Scene, w *sim.World, camera layers.Camera) {
	p.scene, p.game, p.meshCount, p.Shown = s, w.Game(), 0, p.Shown[:0]
	level := w.Level()
	s.Begin(camera, w.Ticks())
	p.corner = s.Visible(layers.Playfield(0)).Min
	s.Backdrop, s.Ambient, s.Walls, s.Fade = level.Backdrop, w.Ambient(), w.Tiles(), w.Fade()

	for i := range level.Layers {
		if p.HiddenLayers>>i&1 != 0 {
			continue
		}
		layer := level.Layers[i].Layer
		for piece := range w.Scenery(i, s.Visible(layer)) {
			at := grid.At(piece.At.X, piece.At.Y)
			if piece.Mesh != nil {
				p.mesh(layer, piece.Mesh, piece.Mesh.At(w.Ticks(), mesh.Angles{}), at)
				continue
			} else if piece.Sprite == nil {
				s.Draw(layer, piece.Art, at)
				continue
			}
			ticks := w.Ticks() + piece.Ahead
			f := sim.Figure{Layer: layer, Spot: layers.Spot{At: at}, Pose: piece.Sprite.Pose(piece.Anim, ticks), Ticks: ticks, Look: piece.Look}
			p.figure(f, uint32(piece.At.X*31+piece.At.Y))
		}
	}
	for light := range w.Lights(s.Visible(layers.Playfield(0))) {
		p.light(light)
	}
	for pool := range w.Pools() {
		p.pool(pool, w.Ticks())
	}
	for f := range w.Particles() {
		p.figure(f, 0)
	}
	// The hero is drawn last, so that at equal depth nothing hides it.
	for a := range w.Actors() {
		if a != w.Hero() {
			p.actor(w, a)
		}
	}
	if !p.HideHero {
		p.actor(w, w.Hero())
	}
}

// Figure draws one sprite with its lights, and with the parts that game has. That may be nil.
func (p *Painter) Figure(s *halfcell.Scene, game *sim.Game, f sim.Figure) {
	p.scene, p.game, p.Shown = s, game, p.Shown[:0]
	p.corner = s.Visible(layers.Playfield(0)).Min
	p.figure(f, 0)
}

func (p *Painter) actor(w *sim.World, a *sim.Actor) {
	f := w.Figure(a)
	if from, to, color, ok := w.Rope(a); ok {
		p.rope(f.Layer, from, to, color)
	}
	if view, angles, corner := w.Mesh(a); view != nil {
		p.mesh(f.Layer, view, angles, corner)
	}
	if f.Pose.Sprite != nil {
		p.figure(f, uint32(a.ID()))
	}
}

func (p *Painter) light(l lighting.Light) {
	if p.Calm {
		l.Flicker = 0
	}
	p.scene.Light(l)
}

// sees reports whether art of the given size on a layer may be in view.
func (p *Painter) sees(layer layers.Layer, at grid.Vec, size grid.Point) bool {
	return layer.Repeat != grid.Point{} || grid.Rect{Max: size}.Add(at.Cell()).Overlaps(p.scene.Visible(layer))
}

func (p *Painter) mesh(layer layers.Layer, view *mesh.View, angles mesh.Angles, at grid.Vec) {
	size := view.Size()
	if !p.sees(layer, at, size) {
		return
	}
	if p.meshCount == len(p.meshArt) {
		p.meshArt = append(p.meshArt, grid.Grid{})
	}
	art := &p.meshArt[p.meshCount]
	if p.meshCount++; art.Size() != size {
		*art = grid.New(size.X, size.Y)
	}
	p.meshes.Draw(*art, view, angles)
	p.scene.Draw(layer, *art, at)
}

// figure draws a sprite with its parts and its lights. Lights flicker by seed.
func (p *Painter) figure(f sim.Figure, seed uint32) {
	p.parts(f, true, seed)
	size := f.Pose.Sprite.Size
	if p.sees(f.Layer, f.Spot.At, size) {
		if p.Shown = append(p.Shown, f); p.Calm || !f.Blink {
			p.scene.DrawFrame(f.Layer, f.Pose.Frame, f.Spot, f.Look)
		}
	}
	p.parts(f, false, seed)

	for _, rig := range f.Pose.Rigs() {
		for _, light := range rig.Lights {
			if f.Look.Mirror {
				light = light.Mirror(grid.Int(size.X) / 2)
			}
			// Light is in level positions, and the sprite's layer may have slid against those.
			slide := p.corner.Sub(p.scene.Visible(f.Layer).Min)
			seed++
			light.Pos, light.Seed = light.Pos.Add(f.Spot.At).Add(grid.At(slide.X, slide.Y)), seed
			light.Color = f.Look.Swap[light.Color].Or(light.Color)
			p.light(light)
		}
	}
}

// parts draws the parts that are behind a sprite's own art, or those in front of it.
func (p *Painter) parts(whole sim.Figure, behind bool, seed uint32) {
	rigs := whole.Pose.Rigs()
	for i := len(rigs) - 1; i >= 0; i-- {
		for j := range rigs[i].Parts {
			if part := &rigs[i].Parts[j]; part.Behind == behind && p.game != nil && p.game.Sprite(part.Sprite) != nil {
				p.figure(p.partOf(whole, part), seed*7+uint32(j))
			}
		}
	}
}

func (p *Painter) partOf(whole sim.Figure, part *sprites.Part) sim.Figure {
	f, sprite, anim, at := whole, p.game.Sprite(part.Sprite), part.Anim, part.At
	if anim == "" {
		anim = whole.Pose.Anim.Name
	}
	if whole.Look.Mirror {
		at.X = whole.Pose.Sprite.Size.X - at.X - sprite.Size.X
	}
	if part.Swap != "" {
		f.Look.Swap = p.game.Swap(part.Swap)
	}
	f.Pose, f.Look.Mirror = sprite.Pose(anim, whole.Ticks), whole.Look.Mirror != part.Mirror
	f.Spot.At = f.Spot.At.Add(grid.At(at.X, at.Y))
	return f
}

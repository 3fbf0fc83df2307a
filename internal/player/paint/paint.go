// Package paint describes a world on a scene, for the player and for the editors.
package paint

import (
	"slices"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/figure"
	"github.com/halfcell/halfcell/internal/format/obj"
	"github.com/halfcell/halfcell/internal/guest/hatch"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/player/ghosts"
	"github.com/halfcell/halfcell/internal/player/phrase"
	"github.com/halfcell/halfcell/internal/render/lag"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/tiles/terrain"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/palettes"
	"github.com/halfcell/halfcell/sprites"
)

// Painter draws worlds, and reuses its memory from frame to frame.
type Painter struct {
	figure.Painter // its Shown lists the sprites that the last frame had in view

	SkipsStills  bool // Shown may leave out stamps that never change, which are then quicker to draw
	HideHero     bool
	ShowUnseen   bool   // a level with sight shows whole, as any other does
	HiddenLayers uint32 // a bit for each of the level's layers

	Ghosts []ghosts.Ghost // other players' heroes

	// What scripts draw depends on these.
	Book     phrase.Book
	KeyNames []string // of each action's first key
	Contrast uikit.Contrast

	scene *halfcell.Scene
	ropes map[grid.Color]grid.Grid // ropeGlyphs in each colour
	pools map[grid.Color]grid.Grid // the pattern of water in each colour

	tiles terrain.Painter
	veil  terrain.Veil

	haunting *haunting // nil until there has been a ghost

	meshArt   []grid.Grid // one for each mesh in the frame
	meshCount int
	frame     sprites.Frame // memory for art, since a frame that a scene is given has to be on the heap

	near []nearPieces // for each of the level's layers

	spray  figure.Spray // for Scenery
	inView []int32      // likewise, memory for what an index finds

	camera   grid.Point // the level's cell at the top left of the view
	canvas   canvas
	sheet    sheet
	hotspots []hotspot     // of the last frame, in the order of drawing
	drawings []sim.Drawing // memory for those that are to be run
}

// World draws a world through a camera.
func (p *Painter) World(s *halfcell.Scene, w *sim.World, camera layers.Camera) {
	s.Begin(camera, w.Ticks())
	p.begin(s, w.Pack())
	defer p.end()
	p.meshCount = 0
	p.hotspots = p.hotspots[:0]
	p.camera = camera.Cell()
	p.sheet.beginFrame()
	w.BeginFrame()
	level := w.Level()
	s.Backdrop = w.Backdrop()
	s.Ambient = w.Ambient()
	s.Fade = w.Fade()
	s.Styles = w.Pack().Rules.Styles.Sheet(s.Mode())

	p.veil.Raise()
	if w.HasSight() && !p.ShowUnseen {
		p.lowerVeil(w)
	} else if w.HasSight() {
		s.Ambient = s.Ambient.Mix(grid.White, grid.One/2) // most such levels are too dark to work on
	}
	p.veil.ShadeAsGround(s)
	p.tiles.Stamp = w.TileStamp()
	p.tiles.Draw(s, &p.Painter, w.TileMap(), &p.veil, w.Ticks())
	p.near = slices.Grow(p.near[:0], len(level.Layers))[:len(level.Layers)]
	for i := range level.Layers {
		isHidden := p.HiddenLayers>>i&1 != 0
		if !isHidden {
			p.scenery(w, i)
		}
	}
	visible := s.Visible(layers.Playfield(0))
	for light := range w.Lights(visible) {
		p.Light(light)
	}
	for light := range w.Shines() {
		p.Light(light)
	}
	for pool := range w.Pools() {
		p.pool(pool, w.Ticks())
	}
	p.ghosts(w)
	p.landmarks(w)
	p.veil.ShadeAsWhole(s)
	p.levelDrawings(w)
	p.veil.ShadeAsPassing(s)
	for f := range w.Bursts() {
		p.scriptedFigure(f, 0)
	}
	for f := range w.Particles(visible) {
		p.Draw(&f, 0)
	}
	p.veil.ShadeAsWhole(s)
	for f := range w.Floats() {
		if p.veil.Shows(f.Cell) {
			p.float(w, f)
		}
	}
	// The hero is drawn last, so that at equal depth nothing hides it.
	for a := range w.Actors() {
		if a != w.Hero() && w.MayShow(a, visible) {
			p.actor(w, a)
		}
	}
	if !p.HideHero {
		p.actor(w, w.Hero())
	}
	hatch.OfScene(s).Shade(nil)
}

// Figure draws one sprite with its lights. The sprites of its parts come from pack, and are
// left out if that is nil.
func (p *Painter) Figure(s *halfcell.Scene, pack *compiled.Pack, f sim.Figure) {
	p.begin(s, pack)
	defer p.end()
	p.Draw(&f, 0)
}

// begin prepares to draw on a scene whose camera has been set.
func (p *Painter) begin(s *halfcell.Scene, pack *compiled.Pack) {
	p.scene = s
	p.Scene = s
	p.Library = nil
	if pack != nil {
		p.Library = pack
	}
	p.Shown = p.Shown[:0]
}

// end lets go of the scene, so that a game which is not being shown does not keep a display's memory alive.
func (p *Painter) end() {
	p.scene = nil
	p.Scene = nil
	p.canvas = canvas{}
}

// piece draws a piece of scenery as it is on a tick, on a layer of which some cells are visible.
func (p *Painter) piece(layer *layers.Layer, visible grid.Rect, piece *compiled.Scenery, tick int) {
	at := grid.At(piece.At.X, piece.At.Y)
	switch {
	case piece.Mesh != nil:
		p.mesh(*layer, piece.Mesh, piece.Mesh.At(tick, obj.Angles{}), layers.Spot{At: at})
	case piece.Sprite == nil || piece.IsStill && p.SkipsStills:
		p.scene.Draw(*layer, piece.Art, at)
	default:
		f := sim.FigureOf(piece, *layer, tick)
		p.DrawIn(visible, &f, seedOf(piece))
	}
}

// seedOf returns a seed by which a piece of scenery does not flicker in step with its neighbours.
func seedOf(piece *compiled.Scenery) uint32 { return uint32(piece.At.X*31 + piece.At.Y) }

func (p *Painter) actor(w *sim.World, a *sim.Actor) {
	if !p.shows(w, a) {
		p.unseenActor(w, a)
		return
	}
	f := w.Figure(a)
	hasPaper := f.Layer.Role == layers.Hero && p.scene.Styles.Hero.Paper != grid.None
	if f.Blink && hasPaper && !p.Calm {
		f.Blink = false
		f.Layer.Role = flashRole(p.scene.Mode())
	}
	from, to, color, hasRope := w.Rope(a)
	if hasRope {
		p.rope(f.Layer.As(layers.Thing), from, to, color)
	}
	view, angles, corner := w.Mesh(a)
	if view != nil {
		spot := layers.Spot{At: corner}
		*lag.Of(&spot) = *lag.Of(&f.Spot)
		p.mesh(f.Layer, view, angles, spot)
	}
	if f.Pose.Sprite != nil {
		p.Draw(&f, uint32(a.ID()))
	}
	p.actorDrawings(w, a, &f)
}

// flashRole returns the role in which a hero that has paper shows while it blinks, so that it is
// never missing from the picture.
func flashRole(mode palettes.Mode) layers.Role {
	if mode.Family() == palettes.Full {
		return layers.Danger // its paper is too dark there to be missed
	}
	return layers.Thing
}

func (p *Painter) mesh(layer layers.Layer, view *obj.View, angles obj.Angles, spot layers.Spot) {
	size := view.Size()
	visible := p.scene.Visible(layer)
	if !figure.Sees(visible, &layer, spot.At, size) {
		return
	}
	if p.meshCount == len(p.meshArt) {
		p.meshArt = append(p.meshArt, grid.Grid{})
	}
	art := &p.meshArt[p.meshCount]
	p.meshCount++
	if art.Size() != size {
		*art = grid.New(size.X, size.Y)
	}
	wanted := visible.Sub(spot.At.Cell())
	showsElsewhere := layer.Repeat != grid.Point{} || *lag.Of(&spot) != grid.Vec{}
	if showsElsewhere {
		wanted = art.Bounds()
	}
	drawn := hatch.OfScene(p.scene).Meshes.DrawPart(*art, view, angles, wanted)
	spot.At = spot.At.Add(grid.At(drawn.Min.X, drawn.Min.Y))
	p.art(layer, art.View(drawn), spot)
}

// art draws art that is no sprite's at a spot.
func (p *Painter) art(layer layers.Layer, art grid.Grid, at layers.Spot) {
	p.frame.Art = art
	p.scene.DrawFrame(layer, &p.frame, at, sprites.Look{})
}

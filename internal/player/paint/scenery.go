package paint

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/figure"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/sim/motion"
	"github.com/halfcell/halfcell/layers"
)

// Scenery draws what a level shows with no world in it: its backdrop, layers, lights, water and
// particles, but not its tiles. What has a guard is left out, since no script runs. The scene's
// camera and tick must have been set. It can be called for several levels in one frame, each with
// a painter of its own.
func (p *Painter) Scenery(s *halfcell.Scene, pack *compiled.Pack, level *compiled.Level) {
	p.begin(s, pack)
	defer p.end()
	p.meshCount = 0
	p.Calm = s.Calm
	s.Backdrop = level.Source.Backdrop
	s.Ambient = level.Source.Ambient

	for i := range level.Scenery {
		p.unguardedPieces(level.Source.Layers[i].Layer, &level.Scenery[i])
	}
	p.spray = figure.Spray{}
	p.particlesOf(level, level.DistantEmitters)
	p.particlesOf(level, level.Emitters)
	p.inView = level.LightIndex.Find(s.Visible(layers.Playfield(0)), p.inView)
	for _, i := range p.inView {
		if level.Lights[i].Guard == 0 {
			p.Light(level.Lights[i].Light)
		}
	}
	for _, water := range level.Source.Waters {
		pool := sim.Pool{Box: motion.BoxOf(water.Area), Color: water.Color, Depth: water.Depth, Current: water.Current}
		p.pool(pool, s.Ticks())
	}
}

// nearPieces is the pieces of a layer that are in or near the view. They are kept from frame to frame,
// since the view moves little.
type nearPieces struct {
	layer   *compiled.SceneryLayer
	area    grid.Rect // that they may reach into
	indexes []int32
}

// Pieces are looked for this far past the view.
const spareColumns, spareRows = 6, 2

// find returns the indexes of those of a layer's pieces that may be visible, and of a few more.
func (n *nearPieces) find(layer *compiled.SceneryLayer, visible grid.Rect, period grid.Point) []int32 {
	if layer != n.layer || !visible.In(n.area) {
		spare := grid.Pt(spareColumns, spareRows)
		n.layer = layer
		n.area = grid.Rect{Min: visible.Min.Sub(spare), Max: visible.Max.Add(spare)}
		n.indexes = layer.Find(n.area, period, n.indexes)
	}
	return n.indexes
}

// scenery draws what is in view of the level's layer with an index.
func (p *Painter) scenery(w *sim.World, index int) {
	pieces, shows := w.SceneryLayer(index)
	if !shows {
		return
	}
	layer := &w.Level().Layers[index].Layer
	visible := p.scene.Visible(*layer)
	for _, i := range p.near[index].find(pieces, visible, layer.Repeat) {
		piece := &pieces.Pieces[i]
		if piece.Reaches(visible, layer.Repeat) && w.Shows(piece) {
			p.piece(layer, visible, piece, w.Ticks())
		}
	}
}

// unguardedPieces draws the pieces of a layer that are in view and always show.
func (p *Painter) unguardedPieces(layer layers.Layer, scenery *compiled.SceneryLayer) {
	if scenery.Guard != 0 {
		return
	}
	visible := p.scene.Visible(layer)
	p.inView = scenery.Find(visible, layer.Repeat, p.inView)
	for _, i := range p.inView {
		if scenery.Pieces[i].Guard == 0 {
			p.piece(&layer, visible, &scenery.Pieces[i], p.scene.Ticks())
		}
	}
}

// particlesOf draws the particles of those of a level's pieces that always show.
func (p *Painter) particlesOf(level *compiled.Level, pieces []*compiled.Scenery) {
	for _, piece := range pieces {
		if piece.Guard == 0 && level.Scenery[piece.Layer].Guard == 0 {
			layer := level.Source.Layers[piece.Layer].Layer
			p.spray.Draw(&p.Painter, sim.FigureOf(piece, layer, p.scene.Ticks()), seedOf(piece))
		}
	}
}

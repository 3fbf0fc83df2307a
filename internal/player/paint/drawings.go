package paint

import (
	"math"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/layers"
)

// This file paints what scripts draw: their drawings, floating text and bursts.

// Screen runs the drawings that lie over the level. It follows World, on the same scene.
func (p *Painter) Screen(s *halfcell.Scene, w *sim.World) {
	p.scene = s
	p.Scene = s
	defer p.end()
	w.BeginFrame() // a budget of their own, so that a crowd cannot take the interface away
	p.sheet.spriteCells = 0
	p.drawings = w.LevelDrawings(p.drawings[:0])
	for _, d := range p.drawings {
		if d.OnScreen {
			p.canvas = canvas{viewer: p.viewerOf(w), cells: s.UI, onScreen: true, layer: ScreenLayer(s.Size())}
			w.Draw(d, &p.canvas)
		}
	}
}

// ScreenLayer returns a layer over all others whose positions are those of a view of the given size.
func ScreenLayer(view grid.Point) layers.Layer {
	const composedWidth, composedHeight = 80, 25 // the view that a layer's offset is measured in
	offset := grid.At((composedWidth-view.X)/2, (composedHeight-view.Y)/2)
	return layers.Layer{Depth: math.MaxInt16, Offset: offset}
}

// levelDrawings runs the drawings of the rules and of the level that are in its cells.
func (p *Painter) levelDrawings(w *sim.World) {
	p.drawings = w.LevelDrawings(p.drawings[:0])
	for _, d := range p.drawings {
		if !d.OnScreen {
			p.drawInLevel(w, d, layers.Spot{}, layers.Plain)
		}
	}
}

// drawingReach is how far outside the view an actor can be and still draw, in cells.
const drawingReach = 16

// actorDrawings runs the drawings of an actor that shows as a figure.
func (p *Painter) actorDrawings(w *sim.World, a *sim.Actor, f *sim.Figure) {
	if !w.Draws(a) || f.Blink && !p.Calm {
		return
	}
	origin := f.Spot
	origin.At = origin.At.Add(w.DrawingOrigin(a))
	if !origin.Cell().In(p.scene.Visible(f.Layer).Inset(-drawingReach)) {
		return
	}
	p.drawings = w.ActorDrawings(p.drawings[:0], a)
	for _, d := range p.drawings {
		p.drawInLevel(w, d, origin, f.Layer.Role)
	}
}

// drawInLevel runs a drawing whose 0 0 is at a spot of the level.
func (p *Painter) drawInLevel(w *sim.World, d sim.Drawing, origin layers.Spot, role layers.Role) {
	w.Draw(d, p.canvasAt(w, layers.Playfield(d.Depth).As(role), origin))
	p.canvas.flush()
}

// canvasAt returns an empty canvas whose 0 0 is at a spot of a layer.
func (p *Painter) canvasAt(w *sim.World, layer layers.Layer, origin layers.Spot) *canvas {
	clip := p.scene.Visible(layer).Sub(origin.Cell())
	cells := p.sheet.blank(clip.Size())
	p.canvas = canvas{viewer: p.viewerOf(w), cells: cells, corner: clip.Min, layer: layer, origin: origin}
	return &p.canvas
}

// scriptedFigure is figure for a sprite that a script has asked for. It leaves the sprite out once
// the frame has had its fill of those.
func (p *Painter) scriptedFigure(f sim.Figure, seed uint32) {
	if p.sheet.spriteCells > maxSpriteCells {
		return
	}
	pieces, shown := p.Pieces, len(p.Shown)
	p.Draw(&f, seed)
	p.sheet.spriteCells += (p.Pieces - pieces) * cellsPerPiece
	for _, part := range p.Shown[shown:] {
		size := part.Pose.Sprite.Size
		p.sheet.spriteCells += size.X * size.Y
	}
}

// float draws a floating text, which takes no light.
func (p *Painter) float(w *sim.World, f sim.Float) {
	const darkest = grid.One * 3 / 4 // the share of black in one that is about to go
	text := p.Book.Item(w, f.Item)
	pen := sim.Pen{FG: f.Color.Or(uikit.Text).Mix(grid.Black, f.Faded.Mul(darkest)), Glow: true}
	c := p.canvasAt(w, f.Layer, layers.Spot{At: f.At})
	at := grid.Pt(-(grid.TextWidth(text)-1)/2, 0)
	for _, glyph := range text {
		at.X += c.Put(at, glyph, pen)
	}
	c.flush()
}

// viewerOf returns the viewer of the scene that is being drawn.
func (p *Painter) viewerOf(w *sim.World) viewer {
	return viewer{Painter: p, world: w, size: p.scene.Size(), topLeft: p.camera}
}

package spriteview

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor/internal/chrome"
	"github.com/halfcell/halfcell/editor/internal/spritedoc"
	"github.com/halfcell/halfcell/editor/internal/workbench"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/player/paint"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/lighting"
	"github.com/halfcell/halfcell/sprites"
)

// Spotlight is the light in a level, at the place where a sprite was picked.
type Spotlight struct {
	At      grid.Point // the sprite's top-left corner, in the level
	Ambient grid.Color
	Walls   lighting.Walls
	Lights  []lighting.Light
}

// preview plays the animation as the game would draw it: in the side panel, or in the whole
// viewport while the user watches.
type preview struct {
	bench *workbench.Bench
	doc   *spritedoc.Doc

	light   *Spotlight // nil if it is not known
	lit     bool       // the light is used, if it is known
	painter paint.Painter
}

func (p *preview) useLight(light Spotlight) { p.light = &light }

func (p *preview) isLit() bool { return p.lit && p.light != nil }

// watch gives the preview the whole viewport, until the next key.
func (p *preview) watch() {
	p.bench.Clock.Rewind()
	p.bench.Dialogs.Open(&Watching{p.bench, p.doc})
}

func (p *preview) isWatched() bool {
	_, ok := p.bench.Dialogs.Top().(*Watching)
	return ok
}

// pose returns what the preview shows, and how long its animation has run. One that plays once
// starts again after a pause. At rest the preview shows the frame that is being edited.
func (p *preview) pose() (pose sprites.Pose, ticks int) {
	const pause = grid.TickRate
	pose = p.doc.Pose()
	ticks = p.bench.Clock.Ticks()
	if pose.Anim.Once {
		ticks %= grid.Ticks(pose.Anim.Duration()) + pause
	}
	if p.bench.Clock.Running() {
		pose.Frame = pose.Anim.Frame(ticks)
	}
	return pose, ticks
}

// corner returns where the sprite's top-left cell goes in a window of a size. A sprite that fits
// is centred, and one that does not shows the part round the cursor.
func (p *preview) corner(window grid.Point) grid.Point {
	spare := window.Sub(p.doc.Sprite.Size)
	roundCursor := window.Div(2).Sub(p.bench.Cursor.At())
	corner := gridkit.Clamp(roundCursor, grid.Rect{Min: spare, Max: grid.Pt(1, 1)})
	if spare.X >= 0 {
		corner.X = spare.X / 2
	}
	if spare.Y >= 0 {
		corner.Y = (spare.Y + 1) / 2
	}
	return corner
}

// draw draws on the scene, so that it shows through a window that the interface leaves clear.
func (p *preview) draw(s *halfcell.Scene, window grid.Rect) {
	var light Spotlight
	if p.isLit() {
		light = *p.light
	}
	view := light.At.Sub(window.Min).Sub(p.corner(window.Size()))
	s.Begin(layers.CameraAt(grid.At(view.X, view.Y)), p.bench.Clock.Ticks())
	s.Ambient = light.Ambient
	s.Walls = light.Walls
	for _, l := range light.Lights {
		l.Flicker = 0
		s.Light(l)
	}

	figure := sim.Figure{Layer: layers.Playfield(0), Spot: layers.Spot{At: grid.At(light.At.X, light.At.Y)}}
	figure.Pose, figure.Ticks = p.pose()
	if light.Ambient == grid.None {
		figure.Layer.Light = 0
	}
	var parts *compiled.Pack // where the sprite's parts are found
	if p.bench.Studio.Pack() != nil {
		parts = p.bench.Studio.Pack().Compiled
	}
	p.painter.Calm = true
	p.painter.Figure(s, parts, figure)
}

// Watching is the dialog that is open while the preview has the whole viewport.
type Watching struct {
	bench *workbench.Bench
	doc   *spritedoc.Doc
}

// Handle implements dialog.Dialog. The arrows go through the animations, and F8 through the colour modes.
func (w *Watching) Handle(e input.Event, _ grid.Point) (closed bool) {
	arrow := uikit.Arrow(e.Base)
	switch {
	case e.Is(input.KeyF8, 0):
		w.bench.Studio.Display.NextMode()
	case e.Kind == input.KeyPress && arrow != grid.Point{}:
		goToAnim(w.bench, w.doc, uikit.Cycle(w.doc.Anim, arrow.X+arrow.Y, len(w.doc.Sprite.Anims)))
	case e.Kind == input.KeyPress && !e.Repeat, e.Kind == input.MouseDown:
		return true
	}
	return false
}

// Draw implements dialog.Dialog.
func (w *Watching) Draw(scene *halfcell.Scene) {
	s := w.bench.Studio
	chrome.Lines(scene.UI, scene.Size().Y-2, s.Text("keys.watch", "mode", s.Display.ModeName()), uikit.Accent)
}

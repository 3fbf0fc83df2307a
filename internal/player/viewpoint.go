package player

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/guest/hatch"
	"github.com/halfcell/halfcell/internal/player/paint"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/layers"
)

// viewpoint is a world and the camera on it. A run has one, and so may the title screen.
type viewpoint struct {
	world    *sim.World
	camera   layers.Camera // of the whole view, margins included
	follower follower
	isTitle  bool       // the level fills the view, whatever the rules' margins
	view     grid.Point // the size that the camera was placed for; zero if it has to be placed again
	shake    int        // ticks of shaking that are left
	lookUp   int        // rows by which the camera aims above the hero, as in the manifest
	settings *settings
	painter  paint.Painter
}

// step runs a tick of the world, and has the camera follow the hero.
func (v *viewpoint) step(in sim.Input, view grid.Point) {
	v.world.Play(in)
	v.shake = max(v.shake-1, 0)
	for _, cue := range v.world.Cues() {
		switch cue.Kind {
		case sim.Entered:
			v.view = grid.Point{}
		case sim.Shake:
			v.shake = max(v.shake, cue.Ticks)
		}
	}
	v.placeCamera(view)
	v.follower.follow(v.subject(), v.heroGlide())
	v.camera = v.follower.ofView(v.world.Ticks())
}

func (v *viewpoint) subject() layers.Subject {
	subject := v.world.Subject(v.world.Hero())
	subject.Focus.Y -= grid.Int(v.lookUp)
	return subject
}

func (v *viewpoint) heroGlide() sim.Glide { return v.world.Glide(v.world.Hero()) }

// placeCamera puts the camera on the hero, if the level or the size of the view has changed.
func (v *viewpoint) placeCamera(view grid.Point) {
	window := v.world.Window(view)
	if v.isTitle {
		window = grid.Rect{Max: view}
	}
	v.follower.centered = v.world.Pack().Rules.Camera.Centered
	v.follower.level = grid.Rect{Max: v.world.Level().Size}
	if v.view != view || v.follower.window != window {
		v.view = view
		v.follower.window = window
		v.follower.snap(v.subject(), v.heroGlide())
		v.camera = v.follower.ofView(v.world.Ticks())
	}
}

// shakes is the round of displacements that a shake goes through.
var shakes = [...]grid.Vec{{}, {X: grid.One * 3 / 4}, {Y: grid.One / 4}, {X: -grid.One * 3 / 4}, {Y: -grid.One / 4}}

// ticksPerShake is how long each of the shakes lasts.
const ticksPerShake = 2

// draw is paint for a frame in which nothing is to be picked.
func (v *viewpoint) draw(s *halfcell.Scene) {
	v.painter.SkipsStills = !hatch.OfScene(s).NotesFrames
	v.paint(s)
}

func (v *viewpoint) paint(s *halfcell.Scene) {
	v.placeCamera(s.Size())
	camera := v.camera
	if !v.settings.Calm {
		camera = camera.Nudge(shakes[v.shake/ticksPerShake%len(shakes)])
	}
	v.painter.Calm = v.settings.Calm
	if v.follower.window.Size() != s.Size() {
		s.Window = v.follower.window
	}
	v.painter.World(s, v.world, camera)
}

// shownViewpoint returns that of the run in progress or else of the title screen, which may be nil.
func (p *Player) shownViewpoint() *viewpoint {
	if p.run != nil {
		return &p.run.viewpoint
	}
	return p.title
}

// Camera returns the camera on the level that shows, which may be the title's.
func (p *Player) Camera() layers.Camera {
	if p.guest != nil {
		return p.guest.sight.camera
	}
	shown := p.shownViewpoint()
	if shown == nil {
		return layers.Camera{}
	}
	return shown.camera
}

// DrawPaused draws the game as it shows behind a menu, and returns the sprites that are in
// view, those of the HUD among them. They are valid until the next frame.
func (p *Player) DrawPaused(s *halfcell.Scene) []sim.Figure {
	if p.guest != nil {
		return p.guest.drawPaused(s)
	}
	shown := p.shownViewpoint()
	if shown == nil {
		return nil
	}
	p.Prepare(&shown.painter)
	if p.run != nil && p.pack.IsOnlyAProgram() {
		return nil // its world has nothing to show
	}
	shown.painter.SkipsStills = false
	shown.paint(s)
	if p.run != nil {
		shown.painter.Screen(s, shown.world)
		p.run.hud.draw(s.UI)
		shown.painter.Shown = append(shown.painter.Shown, p.run.hud.shown...)
	}
	return shown.painter.Shown
}

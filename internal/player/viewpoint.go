package player

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/player/paint"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/layers"
)

// viewpoint is a world and the camera on it.
type viewpoint struct {
	world   *sim.World
	camera  layers.Camera
	view    grid.Point // that the camera was placed for; zero if it has to be placed again
	shake   int        // ticks left
	lookUp  int        // as in the manifest
	prefs   *preferences
	painter paint.Painter
}

// step runs a tick of the world, and has the camera follow the hero.
func (st *viewpoint) step(in input.Buttons, view grid.Point) {
	st.world.Tick(in)
	st.shake = max(st.shake-1, 0)
	for _, cue := range st.world.Cues() {
		if cue.Kind == sim.Entered {
			st.view = grid.Point{}
		} else if cue.Kind == sim.Shake {
			st.shake = max(st.shake, cue.Ticks)
		}
	}
	st.frame(view)
	st.camera.Follow(st.subject(), view, st.bounds())
}

func (st *viewpoint) subject() layers.Subject {
	s := st.world.Subject(st.world.Hero())
	s.Focus.Y -= grid.Int(st.lookUp)
	return s
}

func (st *viewpoint) bounds() grid.Rect { return grid.Rect{Max: st.world.Level().Size} }

// frame puts the camera on the hero, if the level or the size of the view has changed.
func (st *viewpoint) frame(view grid.Point) {
	if st.view != view {
		st.view = view
		st.camera.Snap(st.subject(), view, st.bounds())
	}
}

// shakes is the round of displacements that a shake goes through, two ticks each.
var shakes = [...]grid.Vec{{}, {X: grid.One * 3 / 4}, {Y: grid.One / 4}, {X: -grid.One * 3 / 4}, {Y: -grid.One / 4}}

func (st *viewpoint) draw(s *halfcell.Scene) {
	st.frame(s.Size())
	camera := st.camera
	if st.painter.Calm = st.prefs.Calm; !st.prefs.Calm {
		camera = camera.Nudge(shakes[st.shake/2%len(shakes)])
	}
	st.painter.World(s, st.world, camera)
}

// shownViewpoint returns the viewpoint of the run in progress or else of the title screen, which may be nil.
func (g *Player) shownViewpoint() *viewpoint {
	if g.run != nil {
		return &g.run.viewpoint
	}
	return g.title
}

// Camera returns the camera on the level that shows, which may be the title's.
func (g *Player) Camera() layers.Camera {
	if st := g.shownViewpoint(); st != nil {
		return st.camera
	}
	return layers.Camera{}
}

// DrawPaused draws the game as it shows behind a menu, and returns the sprites that are in
// view, those of the HUD among them. They are valid until the next frame.
func (g *Player) DrawPaused(s *halfcell.Scene) []sim.Figure {
	st := g.shownViewpoint()
	if st == nil {
		return nil
	}
	if st.draw(s); g.run != nil {
		g.run.hud.draw(s.UI)
		st.painter.Shown = append(st.painter.Shown, g.run.hud.shown...)
	}
	return st.painter.Shown
}

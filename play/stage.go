package play

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/world"
)

// stage is a world and the camera on it.
type stage struct {
	world    *world.World
	camera   layers.Camera
	view     grid.Point // that the camera was placed for; zero if it has to be placed again
	shake    int        // ticks left
	lookUp   int        // as in the manifest
	hideHero bool
	prefs    *preferences
	painter  painter
}

// step runs a tick of the world, and has the camera follow the hero.
func (st *stage) step(in input.Buttons, view grid.Point) {
	st.world.Tick(in)
	st.shake = max(st.shake-1, 0)
	for _, cue := range st.world.Cues() {
		if cue.Kind == world.Entered {
			st.view = grid.Point{}
		} else if cue.Kind == world.Shake {
			st.shake = max(st.shake, cue.Ticks)
		}
	}
	st.frame(view)
	st.camera.Follow(st.subject(), view, st.bounds())
}

func (st *stage) subject() layers.Subject {
	s := st.world.Subject(st.world.Hero())
	s.Focus.Y -= grid.Int(st.lookUp)
	return s
}

func (st *stage) bounds() grid.Rect { return grid.Rect{Max: st.world.Level().Size} }

// frame puts the camera on the hero, if the level or the size of the view has changed.
func (st *stage) frame(view grid.Point) {
	if st.view != view {
		st.view = view
		st.camera.Snap(st.subject(), view, st.bounds())
	}
}

// shakes is the round of displacements that a shake goes through, two ticks each.
var shakes = [...]grid.Vec{{}, {X: grid.One * 3 / 4}, {Y: grid.One / 4}, {X: -grid.One * 3 / 4}, {Y: -grid.One / 4}}

func (st *stage) draw(s *halfcell.Scene) {
	st.frame(s.Size())
	camera := st.camera
	if st.painter.calm = st.prefs.Calm; !st.prefs.Calm {
		camera = camera.Nudge(shakes[st.shake/2%len(shakes)])
	}
	st.painter.paint(s, st.world, camera, st.hideHero)
}

// Camera returns the camera of the run in progress.
func (g *Game) Camera() layers.Camera {
	if g.run == nil {
		return layers.Camera{}
	}
	return g.run.camera
}

// DrawWorld draws a world of this game through a camera, with no interface, as a Tool may
// want behind its own.
func (g *Game) DrawWorld(s *halfcell.Scene, w *world.World, camera layers.Camera) {
	g.run.painter.paint(s, w, camera, false)
}

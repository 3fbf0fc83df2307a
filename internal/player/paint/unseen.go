package paint

import (
	"github.com/halfcell/halfcell/internal/figure"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/tiles/terrain"
)

// This file paints what the hero does not see, in a level that has sight.

// lowerVeil hides and dims what the hero does not see.
func (p *Painter) lowerVeil(w *sim.World) {
	eye := terrain.Eye{Field: w.FieldOfView(), Seen: w.Sight(), Chart: w.Chart(), Memory: w.Level().Sight.Memory}
	p.veil.Lower(eye, p.Contrast)
}

// shows reports whether an actor is to be drawn as it is now.
func (p *Painter) shows(w *sim.World, a *sim.Actor) bool {
	seen := p.veil.Seen()
	return seen == nil || a == w.Hero() || w.IsIn(seen, a)
}

// landmarks draws the landmarks that are out of sight, as they were last seen.
func (p *Painter) landmarks(w *sim.World) {
	seen := p.veil.Seen()
	if seen == nil {
		return
	}
	p.veil.ShadeAsRecalled(p.scene)
	p.Omit = figure.OmitLights
	for mark := range w.Landmarks(seen) {
		if mark.Figure.Pose.Sprite != nil {
			p.Draw(&mark.Figure, 0)
		}
		if mark.Likeness != nil {
			p.actorDrawings(w, mark.Likeness, &mark.Figure)
		}
	}
	p.Omit = figure.OmitNothing
}

// unseenActor adds the lights of an actor that is out of sight.
func (p *Painter) unseenActor(w *sim.World, a *sim.Actor) {
	f := w.Figure(a)
	if f.Pose.Sprite != nil {
		p.Omit = figure.OmitArt
		p.Draw(&f, uint32(a.ID()))
		p.Omit = figure.OmitNothing
	}
}

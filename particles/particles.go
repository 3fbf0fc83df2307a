// Package particles keeps what the emitters of sprites have thrown out, so that it stays where it
// was thrown: the trail of a rocket, or the sparks of a blow. A sprite that stands still needs none
// of this, since halfcell.Scene.DrawSprite draws its particles.
package particles

import (
	"math/rand/v2"
	"slices"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/internal/figure"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/sprites"
)

// System is some particles. They touch nothing, and scatter by random numbers of their own, so they
// never change a game. There are at most 100,000 at once. A System needs only its Library to be ready.
type System struct {
	Library sprites.Library // has the sprites that emitters throw, and those of parts

	live   []particle
	random rand.PCG
}

type particle struct {
	figure.Particle
	layer layers.Layer
}

// Emit fires the emitters of a figure that are due on its tick. For a stream, call it on every tick.
// For a burst, call it once with Ticks 0, which fires all that the first frame has.
func (s *System) Emit(f sprites.Figure) {
	if f.Sprite != nil && s.Library != nil {
		figure.Emit(figure.Of(f).Source(), thrower{system: s, layer: f.Layer})
	}
}

// Tick moves the particles on by a tick, and drops those whose life is over.
func (s *System) Tick() {
	for i := range s.live {
		s.live[i].Advance()
	}
	s.live = slices.DeleteFunc(s.live, func(p particle) bool { return p.IsOver() })
}

// Draw draws the particles with their lights, each on the layer of the figure that threw it.
func (s *System) Draw(scene *halfcell.Scene) {
	for i := range s.live {
		f := s.live[i].Figure(s.live[i].layer).Public()
		f.NoParticles = true
		scene.DrawSprite(f)
	}
}

// thrower adds to a system the particles of a figure that is on a layer.
type thrower struct {
	system *System
	layer  layers.Layer
}

// Part implements figure.Thrower.
func (t thrower) Part(name string) *sprites.Sprite { return t.system.Library.Sprite(name) }

// Throw implements figure.Thrower.
func (t thrower) Throw(from figure.Source, emitter *sprites.Emitter) bool {
	s := t.system
	sprite := s.Library.Sprite(emitter.What)
	if sprite == nil || len(s.live) == compiled.MaxActors {
		return false
	}
	s.live = append(s.live, particle{Particle: from.Particle(emitter, sprite, &s.random), layer: t.layer})
	return true
}

package sim

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/figure"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/layers"
)

// particles holds the copies of sprites that emitters have thrown out. They touch nothing.
type particles struct {
	live   []particle
	random rand.PCG
}

type particle struct {
	figure.Particle
	layer int32 // of the level, or onPlayfield
	depth int32 // on the playfield
}

// onPlayfield stands for the playfield in place of one of a level's layers.
const onPlayfield = -1

func (p *particles) clear() { p.live = p.live[:0] }

// advance moves the particles on by a tick, and drops those whose life is over.
func (p *particles) advance() {
	for i := range p.live {
		p.live[i].Advance()
	}
	p.live = slices.DeleteFunc(p.live, func(one particle) bool { return one.IsOver() })
}

// Particles yields the sprites that emitters have thrown out and that touch nothing. It may leave
// out those that cannot show in an area of the playfield.
func (w *World) Particles(area grid.Rect) iter.Seq[Figure] {
	return func(yield func(Figure) bool) {
		for i := range w.particles.live {
			one := &w.particles.live[i]
			mayShow := one.layer != onPlayfield || one.MayShow(area)
			if mayShow && !yield(one.figure(w.level)) {
				return
			}
		}
	}
}

func (p *particle) figure(in *compiled.Level) Figure {
	if p.layer == onPlayfield {
		return p.Figure(layers.Playfield(int(p.depth)).As(layers.Scenery))
	}
	return p.Figure(in.Source.Layers[p.layer].Layer)
}

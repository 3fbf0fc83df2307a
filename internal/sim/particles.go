package sim

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim/motion"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/sprites"
)

// particles holds the copies of sprites that emitters have thrown out. They touch nothing.
type particles struct {
	live   []particle
	random rand.PCG
}

type particle struct {
	sprite    *sprites.Sprite
	pos, vel  grid.Vec // of its middle
	gravity   grid.Fixed
	age, life int32 // in ticks
	layer     int32 // of the level, or onPlayfield
	depth     int32 // on the playfield
}

// onPlayfield stands for the playfield in place of one of a level's layers.
const onPlayfield = -1

func (p *particles) clear() { p.live = p.live[:0] }

// advance moves the particles on by a tick, and drops those whose life is over.
func (p *particles) advance() {
	for i := range p.live {
		one := &p.live[i]
		one.vel.Y = motion.LimitSpeed(one.vel.Y + one.gravity/grid.TickRate)
		one.pos = one.pos.Add(motion.PerTick(one.vel))
		one.age++
	}
	p.live = slices.DeleteFunc(p.live, func(one particle) bool { return one.age >= one.life })
}

// Particles yields the sprites that emitters have thrown out and that touch nothing.
func (w *World) Particles() iter.Seq[Figure] {
	return func(yield func(Figure) bool) {
		for i := range w.particles.live {
			if !yield(w.particles.live[i].figure(w.level)) {
				return
			}
		}
	}
}

func (p *particle) figure(in *compiled.Level) Figure {
	f := Figure{Layer: layers.Playfield(int(p.depth)), Pose: p.sprite.Pose("", int(p.age)), Ticks: int(p.age)}
	if p.layer != onPlayfield {
		f.Layer = in.Source.Layers[p.layer].Layer
	}
	f.Spot.At = p.pos.Sub(halfOf(p.sprite.Size))
	return f
}

// halfOf returns the way from the corner of something of a size to its middle.
func halfOf(size grid.Point) grid.Vec {
	return grid.Vec{X: grid.Int(size.X) / 2, Y: grid.Int(size.Y) / 2}
}

package figure

import (
	"math/rand/v2"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/sprites"
)

// Spray draws the particles of figures without keeping any. It works out anew what each figure would
// have thrown had it always stood where it is, so the picture depends on the figure alone.
// The zero Spray is ready for a frame.
type Spray struct {
	painter *Painter
	layer   layers.Layer
	age     int // of the particles that are being thrown
	random  rand.PCG
	work    int // done in this frame, in ticks of one particle or of one sprite
}

const (
	// maxWork bounds the work of a frame. Past it, particles do not show.
	maxWork = 1 << 20
	// workOfDrawing is what it costs to draw a particle, or one of its parts or lights.
	workOfDrawing = 32
	// sprayReach is how far outside the view a figure can be and still have its particles drawn, in cells.
	sprayReach = 64
	// spreadBits is an arbitrary odd number. Times it, ticks that are close make seeds that are not.
	spreadBits = 0x9e3779b97f4a7c15
)

// Draw draws the particles that a figure's emitters have in the air. The seed sets how they scatter.
func (s *Spray) Draw(p *Painter, f Figure, seed uint32) {
	if p.Library == nil {
		return
	}
	s.painter = p
	s.layer = f.Layer
	longest := s.longestLife(f.Pose.Sprite, 0)
	if longest == 0 || !s.isNear(f) {
		return
	}
	now := f.Ticks
	for s.age = min(longest-1, now); s.age >= 0 && s.work < maxWork; s.age-- {
		f.Ticks = now - s.age
		s.random.Seed(uint64(seed), uint64(f.Ticks)*spreadBits)
		s.work++
		Emit(f.Source(), s)
	}
}

func (s *Spray) isNear(f Figure) bool {
	corner := f.Spot.At.Sub(grid.At(sprayReach, sprayReach))
	size := f.Pose.Sprite.Size.Add(grid.Pt(2*sprayReach, 2*sprayReach))
	return Sees(s.painter.Scene.Visible(f.Layer), &f.Layer, corner, size)
}

// longestLife returns the most ticks for which a particle of a sprite or of its parts can last.
func (s *Spray) longestLife(sprite *sprites.Sprite, nesting int) (longest int) {
	sprite.EachRig(func(rig *sprites.Rig) {
		for i := range rig.Emitters {
			thrown := s.painter.Library.Sprite(rig.Emitters[i].What)
			if thrown != nil {
				longest = max(longest, lifeOf(&rig.Emitters[i], thrown))
			}
		}
		for i := range rig.Parts {
			part := s.Part(rig.Parts[i].Sprite)
			if part != nil && nesting < maxNesting {
				s.work += len(part.Anims[0].Frames)
				longest = max(longest, s.longestLife(part, nesting+1))
			}
		}
	})
	return longest
}

// Part implements Thrower.
func (s *Spray) Part(name string) *sprites.Sprite {
	s.work++
	if s.work >= maxWork {
		return nil
	}
	return s.painter.Library.Sprite(name)
}

// Throw implements Thrower. It draws the particle as it is at its age.
func (s *Spray) Throw(from Source, emitter *sprites.Emitter) bool {
	sprite := s.painter.Library.Sprite(emitter.What)
	if sprite == nil || s.work >= maxWork {
		return false
	}
	// One that is over still takes its random numbers, or else the others would jump as it went.
	particle := from.Particle(emitter, sprite, &s.random)
	s.work++
	if s.age >= int(particle.life) {
		return true
	}
	for range s.age {
		particle.Advance()
	}
	pieces := s.painter.Pieces
	thrown := particle.Figure(s.layer)
	s.painter.Draw(&thrown, 0)
	s.work += s.age + (s.painter.Pieces-pieces)*workOfDrawing
	return true
}

package figure

import (
	"cmp"
	"math/rand/v2"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/sprites"
)

// Source is a sprite that has emitters, as it stands on one tick.
type Source struct {
	Sprite    *sprites.Sprite
	Anim      *sprites.Anim
	AnimTicks int
	Age       int      // in ticks, of the sprite as a whole
	IsNew     bool     // the sprite was not there on the last tick
	Corner    grid.Vec // where its top-left corner is, or its top-right if it is mirrored
	Mirror    bool

	nesting int // how many sprites it is a part of
}

// Source returns the figure as a source that has been there for as long as its animation has played.
func (f Figure) Source() Source {
	source := Source{
		Sprite:    f.Pose.Sprite,
		Anim:      f.Pose.Anim,
		AnimTicks: f.Ticks,
		Age:       f.Ticks,
		IsNew:     f.Ticks == 0,
		Corner:    f.Spot.At,
		Mirror:    f.Look.Mirror,
	}
	if source.Mirror {
		source.Corner.X += grid.Int(source.Sprite.Size.X)
	}
	return source
}

// Thrower makes the things that emitters throw out.
type Thrower interface {
	// Part returns the sprite of a part, or nil if there is no need to look for emitters in it.
	Part(name string) *sprites.Sprite
	// Throw makes one thing, or else reports that the emitter is to make no more for now.
	Throw(from Source, emitter *sprites.Emitter) (made bool)
}

// Emit fires the emitters that are due: those of the sprite, of its animation and of its frame.
// The thrower's type is a parameter so that a struct need not be put on the heap.
func Emit[T Thrower](s Source, thrower T) {
	animIsNew := s.IsNew || s.AnimTicks == 0
	if mayEmit(&s.Sprite.Rig) {
		emitRig(s, thrower, &s.Sprite.Rig, s.Age, s.IsNew)
	}
	if mayEmit(&s.Anim.Rig) {
		emitRig(s, thrower, &s.Anim.Rig, s.AnimTicks, animIsNew)
	}
	frame := s.Anim.Frame(s.AnimTicks)
	if mayEmit(&frame.Rig) {
		frameIsNew := animIsNew || frame != s.Anim.Frame(s.AnimTicks-1)
		emitRig(s, thrower, &frame.Rig, s.AnimTicks, frameIsNew)
	}
}

func mayEmit(rig *sprites.Rig) bool { return len(rig.Emitters) > 0 || len(rig.Parts) > 0 }

// emitRig fires the emitters that are due in one rig and in its parts. An emitter that has no
// period fires only when the rig is new.
func emitRig[T Thrower](s Source, thrower T, rig *sprites.Rig, ticks int, isNew bool) {
	for i := range rig.Emitters {
		emitter := &rig.Emitters[i]
		due := emitter.Every == 0 && isNew || emitter.Every > 0 && ticks%max(grid.Ticks(emitter.Every), 1) == 0
		if !due {
			continue
		}
		for range emitter.Count {
			made := thrower.Throw(s, emitter)
			if !made {
				break
			}
		}
	}
	if s.nesting == maxNesting {
		return
	}
	for i := range rig.Parts {
		part := &rig.Parts[i]
		sprite := thrower.Part(part.Sprite)
		if sprite != nil {
			Emit(s.ofPart(part, sprite, isNew), thrower)
		}
	}
}

// ofPart returns the source for one of the sprite's parts, whose own sprite is given.
func (s Source) ofPart(part *sprites.Part, sprite *sprites.Sprite, isNew bool) Source {
	offset := grid.At(part.At.X, part.At.Y)
	if part.Mirror {
		offset.X += grid.Int(sprite.Size.X)
	}
	if s.Mirror {
		offset.X = -offset.X
	}
	s.Sprite = sprite
	s.Anim = sprite.Pose(cmp.Or(part.Anim, s.Anim.Name), 0).Anim
	s.IsNew = isNew
	s.Corner = s.Corner.Add(offset)
	s.Mirror = s.Mirror != part.Mirror
	s.nesting++
	return s
}

// Aim returns where an emitter is, and a velocity at random within its spread.
func (s Source) Aim(emitter *sprites.Emitter, random *rand.PCG) (at, vel grid.Vec) {
	at = emitter.At
	vel.X = emitter.Speed.X + scatter(random, emitter.Spread.X)
	vel.Y = emitter.Speed.Y + scatter(random, emitter.Spread.Y)
	if s.Mirror {
		at.X = -at.X
		vel.X = -vel.X
	}
	return at.Add(s.Corner), vel
}

// scatter returns a random number from -spread to spread.
func scatter(random *rand.PCG, spread grid.Fixed) grid.Fixed {
	const bitsUpToTwo = 17 // of a grid.Fixed
	upToTwo := grid.Fixed(random.Uint64() >> (64 - bitsUpToTwo))
	return spread.Mul(upToTwo - grid.One)
}

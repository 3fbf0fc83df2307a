package sim

import (
	"cmp"
	"math/rand/v2"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/sprites"
)

// emitterSource is a sprite that has emitters, as it stands in the world.
type emitterSource struct {
	sprite    *sprites.Sprite
	anim      *sprites.Anim
	animTicks int
	age       int      // in ticks, of the sprite as a whole
	isNew     bool     // the sprite was not there on the last tick
	corner    grid.Vec // where its top-left corner is, or its top-right if it is mirrored
	mirror    bool
	layer     int32 // of the level, or onPlayfield
	depth     int32 // on the playfield
	owner     ID    // the actor that shows it, or 0 for scenery
}

// emitterSource returns the sprite that an actor shows, once it has been animated on this tick.
func (a *Actor) emitterSource() emitterSource {
	anim, ticks := a.shown()
	return emitterSource{
		sprite:    a.kind.Sprite,
		anim:      anim,
		animTicks: ticks,
		age:       int(a.age) - 1,
		isNew:     a.age == 1,
		corner:    a.locate(grid.Vec{}),
		mirror:    a.isMirrored(),
		layer:     onPlayfield,
		depth:     int32(a.kind.Depth),
		owner:     a.ID(),
	}
}

// emitFromScenery fires the emitters of the scenery that a view could show.
func emitFromScenery(w *World) {
	w.inView = w.level.EmitterIndex.Find(w.nearHero(), w.inView)
	for _, i := range w.inView {
		emitFromPiece(w, w.level.Emitters[i])
	}
	for _, piece := range w.level.DistantEmitters {
		emitFromPiece(w, piece)
	}
}

func emitFromPiece(w *World, piece *compiled.Scenery) {
	shows := w.isPresent(w.level.Scenery[piece.Layer].Guard) && w.shows(piece)
	if !shows {
		return
	}
	ticks := int(w.tick) + piece.Ahead
	source := emitterSource{
		sprite:    piece.Sprite,
		anim:      piece.Sprite.Pose(piece.Anim, 0).Anim,
		animTicks: ticks,
		age:       ticks,
		isNew:     w.tick == w.travel.arrived+1,
		corner:    grid.At(piece.At.X, piece.At.Y),
		mirror:    piece.Look.Mirror,
		layer:     piece.Layer,
	}
	if source.mirror {
		source.corner.X += grid.Int(piece.Sprite.Size.X)
	}
	source.emit(w)
}

// emit fires the emitters that are due: those of the sprite, of its animation and of its frame.
func (s emitterSource) emit(w *World) {
	frame := s.anim.Index(s.animTicks)
	animIsNew := s.isNew || s.animTicks == 0
	frameIsNew := animIsNew || frame != s.anim.Index(s.animTicks-1)
	s.emitRig(w, &s.sprite.Rig, s.age, s.isNew)
	s.emitRig(w, &s.anim.Rig, s.animTicks, animIsNew)
	s.emitRig(w, &s.anim.Frames[frame].Rig, s.animTicks, frameIsNew)
}

// emitRig fires the emitters that are due in one rig and in its parts. An emitter that has no
// period fires only when the rig is new.
func (s *emitterSource) emitRig(w *World, rig *sprites.Rig, ticks int, isNew bool) {
	for i := range rig.Emitters {
		emitter := &rig.Emitters[i]
		due := emitter.Every == 0 && isNew || emitter.Every > 0 && ticks%max(grid.Ticks(emitter.Every), 1) == 0
		if !due {
			continue
		}
		for made := 0; made < emitter.Count && !w.Full(); made++ {
			s.emitOne(w, emitter)
		}
	}
	for i := range rig.Parts {
		part := &rig.Parts[i]
		sprite := w.pack.Sprite(part.Sprite)
		if w.pack.Emitting[sprite] {
			s.ofPart(part, sprite, isNew).emit(w)
		}
	}
}

// ofPart returns the source for one of the sprite's parts, whose own sprite is given.
func (s *emitterSource) ofPart(part *sprites.Part, sprite *sprites.Sprite, isNew bool) emitterSource {
	offset := grid.At(part.At.X, part.At.Y)
	if part.Mirror {
		offset.X += grid.Int(sprite.Size.X)
	}
	if s.mirror {
		offset.X = -offset.X
	}
	source := *s
	source.sprite = sprite
	source.anim = sprite.Pose(cmp.Or(part.Anim, s.anim.Name), 0).Anim
	source.isNew = isNew
	source.corner = s.corner.Add(offset)
	source.mirror = s.mirror != part.Mirror
	return source
}

// emitOne throws out an actor, if the emitter names a behaviour, and otherwise a particle.
func (s *emitterSource) emitOne(w *World, emitter *sprites.Emitter) {
	kind, isActor := w.pack.Kinds.Find(emitter.What)
	if isActor {
		s.emitActor(w, emitter, w.pack.Kinds.Items[kind])
	} else {
		s.emitParticle(&w.particles, emitter, w.pack.Sprite(emitter.What))
	}
}

func (s *emitterSource) emitActor(w *World, emitter *sprites.Emitter, kind *compiled.Kind) {
	at, vel := s.aim(emitter, &w.random)
	at.Y += kind.Size.Y / 2 // its middle is at the emitter
	a := w.spawn(kind, at, facingOf(s.mirror))
	if a == nil {
		return
	}
	a.Vel = vel
	a.other = s.owner
	a.emitted = !kind.Keep
}

func (s *emitterSource) emitParticle(all *particles, emitter *sprites.Emitter, sprite *sprites.Sprite) {
	at, vel := s.aim(emitter, &all.random)
	life := int32(grid.Ticks(emitter.Life))
	if life == 0 {
		life = int32(grid.Ticks(sprite.Anims[0].Duration()))
	}
	all.live = append(all.live, particle{
		sprite:  sprite,
		pos:     at,
		vel:     vel,
		gravity: emitter.Gravity,
		life:    life,
		layer:   s.layer,
		depth:   s.depth,
	})
}

// aim returns where an emitter is, and a velocity at random within its spread.
func (s *emitterSource) aim(emitter *sprites.Emitter, random *rand.PCG) (at, vel grid.Vec) {
	at = emitter.At
	vel.X = emitter.Speed.X + scatter(random, emitter.Spread.X)
	vel.Y = emitter.Speed.Y + scatter(random, emitter.Spread.Y)
	if s.mirror {
		at.X = -at.X
		vel.X = -vel.X
	}
	return at.Add(s.corner), vel
}

// scatter returns a random number from -spread to spread.
func scatter(random *rand.PCG, spread grid.Fixed) grid.Fixed {
	const bitsUpToTwo = 17 // of a grid.Fixed
	upToTwo := grid.Fixed(random.Uint64() >> (64 - bitsUpToTwo))
	return spread.Mul(upToTwo - grid.One)
}

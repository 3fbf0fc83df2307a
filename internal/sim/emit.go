package sim

import (
	"cmp"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/sprites"
)

// particle is a copy of a sprite that flies for a while and touches nothing.
type particle struct {
	sprite    *sprites.Sprite
	pos, vel  grid.Vec // of its middle
	gravity   grid.Fixed
	age, life int32
	layer     int32 // of the level, or -1 for the playfield at depth
	depth     int32
}

// nozzle is a sprite that has emitters, as it stands in the world.
type nozzle struct {
	sprite       *sprites.Sprite
	anim         *sprites.Anim
	ticks, age   int      // of the animation, and of the sprite as a whole
	begins       bool     // the sprite was not there on the last tick
	corner       grid.Vec // where the sprite's top-left corner is, or its top-right if it is mirrored
	mirror       bool
	layer, depth int32
	owner        ID
}

func (w *World) emitFromActor(a *Actor) {
	k := w.kindOf(a)
	anim, ticks := shown(k, a)
	w.emit(nozzle{
		sprite: k.Sprite, anim: anim, ticks: ticks, age: int(a.age) - 1, begins: a.age == 1, corner: locate(k, a, grid.Vec{}),
		mirror: mirrored(k, a), layer: -1, depth: int32(k.Depth), owner: a.id,
	})
}

func (w *World) emitFromScenery() {
	s := w.stage()
	w.seen = s.EmitterIndex.Find(w.nearHero(), w.seen)
	for _, i := range w.seen {
		w.emitFromPiece(s.Emitters[i])
	}
	for _, piece := range s.DistantEmitters {
		w.emitFromPiece(piece)
	}
}

func (w *World) emitFromPiece(piece *compiled.Scenery) {
	if !w.holds(w.stage().Script, piece.Guard) {
		return
	}
	ticks, corner := int(w.tick)+piece.Ahead, grid.At(piece.At.X, piece.At.Y)
	if piece.Look.Mirror {
		corner.X += grid.Int(piece.Sprite.Size.X)
	}
	w.emit(nozzle{
		sprite: piece.Sprite, anim: piece.Sprite.Pose(piece.Anim, 0).Anim, ticks: ticks, age: ticks,
		begins: w.tick == w.arrived+1, corner: corner, mirror: piece.Look.Mirror, layer: piece.Layer,
	})
}

// emit fires the emitters that are due, its parts' too. One with no period fires as its rig
// comes into force.
func (w *World) emit(n nozzle) {
	index := n.anim.Index(n.ticks)
	animBegins := n.ticks == 0 || n.begins
	for _, rig := range [...]struct {
		*sprites.Rig
		ticks  int
		begins bool
	}{
		{&n.sprite.Rig, n.age, n.begins},
		{&n.anim.Rig, n.ticks, animBegins},
		{&n.anim.Frames[index].Rig, n.ticks, animBegins || index != n.anim.Index(n.ticks-1)},
	} {
		for i := range rig.Emitters {
			e := &rig.Emitters[i]
			if e.Every == 0 && rig.begins || e.Every > 0 && rig.ticks%max(grid.Ticks(e.Every), 1) == 0 {
				for i := 0; i < e.Count && !w.Full(); i++ {
					w.emitOne(&n, e)
				}
			}
		}
		for i := range rig.Parts {
			if sprite := w.pack.Sprite(rig.Parts[i].Sprite); w.pack.Emitting[sprite] {
				w.emit(n.part(&rig.Parts[i], sprite, rig.begins))
			}
		}
	}
}

// part returns the nozzle of one of n's parts.
func (n nozzle) part(p *sprites.Part, sprite *sprites.Sprite, begins bool) nozzle {
	offset := grid.At(p.At.X, p.At.Y)
	if p.Mirror {
		offset.X += grid.Int(sprite.Size.X)
	}
	if n.mirror {
		offset.X = -offset.X
	}
	n.sprite, n.anim = sprite, sprite.Pose(cmp.Or(p.Anim, n.anim.Name), 0).Anim
	n.corner, n.mirror, n.begins = n.corner.Add(offset), n.mirror != p.Mirror, begins
	return n
}

func (w *World) emitOne(n *nozzle, e *sprites.Emitter) {
	kind, isActor := w.pack.Kinds.Find(e.What)
	random := &w.cosmetic
	if isActor {
		random = &w.random
	}
	at, vel := e.At, grid.Vec{X: e.Speed.X + scatter(random, e.Spread.X), Y: e.Speed.Y + scatter(random, e.Spread.Y)}
	facing := int8(1)
	if n.mirror {
		at.X, vel.X, facing = -at.X, -vel.X, -1
	}
	at = at.Add(n.corner)
	if isActor {
		at.Y += w.pack.Kinds.Items[kind].Size.Y / 2
		if a := w.spawn(int32(kind), at, facing); a != nil {
			a.Vel, a.other, a.emitted = vel, n.owner, !w.kindOf(a).Keep
		}
		return
	}
	p := particle{sprite: w.pack.Sprite(e.What), pos: at, vel: vel, gravity: e.Gravity, layer: n.layer, depth: n.depth}
	if p.life = int32(grid.Ticks(e.Life)); p.life == 0 {
		p.life = int32(grid.Ticks(p.sprite.Anims[0].Duration()))
	}
	w.particles = append(w.particles, p)
}

// scatter returns a random number from -spread to spread.
func scatter(random *rand.PCG, spread grid.Fixed) grid.Fixed {
	return spread.Mul(grid.Fixed(random.Uint64()>>47) - grid.One)
}

func (w *World) ageParticles() {
	for i := range w.particles {
		p := &w.particles[i]
		p.vel.Y = clamp(p.vel.Y+p.gravity/grid.TickRate, maxSpeed*grid.One)
		p.pos = p.pos.Add(perTick(p.vel))
		p.age++
	}
	w.particles = slices.DeleteFunc(w.particles, func(p particle) bool { return p.age >= p.life })
}

// Particles yields the sprites that emitters have thrown out and that touch nothing.
func (w *World) Particles() iter.Seq[Figure] {
	return func(yield func(Figure) bool) {
		for i := range w.particles {
			p := &w.particles[i]
			f := Figure{Layer: layers.Playfield(int(p.depth)), Pose: p.sprite.Pose("", int(p.age)), Ticks: int(p.age)}
			if p.layer >= 0 {
				f.Layer = w.stage().Source.Layers[p.layer].Layer
			}
			f.Spot.At = p.pos.Sub(grid.Vec{X: grid.Int(p.sprite.Size.X) / 2, Y: grid.Int(p.sprite.Size.Y) / 2})
			if !yield(f) {
				return
			}
		}
	}
}

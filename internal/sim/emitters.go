package sim

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/figure"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/sprites"
)

// thrower makes what a sprite's emitters throw out, in a world.
type thrower struct {
	world *World
	layer int32 // of the level, or onPlayfield
	depth int32 // on the playfield
	owner ID    // the actor that shows the sprite, or 0 for scenery
}

// emit fires the emitters of the sprite that an actor shows, once it has been animated on this tick.
func (a *Actor) emit(w *World) {
	anim, ticks := a.shown()
	source := figure.Source{
		Sprite:    a.kind.Sprite,
		Anim:      anim,
		AnimTicks: ticks,
		Age:       int(a.age) - 1,
		IsNew:     a.age == 1,
		Corner:    a.locate(grid.Vec{}),
		Mirror:    a.isMirrored(),
	}
	figure.Emit(source, thrower{world: w, layer: onPlayfield, depth: int32(a.kind.Depth), owner: a.ID()})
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
	shows := w.isPresent(w.level.Scenery[piece.Layer].Guard) && w.Shows(piece)
	if !shows {
		return
	}
	source := FigureOf(piece, layers.Layer{}, int(w.tick)).Source()
	source.IsNew = w.tick == w.travel.arrived+1
	figure.Emit(source, thrower{world: w, layer: piece.Layer})
}

// Part implements figure.Thrower.
func (t thrower) Part(name string) *sprites.Sprite {
	sprite := t.world.pack.Sprite(name)
	if !t.world.pack.Emitting[sprite] {
		return nil
	}
	return sprite
}

// Throw implements figure.Thrower. It makes an actor if the emitter names a behaviour, and otherwise a particle.
func (t thrower) Throw(from figure.Source, emitter *sprites.Emitter) bool {
	w := t.world
	if w.Full() {
		return false
	}
	kind, isActor := w.pack.Kinds.Find(emitter.What)
	if isActor {
		t.throwActor(from, emitter, w.pack.Kinds.Items[kind])
		return true
	}
	thrown := from.Particle(emitter, w.pack.Sprite(emitter.What), &w.particles.random)
	w.particles.live = append(w.particles.live, particle{Particle: thrown, layer: t.layer, depth: t.depth})
	return true
}

func (t thrower) throwActor(from figure.Source, emitter *sprites.Emitter, kind *compiled.Kind) {
	at, vel := from.Aim(emitter, &t.world.random)
	at.Y += kind.Size.Y / 2 // its middle is at the emitter
	a := t.world.spawn(kind, at, facingOf(from.Mirror))
	if a == nil {
		return
	}
	a.Vel = vel
	a.other = t.owner
	a.emitted = !kind.Keep
}

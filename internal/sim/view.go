package sim

import (
	"iter"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/sprites"
)

// This file is what drawing needs to know. None of it changes the simulation.

// LevelName returns the name of the level that the hero is in.
func (w *World) LevelName() string { return w.stage().Name }

// Level returns the level that the hero is in, as its file has it. It must not be changed.
func (w *World) Level() *level.Level { return w.stage().Source }

// Tiles returns the level's tiles as they are now. They must not be changed.
func (w *World) Tiles() *level.Tiles { return &w.tiles }

// Ambient returns the level's ambient light as it is now.
func (w *World) Ambient() grid.Color { return w.ambient }

// Actors yields the actors that a view around the hero could show.
func (w *World) Actors() iter.Seq[*Actor] {
	return func(yield func(*Actor) bool) {
		for _, a := range w.awake {
			if a.id != 0 && !yield(a) {
				return
			}
		}
	}
}

// Figure is a sprite as it is to be drawn.
type Figure struct {
	Layer layers.Layer
	Spot  layers.Spot  // of its top-left corner
	Pose  sprites.Pose // its Sprite is nil for an actor that has none
	Ticks int          // since its animation began
	Look  sprites.Look
	Blink bool // the glyphs are off for a moment; its lights are not
}

// Figure returns how an actor is to be drawn.
func (w *World) Figure(a *Actor) Figure {
	const blinkTicks = 4
	k := w.kindOf(a)
	f := Figure{Layer: layers.Playfield(k.Depth), Spot: w.spotOf(a, maxStack), Blink: a.blink/blinkTicks%2 == 1}
	if k.Sprite != nil {
		_, f.Ticks = shown(k, a)
		f.Pose, f.Look = pose(k, a), sprites.Look{Mirror: mirrored(k, a), Swap: w.pack.Rules.Swaps.Items[a.swap]}
	}
	return f
}

// maxStack bounds the chain of carriers that spotOf follows.
const maxStack = 8

// spotOf returns the place of an actor's top-left corner, tied to whatever it moves with.
func (w *World) spotOf(a *Actor, links int) layers.Spot {
	k := w.kindOf(a)
	spot := layers.Spot{At: w.Body(a).Min}
	if k.Sprite != nil {
		spot.At = between(locate(k, a, grid.Vec{}), locate(k, a, grid.At(k.Sprite.Size.X, 0))).Min
	}
	_, isAttached := w.stateOf(a).Controller.(*attached)
	if holder := w.Actor(a.holder); holder != nil && isAttached && links > 0 {
		base := w.spotOf(holder, links-1)
		if a.pull == 0 {
			offset := spot.At.Sub(base.At).Cell()
			spot.At = base.At.Add(grid.At(offset.X, offset.Y))
		}
		spot.Carrier = base.Carrier
	} else if carrier := w.Actor(a.carrier); carrier != nil && links > 0 {
		base := w.spotOf(carrier, links-1)
		if spot.Carrier = base.Carrier; base.Carrier == (grid.Vec{}) {
			spot.Carrier = base.At
		}
	}
	return spot
}

// Rope returns the two ends and the colour of the rope that hangs from an actor, if one does.
func (w *World) Rope(a *Actor) (from, to grid.Vec, color grid.Color, ok bool) {
	k := w.kindOf(a)
	return a.Pos, a.Pos.Add(a.tip), k.RopeInk, k.Rope > 0
}

// Subject returns an actor as something for a camera to follow.
func (w *World) Subject(a *Actor) layers.Subject {
	spot := w.spotOf(a, maxStack)
	return layers.Subject{Spot: spot, Focus: w.Body(a).centre().Sub(spot.At), Speed: a.moved.X, Steady: a.airTicks == 0 && a.holder == 0}
}

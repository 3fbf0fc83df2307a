package sim

import (
	"cmp"
	"iter"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/figure"
	"github.com/halfcell/halfcell/internal/format/obj"
	"github.com/halfcell/halfcell/internal/render/lag"
	"github.com/halfcell/halfcell/internal/sim/motion"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/sprites"
)

// This file is what showing the actors needs to know. None of it changes the simulation.

// Actors yields the actors that are awake: those that a view around the hero could show.
func (w *World) Actors() iter.Seq[*Actor] {
	return func(yield func(*Actor) bool) {
		for _, a := range w.sleep.awake {
			if a.isAlive() && !yield(a) {
				return
			}
		}
	}
}

// MayShow reports whether anything that is drawn for an actor, its lights included, may reach into an area.
func (w *World) MayShow(a *Actor, area grid.Rect) bool {
	reach, cell := a.kind.Reach, a.Pos.Cell()
	if reach.X == 0 || len(a.state.Drawings) > 0 {
		return true
	}
	isNear := area.Overlaps(grid.Rect{Min: cell.Sub(reach), Max: cell.Add(reach)})
	return isNear || w.Lag(a) != grid.Vec{}
}

// Figure is a sprite as it is to be drawn.
type Figure = figure.Figure

// blinkTicks is how long a blinking actor is off, and then on.
const blinkTicks = 4

// Figure returns how an actor is to be drawn.
func (w *World) Figure(a *Actor) Figure {
	f := Figure{
		Layer: layers.Playfield(a.kind.Depth).As(a.kind.Role),
		Spot:  a.spot(&w.actors, maxStack),
		Blink: a.blink/blinkTicks%2 == 1,
	}
	if a == w.Hero() {
		f.Layer.Role = layers.Hero
	}
	*lag.Of(&f.Spot) = w.Lag(a)
	if a.kind.Sprite != nil {
		_, f.Ticks = a.shown()
		f.Pose = a.pose()
		f.Look = sprites.Look{Mirror: a.isMirrored(), Swap: w.pack.Rules.Swaps.Items[a.swap]}
	}
	return f
}

// Depth returns the depth at which an actor is drawn.
func (w *World) Depth(a *Actor) int { return a.kind.Depth }

// spot returns the place of an actor's top-left corner, tied to whatever it moves with, so that a
// text display rounds the two alike. It follows a chain of holders and carriers for so many links.
func (a *Actor) spot(actors *roster, links int) layers.Spot {
	spot := layers.Spot{At: a.topLeft()}
	if links == 0 {
		return spot
	}

	holder := actors.find(a.Holder)
	if holder != nil && a.isAttached() {
		base := holder.spot(actors, links-1)
		spot.Carrier = base.Carrier
		if a.Pull == 0 { // it is in place, a whole number of cells from its holder
			offset := spot.At.Sub(base.At).Cell()
			spot.At = base.At.Add(grid.At(offset.X, offset.Y))
		}
		return spot
	}

	carrier := actors.find(a.Carrier)
	if carrier != nil {
		base := carrier.spot(actors, links-1)
		spot.Carrier = cmp.Or(base.Carrier, base.At) // the bottom of the stack
	}
	return spot
}

// topLeft returns the corner of an actor's sprite, or of its body if it has none.
func (a *Actor) topLeft() grid.Vec {
	if a.kind.Sprite == nil {
		return a.Box().Min
	}
	back := a.locate(grid.Vec{})
	front := a.locate(grid.At(a.kind.Sprite.Size.X, 0))
	return motion.Between(back, front).Min
}

// isAttached reports whether the actor's controller keeps it at a fixed place on its holder.
func (a *Actor) isAttached() bool {
	return a.state.Controller != nil && motion.IsAttached(a.controller().builtin)
}

// Rope returns the two ends and the colour of the rope that hangs from an actor, if one does.
func (w *World) Rope(a *Actor) (from, to grid.Vec, color grid.Color, ok bool) {
	return a.Pos, a.Pos.Add(a.RopeTip), a.kind.RopeInk, a.kind.Rope > 0
}

// Mesh returns an actor's mesh, how it is turned now, and where its top-left corner is. Its middle
// is that of the actor's body. The view is nil for an actor that has no mesh.
func (w *World) Mesh(a *Actor) (view *obj.View, angles obj.Angles, corner grid.Vec) {
	view = a.kind.Mesh
	if view == nil {
		return nil, obj.Angles{}, grid.Vec{}
	}
	return view, view.At(int(a.age), a.angles), a.Centre().Sub(figure.HalfOf(view.Size()))
}

// Subject returns an actor as something for a camera to follow.
func (w *World) Subject(a *Actor) layers.Subject {
	spot := a.spot(&w.actors, maxStack)
	return layers.Subject{
		Spot:   spot,
		Focus:  a.Centre().Sub(spot.At),
		Speed:  a.Moved.X,
		Steady: a.AirTicks == 0 && a.Holder == 0,
	}
}

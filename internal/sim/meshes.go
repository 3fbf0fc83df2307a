package sim

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/obj"
)

// angle returns the $variable for one of the angles that an actor's mesh is turned by.
func angle(axis int) variable {
	return settable(number(func(_ *World, a *Actor) int { return a.angles[axis].Round() }),
		func(_ *World, a *Actor, degrees int64) { a.angles[axis] = grid.Int(int((degrees%360 + 360) % 360)) })
}

// Mesh returns an actor's mesh, if it has one, and how it is turned now. Its middle is that
// of the actor's body.
func (w *World) Mesh(a *Actor) (view *obj.View, angles obj.Angles, corner grid.Vec) {
	if view = w.kindOf(a).Mesh; view == nil {
		return nil, angles, corner
	}
	half := grid.Vec{X: grid.Int(view.Size().X) / 2, Y: grid.Int(view.Size().Y) / 2}
	return view, view.At(int(a.age), a.angles), w.Body(a).centre().Sub(half)
}

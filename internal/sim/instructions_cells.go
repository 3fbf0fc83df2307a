package sim

import (
	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// cellInstructions returns the instructions that make, move and find actors by whole cells.
func cellInstructions(scope compiled.Scope) []instruction {
	x, y := duhasm.Num("x"), duhasm.Num("y")
	return []instruction{
		does("MAKE", "Make an actor in a cell, facing right. The values go into its first VARs; $new is the actor.",
			runMake, scope.Kind, x, y, duhasm.Num("value").Repeated()),
		doesTo("PLACE", "Put an actor in a cell at once.", runPlace, x, y),
	}
}

// cellAt returns the cell whose column is the given operand, and whose row is the next.
func cellAt(call *duhasm.Call, first int) grid.Point {
	return grid.Pt(asCoordinate(call.Num(first)).Floor(), asCoordinate(call.Num(first+1)).Floor())
}

func runMake(w *World, self *Actor, call *duhasm.Call) {
	call.Charge(spawnCost)
	born := w.spawnInCell(w.pack.Kinds.Items[call.Num(0)], cellAt(call, 1))
	self.adopt(born, call)
}

func runPlace(w *World, _, other *Actor, call *duhasm.Call) { w.putInCell(other, cellAt(call, 1)) }

// putInCell moves an actor to a cell at once, even if it is asleep or the cell is in a wall.
func (w *World) putInCell(a *Actor, cell grid.Point) {
	w.space.PutInCell(&a.Body, cell)
	a.glide = Glide{}
	w.sleep.wake(a)
	w.searches.moved(a)
}

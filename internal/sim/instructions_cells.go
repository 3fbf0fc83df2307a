package sim

import (
	"slices"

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
		lists("ALL", "Fill an array with the actors of a kind, or with all, oldest first.",
			listAll, scope.Kind.Optional()),
		lists("ALL_IN", "Fill an array with the actors in a cell or a rectangle, oldest first.",
			listAllIn, x, y, duhasm.Num("w").Optional(), duhasm.Num("h").Optional()),
		reads("ACTOR_AT", "Find the oldest actor in a cell, of any kind or of one; 0 if there is none.",
			runActorAt, duhasm.Dest("d"), x, y, scope.Kind.Optional()),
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

// lister appends the IDs of some actors to a list, in any order and any number of times.
type lister func(w *World, call *duhasm.Call, ids []int64) []int64

// lists returns an instruction that fills the array ahead of the given operands with actors, oldest first.
func lists(name, help string, list lister, operands ...duhasm.Operand) instruction {
	run := func(w *World, call *duhasm.Call) error {
		ids := list(w, call, w.scripts.listed[:0])
		w.scripts.listed = ids
		slices.Sort(ids) // an ID grows with each actor that is made
		return call.SetArray(0, slices.Compact(ids))
	}
	operands = slices.Insert(operands, 0, duhasm.Array("list"))
	return instruction{Name: name, Help: help, Effect: duhasm.Reads, Operands: operands, Run: run}
}

// anyKind stands for an optional kind that was left out.
const anyKind = -1

func (a *Actor) isOfKind(kind int64) bool { return kind == anyKind || kind == int64(a.kind.Index) }

func listAll(w *World, call *duhasm.Call, ids []int64) []int64 {
	call.Charge(len(w.actors.slots) / thingsPerStep)
	kind := call.NumOr(1, anyKind)
	for _, a := range w.actors.slots {
		if a.isAlive() && a.isOfKind(kind) {
			ids = append(ids, int64(a.ID()))
		}
	}
	return ids
}

// listAllIn looks at each cell or at each actor, whichever there are fewer of.
func listAllIn(w *World, call *duhasm.Call, ids []int64) []int64 {
	corner := cellAt(call, 1)
	width := asCoordinate(call.NumOr(3, 1)).Floor()
	height := asCoordinate(call.NumOr(4, 1)).Floor()
	if width <= 0 || height <= 0 {
		return ids
	}
	area := grid.Area(corner.X, corner.Y, width, height)
	call.Charge(min(width*height, len(w.actors.slots)) / thingsPerStep)
	if width*height > len(w.actors.slots) {
		for _, a := range w.actors.slots {
			if a.isAlive() && a.footprint().Overlaps(area) {
				ids = append(ids, int64(a.ID()))
			}
		}
		return ids
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			for _, a := range w.actorsAt(grid.Pt(x, y)) {
				ids = append(ids, int64(a.ID()))
			}
		}
	}
	call.Charge(len(ids) / thingsPerStep)
	return ids
}

func runActorAt(w *World, _ *Actor, call *duhasm.Call) {
	kind := call.NumOr(3, anyKind)
	there := w.actorsAt(cellAt(call, 1))
	call.Charge(len(there) / thingsPerStep)
	var oldest ID
	for _, a := range there {
		if a.isOfKind(kind) && (oldest == 0 || a.ID() < oldest) {
			oldest = a.ID()
		}
	}
	call.Set(0, int64(oldest))
}

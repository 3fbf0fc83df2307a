package sim

import (
	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// turnInstructions returns the instructions of games that are played cell by cell and turn by turn.
func turnInstructions() []instruction {
	dx := duhasm.Num("dx")
	dy := duhasm.Num("dy")
	return []instruction{
		does("STEP", "Move by whole cells, pushing what can be pushed, or else raise bump. $stepped tells which.",
			runStep, dx, dy),
		does("LUNGE", "Dart towards a cell and back, as for a blow. It only shows.", runLunge, dx, dy),
		doesTo("SWAP_PLACES", "Change places with another actor.", runSwapPlaces),
		reads("FREE", "Find whether a cell of the level has neither a solid tile nor a solid actor: 1 or 0.",
			runFree, duhasm.Dest("d"), duhasm.Num("x"), duhasm.Num("y")),
		does("PASS", "End the hero's turn, at a cost of 100 by default. In an act, say what the act cost.",
			runPass, duhasm.Num("cost").Optional()),
	}
}

// stepOperands returns the first two operands as the cells of a step.
func stepOperands(call *duhasm.Call) grid.Point {
	return grid.Pt(bounded(call.Num(0), maxStep).Floor(), bounded(call.Num(1), maxStep).Floor())
}

func runStep(w *World, self *Actor, call *duhasm.Call) {
	if self.isAlive() {
		looks := self.step(w, stepOperands(call))
		call.Charge(looks / thingsPerStep)
	}
}

func runLunge(w *World, self *Actor, call *duhasm.Call) {
	towards := grid.Pt(bounded(call.Num(0), 1).Floor(), bounded(call.Num(1), 1).Floor())
	self.lunge = newLunge(towards, w.shownTick())
}

func runSwapPlaces(w *World, self, other *Actor, call *duhasm.Call) {
	if self.isAlive() {
		cells := self.footprint().Size().Add(other.footprint().Size())
		call.Charge(cells.X * cells.Y / thingsPerStep)
		self.swapPlaces(w, other)
	}
}

func runFree(w *World, _ *Actor, call *duhasm.Call) {
	cell := cellAt(call, 1)
	isOpen := cell.In(grid.Rect{Max: w.space.Size}) && !w.space.Tiles.Solid(cell.X, cell.Y)
	if !isOpen {
		return
	}
	if w.solidAt(cell) == nil {
		call.Set(0, 1)
	}
	call.Charge(w.searches.cells.looks / thingsPerStep)
}

func runPass(w *World, self *Actor, call *duhasm.Call) { w.pass(self, call.NumOr(0, turnCost)) }

func setPace(_ *World, self *Actor, pace int64) {
	self.gait.haste = int32(min(max(pace, 0), compiled.MaxPace)) - self.kind.Pace
}

package sim

import (
	"fmt"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/sim/ways"
)

// wayInstructions returns the instructions that find ways from cell to cell. docs/sight.md describes them.
func wayInstructions() []instruction {
	num, dest, array := duhasm.Num, duhasm.Dest, duhasm.Array
	tx, ty := num("tx"), num("ty")
	known := num("known").Optional()
	return []instruction{
		readsOrFails("DISTANCE", "Find what it costs to walk from one cell to another, or -1 if there is no way.",
			runDistance, dest("d"), num("x"), num("y"), tx, ty),
		readsOrFails("TOWARDS", "Find this actor's best step towards a cell, or 0 0 if it has none.",
			runTowards, dest("dx"), dest("dy"), tx, ty),
		readsOrFails("AWAY", "Find this actor's best step to flee from a cell, or 0 0 if it has none.",
			runAway, dest("dx"), dest("dy"), tx, ty),
		readsOrFails("PATH", "Fill two arrays with the cells of a way, the first left out.",
			runPath, array("xs"), array("ys"), num("x1"), num("y1"), num("x2"), num("y2"), known),
		readsOrFails("FLOOD", "Fill an array with each cell's distance from the nearest of some goals.",
			runFlood, array("map"), duhasm.Text("goals"), known),
		readsOrFails("FRONTIER", "Find the nearest known open cell that touches an unseen one, or -1 -1.",
			runFrontier, dest("x"), dest("y")),
	}
}

// chargeSearch charges for the cells that a search of some distance can cover. It does so whether
// or not the search had been made already, since a drawing may have made it.
func chargeSearch(w *World, call *duhasm.Call, distance int) {
	covered := w.space.Size
	if distance != ways.NoWay {
		covered = grid.Pt(min(covered.X, 2*distance+1), min(covered.Y, 2*distance+1))
	}
	call.Charge(covered.X * covered.Y / thingsPerStep)
}

// setPoint gives the first two operands their values.
func setPoint(call *duhasm.Call, p grid.Point) {
	call.Set(0, int64(p.X))
	call.Set(1, int64(p.Y))
}

func runDistance(w *World, call *duhasm.Call) error {
	t, err := w.terrainFor(w.scripts.self, false)
	if err != nil {
		return err
	}
	distance := t.atlas.To(cellAt(call, 3)).Distance(cellAt(call, 1))
	chargeSearch(w, call, distance)
	call.Set(0, int64(distance))
	return nil
}

func runTowards(w *World, call *duhasm.Call) error {
	return chooseStep(w, call, func(atlas *ways.Atlas, from, goal grid.Point, crowd ways.Crowd) grid.Point {
		search := atlas.To(goal)
		chargeSearch(w, call, search.Distance(from))
		return search.Towards(from, goal, crowd)
	})
}

func runAway(w *World, call *duhasm.Call) error {
	return chooseStep(w, call, func(atlas *ways.Atlas, from, threat grid.Point, crowd ways.Crowd) grid.Point {
		chargeSearch(w, call, ways.SafeDistance)
		return atlas.From(threat).Away(from, crowd)
	})
}

// stepChoice returns a step from a cell, with regard to another cell.
type stepChoice func(atlas *ways.Atlas, from, other grid.Point, crowd ways.Crowd) grid.Point

// chooseStep does what TOWARDS and AWAY have in common.
func chooseStep(w *World, call *duhasm.Call, choose stepChoice) error {
	self := w.scripts.self
	t, err := w.terrainFor(self, false)
	if err != nil {
		return err
	}
	crowd := &w.navigation.crowd
	*crowd = solidCrowd{world: w, walker: self}
	setPoint(call, choose(&t.atlas, self.Cell(), cellAt(call, 2), crowd))
	call.Charge(crowd.looks / thingsPerStep)
	return nil
}

func runPath(w *World, call *duhasm.Call) error {
	onlyKnown := call.NumOr(6, 0) != 0
	t, err := w.terrainFor(w.scripts.self, onlyKnown)
	if err != nil {
		return err
	}
	from, to := cellAt(call, 2), cellAt(call, 4)
	search := t.atlas.To(to)
	chargeSearch(w, call, search.Distance(from))
	list := &w.views.list
	list.cells = search.AppendPath(list.cells[:0], from, to)
	return list.giveCells(call)
}

// floodedPerStep is how many cells FLOOD maps for the price of one instruction.
const floodedPerStep = 8

func runFlood(w *World, call *duhasm.Call) error {
	onlyKnown := call.NumOr(2, 0) != 0
	t, err := w.terrainFor(w.scripts.self, onlyKnown)
	if err != nil {
		return err
	}
	width := w.space.Size.X
	cells := width * w.space.Size.Y
	list := &w.views.list
	list.cells = list.cells[:0]
	for _, goal := range call.Array(1) {
		if goal < 0 || goal >= int64(cells) {
			return fmt.Errorf("the goal %d is no cell of the level; write a cell as y * $width + x", goal)
		}
		list.cells = append(list.cells, grid.Pt(int(goal)%width, int(goal)/width))
	}
	search := &w.navigation.flood
	search.Start(t.ground, list.cells...)
	list.numbers = list.numbers[:0]
	for i := range cells {
		list.numbers = append(list.numbers, int64(search.Distance(grid.Pt(i%width, i/width))))
	}
	err = call.SetArray(0, list.numbers)
	if err == nil {
		call.Charge((cells+len(list.cells))/floodedPerStep - cells) // in place of what SetArray has charged
	}
	return err
}

func runFrontier(w *World, call *duhasm.Call) error {
	setPoint(call, grid.Pt(-1, -1))
	if !w.HasSight() {
		return nil
	}
	self := w.scripts.self
	t, err := w.terrainFor(self, true)
	if err != nil {
		return err
	}
	seen, chart := w.Sight(), w.Chart()
	for cell, distance := range t.atlas.To(self.Cell()).Outwards() {
		if w.isFrontier(cell, seen, chart) {
			setPoint(call, cell)
			chargeSearch(w, call, distance)
			return nil
		}
	}
	chargeSearch(w, call, ways.NoWay)
	return nil
}

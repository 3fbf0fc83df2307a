package sim

import (
	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/dialect"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/sim/vision"
)

// sightInstructions returns the instructions of sight and light. docs/sight.md describes them.
func sightInstructions() []instruction {
	num := duhasm.Num
	d := duhasm.Dest("d")
	x, y := num("x"), num("y")
	percent := func(label string) duhasm.Operand { return num(label).Optional() }
	return []instruction{
		reads("SEEN", "Find what the hero knows of a cell: 0 never seen, 1 remembered, 2 in sight.", runSeen, d, x, y),
		does("REVEAL", "Make the hero remember a rectangle of the level, as it is now.",
			runReveal, x, y, num("w"), num("h")),
		reads("SIGHT", "Find whether nothing opaque is between two cells: 1 or 0.",
			runSight, d, num("x1"), num("y1"), num("x2"), num("y2")),
		readsOrFails("LINE", "Fill two arrays with the cells of a line, the first left out.",
			runLine, duhasm.Array("xs"), duhasm.Array("ys"), num("x1"), num("y1"), num("x2"), num("y2")),
		{
			Name:     "SHINE",
			Help:     "Give this actor a light with shadows. A radius of 0 puts it out.",
			Operands: []duhasm.Operand{num("colour"), num("radius"), percent("power"), percent("flicker")},
			Run:      runShine,
		},
		reads("LIGHT", "Read the steady light at a cell, as 0xRRGGBB.", runLight, d, x, y),
		reads("BRIGHTNESS", "Read the strongest channel of the steady light at a cell, from 0 to 255.",
			runBrightness, d, x, y),
	}
}

// readsOrFails is reads for an instruction that can fail.
func readsOrFails(name, help string, run func(*World, *duhasm.Call) error, operands ...duhasm.Operand) instruction {
	return instruction{Name: name, Help: help, Operands: operands, Effect: duhasm.Reads, Run: run}
}

func runSeen(w *World, _ *Actor, call *duhasm.Call) {
	call.Set(0, int64(w.knowledgeOf(cellAt(call, 1))))
}

func runReveal(w *World, _ *Actor, call *duhasm.Call) {
	corner := cellAt(call, 0)
	area := grid.Rect{Min: corner, Max: corner.Add(cellAt(call, 2))}.Intersect(w.space.Tiles.Bounds())
	if w.HasSight() {
		call.Charge((area.Dx()*area.Dy() + len(w.actors.slots)) / thingsPerStep)
		w.reveal(area)
	}
}

func runSight(w *World, _ *Actor, call *duhasm.Call) {
	from, to := cellAt(call, 1), cellAt(call, 3)
	way := to.Sub(from)
	call.Charge(max(way.X, -way.X, way.Y, -way.Y) / thingsPerStep)
	if vision.IsClear(w.TileMap(), from, to) {
		call.Set(0, 1)
	}
}

func runLine(w *World, call *duhasm.Call) error {
	list := &w.views.list
	list.cells = vision.AppendLine(list.cells[:0], w.TileMap(), cellAt(call, 2), cellAt(call, 4))
	return list.giveCells(call)
}

func runShine(w *World, call *duhasm.Call) error {
	self := w.scripts.self
	light := newShine(call.Num(0), call.Num(1), call.NumOr(2, 100), call.NumOr(3, 0))
	if self.isAlive() && !w.setShine(self, light) {
		return errTooManyShine
	}
	return nil
}

func runLight(w *World, _ *Actor, call *duhasm.Call) {
	r, g, b := w.lightAt(cellAt(call, 1)).RGB()
	call.Set(0, int64(r)<<16|int64(g)<<8|int64(b))
}

func runBrightness(w *World, _ *Actor, call *duhasm.Call) {
	call.Set(0, int64(vision.Brightness(w.lightAt(cellAt(call, 1)))))
}

func setSight(w *World, _ *Actor, radius int64) {
	if w.HasSight() {
		w.sight.radius = int32(min(max(radius, 0), level.MaxSightRadius))
	}
}

// cellList is memory for the cells that an instruction gives to a script.
type cellList struct {
	cells   []grid.Point
	numbers []int64
}

// giveCells fills the first two operands with the columns and the rows of the cells.
func (l *cellList) giveCells(call *duhasm.Call) error {
	l.numbers = l.numbers[:0]
	for _, cell := range l.cells {
		l.numbers = append(l.numbers, int64(cell.X))
	}
	for _, cell := range l.cells {
		l.numbers = append(l.numbers, int64(cell.Y))
	}
	err := call.SetArray(0, l.numbers[:len(l.cells)])
	if err != nil {
		return err
	}
	return call.SetArray(1, l.numbers[len(l.cells):])
}

// charge takes some instructions from the budget of the script that is running, if one is.
func (w *World) charge(instructions int) {
	dialect.Of(&w.scripts.runner).Charge(instructions)
	dialect.Of(&w.drawing.runner).Charge(instructions)
	if w.scripts.generator != nil {
		dialect.Of(w.scripts.generator).Charge(instructions)
	}
}

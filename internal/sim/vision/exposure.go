package vision

import (
	"math"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/internal/tiles/tileset"
	"github.com/halfcell/halfcell/lighting"
)

// This file finds whether cells have the light to be seen by. No script pays for that at the end of
// a tick, so it has a limit of its own.

const (
	// maxExposureWork is the most work that the lights of one cell are worth. A cell that would take
	// more counts as lit, which does not depend on the order of the lights.
	maxExposureWork = 1024
	// lightWork is the work of a light within whose radius a cell is. One that casts shadows also
	// takes one for each cell of the line between the two.
	lightWork = 4
)

// exposure is the light that a cell has had so far.
type exposure struct {
	amount amount
	work   int
}

func (e *exposure) isLit(dark int) bool { return e.work > maxExposureWork || e.amount.reaches(dark) }

// add adds what a light gives to a cell.
func (e *exposure) add(m tileset.Map, l *lighting.Light, cell grid.Point) {
	dx, dy := wayFrom(l, cell)
	if dx*dx+dy*dy >= squaredRadius(l) {
		return
	}
	e.work += lightWork
	if l.Shadows {
		e.work += newRay(cellOf(l), cell).length
	}
	e.amount.add(m, l, cell)
}

// lights reports whether a cell has a Brightness of at least dark, or is past maxExposureWork.
func (l *Lamps) lights(m tileset.Map, cell grid.Point, dark int) bool {
	e := exposure{amount: amountOf(l.Ambient)}
	for i := 0; i < len(l.Lights) && !e.isLit(dark); i++ {
		e.add(m, &l.Lights[i], cell)
	}
	return e.isLit(dark)
}

// exposures is the exposure of each cell of a field's area. It reuses its memory.
type exposures struct {
	cells []exposure
	// next leads past the cells that need no more light. For each cell, and one more at the end, it
	// holds the cell's own index if it does need more, and otherwise a later one.
	next []int32
}

// addUp exposes each open cell that is in view, until it is lit.
func (x *exposures) addUp(f *Field, lamps *Lamps, dark int) {
	x.start(f, exposure{amount: amountOf(lamps.Ambient)}, dark)
	for n := range lamps.Lights {
		light := &lamps.Lights[n]
		area := light.Reach().Intersect(f.area)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			left, right := spanOf(light, y)
			x.addToRow(f, light, grid.Pt(max(left, area.Min.X), y), min(right, area.Max.X), dark)
		}
	}
}

func (x *exposures) start(f *Field, ambient exposure, dark int) {
	x.cells = zeroed(x.cells, len(f.inView))
	x.next = zeroed(x.next, len(f.inView)+1)
	x.next[len(f.inView)] = int32(len(f.inView))
	isDark := !ambient.isLit(dark)
	for cell := range gridkit.Cells(f.area) {
		i := f.index(cell)
		x.cells[i] = ambient
		x.next[i] = int32(i + 1)
		if isDark && f.inView[i] && !f.IsWall(cell) {
			x.next[i] = int32(i)
		}
	}
}

// addToRow adds a light to the cells that need it, from one up to a column that is left out.
func (x *exposures) addToRow(f *Field, light *lighting.Light, from grid.Point, endX, dark int) {
	if from.X >= endX {
		return
	}
	first := f.index(from)
	for i := x.needyFrom(first); i < first+endX-from.X; i = x.needyFrom(i + 1) {
		x.cells[i].add(f.ground, light, grid.Pt(from.X+i-first, from.Y))
		if x.cells[i].isLit(dark) {
			x.next[i]++
		}
	}
}

// needyFrom returns the first cell from i on that needs more light, or else the number of cells.
func (x *exposures) needyFrom(i int) int {
	at := int32(i)
	for x.next[at] != at {
		x.next[at] = x.next[x.next[at]] // so that the way is half as long next time
		at = x.next[at]
	}
	return int(at)
}

// spanOf returns some columns, right left out, that hold all the cells of a row within a light's radius.
func spanOf(l *lighting.Light, y int) (left, right int) {
	_, dy := wayFrom(l, grid.Pt(0, y))
	half := int(int64(math.Sqrt(float64(max(squaredRadius(l)-dy*dy, 0)))) / one)
	middle := cellOf(l).X
	return middle - half - 1, middle + half + 2
}

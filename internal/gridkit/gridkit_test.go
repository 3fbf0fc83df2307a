package gridkit

import (
	"slices"
	"testing"

	"github.com/halfcell/halfcell/grid"
)

func TestASpanHasBothItsCornersInReadingOrder(t *testing.T) {
	area := Span(grid.Pt(3, -1), grid.Pt(2, 0))
	want := []grid.Point{{X: 2, Y: -1}, {X: 3, Y: -1}, {X: 2}, {X: 3}}
	got := slices.Collect(Cells(area))
	if !slices.Equal(got, want) || CellCount(area) != len(want) {
		t.Errorf("%v has %d cells: %v", area, CellCount(area), got)
	}
	nearest := Clamp(grid.Pt(9, -9), area)
	if nearest != grid.Pt(3, -1) {
		t.Errorf("the nearest cell to a point above and right of %v is %v", area, nearest)
	}
}

func TestReuseTakesMemoryOnlyToGrow(t *testing.T) {
	var memory grid.Grid
	wide, tall := grid.Pt(8, 2), grid.Pt(3, 5)
	useBoth := func() {
		if Reuse(&memory, wide).Size() != wide || Reuse(&memory, tall).Size() != tall {
			t.Error("a grid is not of the size that was asked for")
		}
	}
	allocations := testing.AllocsPerRun(3, useBoth) // it does not count its first call
	if allocations != 0 {
		t.Errorf("sizes that were used before took %v allocations", allocations)
	}
}

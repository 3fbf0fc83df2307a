package leveldoc

import (
	"testing"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
)

func TestPaintingACellOfASquarePaintsItsKey(t *testing.T) {
	const header = "halfcell level 1\nsize 20x10\nstart 1 1\ntiles 1 2 9x4 square 3x2\n"
	d := New([]byte(header + "|#  |\n| # |\n"))
	ground := d.Sheet(Ground)
	solid, ladder := d.Tile(level.Solid, ""), d.Tile(level.Ladder, "")
	if ground.At(grid.Pt(6, 5)) != solid || ground.At(grid.Pt(7, 5)) == solid {
		t.Error("the second square of the second row does not end at column 6")
	}
	err := ground.Apply(canvas.Patch{grid.Pt(3, 3): {}, grid.Pt(8, 5): ladder, grid.Pt(10, 5): solid})
	if err != nil {
		t.Fatal(err)
	}
	const want = header + "|   |\n| #H|\ntiles 10 5 1x1\n|#|\n"
	if string(d.Text()) != want {
		t.Errorf("the level is\n%s", d.Text())
	}
}

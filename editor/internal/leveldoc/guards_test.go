package leveldoc

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/grid"
)

func TestPaintingKeepsGuardsAndRoutines(t *testing.T) {
	const header = "halfcell level 1\nsize 40x20\nstart 1 1\nink w ffffff\nevery 2s if $a:\n  INC $b\n  INC $c\n" +
		"draw world depth 2 if $a:\n  AT 1 1\n  PRINT \"# no comment\"\nlayer night if $a\n"
	d := New([]byte(header + "art 3 3 3x1 if $b > 1\n|abc|\n"))
	star := grid.Cell{Glyph: '*', FG: grid.White}
	err := d.Sheet(0).Apply(canvas.Patch{grid.Pt(4, 3): star, grid.Pt(7, 3): star})
	if err != nil {
		t.Fatal(err)
	}
	got, keptHeader := strings.CutPrefix(string(d.Text()), header)
	const want = "art 3 3 3x1 if $b > 1\n|a*c|\nart 7 3 1x1\n|*|\n"
	if !keptHeader || got != want {
		t.Errorf("got:\n%s\nwant, after the header:\n%s", d.Text(), want)
	}
}

package level

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
)

const keysOfSquares = "halfcell level 1\nsize 20x10\ntile @ empty plain start\ntile o solid plain actor crate\n"

func TestAKeyCanStandForASquare(t *testing.T) {
	l, err := Parse("a.level", []byte(keysOfSquares+"tiles 1 2 9x4 square 3x2\n|# @|\n| o |\n"))
	if err != nil {
		t.Fatal(err)
	}
	for y := range l.Size.Y {
		for x := range l.Size.X {
			want := grid.Pt(x, y).In(grid.Area(1, 2, 3, 2)) || grid.Pt(x, y).In(grid.Area(4, 4, 3, 2))
			if l.Tiles.Solid(x, y) != want {
				t.Errorf("solid at %d,%d is not %v", x, y, want)
			}
		}
	}
	start, _ := l.Place(Start)
	if start != (grid.Vec{X: grid.Float(8.5), Y: grid.Int(4)}) {
		t.Errorf("the start is at %v", start)
	}
	if len(l.Actors) != 1 || l.Actors[0].At != (grid.Vec{X: grid.Float(5.5), Y: grid.Int(6)}) {
		t.Errorf("the actors are %v", l.Actors)
	}
}

func TestABadSquareIsOneProblem(t *testing.T) {
	for line, want := range map[string]string{
		"tiles 0 0 3x2 square 5x3": "a.level:5:22: 3x2 cells are not a whole number of these squares; " +
			"the size is in cells, so 3x2 squares take 15x6",
		"tiles 0 0 6x4 square 0x2": "a.level:5:22: ",
		"tiles 0 0 6x4 square":     "a.level:5:",
		"tiles 0 0 6x6 square 2x2": "expected 3 rows",
	} {
		_, err := Parse("a.level", []byte(keysOfSquares+line+"\n|# @|\n| o |\n"))
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%s: %v", line, err)
		}
	}
}

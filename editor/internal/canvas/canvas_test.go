package canvas

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
)

type sheet struct{ grid.Grid }

func (s sheet) At(p grid.Point) grid.Cell { return s.Grid.At(p.X, p.Y) }

func (s sheet) apply(patch Patch) sheet {
	for p, c := range patch.Settle(s, s.Bounds()) {
		s.Set(p.X, p.Y, c)
	}
	return s
}

func (s sheet) check(t *testing.T, want string) {
	t.Helper()
	lines := strings.Split(s.String(), "\n")
	for i := range lines {
		lines[i] = strings.TrimRight(lines[i], " ")
	}
	got := strings.TrimRight(strings.Join(lines, "\n"), "\n")
	if got != want[1:] {
		t.Errorf("got\n%s\nwant%s", got, want)
	}
}

func fromText(text string) sheet { return sheet{grid.FromText(text[1:], grid.White)} }

// row draws a shape at each size, side by side. A negative width draws from right to left.
func row(shape func(a, b grid.Point) Stroke, sizes ...int) sheet {
	s, x := sheet{grid.New(80, 10)}, 0
	for i := 0; i < len(sizes); i += 2 {
		width := max(sizes[i], -sizes[i])
		a, b := grid.Pt(x, 0), grid.Pt(x+width-1, sizes[i+1]-1)
		x += width + 2
		if sizes[i] < 0 {
			a.X, b.X = b.X, a.X
		}
		s.apply(Pen{}.Draw(shape(a, b), true)(s))
	}
	return s
}

func TestShapes(t *testing.T) {
	row(Edges.Line, 4, 1, 1, 3, 3, 3, -9, 3, 2, 4).check(t, `
----  |  \          __/  \
      |   \      __/     |
      |    \  __/         \
                          |`)
	row(Smooth.Line, 12, 2, -12, 4).check(t, `
''-.._                 .-'
      ''-.._        .-'
                 .-'
              .-'`)
	row(Edges.Ellipse, 5, 2, 7, 4, 16, 5).check(t, `
 ___     ___        ________
(___)   /   \    __/        \__
       (     )  /              \
        \___/   \__          __/
                   \________/`)
	row(Smooth.Ellipse, 5, 2, 5, 3, 9, 5, 16, 5).check(t, `
.---.   .-.     .---.       _..----.._
'---'  (   )   /     \    /            \
        '-'   |       |  |              |
               \     /    \            /
                '---'       ''------''`)
	row(Double.Box, 4, 3, 3, 1).check(t, `
╔══╗  ═══
║  ║
╚══╝`)
}

func TestShapesFillTheirRectangleFromAnyCorner(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		a, b, style := grid.Pt(r.IntN(40), r.IntN(15)), grid.Pt(r.IntN(40), r.IntN(15)), Style(r.IntN(int(Plain)+1))
		for name, shape := range map[string]func(a, b grid.Point) Stroke{"line": style.Line, "box": style.Box, "ellipse": style.Ellipse, "block": style.Block} {
			s := sheet{grid.New(40, 15)}
			forth, back := Pen{}.Draw(shape(a, b), true)(s), Pen{}.Draw(shape(b, a), true)(s)
			if forth.Bounds() != gridkit.Span(a, b) || s.apply(forth).String() != (sheet{grid.New(40, 15)}).apply(back).String() {
				t.Fatalf("a %s of style %d from %v to %v is\n%s", name, style, a, b, s)
			}
		}
	}
}

func TestFloodStopsAtSlantsAndAtTheArea(t *testing.T) {
	s := fromText(`
  /\   .
 /  \
 \__/`)
	for from, area := range map[grid.Point]grid.Rect{{X: 2, Y: 1}: s.Bounds(), {X: 6, Y: 1}: grid.Area(0, 0, 8, 2)} {
		stroke, _ := Flood(s, from, area)
		s.apply(Pen{Cell: grid.Cell{Glyph: ':'}}.Draw(stroke, false)(s))
	}
	s.check(t, `
  /\:::.
 /::\:::
 \__/`)
	_, ok := Flood(s, grid.Pt(20, 20), grid.Area(0, 0, 1025, 1025))
	if ok {
		t.Error("a fill past the limit was made")
	}
}

func TestWideCharactersStayWhole(t *testing.T) {
	s := fromText("\n夜夜夜ab")
	s.apply(Patch{{X: 1}: {Glyph: 'x'}, {X: 2}: {Glyph: 'y'}}).check(t, "\n xy 夜ab")
	s.apply(Mirror(s, s.Bounds())).check(t, "\nda夜 yx")
	s.apply(Patch{{X: 2}: {Glyph: '夜', FG: grid.Black}})
	if s.At(grid.Pt(3, 0)).FG != grid.Black {
		t.Error("the halves of a wide character have two colours")
	}
}

func TestFailedGroupLeavesTheHistoryAsItWas(t *testing.T) {
	var h History
	total := 0
	add := func(n int) { h.Do(func() { total += n }, func() { total -= n }) }
	add(1)
	h.Undo()
	err := h.Group(func() error { add(10); add(100); return ErrLast })
	if !errors.Is(err, ErrLast) || total != 0 || !h.Redo() || total != 1 {
		t.Errorf("after the error %v and a redo the total is %d", err, total)
	}
}

package picture

import (
	"slices"
	"testing"

	"github.com/halfcell/halfcell/grid"
)

func TestSetText(t *testing.T) {
	blue := grid.Hex(0x0000aa)
	frame := grid.New(5, 2)
	frame.Fill(grid.Cell{Glyph: ' ', FG: grid.Black, BG: grid.Black})
	frame.Print(1, 0, "a", grid.White, grid.Black)
	frame.Print(2, 1, "温", grid.White, blue)
	var p Picture
	p.SetText(frame)
	want := []Mark{
		{X: 8, Glyph: 'a', FG: grid.White},
		{X: 24, Y: 16, Glyph: ' ', FG: grid.White, BG: blue},
		{X: 16, Y: 16, Glyph: '温', FG: grid.White, BG: blue},
	}
	if p.Size != frame.Size() || p.Back != grid.Black || !slices.Equal(p.Marks, want) {
		t.Errorf("got %+v", p)
	}
}

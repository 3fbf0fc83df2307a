package web

import (
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/picture"
)

func TestAPictureReadsAsItsNearestCells(t *testing.T) {
	p := &picture.Picture{Size: grid.Pt(4, 2), Marks: []picture.Mark{
		{X: 3, Y: 7, Glyph: 'a'}, {X: 12, Y: -8, Glyph: 'b'}, {X: -5, Y: 16, Glyph: 'c'}, {X: 28, Glyph: 'd'},
		{X: 8, Y: 8, Glyph: '你'}, {X: 24, Y: 16, Glyph: 'e'},
	}}
	if got, want := textOf(p), "a b \n 你e\n"; got != want {
		t.Errorf("it reads %q, not %q", got, want)
	}
}

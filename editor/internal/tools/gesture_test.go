package tools

import (
	"testing"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/cursor"
	"github.com/halfcell/halfcell/grid"
)

// bareEasel has no sheet, for edits that look at none.
type bareEasel struct{ Easel }

func (bareEasel) Sheet() Sheet { return nil }

func TestAGestureIsWorkedOutOnceForEachShowing(t *testing.T) {
	edits := 0
	edit := func(canvas.Surface) canvas.Patch {
		edits++
		return canvas.Patch{{}: {Glyph: rune('0' + edits)}}
	}
	gestures := Gestures{cursor: &cursor.Cursor{}, painter: &Painter{easel: bareEasel{}}}
	gestures.start(&gesture{edit: edit, move: func(*gesture, grid.Point) {}})
	for _, want := range "12" {
		for range 50 {
			gestures.Redraw()
		}
		gestures.Pending()
		shown := gestures.Pending()[grid.Point{}].Glyph
		if shown != want {
			t.Errorf("it shows edit %c, and not %c", shown, want)
		}
	}
}

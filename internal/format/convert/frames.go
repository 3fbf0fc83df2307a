package convert

import (
	"iter"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/sprites"
)

// firstFrame returns the frame that is kept by a format that holds only one.
func firstFrame(s *sprites.Sprite) *sprites.Frame { return &s.Anims[0].Frames[0] }

// EachFrame yields the frames of every animation in order.
func EachFrame(s *sprites.Sprite) iter.Seq[*sprites.Frame] {
	return func(yield func(*sprites.Frame) bool) {
		for _, anim := range s.Anims {
			for i := range anim.Frames {
				if !yield(&anim.Frames[i]) {
					return
				}
			}
		}
	}
}

// sheets returns the grids that a .sprite file holds for a frame: its layers, or its art if it
// has none, and its variants.
func sheets(frame *sprites.Frame) []*grid.Grid {
	var all []*grid.Grid
	if len(frame.Layers) == 0 {
		all = append(all, &frame.Art)
	}
	for i := range frame.Layers {
		all = append(all, &frame.Layers[i].Art)
	}
	for i := range frame.Variants {
		all = append(all, &frame.Variants[i].Art)
	}
	return all
}

// AsStored returns a copy of one of the grids of s, with its cells as a file would hold them.
func AsStored(s *sprites.Sprite, sheet grid.Grid) grid.Grid {
	stored := grid.New(s.Size.X, s.Size.Y)
	for y := range s.Size.Y {
		copy(stored.Row(y), art.Cells(sheet, y, s.Size.X))
	}
	return stored
}

// OpaqueCells yields the cells that hold a glyph or a space. A wide character is yielded once.
func OpaqueCells(sheet grid.Grid) iter.Seq[grid.Cell] {
	return func(yield func(grid.Cell) bool) {
		for y := range sheet.Size().Y {
			for _, cell := range sheet.Row(y) {
				if cell.Glyph > 0 && !yield(cell) {
					return
				}
			}
		}
	}
}

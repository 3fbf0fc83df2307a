package lightmap

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/lighting"
)

// rowWalls is Walls that can answer for many cells at once.
type rowWalls interface {
	// SolidRow sets row[i] to Solid(x+i, y).
	SolidRow(x, y int, row []bool)
}

// datedWalls is Walls that can tell when they have not changed.
type datedWalls interface {
	// WallsStamp returns the pointer to the ground that the walls are of, and a number that stays the same
	// only while they do. That is 0 if it is not known.
	WallsStamp() (ground lighting.Walls, stamp uint64)
}

// edition stands for some walls as they are at one time. The zero edition says nothing of them.
type edition struct {
	ground lighting.Walls
	stamp  uint64
}

// wallReader reads the walls of one frame. It asks for each row in view once, however many lights cross it.
type wallReader struct {
	source  lighting.Walls
	edition edition
	view    grid.Rect
	solid   []bool // for each cell of the view
	known   []bool // for each row of the view: whether solid has it yet
	spare   []bool // memory for a row that leaves the view
}

func (w *wallReader) reset(source lighting.Walls, view grid.Rect) {
	w.source = source
	w.edition = edition{}
	dated, isDated := source.(datedWalls)
	if isDated {
		w.edition.ground, w.edition.stamp = dated.WallsStamp()
	}
	w.view = view
	w.solid = resize(w.solid, view.Dx()*view.Dy())
	w.known = resize(w.known, view.Dy())
	clear(w.known)
}

// row returns which cells of row y are solid, from column left up to right. It is valid until the next call.
func (w *wallReader) row(left, right, y int) []bool {
	if left < w.view.Min.X || right > w.view.Max.X || y < w.view.Min.Y || y >= w.view.Max.Y {
		w.spare = resize(w.spare, right-left)
		w.read(left, y, w.spare)
		return w.spare
	}
	index := y - w.view.Min.Y
	whole := w.solid[index*w.view.Dx():][:w.view.Dx()]
	if !w.known[index] {
		w.read(w.view.Min.X, y, whole)
		w.known[index] = true
	}
	return whole[left-w.view.Min.X : right-w.view.Min.X]
}

func (w *wallReader) read(x, y int, row []bool) {
	if whole, ok := w.source.(rowWalls); ok {
		whole.SolidRow(x, y, row)
		return
	}
	for i := range row {
		row[i] = w.source.Solid(x+i, y)
	}
}

// sameWalls reports whether two rows of one length are equal. It compares many cells in each step.
func sameWalls(a, b []bool) bool {
	const step = 8
	if len(a) < step {
		return slices.Equal(a, b)
	}
	last := len(a) - step
	for i := 0; i < last; i += step {
		if *(*[step]bool)(a[i:]) != *(*[step]bool)(b[i:]) {
			return false
		}
	}
	return *(*[step]bool)(a[last:]) == *(*[step]bool)(b[last:])
}

package convert

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/sprites"
)

const (
	// maxWork bounds the cells that a file may erase or shift, since a few bytes can do that to
	// a whole screen.
	maxWork = 100 * million
	// maxScrollRows bounds the height of a file that rows can be taken from.
	maxScrollRows = million
)

// allRows ends past any row that the cursor can reach.
var allRows = stretch{0, 2 * maxScrollRows}

var errScrollTooLong = limitErrorf("the art is past the limit of a million rows")

// rowStore has the rows of a screen, within limits. It keeps cells only for the rows that were
// first written inside a stretch, so that a part of a long scroll takes little memory.
type rowStore struct {
	width int
	kept  stretch

	rows   []*grid.Grid // down to the last that was written; nil for one that was not
	unkept *grid.Grid   // has no cells, and stands for every row that was written but not kept
	held   int          // the cells of the rows that are kept
	work   int          // the cells and rows that have been made, erased or shifted
	err    error        // why the file cannot be played any further
}

func newRowStore(width int, kept stretch) rowStore {
	return rowStore{width: width, kept: kept, unkept: &grid.Grid{}}
}

// countWork counts cells against maxWork.
func (r *rowStore) countWork(cells int) {
	r.work += cells
	if r.work > maxWork {
		r.err = limitErrorf("the file redraws past the limit of %d million cells", maxWork/million)
	}
}

func (r *rowStore) count() int { return len(r.rows) }

func (r *rowStore) isUnwritten(y int) bool { return y >= len(r.rows) || r.rows[y] == nil }

// part returns those rows of a stretch that are not below the last that was written.
func (r *rowStore) part(s stretch) []*grid.Grid {
	return r.rows[min(s.top, len(r.rows)):min(s.end, len(r.rows))]
}

// lacks reports whether any row of a stretch was written but not kept.
func (r *rowStore) lacks(s stretch) bool { return slices.Contains(r.part(s), r.unkept) }

// grow makes sure that there are so many rows, and reports whether there can be.
func (r *rowStore) grow(count int) bool {
	if count > maxScrollRows {
		r.err = errScrollTooLong
		return false
	}
	missing := max(count-len(r.rows), 0)
	r.countWork(missing)
	r.rows = append(r.rows, make([]*grid.Grid, missing)...)
	return true
}

// write returns a row to write on, which it makes if need be.
func (r *rowStore) write(y int) *grid.Grid {
	switch {
	case !r.isUnwritten(y):
	case !r.grow(y + 1):
		return r.unkept
	case !r.kept.has(y):
		r.rows[y] = r.unkept
	default:
		r.rows[y] = new(grid.New(r.width, 1))
		r.countWork(r.width)
		r.held += r.width
		if r.held > sprites.MaxCells {
			r.err = errTooManyCells
		}
	}
	return r.rows[y]
}

func (r *rowStore) put(x, y int, cell grid.Cell) {
	if r.isUnwritten(y) && !isVisible(cell) {
		return
	}
	row := r.write(y)
	if row != r.unkept {
		row.Put(x, 0, cell)
	}
}

// erase makes the rows of a stretch unwritten.
func (r *rowStore) erase(s stretch) {
	part := r.part(s)
	r.countWork(len(part))
	for y, row := range part {
		if row != nil {
			r.held -= row.Size().X
		}
		part[y] = nil
	}
	r.trim()
}

// trim drops the unwritten rows at the bottom.
func (r *rowStore) trim() {
	for len(r.rows) > 0 && r.rows[len(r.rows)-1] == nil {
		r.rows = r.rows[:len(r.rows)-1]
	}
}

// shift moves the rows of a stretch down by a distance, or up if that is negative, and loses those
// that leave it. It returns the rows that this leaves unwritten.
func (r *rowStore) shift(s stretch, distance int) (opened stretch) {
	count := min(max(distance, -distance), s.end-s.top)
	first, last := stretch{s.top, s.top + count}, stretch{s.end - count, s.end}
	r.countWork(len(r.part(s)))
	defer r.trim()
	if distance < 0 {
		r.erase(first)
		part := r.part(s)
		moved := copy(part, part[min(count, len(part)):])
		clear(part[moved:])
		return last
	}
	r.erase(last)
	if len(r.rows) > s.top && r.grow(min(len(r.rows)+count, s.end)) {
		part := r.part(s)
		copy(part[count:], part)
		clear(part[:count])
	}
	return first
}

// isVisible reports whether a cell shows anything. A space with no background is transparent.
func isVisible(cell grid.Cell) bool {
	return cell.Glyph != 0 && (cell.Glyph != ' ' || cell.BG != grid.None)
}

// pageColour returns what pageBlack stands for. Some editors paint the whole page in colour 0, but
// beside other backgrounds it is meant as black.
func (r *rowStore) pageColour() grid.Color {
	isPainted := func(cell grid.Cell) bool { return cell.BG != grid.None && cell.BG != pageBlack }
	for _, row := range r.rows {
		if row != nil && slices.ContainsFunc(row.Row(0), isPainted) {
			return grid.Black
		}
	}
	return grid.None
}

// shown returns the cells of a row as a sprite holds them, given the colour of the page.
func (r *rowStore) shown(row *grid.Grid, page grid.Color) []grid.Cell {
	if row == nil {
		return nil
	}
	cells := art.Cells(*row, 0, r.width)
	for x := range cells {
		if cells[x].BG == pageBlack {
			cells[x].BG = page
		}
		if !isVisible(cells[x]) {
			cells[x] = grid.Cell{}
		}
	}
	return cells
}

// height returns the number of rows down to the last that shows anything, or was not kept.
func (r *rowStore) height() int {
	page := r.pageColour()
	for y, row := range slices.Backward(r.rows) {
		if row == r.unkept || slices.ContainsFunc(r.shown(row, page), isVisible) {
			return y + 1
		}
	}
	return 0
}

// cells returns what a stretch of rows shows.
func (r *rowStore) cells(s stretch) grid.Grid {
	page := r.pageColour()
	cells := grid.New(r.width, s.end-s.top)
	for y, row := range r.part(s) {
		copy(cells.Row(y), r.shown(row, page))
	}
	return cells
}

package convert

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/sprites"
)

// maxWork bounds the cells that a file may erase or shift, since a few bytes can do that to
// a whole screen.
const maxWork = 100 * million

// screen is the terminal that an ANSI file is played on. It grows downwards and never scrolls.
type screen struct {
	width       int
	wrapsAtOnce bool // the cursor wraps as soon as the last column is written, as in DOS
	iceColours  bool // blink means a bright background

	rows    []grid.Grid // down to the last that was written; a row that was not is an empty grid
	x, y    int         // the cursor; x is width when the next glyph is to wrap
	saved   grid.Point  // where the cursor was saved
	pen     pen
	noWrap  bool  // the file has turned wrapping off
	wrapped bool  // a glyph has wrapped since the last line end
	work    int   // the cells that have been made, erased or shifted
	err     error // why the file cannot be played any further
}

func (s *screen) move(x, y int) {
	s.x = min(max(x, 0), s.width-1)
	s.y = min(max(y, 0), sprites.MaxSide+1)
}

// countWork counts cells against maxWork.
func (s *screen) countWork(cells int) {
	s.work += cells
	if s.work > maxWork {
		s.err = limitErrorf("the file redraws past the limit of %d million cells", maxWork/million)
	}
}

// row returns the cursor's row, which it makes if need be.
func (s *screen) row() grid.Grid {
	if s.y >= sprites.MaxSide {
		s.err = errSideTooLong
		return grid.Grid{}
	}
	missing := s.y + 1 - len(s.rows)
	if missing > 0 {
		s.countWork(missing)
		s.rows = append(s.rows, make([]grid.Grid, missing)...)
	}
	if s.rows[s.y].Bounds().Empty() {
		s.countWork(s.width)
		s.rows[s.y] = grid.New(s.width, 1)
	}
	return s.rows[s.y]
}

// put writes a glyph at the cursor, and moves the cursor past it.
func (s *screen) put(glyph rune) {
	width := grid.GlyphWidth(glyph)
	overflows := s.x+width > s.width
	switch {
	case overflows && s.noWrap:
		s.move(s.width-width, s.y)
	case overflows && s.x > 0:
		s.move(0, s.y+1)
		s.wrapped = true
	}
	s.x += s.row().Put(s.x, 0, s.pen.cell(glyph, s.iceColours))
	if s.x >= s.width && s.wrapsAtOnce && !s.noWrap {
		s.move(0, s.y+1)
	}
}

// The parts of a line or screen that can be erased, as a control sequence numbers them.
const (
	afterCursor = iota
	beforeCursor
	everything
)

func (s *screen) eraseScreen(part int) {
	switch part {
	case afterCursor:
		s.eraseLine(part)
		s.rows = s.rows[:min(len(s.rows), s.y+1)]
	case beforeCursor:
		s.eraseLine(part)
		s.countWork(s.y)
		clear(s.rows[:min(len(s.rows), s.y)])
	case everything:
		s.rows = s.rows[:0]
		s.x, s.y = 0, 0 // DOS sends the cursor home too
	}
}

func (s *screen) eraseLine(part int) {
	from, to := 0, s.width
	switch part {
	case afterCursor:
		from = s.x
	case beforeCursor:
		to = s.x + 1
	}
	s.splice(from, to, to-from)
}

// splice replaces the columns of the cursor's row, from from up to to, with a number of blanks.
// The rest of the row moves to follow them, and more blanks fill any room that it leaves.
func (s *screen) splice(from, to, blanks int) {
	blank := pen{bg: s.pen.bg, blink: s.pen.blink}.cell(' ', s.iceColours)
	if s.y >= len(s.rows) && blank.BG == grid.None {
		return
	}
	s.countWork(s.width)
	row := s.row().Row(0)
	from, to = min(from, len(row)), min(to, len(row))
	blanksEnd := min(from+blanks, len(row))
	moved := copy(row[blanksEnd:], row[to:])
	fillCells(row[from:blanksEnd], blank)
	fillCells(row[blanksEnd+moved:], blank)
}

func fillCells(cells []grid.Cell, with grid.Cell) {
	for x := range cells {
		cells[x] = with
	}
}

// cells returns what the screen shows, down to the given height or to its last row that shows
// anything, whichever is further. A space with no background is transparent.
func (s *screen) cells(height int) grid.Grid {
	// Some editors paint the whole page in colour 0. Beside other backgrounds it is meant as black.
	page := grid.None
	if s.hasBackgrounds() {
		page = grid.Black
	}
	shown := grid.New(s.width, max(len(s.rows), height, 1))
	for y, row := range s.rows {
		for x, cell := range art.Cells(row, 0, s.width) {
			if cell.BG == pageBlack {
				cell.BG = page
			}
			if cell.Glyph != 0 && (cell.Glyph != ' ' || cell.BG != grid.None) {
				shown.Set(x, y, cell)
				height = max(height, y+1)
			}
		}
	}
	return shown.View(grid.Area(0, 0, s.width, max(height, 1))).Clone()
}

// hasBackgrounds reports whether any cell has a background other than pageBlack.
func (s *screen) hasBackgrounds() bool {
	for _, row := range s.rows {
		for _, cell := range row.Row(0) {
			if cell.BG != grid.None && cell.BG != pageBlack {
				return true
			}
		}
	}
	return false
}

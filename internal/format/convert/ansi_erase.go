package convert

import "github.com/halfcell/halfcell/grid"

// The parts of a line or screen that can be erased, as a control sequence numbers them.
const (
	afterCursor = iota
	beforeCursor
	everything
)

// blank returns what erasing leaves, which has the pen's background.
func (s *screen) blank() grid.Cell {
	return pen{bg: s.pen.bg, blink: s.pen.blink}.cell(' ', s.iceColours)
}

func (s *screen) eraseScreen(part int) {
	switch part {
	case afterCursor:
		s.eraseLine(part)
		s.rows.erase(stretch{s.y + 1, allRows.end})
	case beforeCursor:
		s.eraseLine(part)
		s.rows.erase(stretch{0, s.y})
	case everything:
		s.rows.erase(allRows)
		s.moveFromHome(0, 0) // DOS sends the cursor home too
	}
}

func (s *screen) eraseLine(part int) {
	from, to := 0, s.rows.width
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
	blank := s.blank()
	if s.rows.isUnwritten(s.y) && blank.BG == grid.None {
		return
	}
	s.rows.countWork(s.rows.width)
	row := s.rows.write(s.y).Row(0)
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

// shiftFromCursor inserts a number of lines at the cursor, or deletes them if that is negative.
// It does nothing outside the region.
func (s *screen) shiftFromCursor(lines int) {
	if s.region.has(s.y) {
		s.scroll(stretch{s.y, s.region.end}, lines)
		s.x = 0
	}
}

// scroll moves the rows of a stretch down by a number of rows, or up if that is negative. Those that
// leave it are lost, and those that come in are blank.
func (s *screen) scroll(within stretch, rows int) {
	opened := s.rows.shift(within, rows)
	blank := s.blank()
	hasNoPlace := opened.end == allRows.end // they came in from below a screen that has no last row
	if blank.BG == grid.None || hasNoPlace {
		return
	}
	for y := opened.top; y < opened.end && s.rows.err == nil; y++ {
		s.rows.countWork(s.rows.width)
		s.rows.write(y).Fill(blank)
	}
}

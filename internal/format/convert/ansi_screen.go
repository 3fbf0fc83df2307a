package convert

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/sprites"
)

// maxRepeats bounds the glyphs that a file may draw by repeating, since a few bytes can ask for 65,535.
const maxRepeats = 10 * million

// lineDrawing has the glyphs of a terminal's line-drawing character set, which stand for '_' to '~'.
var lineDrawing = []rune(" ◆▒␉␌␍␊°±␤␋┘┐┌└┼⎺⎻─⎼⎽├┤┴┬│≤≥π≠£·")

// screen is the terminal that an ANSI file is played on. It grows downwards, and scrolls only where
// the file asks for that.
type screen struct {
	rows        rowStore
	wrapsAtOnce bool // the cursor wraps as soon as the last column is written, as in DOS
	iceColours  bool // blink means a bright background

	x, y int // the cursor; x is the width when the next glyph is to wrap
	brush
	saved savedCursor

	region       stretch // the rows that scroll
	homeInRegion bool    // rows are counted from the top of the region
	noWrap       bool    // the file has turned wrapping off
	inserts      bool    // a glyph pushes the rest of its row to the right
	tabStops     [sprites.MaxSide]bool

	lastGlyph rune // what a repeat draws, or 0
	repeats   int  // the glyphs that have been drawn so
	wrapped   bool // a glyph has not fitted on its row
}

// brush is all that decides which cell a character becomes.
type brush struct {
	pen        pen
	drawsLines [2]bool // for each of the two character sets, whether it is lineDrawing
	shifted    bool    // the second of them is in use
}

type savedCursor struct {
	at    grid.Point
	brush brush
}

// reset puts all but the cells as they are when a terminal is turned on.
func (s *screen) reset() {
	s.resetModes()
	s.move(0, 0)
	for x := range s.tabStops {
		s.tabStops[x] = x%tabWidth == 0
	}
	s.rows.countWork(len(s.tabStops))
}

// resetModes is reset, but leaves the cursor and the tab stops.
func (s *screen) resetModes() {
	s.brush = brush{}
	s.saved = savedCursor{}
	s.region = allRows
	s.homeInRegion, s.noWrap, s.inserts = false, false, false
}

func (b brush) inCharacterSet(glyph rune) rune {
	drawsLines := b.drawsLines[0]
	if b.shifted {
		drawsLines = b.drawsLines[1]
	}
	if drawsLines && glyph >= '_' {
		return lineDrawing[glyph-'_']
	}
	return glyph
}

// column returns the column that the cursor is seen in.
func (s *screen) column() int { return min(s.x, s.rows.width-1) }

func (s *screen) move(x, y int) {
	s.x = min(max(x, 0), s.rows.width-1)
	s.y = min(max(y, 0), maxScrollRows)
}

// moveBy moves to a column, and down by a number of rows. It stops at an edge of the region
// that it would leave by.
func (s *screen) moveBy(x, rows int) {
	y := s.y + rows
	if s.y >= s.region.top {
		y = max(y, s.region.top)
	}
	if s.y < s.region.end {
		y = min(y, s.region.end-1)
	}
	s.move(x, y)
}

// moveFromHome moves to a place as a file numbers them.
func (s *screen) moveFromHome(x, y int) {
	if s.homeInRegion {
		y = min(s.region.top+y, s.region.end-1)
	}
	s.move(x, y)
}

func (s *screen) saveCursor() { s.saved = savedCursor{grid.Pt(s.column(), s.y), s.brush} }

func (s *screen) restoreCursor() {
	s.move(s.saved.at.X, s.saved.at.Y)
	s.brush = s.saved.brush
}

// tab moves right by a number of tab stops, or left if that is negative.
func (s *screen) tab(stops int) {
	step := 1
	if stops < 0 {
		step = -1
	}
	x := s.column()
	for stops != 0 && x+step >= 0 && x+step < s.rows.width {
		x += step
		if s.tabStops[x] {
			stops -= step
		}
	}
	s.rows.countWork((x - s.column()) * step)
	s.move(x, s.y)
}

// index moves down a row, or scrolls the region if the cursor is on its last.
func (s *screen) index() {
	if s.y == s.region.end-1 {
		s.scroll(s.region, -1)
	}
	s.moveBy(s.x, 1)
}

// reverseIndex moves up a row, or scrolls the region if the cursor is on its first.
func (s *screen) reverseIndex() {
	if s.y == s.region.top {
		s.scroll(s.region, 1)
	}
	s.moveBy(s.x, -1)
}

func (s *screen) newLine() {
	s.index()
	s.x = 0
}

// setRegion makes the rows from first to last, counting from 1, the ones that scroll. Either may
// be 0, for no bound. As on a terminal, a region of less than two rows changes nothing.
func (s *screen) setRegion(first, last int) {
	region := stretch{max(first-1, 0), last}
	if last == 0 {
		region.end = allRows.end
	}
	if region.end-region.top >= 2 {
		s.region = region
		s.moveFromHome(0, 0)
	}
}

// put writes a glyph at the cursor, and moves the cursor past it.
func (s *screen) put(glyph rune) {
	width := grid.GlyphWidth(glyph)
	overflows := s.x+width > s.rows.width
	switch {
	case overflows && s.noWrap:
		s.move(s.rows.width-width, s.y)
	case overflows && s.x > 0:
		s.newLine()
		s.wrapped = true
	}
	if s.inserts {
		s.splice(s.x, s.x, width)
	}
	s.rows.put(s.x, s.y, s.pen.cell(glyph, s.iceColours))
	s.x += width
	s.lastGlyph = glyph
	if s.x >= s.rows.width && s.wrapsAtOnce && !s.noWrap {
		s.newLine()
	}
}

// repeat writes the last glyph again, so many times.
func (s *screen) repeat(count int) {
	if s.lastGlyph == 0 {
		return
	}
	s.repeats += count
	if s.repeats > maxRepeats {
		s.rows.err = limitErrorf("the file repeats past the limit of %d million glyphs", maxRepeats/million)
	}
	for ; count > 0 && s.rows.err == nil; count-- {
		s.put(s.lastGlyph)
	}
}

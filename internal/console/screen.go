package console

import (
	"strings"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// The size of the screen, in cells.
const (
	Width  = 72
	Height = 20
)

// The colours that the console itself uses, by their numbers in COLOR.
const (
	black     = 0
	cyan      = 3
	lightGrey = 7
	lightRed  = 12
	white     = 15
)

// screen is the text mode that programs draw on.
type screen struct {
	cells    grid.Grid
	rows     [Height][]grid.Cell // the rows of cells, through which one cell is quicker to read
	top      int                 // the row of cells that shows first, so that scrolling moves nothing
	x, y     int                 // the cursor; x is Width after a row has been filled
	pen      grid.Cell           // a space in the present colours
	scrolled int                 // rows scrolled so far
}

func newScreen() screen {
	s := screen{cells: grid.New(Width, Height)}
	for y := range s.rows {
		s.rows[y] = s.cells.Row(y)
	}
	s.reset()
	return s
}

// reset clears the screen to the default colours.
func (s *screen) reset() {
	s.pen = grid.Cell{Glyph: ' ', FG: gridkit.DOSColor(lightGrey), BG: gridkit.DOSColor(black)}
	s.clear()
}

func (s *screen) clear() {
	s.cells.Fill(s.pen)
	s.x, s.y = 0, 0
}

// row returns the row of cells that shows on row y of the screen.
func (s *screen) row(y int) int { return (s.top + y) % Height }

func onScreen(x, y int64) bool { return x >= 0 && x < Width && y >= 0 && y < Height }

// put shows a character at (x, y), if all of it fits on the screen.
func (s *screen) put(x, y, ch int64) {
	cell := s.pen
	cell.Glyph = duhasm.Glyph(ch)
	if onScreen(x, y) && int(x)+grid.GlyphWidth(cell.Glyph) <= Width {
		s.cells.Put(int(x), s.row(int(y)), cell)
	}
}

// get returns the character at (x, y): 0 outside the screen, and for the right half of a wide one.
func (s *screen) get(x, y int64) int64 {
	if !onScreen(x, y) {
		return 0
	}
	glyph := s.rows[s.row(int(y))][x].Glyph
	if glyph == grid.Tail {
		return 0
	}
	return int64(glyph)
}

// print shows a character at the cursor, and moves the cursor on.
func (s *screen) print(ch rune) {
	if ch == '\n' {
		s.newRow()
		return
	}
	width := max(grid.GlyphWidth(ch), 1)
	if s.x+width > Width {
		s.newRow()
	}
	cell := s.pen
	cell.Glyph = ch
	s.x += s.cells.Put(s.x, s.row(s.y), cell)
}

func (s *screen) printText(text string) {
	for _, r := range text {
		s.print(r)
	}
}

// newRow moves the cursor to the start of the next row, and scrolls if it is on the last.
func (s *screen) newRow() {
	s.x = 0
	if s.y < Height-1 {
		s.y++
		return
	}
	s.cells.View(grid.Area(0, s.top, Width, 1)).Fill(s.pen)
	s.top = s.row(1)
	s.scrolled++
}

func (s *screen) draw(to grid.Grid) {
	for y := range Height {
		to.Draw(0, y, s.cells.View(grid.Area(0, s.row(y), Width, 1)))
	}
}

// String returns the glyphs, without trailing spaces or trailing blank rows.
func (s *screen) String() string {
	shown := grid.New(Width, Height)
	s.draw(shown)
	return strings.TrimRight(shown.String(), "\n")
}

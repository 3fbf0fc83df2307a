package console

import (
	"strings"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
)

// The size of the screen, in cells.
const (
	Width  = 72
	Height = 20
)

// dosColor returns one of the 16 colours, by the low four bits of n: intensity, red, green, blue.
func dosColor(n int64) grid.Color {
	const brown = 6
	if n&15 == brown {
		return grid.Hex(0xaa5500)
	}
	channel := func(bit int) uint8 { return uint8(n>>bit&1*0xaa + n>>3&1*0x55) }
	return grid.RGB(channel(2), channel(1), channel(0))
}

// screen is the text mode that programs draw on.
type screen struct {
	cells  grid.Grid
	top    int       // the row of cells that shows first, so that scrolling moves nothing
	x, y   int       // the cursor; x is Width after a row has been filled
	pen    grid.Cell // a space in the present colours
	scroll int       // rows scrolled so far
}

func newScreen() screen {
	s := screen{cells: grid.New(Width, Height)}
	s.reset()
	return s
}

func (s *screen) reset() {
	s.pen = grid.Cell{Glyph: ' ', FG: dosColor(7), BG: dosColor(0)}
	s.clear()
}

func (s *screen) clear() {
	s.cells.Fill(s.pen)
	s.x, s.y = 0, 0
}

func (s *screen) row(y int) int { return (s.top + y) % Height }

func onScreen(x, y int64) bool { return x >= 0 && x < Width && y >= 0 && y < Height }

func (s *screen) put(x, y, ch int64) {
	cell := s.pen
	cell.Glyph = duhasm.Glyph(ch)
	if onScreen(x, y) && int(x)+grid.GlyphWidth(cell.Glyph) <= Width {
		s.cells.Put(int(x), s.row(int(y)), cell)
	}
}

func (s *screen) get(x, y int64) int64 {
	if !onScreen(x, y) {
		return 0
	}
	return int64(max(s.cells.At(int(x), s.row(int(y))).Glyph, 0)) // grid.Tail is negative
}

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

func (s *screen) newRow() {
	if s.x = 0; s.y < Height-1 {
		s.y++
		return
	}
	s.cells.View(grid.Area(0, s.top, Width, 1)).Fill(s.pen)
	s.top = s.row(1)
	s.scroll++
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

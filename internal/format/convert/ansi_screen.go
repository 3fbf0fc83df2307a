package convert

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/sprites"
)

// mostWork bounds the cells that a file may erase or shift, since a few bytes can do that to
// a whole screen.
const mostWork = 100_000_000

// screen is the terminal that an ANSI file is played on. It grows downwards and never scrolls.
type screen struct {
	width      int
	eager, ice bool // eager: it wraps as soon as the last column is written, as DOS does

	rows    []grid.Grid // down to the last that was written; empty where none was
	x, y    int         // x is width when the next glyph is to wrap
	saved   grid.Point
	pen     pen
	noWrap  bool
	wrapped bool // since the last line end
	work    int
	err     error
}

func (t *screen) move(x, y int) {
	t.x, t.y = min(max(x, 0), t.width-1), min(max(y, 0), sprites.MaxSide+1)
}

func (t *screen) spend(cells int) {
	if t.work += cells; t.work > mostWork {
		t.err = fmt.Errorf("the file redraws past the limit of %d million cells", mostWork/1_000_000)
	}
}

// row returns the cursor's row, which it makes if need be.
func (t *screen) row() grid.Grid {
	if t.y >= sprites.MaxSide {
		t.err = errSide
		return grid.Grid{}
	}
	if more := t.y + 1 - len(t.rows); more > 0 {
		t.spend(more)
		t.rows = append(t.rows, make([]grid.Grid, more)...)
	}
	if t.rows[t.y].Bounds().Empty() {
		t.spend(t.width)
		t.rows[t.y] = grid.New(t.width, 1)
	}
	return t.rows[t.y]
}

func (t *screen) put(glyph rune) {
	if width := grid.GlyphWidth(glyph); t.x+width > t.width && t.noWrap {
		t.move(t.width-width, t.y)
	} else if t.x+width > t.width && t.x > 0 {
		t.move(0, t.y+1)
		t.wrapped = true
	}
	t.x += t.row().Put(t.x, 0, t.pen.cell(glyph, t.ice))
	if t.x >= t.width && t.eager && !t.noWrap {
		t.move(0, t.y+1)
	}
}

// control obeys a sequence that starts with ESC [, if it changes the picture.
func (t *screen) control(parameters string, final byte) {
	if parameters == "?7" && (final == 'h' || final == 'l') {
		t.noWrap = final == 'l'
	}
	const longest = 256
	if len(parameters) > longest || strings.Trim(parameters, "0123456789;:") != "" {
		return
	}
	if final == 'm' {
		t.pen.set(parameters)
		return
	}
	args := append(numbers(parameters, ";"), 0, 0, 0)
	n, x := max(args[0], 1), min(t.x, t.width-1)
	switch final {
	case 'A':
		t.move(x, t.y-n)
	case 'B':
		t.move(x, t.y+n)
	case 'C':
		t.move(x+n, t.y)
	case 'D':
		t.move(x-n, t.y)
	case 'E':
		t.move(0, t.y+n)
	case 'F':
		t.move(0, t.y-n)
	case 'G':
		t.move(n-1, t.y)
	case 'd':
		t.move(x, n-1)
	case 'H', 'f':
		t.move(args[1]-1, n-1)
	case 's':
		t.saved = grid.Pt(x, t.y)
	case 'u':
		t.move(t.saved.X, t.saved.Y)
	case 'J':
		t.eraseScreen(args[0])
	case 'K':
		t.eraseLine(args[0])
	case 'X':
		t.splice(x, x+n, n)
	case '@':
		t.splice(x, x, n)
	case 'P':
		t.splice(x, x+n, 0)
	case 't': // PabloDraw's 24-bit colour
		if c := grid.RGB(uint8(args[1]), uint8(args[2]), uint8(args[3])); strings.Count(parameters, ";") == 3 && args[0] < 2 {
			*[]*colour{&t.pen.bg, &t.pen.fg}[args[0]] = colour{exact: c}
		}
	}
}

// numbers splits parameters. One that is left out is 0.
func numbers(parameters, separator string) []int {
	var all []int
	for word := range strings.SplitSeq(parameters, separator) {
		n, _ := strconv.ParseUint(word, 10, 16) // the largest, if it is out of range
		all = append(all, int(n))
	}
	return all
}

// The parts of a line or screen that can be erased.
const (
	afterCursor = iota
	beforeCursor
	everything
)

func (t *screen) eraseScreen(part int) {
	switch part {
	case afterCursor:
		t.eraseLine(part)
		t.rows = t.rows[:min(len(t.rows), t.y+1)]
	case beforeCursor:
		t.eraseLine(part)
		t.spend(t.y)
		clear(t.rows[:min(len(t.rows), t.y)])
	case everything:
		t.rows, t.x, t.y = t.rows[:0], 0, 0 // DOS sends the cursor home too
	}
}

func (t *screen) eraseLine(part int) {
	from, to := 0, t.width
	switch part {
	case afterCursor:
		from = t.x
	case beforeCursor:
		to = t.x + 1
	}
	t.splice(from, to, to-from)
}

// splice puts so many blanks in place of the columns from from up to to, in the cursor's row.
func (t *screen) splice(from, to, blanks int) {
	blank := pen{bg: t.pen.bg, blink: t.pen.blink}.cell(' ', t.ice)
	if t.y >= len(t.rows) && blank.BG == grid.None {
		return
	}
	t.spend(t.width)
	row := t.row().Row(0)
	from, to = min(from, len(row)), min(to, len(row))
	end := min(from+blanks, len(row))
	kept := end + copy(row[end:], row[to:])
	for _, gap := range [...][]grid.Cell{row[from:end], row[kept:]} {
		for x := range gap {
			gap[x] = blank
		}
	}
}

// art returns the picture, down to the given height or else its last row that shows anything.
// A space with no background is transparent.
func (t *screen) art(height int) grid.Grid {
	// Some editors paint the whole page in colour 0. Beside other backgrounds it is meant as black.
	painted := slices.ContainsFunc(t.rows, func(row grid.Grid) bool {
		return slices.ContainsFunc(row.Row(0), func(c grid.Cell) bool { return c.BG != grid.None && c.BG != pageBlack })
	})
	g := grid.New(t.width, max(len(t.rows), height, 1))
	for y, row := range t.rows {
		for x, c := range art.Cells(row, 0, t.width) {
			if c.BG == pageBlack && painted {
				c.BG = grid.Black
			} else if c.BG == pageBlack {
				c.BG = grid.None
			}
			if c.Glyph != 0 && (c.Glyph != ' ' || c.BG != grid.None) {
				g.Set(x, y, c)
				height = max(height, y+1)
			}
		}
	}
	return g.View(grid.Area(0, 0, t.width, max(height, 1))).Clone()
}

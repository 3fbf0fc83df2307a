// Package ansi turns frames of cells into the bytes that bring a terminal's screen up to date.
// It knows what the screen shows and sends only the differences. It does no I/O.
package ansi

import (
	"strconv"
	"unicode/utf8"

	"github.com/halfcell/halfcell/grid"
)

// tolerance is how far, in each channel, a 24-bit colour on the screen may be from the wanted one.
const tolerance = 3

const (
	beginFrame = "\x1b[?2026h"
	endFrame   = "\x1b[m\x1b[?2026l"
)

// Encoder encodes a series of frames for one terminal.
type Encoder struct {
	fitter
	exact     bool
	tolerance uint8
	screen    grid.Grid // what the terminal shows, in inks; a glyph of 0 is unknown
	inked     []grid.Cell

	out    []byte
	cursor grid.Point
	fg, bg ink
}

// NewEncoder returns an encoder for a terminal of the given depth. Unless exact is set, a
// 24-bit colour on the screen may differ from the frame's by up to 3 in each channel.
func NewEncoder(depth Depth, exact bool) *Encoder {
	e := &Encoder{fitter: fitter{depth: depth}, exact: exact}
	e.SetPalette(nil)
	return e
}

// SetPalette names the colours that the coming frames are made of, or nil for any. They are
// then sent exactly, and stay apart at lower depths if the terminal has colours to spare.
// Call it when the colour mode changes.
func (e *Encoder) SetPalette(entries []grid.Color) {
	e.pin(entries)
	e.tolerance = 0
	if e.depth == TrueColor && !e.exact && len(entries) == 0 {
		e.tolerance = tolerance
	}
}

// Reset forgets what the screen shows, so that the next frame paints every cell. Call it when
// anything else may have changed the screen, or when the bytes of a frame were not all sent.
func (e *Encoder) Reset() { e.screen.Fill(grid.Cell{}) }

// Encode returns the bytes that make the screen show frame, which must be of the screen's
// size: none if it shows that already. They are valid until the next call.
func (e *Encoder) Encode(frame grid.Grid) []byte {
	size := frame.Bounds().Size()
	e.out = append(e.out[:0], beginFrame...)
	if size != e.screen.Size() {
		e.screen, e.inked = grid.New(size.X, size.Y), make([]grid.Cell, size.X)
	}
	if e.screen.At(0, 0).Glyph == 0 && size.X*size.Y > 0 {
		e.out = append(e.out, "\x1b[m"...)
	}
	e.cursor, e.fg, e.bg = grid.Pt(-1, -1), grid.None, grid.None
	if e.depth == NoColor {
		e.fg, e.bg = plain, plain
	}
	for y := range size.Y {
		row := frame.Row(frame.Bounds().Min.Y + y)
		if e.depth != TrueColor {
			e.fitRow(e.inked, row)
			row = e.inked
		}
		e.paintRow(y, row)
	}
	if len(e.out) == len(beginFrame) {
		return nil
	}
	e.out = append(e.out, endFrame...)
	return e.out
}

func (e *Encoder) serves(have, want ink) bool {
	return have != grid.None && within(have, want, e.tolerance)
}

func (e *Encoder) paintRow(y int, row []grid.Cell) {
	shown := e.screen.Row(y)
	for x := 0; x < len(row); x++ {
		c, width := row[x], 1
		if c.Glyph < ' ' || c.Glyph > '~' {
			c.Glyph, width = printable(row[x:])
		}
		if have := shown[x]; have.Glyph != c.Glyph || !e.serves(have.BG, c.BG) || c.Glyph != ' ' && !e.serves(have.FG, c.FG) {
			e.paint(grid.Pt(x, y), c)
			shown[x] = grid.Cell{Glyph: c.Glyph, FG: e.fg, BG: e.bg}
			if width == 2 {
				shown[x+1].Glyph = grid.Tail
			}
		}
		x += width - 1
	}
}

// printable returns the glyph to send for the first of cells, and its width.
func printable(cells []grid.Cell) (glyph rune, width int) {
	glyph = cells[0].Glyph
	switch width = grid.GlyphWidth(glyph); {
	case width == 1, width == 2 && len(cells) > 1 && cells[1].Glyph == grid.Tail:
		return glyph, width
	case width == 0 && glyph > 0:
		return '?', 1
	}
	return ' ', 1
}

func (e *Encoder) paint(at grid.Point, c grid.Cell) {
	if at != e.cursor {
		e.out = strconv.AppendInt(append(e.out, "\x1b["...), int64(at.Y+1), 10)
		e.out = append(strconv.AppendInt(append(e.out, ';'), int64(at.X+1), 10), 'H')
	}
	if c.Glyph != ' ' && !e.serves(e.fg, c.FG) {
		e.fg = c.FG | grid.Black
		e.setInk(30, c.FG)
	}
	if !e.serves(e.bg, c.BG) {
		e.bg = c.BG | grid.Black
		e.setInk(40, c.BG)
	}
	e.out = utf8.AppendRune(e.out, c.Glyph)
	if e.cursor = grid.Pt(at.X+1, at.Y); c.Glyph > '~' {
		e.cursor = grid.Pt(-1, -1)
	}
}

func (e *Encoder) setInk(base int, i ink) {
	r, g, b := channels(i)
	var params []int
	switch e.depth {
	case TrueColor:
		params = []int{base + 8, 2, r, g, b}
	case Colors256:
		params = []int{base + 8, 5, b}
	case Colors16:
		params = []int{base + b%8 + b/8*60}
	case NoColor:
		params = []int{27 - 20*b}
	}
	e.out = append(e.out, "\x1b["...)
	for _, p := range params {
		e.out = append(strconv.AppendInt(e.out, int64(p), 10), ';')
	}
	e.out[len(e.out)-1] = 'm'
}

// Package ansi turns frames of cells into the bytes that bring a terminal's screen up to date.
// It does no I/O.
//
// The encoder knows what the screen shows. For each row it finds the stale cells, slides the
// row sideways if that leaves far fewer, and cuts those that are left into strokes of one pen.
// Then it sends the strokes pen by pen, since setting a colour costs more than any move.
//
// It uses only CUP, CUF, CUD, ICH, DCH, SGR and autowrap mode, which xterm, tmux, kitty,
// Terminal.app, the Linux console and Windows Terminal all have, and mode 2026, which a
// terminal is free to ignore.
package ansi

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
)

// Encoder encodes a series of frames for one terminal.
type Encoder struct {
	fitter
	exact     bool // no colour may stand in for another
	tolerance tolerance
	glyphs    glyphCodes

	size     grid.Point
	screen   []cell // what the terminal shows, row by row
	previous []cell // the last frame, for which the screen was good enough
	pristine bool   // nothing is known of the terminal, not even its attributes

	inked  []grid.Cell // the row that is being planned, in the terminal's inks
	want   []cell      // the same, packed
	stale  columns     // where the screen is not close enough to it
	slider slider
	plan   plan
	out    output
}

// NewEncoder returns an encoder for a terminal of the given depth. Unless exact is set, a
// 24-bit colour on the screen may differ from the frame's by up to 3 in each channel.
func NewEncoder(depth Depth, exact bool) *Encoder {
	e := &Encoder{fitter: fitter{depth: depth}, exact: exact, out: output{depth: depth}}
	e.SetPalette(nil)
	return e
}

// SetPalette names the colours that the coming frames are made of, or nil for any. They are
// then sent exactly, and stay apart at lower depths if the terminal has colours to spare.
// Call it when the colour mode changes.
func (e *Encoder) SetPalette(entries []grid.Color) {
	e.pin(entries)
	e.tolerance = tolerance{}
	if e.depth == TrueColor && !e.exact && len(entries) == 0 {
		e.tolerance = loose
	}
	clear(e.previous)
}

// Reset forgets what the screen shows, so that the next frame paints every cell. Call it when
// anything else may have changed the screen, or when the bytes of a frame were not all sent.
func (e *Encoder) Reset() {
	clear(e.screen)
	clear(e.previous)
	e.glyphs = glyphCodes{}
	e.pristine = true
}

func (e *Encoder) resize(size grid.Point) {
	cells := size.X * size.Y
	e.size = size
	e.screen = make([]cell, cells)
	e.previous = make([]cell, cells)
	e.inked = make([]grid.Cell, size.X)
	e.want = make([]cell, size.X)
	e.stale = newColumns(size.X)
	e.slider = newSlider(size.X)
	e.plan.reserve(cells)
	e.out.reserve(cells)
	e.Reset()
}

// Encode returns the bytes that make the screen show frame, which must be of the screen's
// size: none if it shows that already. They are valid until the next call, and leave the
// terminal with its default colours.
func (e *Encoder) Encode(frame grid.Grid) []byte {
	bounds := frame.Bounds()
	if bounds.Size() != e.size {
		e.resize(bounds.Size())
	} else if e.glyphs.crowded() {
		e.Reset()
	}
	if bounds.Empty() {
		return nil
	}
	e.out.begin(e.pristine)
	e.plan.begin(e.tolerance)
	for y := range e.size.Y {
		e.planRow(y, frame.Row(bounds.Min.Y+y))
	}
	e.sendStrokes()
	e.pristine = false
	return e.out.end()
}

func (e *Encoder) rowOf(cells []cell, y int) []cell { return cells[y*e.size.X:][:e.size.X] }

// planRow adds the strokes that row y needs to the plan. A slide of the row is sent at once.
func (e *Encoder) planRow(y int, row []grid.Cell) {
	if e.depth != TrueColor {
		e.fitRow(e.inked, row)
		row = e.inked
	}
	e.glyphs.packRow(e.want, row)
	previous, shown := e.rowOf(e.previous, y), e.rowOf(e.screen, y)
	if slices.Equal(e.want, previous) {
		return
	}
	e.stale.markStale(e.want, shown, e.tolerance)
	if !e.pristine {
		by := e.slider.slide(e.want, shown, e.stale, e.tolerance)
		if by != 0 {
			e.out.slide(y, e.size.X, by)
		}
	}
	copy(previous, e.want)
	e.plan.addRow(y, e.want, shown, e.stale)
}

// sendStrokes sends the plan, one pen at a time.
func (e *Encoder) sendStrokes() {
	for _, pen := range e.plan.pens {
		for i := pen.first; i != noStroke; i = e.plan.strokes[i].next {
			s := &e.plan.strokes[i]
			e.out.moveTo(int(s.x), int(s.y))
			if i == pen.first {
				e.out.setInks(pen.inks, pen.set)
			}
			e.out.print(e.rowOf(e.screen, int(s.y))[s.x:s.end], e.glyphs.glyphs)
		}
	}
}

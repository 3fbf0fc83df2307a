// Package ansi turns frames of cells into the bytes that bring a terminal's screen up to date.
// It does no I/O.
//
// The encoder knows what the screen shows. It finds the stale cells, lifts rows up or down and
// slides them sideways if that leaves far fewer, and cuts those that are left into strokes of one
// pen. Then it sends the strokes pen by pen, since setting a colour costs more than any move.
//
// It uses only CUP, CUF, CUD, ICH, DCH, IL, DL, SGR and autowrap mode, which xterm, tmux, kitty,
// Terminal.app, the Linux console and Windows Terminal all have, and mode 2026, which a
// terminal is free to ignore.
package ansi

import "github.com/halfcell/halfcell/grid"

// Encoder encodes a series of frames for one terminal.
type Encoder struct {
	fitter
	exact      bool // no colour may stand in for another
	hasPalette bool
	leeway     Leeway
	tolerance  tolerance
	glyphs     glyphCodes

	size     grid.Point
	screen   []cell // what the terminal shows, row by row
	rows     []row
	pristine bool // nothing is known of the terminal, not even its attributes
	// isUnchecked says that even a row that is as in the last frame may be stale.
	isUnchecked bool

	inked  []grid.Cell // the row that is being read, in the terminal's inks
	spare  columns     // scratch space
	slider slider
	plan   plan
	out    output
}

// row is one row of the screen, and what the frame that is being encoded has to do to it.
type row struct {
	want, shown []cell // what the latest frame has there, and its part of the screen
	match
	stale columns // where the screen is not close enough, after the match's slide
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
	e.hasPalette = len(entries) > 0
	e.applyLeeway()
}

// Yields reports whether leeway saves this encoder any bytes. It does not if colours have to be exact.
func (e *Encoder) Yields() bool { return e.depth == TrueColor && !e.exact && !e.hasPalette }

// SetLeeway sets how far the screen may stray from the coming frames, if the encoder Yields. With
// less than before, the next frame also mends the cells that are then too far off.
func (e *Encoder) SetLeeway(leeway Leeway) {
	if leeway != e.leeway {
		e.leeway = leeway
		e.applyLeeway()
	}
}

// applyLeeway works out the tolerance, and has the next frame check every row against it.
func (e *Encoder) applyLeeway() {
	e.tolerance = toleranceOf(allowance{})
	if e.Yields() {
		e.tolerance = toleranceOf(allowances[e.leeway])
	}
	e.isUnchecked = true
}

// Reset forgets what the screen shows, so that the next frame paints every cell. Call it when
// anything else may have changed the screen, or when the bytes of a frame were not all sent.
func (e *Encoder) Reset() {
	clear(e.screen)
	e.isUnchecked = true
	e.glyphs = glyphCodes{}
	e.pristine = true
}

func (e *Encoder) resize(size grid.Point) {
	cells := size.X * size.Y
	e.size = size
	e.screen = make([]cell, cells)
	frame := make([]cell, cells)
	e.inked = make([]grid.Cell, size.X)
	e.spare = newColumns(size.X)
	e.rows = make([]row, size.Y)
	for y := range e.rows {
		first, end := y*size.X, (y+1)*size.X
		e.rows[y] = row{want: frame[first:end], shown: e.screen[first:end], stale: newColumns(size.X)}
	}
	e.slider = newSlider(size.X, &e.glyphs)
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
	for y := range e.rows {
		e.readRow(&e.rows[y], frame.Row(bounds.Min.Y+y))
	}
	return e.paint()
}

// Mend is Encode for the last frame once more, as after a change of leeway. After Reset it returns nothing.
func (e *Encoder) Mend() []byte {
	if e.pristine {
		return nil
	}
	for y := range e.rows {
		e.matchRow(&e.rows[y])
	}
	return e.paint()
}

// paint returns the bytes for rows that have been matched.
func (e *Encoder) paint() []byte {
	e.out.begin(e.pristine)
	lift := e.findLift()
	if lift.by != 0 {
		e.applyLift(lift)
	}
	e.planStrokes()
	e.sendStrokes()
	e.pristine, e.isUnchecked = false, false
	return e.out.end()
}

// readRow takes in a row of the frame, and matches it.
func (e *Encoder) readRow(r *row, cells []grid.Cell) {
	if e.depth != TrueColor {
		e.fitRow(e.inked, cells)
		cells = e.inked
	}
	isChanged := e.glyphs.packRow(r.want, cells)
	if isChanged || e.isUnchecked {
		e.matchRow(r)
	} else {
		r.match = match{}
	}
}

func (e *Encoder) matchRow(r *row) { r.match = e.slider.match(r.want, r.shown, r.stale, e.tolerance) }

// planStrokes sends the slides of the rows, and plans the strokes that they then need.
func (e *Encoder) planStrokes() {
	e.plan.begin(e.tolerance)
	for y := range e.rows {
		r := &e.rows[y]
		if r.by != 0 {
			e.out.slide(y, e.size.X, r.by)
			shift(r.shown, r.by)
		}
		if r.cost > 0 {
			e.plan.addRow(y, r.want, r.shown, r.stale)
		}
	}
}

// sendStrokes sends the plan, one pen at a time.
func (e *Encoder) sendStrokes() {
	for _, pen := range e.plan.pens {
		e.out.setInks(pen.inks, pen.set)
		for i := pen.first; i != noStroke; i = e.plan.strokes[i].next {
			s := &e.plan.strokes[i]
			e.out.moveTo(int(s.x), int(s.y))
			e.out.print(e.rows[s.y].shown[s.x:s.end], e.glyphs.glyphs)
		}
	}
}

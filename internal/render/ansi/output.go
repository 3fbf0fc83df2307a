package ansi

import (
	"encoding/binary"
	"strconv"
	"unicode/utf8"
)

const (
	csi        = "\x1b["
	beginFrame = csi + "?2026h"
	endFrame   = csi + "?2026l"
	resetInks  = csi + "m"
	wrapOff    = csi + "?7l"
	wrapOn     = csi + "?7h"
)

// output is the bytes of a frame, and the state that they leave the terminal in.
type output struct {
	depth Depth
	bytes []byte

	x, y    int  // the cursor; y may be lost
	inks    cell // those in force
	known   cell // the bits of inks that have been set in this frame
	wrapOff bool // autowrap has been turned off in this frame
}

// lost is the cursor's row while its place is not certain.
const lost = -1

// The final characters of the control sequences that are sent.
const (
	cursorDown  = 'B'
	cursorRight = 'C'
	cursorTo    = 'H'
	deleteCells = 'P'
	insertCells = '@'
	deleteLines = 'M'
	insertLines = 'L'
	setColors   = 'm'
)

// The SGR codes for a glyph and a background of colour 0, and what is added for a bright colour.
const (
	glyphBase      = 30
	backgroundBase = 40
	brightOffset   = 60
)

// reserve takes enough memory for nearly any frame of so many cells.
func (o *output) reserve(cells int) {
	const bytesPerFrame, bytesPerCell = 64, 24
	o.bytes = make([]byte, 0, bytesPerFrame+bytesPerCell*cells)
}

// begin starts a frame. With reset, it first clears any attributes that the terminal may have.
func (o *output) begin(reset bool) {
	*o = output{depth: o.depth, bytes: append(o.bytes[:0], beginFrame...), y: lost}
	if reset {
		o.bytes = append(o.bytes, resetInks...)
	}
	if o.depth == NoColor {
		o.known = inkBits // every frame starts and ends plain
	}
}

// end finishes the frame and returns its bytes, or nil if it changes nothing.
func (o *output) end() []byte {
	if len(o.bytes) == len(beginFrame) {
		return nil
	}
	if o.wrapOff {
		o.bytes = append(o.bytes, wrapOn...)
	}
	o.bytes = append(o.bytes, resetInks+endFrame...)
	return o.bytes
}

// parameters holds each small number as text and a semicolon, with their length in the top byte.
var parameters = func() (table [1000]uint64) {
	for n := range table {
		var text [8]byte
		length := copy(text[:], strconv.Itoa(n)+";")
		text[7] = byte(length)
		table[n] = binary.LittleEndian.Uint64(text[:])
	}
	return table
}()

// appendParameter appends a number below 1000 and a semicolon. It writes all eight bytes of the
// table's entry in one step, and then cuts off those that are not text.
func appendParameter(b []byte, n int) []byte {
	return binary.LittleEndian.AppendUint64(b, parameters[n])[:len(b)+int(parameters[n]>>56)]
}

// appendCount is appendParameter for a number of any size.
func appendCount(b []byte, n int) []byte {
	if uint(n) < uint(len(parameters)) {
		return appendParameter(b, n)
	}
	return append(strconv.AppendInt(b, int64(n), 10), ';')
}

// finish ends a sequence, in place of the semicolon after its last parameter.
func (o *output) finish(b []byte, final byte) {
	b[len(b)-1] = final
	o.bytes = b
}

// command sends a sequence whose one parameter is 1 by default.
func (o *output) command(n int, final byte) {
	if n == 1 {
		o.bytes = append(o.bytes, 0x1b, '[', final)
		return
	}
	b := append(o.bytes, csi...)
	b = appendCount(b, n)
	o.finish(b, final)
}

// moveTo moves the cursor, with a short relative move where one is enough.
func (o *output) moveTo(x, y int) {
	switch {
	case y == o.y && x == o.x:
	case y == o.y && x > o.x:
		o.command(x-o.x, cursorRight)
	case y > o.y && x == o.x && o.y != lost:
		o.command(y-o.y, cursorDown)
	case x == 0:
		o.command(y+1, cursorTo)
	default:
		b := append(o.bytes, csi...)
		b = appendCount(b, y+1)
		b = appendCount(b, x+1)
		o.finish(b, cursorTo)
	}
	o.x, o.y = x, y
}

// slide moves the cells of row y to the right, or for a negative count to the left.
func (o *output) slide(y, width, by int) {
	if by < 0 {
		o.moveTo(0, y)
		o.command(-by, deleteCells)
		return
	}
	// The last cells are deleted first. If the screen is wider than the frame, inserting would
	// otherwise push them out into the margin.
	o.moveTo(width-by, y)
	o.command(by, deleteCells)
	o.moveTo(0, y)
	o.command(by, insertCells)
}

// lift moves a band of rows. Lines are deleted before as many are inserted, so that the rows below
// the band come back to their places.
func (o *output) lift(l lift) {
	count := max(l.by, -l.by)
	deleteAt, insertAt := l.top, l.end-count
	if l.by > 0 {
		deleteAt, insertAt = insertAt, deleteAt
	}
	o.moveTo(0, deleteAt)
	o.command(count, deleteLines)
	o.moveTo(0, insertAt)
	o.command(count, insertLines)
}

// setInks sets those of the inks in the mask that are not in force already.
func (o *output) setInks(inks, mask cell) {
	changed := (inks ^ o.inks | ^o.known) & mask
	if changed == 0 {
		return
	}
	b := append(o.bytes, csi...)
	if changed&fgBits != 0 {
		b = o.appendInk(b, glyphBase, inks>>fgShift)
	}
	if changed&bgBits != 0 {
		b = o.appendInk(b, backgroundBase, inks)
	}
	o.finish(b, setColors)
	o.inks = o.inks&^mask | inks&mask
	o.known |= mask
}

// appendInk appends the parameters for the ink in the low bits of c.
// The base is glyphBase or backgroundBase.
func (o *output) appendInk(b []byte, base int, c cell) []byte {
	low := int(uint8(c))
	switch o.depth {
	case TrueColor:
		b = append(b, '0'+byte(base/10), '8', ';', '2', ';') // 38;2; or 48;2;
		b = appendParameter(b, int(uint8(c>>16)))
		b = appendParameter(b, int(uint8(c>>8)))
		return appendParameter(b, low)
	case Colors256:
		b = append(b, '0'+byte(base/10), '8', ';', '5', ';') // 38;5; or 48;5;
		return appendParameter(b, low)
	case Colors16:
		if low >= bright {
			return appendParameter(b, base+brightOffset+low-bright)
		}
		return appendParameter(b, base+low)
	}
	if low == indexOf(reverse) {
		return append(b, "7;"...) // reverse video on
	}
	return append(b, "27;"...) // reverse video off
}

// print sends the glyphs of cells, which start at the cursor.
func (o *output) print(cells []cell, glyphs []glyph) {
	b := o.bytes
	for i, c := range cells {
		if c.beyondASCII() {
			o.bytes = b
			o.x += i
			o.printAny(cells[i:], glyphs)
			return
		}
		b = append(b, byte(c.code()))
	}
	o.bytes = b
	o.x += len(cells)
}

// printAny is print for any glyphs. Terminals disagree about widths beyond ASCII, so the cursor
// is placed afresh after them, and wrapping is off in case a row should come out too long.
func (o *output) printAny(cells []cell, glyphs []glyph) {
	if !o.wrapOff {
		o.bytes = append(o.bytes, wrapOff...)
		o.wrapOff = true
	}
	x, y := o.x, o.y
	for i, c := range cells {
		if !c.beyondASCII() {
			o.moveTo(x+i, y)
			o.print(cells[i:i+1], nil)
		} else if c != tail {
			o.bytes = utf8.AppendRune(o.bytes, glyphs[c.code()-firstCode].rune)
			o.y = lost
		}
	}
}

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

	x, y    int  // the cursor; y is lost where its place is not certain
	inks    cell // those in force
	known   cell // the bits of inks that have been set in this frame
	wrapOff bool
}

const lost = -1

func (o *output) reserve(cells int) { o.bytes = make([]byte, 0, 64+24*cells) }

func (o *output) begin(reset bool) {
	*o = output{depth: o.depth, bytes: append(o.bytes[:0], beginFrame...), y: lost}
	if reset {
		o.bytes = append(o.bytes, resetInks...)
	}
	if o.depth == NoColor {
		o.known = inkBits // every frame starts and ends plain
	}
}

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
		text[7] = byte(copy(text[:], strconv.Itoa(n)+";"))
		table[n] = binary.LittleEndian.Uint64(text[:])
	}
	return table
}()

func appendParameter(b []byte, n int) []byte {
	return binary.LittleEndian.AppendUint64(b, parameters[n])[:len(b)+int(parameters[n]>>56)]
}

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
	o.finish(appendCount(append(o.bytes, csi...), n), final)
}

func (o *output) moveTo(x, y int) {
	switch {
	case y == o.y && x == o.x:
	case y == o.y && x > o.x:
		o.command(x-o.x, 'C')
	case y > o.y && x == o.x && o.y != lost:
		o.command(y-o.y, 'B')
	case x == 0:
		o.command(y+1, 'H')
	default:
		o.finish(appendCount(appendCount(append(o.bytes, csi...), y+1), x+1), 'H')
	}
	o.x, o.y = x, y
}

// slide moves the cells of row y to the right, or for a negative count to the left.
func (o *output) slide(y, width, by int) {
	if by < 0 {
		o.moveTo(0, y)
		o.command(-by, 'P')
		return
	}
	// Should the screen be wider than the frame, nothing is pushed out into the rest of it.
	o.moveTo(width-by, y)
	o.command(by, 'P')
	o.moveTo(0, y)
	o.command(by, '@')
}

// setInks sets those of the inks in the mask that are not in force already.
func (o *output) setInks(inks, mask cell) {
	changed := (inks ^ o.inks | ^o.known) & mask
	if changed == 0 {
		return
	}
	b := append(o.bytes, csi...)
	if changed&fgBits != 0 {
		b = o.appendInk(b, 30, inks>>fgShift)
	}
	if changed&bgBits != 0 {
		b = o.appendInk(b, 40, inks)
	}
	o.finish(b, 'm')
	o.inks, o.known = o.inks&^mask|inks&mask, o.known|mask
}

// appendInk appends the parameters for the ink in the low bits of c.
// The base is 30 for a glyph's and 40 for a background's.
func (o *output) appendInk(b []byte, base int, c cell) []byte {
	low := int(uint8(c))
	switch o.depth {
	case TrueColor:
		b = append(b, '0'+byte(base/10), '8', ';', '2', ';')
		return appendParameter(appendParameter(appendParameter(b, int(uint8(c>>16))), int(uint8(c>>8))), low)
	case Colors256:
		return appendParameter(append(b, '0'+byte(base/10), '8', ';', '5', ';'), low)
	case Colors16:
		if low >= bright {
			return appendParameter(b, base+60+low-bright)
		}
		return appendParameter(b, base+low)
	}
	if low == indexOf(reverse) {
		return append(b, "7;"...)
	}
	return append(b, "27;"...)
}

// print sends the glyphs of cells, which start at the cursor.
func (o *output) print(cells []cell, glyphs []glyph) {
	b := o.bytes
	for i, c := range cells {
		if c.beyondASCII() {
			o.bytes, o.x = b, o.x+i
			o.printAny(cells[i:], glyphs)
			return
		}
		b = append(b, byte(c.code()))
	}
	o.bytes, o.x = b, o.x+len(cells)
}

// printAny is print for any glyphs. Terminals disagree about widths beyond ASCII, so the cursor
// is placed afresh after them, and wrapping is off in case a row should come out too long.
func (o *output) printAny(cells []cell, glyphs []glyph) {
	if !o.wrapOff {
		o.bytes, o.wrapOff = append(o.bytes, wrapOff...), true
	}
	x, y := o.x, o.y
	for i, c := range cells {
		if !c.beyondASCII() {
			o.moveTo(x+i, y)
			o.print(cells[i:i+1], nil)
		} else if c != tail {
			o.bytes, o.y = utf8.AppendRune(o.bytes, glyphs[c.code()-firstCode].rune), lost
		}
	}
}

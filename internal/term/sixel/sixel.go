// Package sixel encodes pictures as DEC sixel images. It never touches the terminal.
package sixel

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"strconv"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/picture"
	"github.com/halfcell/halfcell/internal/render/raster"
)

// Encoder turns pictures into sixel images.
type Encoder struct {
	registers  int
	palette    []grid.Color
	quantiser  *raster.Quantiser
	shown      raster.Shown
	rasteriser raster.Rasteriser

	band   band
	passes [256]pass // by register, for the band being encoded
	inBand []uint8   // the registers that have a pass
	used   [256]bool // the registers that the image draws with
	body   []byte
	out    []byte
}

// NewEncoder returns an encoder for a terminal with that many colour registers; 0 means 256.
func NewEncoder(registers int) *Encoder {
	if registers <= 0 {
		registers = 256
	}
	return &Encoder{registers: registers, quantiser: raster.NewQuantiser(registers, nil)}
}

// SetPalette names the colour mode's entries, or nil if it has no fixed set. Each gets a register
// of its own, and is as exact as the format allows: to the nearest whole percent a channel.
// Setting the same palette again costs nothing.
func (e *Encoder) SetPalette(palette []grid.Color) {
	if !slices.Equal(palette, e.palette) {
		e.palette = slices.Clone(palette)
		e.quantiser = raster.NewQuantiser(e.registers, palette)
		e.Reset()
	}
}

// Reset makes the next Encode send its picture even if it has not changed.
// Call it whenever the screen may have been cleared.
func (e *Encoder) Reset() { e.shown.Forget() }

// Encode returns an image of p that a terminal draws at the cursor, or nothing if p is already
// showing. It is valid until the next call. Drawing moves the cursor, and scrolls the screen if
// the image touches the last row.
func (e *Encoder) Encode(p *picture.Picture, style raster.Style) []byte {
	changed := e.shown.Update(p, style)
	if !changed {
		return nil
	}
	e.quantiser.Fit(p)
	size := style.Size(p.Size)
	pixels := e.rasteriser.Indexed(p, raster.Style{}, e.quantiser.Index)
	back := e.quantiser.Index(p.Back.Or(grid.Black))
	e.body = e.body[:0]
	e.used = [256]bool{}
	width := p.Size.X * grid.CellWidth
	for top := 0; top < size.Y; top += bandHeight {
		e.band.cut(pixels, width, style, top)
		e.appendBand(back)
	}

	// Square pixels, and no clearing beforehand, which would flicker: every pixel is painted.
	e.out = append(e.out[:0], "\x1bP0;1q\"1;1;"...)
	e.out = strconv.AppendInt(e.out, int64(size.X), 10)
	e.out = append(e.out, ';')
	e.out = strconv.AppendInt(e.out, int64(size.Y), 10)
	for register, used := range e.used {
		if used {
			e.out = appendDefinition(e.out, uint8(register), e.quantiser.Color(uint8(register)))
		}
	}
	e.out = append(e.out, e.body...)
	e.out = append(e.out, "\x1b\\"...)
	return e.out
}

// appendBand paints a band in the back colour, and then goes over it once for each other colour.
func (e *Encoder) appendBand(back uint8) {
	if len(e.body) > 0 {
		e.body = append(e.body, '-') // down to the next band
	}
	e.used[back] = true
	e.body = appendSelection(e.body, back)
	e.body = appendRun(e.body, e.band.rows, e.band.width*e.band.scale)
	e.scan(back)
	for _, register := range e.inBand {
		p := &e.passes[register]
		e.used[register] = true
		e.body = append(e.body, '$') // back to the start of the band
		e.body = appendSelection(e.body, register)
		e.body = append(e.body, p.data...)
		e.body = appendRun(e.body, p.sixel, p.length)
		*p = pass{data: p.data[:0]}
	}
}

// everyByte has the lowest bit of each byte set. A word holds eight pixels, a byte each.
const everyByte = 0x0101010101010101

// scan deals the font pixels of the band out to the passes, eight columns at a time.
// The width is a multiple of eight.
func (e *Encoder) scan(back uint8) {
	e.inBand = e.inBand[:0]
	if len(e.band.strips) == 0 {
		return
	}
	lines, blank := &e.band.lines, uint64(back)*everyByte
	for x := 0; x < e.band.width; x += 8 {
		word := func(y int) uint64 { return binary.LittleEndian.Uint64(lines[y][x:]) ^ blank }
		r0, r1, r2, r3, r4, r5 := word(0), word(1), word(2), word(3), word(4), word(5)
		if r0|r1|r2|r3|r4|r5 != 0 {
			e.addBlock(x, &[bandHeight]uint64{r0, r1, r2, r3, r4, r5}, back)
		}
	}
}

// addBlock adds up to eight sixels for each colour in a block. Its rows hold each pixel's
// register xor back, and are used up.
func (e *Encoder) addBlock(left int, rows *[bandHeight]uint64, back uint8) {
	for top := range rows {
		for rows[top] != 0 {
			// Take the colour of the leftmost pixel that is left in this row out of every row.
			ink := uint8(rows[top] >> (bits.TrailingZeros64(rows[top]) &^ 7))
			var sixels uint64
			for y := top; y < bandHeight; y++ {
				matches := zeroBytes(rows[y] ^ uint64(ink)*everyByte)
				sixels |= matches << y
				rows[y] &^= matches * 0xff
			}
			e.addSixels(left, ink^back, sixels)
		}
	}
}

// addSixels enlarges the sixels of a block, which are a byte each, and adds them to a register's pass.
func (e *Encoder) addSixels(left int, register uint8, sixels uint64) {
	p := &e.passes[register]
	isNew := p.length == 0
	for sixels != 0 {
		shift := bits.TrailingZeros64(sixels) &^ 7
		x := (left + shift/8) * e.band.scale
		for _, s := range e.band.strips {
			sixel := byte(sixels>>shift) & s.rows
			if sixel != 0 {
				p.add(x+s.left, s.width, sixel)
			}
		}
		sixels &^= 0xff << shift
	}
	if isNew && p.length > 0 {
		e.inBand = append(e.inBand, register)
	}
}

// zeroBytes returns 1 in each byte where word has 0, and 0 in the others.
func zeroBytes(word uint64) uint64 {
	const low = 0x7f * everyByte
	return ^(word&low + low | word) >> 7 & everyByte
}

// appendSelection appends what makes a register the colour to draw in.
func appendSelection(out []byte, register uint8) []byte {
	return strconv.AppendInt(append(out, '#'), int64(register), 10)
}

// appendDefinition appends what sets a register's colour, in percent of each channel.
func appendDefinition(out []byte, register uint8, c grid.Color) []byte {
	out = append(appendSelection(out, register), ";2"...)
	r, g, b := c.RGB()
	for _, channel := range [...]uint8{r, g, b} {
		percent := (int64(channel)*100 + 127) / 255
		out = append(out, ';')
		out = strconv.AppendInt(out, percent, 10)
	}
	return out
}

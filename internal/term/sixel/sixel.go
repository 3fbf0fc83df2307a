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

// bandHeight is the number of rows of pixels that one line of sixels holds.
const bandHeight = 6

// Encoder turns pictures into sixel images.
type Encoder struct {
	registers  int
	palette    []grid.Color
	quantiser  *raster.Quantiser
	shown      raster.Shown
	rasteriser raster.Rasteriser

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
		e.palette, e.quantiser = slices.Clone(palette), raster.NewQuantiser(e.registers, palette)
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
	if !e.shown.Update(p, style) {
		return nil
	}
	e.quantiser.Fit(p)
	size, pixels := style.Size(p.Size), e.rasteriser.Indexed(p, style, e.quantiser.Index)
	back := e.quantiser.Index(p.Back.Or(grid.Black))
	e.body, e.used = e.body[:0], [256]bool{}
	for band := range slices.Chunk(pixels, size.X*bandHeight) {
		e.appendBand(band, size.X, back)
	}

	// Square pixels, and no clearing beforehand, which would flicker: every pixel is painted.
	e.out = strconv.AppendInt(append(e.out[:0], "\x1bP0;1q\"1;1;"...), int64(size.X), 10)
	e.out = strconv.AppendInt(append(e.out, ';'), int64(size.Y), 10)
	for register, used := range e.used {
		if used {
			e.out = appendDefinition(e.out, uint8(register), e.quantiser.Color(uint8(register)))
		}
	}
	e.out = append(append(e.out, e.body...), "\x1b\\"...)
	return e.out
}

// appendBand paints a band in the back colour, and then goes over it once for each other colour.
func (e *Encoder) appendBand(band []uint8, width int, back uint8) {
	if len(e.body) > 0 {
		e.body = append(e.body, '-')
	}
	e.used[back] = true
	e.body = appendRun(appendSelection(e.body, back), 1<<(len(band)/width)-1, width)
	e.scan(band, width, back)
	for _, register := range e.inBand {
		p := &e.passes[register]
		e.used[register] = true
		e.body = append(appendSelection(append(e.body, '$'), register), p.data...)
		e.body = appendRun(e.body, p.sixel, p.length)
		*p = pass{data: p.data[:0]}
	}
}

// everyByte has the lowest bit of each byte set. A word holds eight pixels, a byte each.
const everyByte = 0x0101010101010101

// scan deals the pixels of a band out to the passes, eight columns at a time.
// The width is a multiple of eight.
func (e *Encoder) scan(band []uint8, width int, back uint8) {
	e.inBand = e.inBand[:0]
	var lines [bandHeight][]uint8
	for y := range lines {
		// A short last band repeats its last line, whose bits are then masked out.
		lines[y] = band[min(y*width, len(band)-width):][:width]
	}
	blank, present := uint64(back)*everyByte, uint64(1<<(len(band)/width)-1)*everyByte
	for x := 0; x < width; x += 8 {
		word := func(y int) uint64 { return binary.LittleEndian.Uint64(lines[y][x:]) ^ blank }
		if r0, r1, r2, r3, r4, r5 := word(0), word(1), word(2), word(3), word(4), word(5); r0|r1|r2|r3|r4|r5 != 0 {
			e.addBlock(x, &[bandHeight]uint64{r0, r1, r2, r3, r4, r5}, back, present)
		}
	}
}

// addBlock adds up to eight sixels for each colour in a block. Its rows hold each pixel's
// register xor back, and are used up.
func (e *Encoder) addBlock(left int, rows *[bandHeight]uint64, back uint8, present uint64) {
	for top := range rows {
		for rows[top] != 0 {
			ink := uint8(rows[top] >> (bits.TrailingZeros64(rows[top]) &^ 7))
			var sixels uint64
			for y := top; y < bandHeight; y++ {
				matches := zeroBytes(rows[y] ^ uint64(ink)*everyByte)
				sixels |= matches << y
				rows[y] &^= matches * 0xff
			}
			p := &e.passes[ink^back]
			if p.length == 0 {
				e.inBand = append(e.inBand, ink^back)
			}
			for sixels &= present; sixels != 0; {
				shift := bits.TrailingZeros64(sixels) &^ 7
				p.add(left+shift/8, byte(sixels>>shift))
				sixels &^= 0xff << shift
			}
		}
	}
}

// zeroBytes returns 1 in each byte where word has 0, and 0 in the others.
func zeroBytes(word uint64) uint64 {
	const low = 0x7f * everyByte
	return ^(word&low + low | word) >> 7 & everyByte
}

// pass is one colour's sixels across a band: those encoded, and then a run that may yet grow.
type pass struct {
	data        []byte
	sixel       byte
	length, end int // of the run; end is the column after it
}

func (p *pass) add(x int, sixel byte) {
	if x != p.end || sixel != p.sixel {
		p.data = appendRun(appendRun(p.data, p.sixel, p.length), 0, x-p.end)
		p.sixel, p.length = sixel, 0
	}
	p.length, p.end = p.length+1, x+1
}

// runForm is the text of a run, as a word: text, which has its length in the top byte, plus the
// sixel's character times places. That takes no branch, where none could be predicted.
type runForm struct{ text, places uint64 }

// runForms is by length.
var runForms = func() (forms [1000]runForm) {
	for length := range forms {
		var text, places [8]byte
		n := copy(places[:], "\x01\x01\x01"[:min(length, 3)])
		if length > 3 {
			n, places = copy(text[:], "!"+strconv.Itoa(length))+1, [8]byte{}
			places[n-1] = 1
		}
		text[7] = byte(n)
		forms[length] = runForm{binary.LittleEndian.Uint64(text[:]), binary.LittleEndian.Uint64(places[:])}
	}
	return forms
}()

func appendRun(out []byte, sixel byte, length int) []byte {
	if uint(length) >= uint(len(runForms)) {
		return append(strconv.AppendInt(append(out, '!'), int64(length), 10), '?'+sixel)
	}
	form := &runForms[length]
	return binary.LittleEndian.AppendUint64(out, form.text+form.places*uint64('?'+sixel))[:len(out)+int(form.text>>56)]
}

func appendSelection(out []byte, register uint8) []byte {
	return strconv.AppendInt(append(out, '#'), int64(register), 10)
}

func appendDefinition(out []byte, register uint8, c grid.Color) []byte {
	out = append(appendSelection(out, register), ";2"...)
	r, g, b := c.RGB()
	for _, channel := range [...]uint8{r, g, b} {
		out = strconv.AppendInt(append(out, ';'), (int64(channel)*100+127)/255, 10)
	}
	return out
}

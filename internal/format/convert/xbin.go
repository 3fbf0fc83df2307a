package convert

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/sprites"
)

const xbinID = "XBIN\x1a"

// xbinHeader starts an XBin. A palette and a font may follow, and then comes video memory, as in a .bin file.
type xbinHeader struct {
	ID                [len(xbinID)]byte
	Columns, Rows     uint16
	FontHeight, Flags uint8
}

// The flags of an XBin.
const (
	xbinHasPalette = 1 << iota
	xbinHasFont
	xbinIsCompressed
	xbinHasIceColours
	xbinHasTwoSets // of 256 glyphs
)

const (
	xbinMaxFontHeight = 32
	xbinChannelMax    = 63 // a VGA has six bits for each of red, green and blue
)

// The first byte of a compressed run has its length less one, and says which bytes all its cells share.
const (
	runLengthBits      = 0x3f
	runSharesCode      = 0x40
	runSharesAttribute = 0x80
)

// xbinReader takes the parts of an XBin off the front of a file.
type xbinReader struct {
	xbinHeader
	rest []byte
}

func readXBin(name string, data []byte, opts Options) (*sprites.Sprite, error) {
	doc := document{file: syntax.Span{File: name}, warnings: &warnings{}}
	if !bytes.HasPrefix([]byte(xbinID), data[:min(len(data), len(xbinID))]) {
		return nil, errors.New("this is not an XBin, which starts with XBIN")
	}
	// The header says where the art ends, which the length in a record often gets wrong.
	r := xbinReader{rest: doc.takeSauce(data)}
	err := r.readHeader()
	if err != nil {
		return nil, err
	}
	taken, err := opts.Rows.within(int(r.Rows), doc.file)
	if err != nil {
		return nil, err
	}
	page, err := doc.videoPage(opts.Charset)
	if err != nil {
		return nil, err
	}
	card := newVideoCard(page, r.has(xbinHasIceColours))
	err = r.readPalette(card)
	if err != nil {
		return nil, err
	}
	font, err := r.readFont()
	if err != nil {
		return nil, err
	}
	memory, err := r.readMemory(taken)
	if err != nil {
		return nil, err
	}
	doubtful := font.loadInto(card, memory)
	if doubtful > 0 {
		const problem = "it has its own font, which a sprite cannot hold, so %d of its glyphs may look different"
		doc.warnings.add(doc.file.Warnf(syntax.Suspicious, problem, doubtful))
	}
	return doc.show(memory, int(r.Columns), card, opts), nil
}

func (r *xbinReader) has(flag uint8) bool { return r.Flags&flag != 0 }

// take returns the next bytes, which are the named part of the file.
func (r *xbinReader) take(length int, part string) ([]byte, error) {
	if length > len(r.rest) {
		return nil, fmt.Errorf("%w, in its %s", errCutShort, part)
	}
	taken := r.rest[:length]
	r.rest = r.rest[length:]
	return taken, nil
}

func (r *xbinReader) readHeader() error {
	data, err := r.take(binary.Size(r.xbinHeader), "header")
	if err != nil {
		return err
	}
	_, _ = binary.Decode(data, binary.LittleEndian, &r.xbinHeader) // it fails only for want of bytes
	if r.Columns == 0 || r.Rows == 0 {
		return errors.New("this XBin has no art, but at most a font and a palette")
	}
	return checkSize(grid.Pt(int(r.Columns), 1), 1)
}

func (r *xbinReader) readPalette(card *videoCard) error {
	if !r.has(xbinHasPalette) {
		return nil
	}
	channels, err := r.take(3*dosColourCount, "palette")
	if err != nil {
		return err
	}
	widened := func(i int) uint8 {
		channel := channels[i] & xbinChannelMax
		return channel<<2 | channel>>4
	}
	for i := range card.colours {
		card.colours[i] = grid.RGB(widened(3*i), widened(3*i+1), widened(3*i+2))
	}
	return nil
}

func (r *xbinReader) readFont() (xbinFont, error) {
	if !r.has(xbinHasFont) {
		return xbinFont{}, nil
	}
	font := xbinFont{height: cmp.Or(int(r.FontHeight), grid.CellHeight), sets: 1}
	if font.height > xbinMaxFontHeight {
		return font, limitErrorf("its font is %d pixels tall, past the limit of %d", font.height, xbinMaxFontHeight)
	}
	if r.has(xbinHasTwoSets) {
		font.sets = 2
	}
	var err error
	font.rows, err = r.take(font.sets*len(codePage{})*font.height, "font")
	return font, err
}

// readMemory returns the video memory of some rows. It goes through them all, to see that they are there.
func (r *xbinReader) readMemory(taken stretch) ([]byte, error) {
	width := int(r.Columns)
	first, end, count := taken.top*width, taken.end*width, int(r.Rows)*width
	if !r.has(xbinIsCompressed) {
		memory, err := r.take(count*videoCellLength, "art")
		if err != nil {
			return nil, err
		}
		return memory[first*videoCellLength : end*videoCellLength], nil
	}
	var memory []byte
	for at := 0; at < count; {
		next, err := r.readRun()
		if err != nil {
			return nil, err
		}
		for i := max(first-at, 0); i < min(next.length, end-at); i++ {
			code, attribute := next.cell(i)
			memory = append(memory, code, attribute)
		}
		at += next.length
	}
	return memory, nil
}

// run is some cells of compressed art. Its data is what they share, and then what each has of its own.
type run struct {
	shares byte
	length int
	data   []byte
}

func (r *xbinReader) readRun() (run, error) {
	first, err := r.take(1, "art")
	if err != nil {
		return run{}, err
	}
	next := run{shares: first[0] &^ runLengthBits, length: int(first[0]&runLengthBits) + 1}
	size := videoCellLength
	switch next.shares {
	case 0:
		size *= next.length
	case runSharesCode, runSharesAttribute:
		size = 1 + next.length
	}
	next.data, err = r.take(size, "art")
	return next, err
}

func (r run) cell(i int) (code, attribute byte) {
	switch r.shares {
	case 0:
		return r.data[2*i], r.data[2*i+1]
	case runSharesCode:
		return r.data[0], r.data[1+i]
	case runSharesAttribute:
		return r.data[1+i], r.data[0]
	}
	return r.data[0], r.data[1]
}

package convert

import (
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/sprites"
)

// A REXPaint file is a gzip of little-endian words: a negative version, which old files lack,
// and the number of layers; then for each layer its width, its height, and its cells in columns.
const (
	xpVersion          = -1
	xpWordLength       = 4
	xpCellLength       = 10                    // a word for the glyph, then the colour and the background
	xpTransparent      = grid.Black | 0xff00ff // the background that marks a transparent cell
	xpNearMagenta      = grid.Black | 0xfe00ff // stands in for that colour where it is really meant
	xpMaxLayersWritten = 9                     // the most that REXPaint can have
	xpMaxLayersRead    = 1024
)

// xpLayer is a layer as the file holds it.
type xpLayer struct {
	height int
	cells  []byte
}

// xpReader takes words and layers off the front of an unpacked file.
type xpReader struct {
	rest []byte
	err  error // set once a word has been found missing
}

func readXP(_ string, data []byte, _ Options) (*sprites.Sprite, error) {
	if len(data) < 2 {
		return nil, errCutShort
	}
	if !isGzip(data) {
		return nil, errors.New("this is not a REXPaint file, which is packed with gzip")
	}
	unpacked, err := gunzip(data)
	if err != nil {
		return nil, err
	}
	reader := xpReader{rest: unpacked}
	layers, size, err := reader.layers()
	if err != nil {
		return nil, err
	}
	s := sprites.FromGrid(layers[0].decode(size))
	if len(layers) == 1 {
		return s, nil
	}
	frame := firstFrame(s)
	for i, layer := range layers {
		frame.Layers = append(frame.Layers, sprites.Layer{Name: xpLayerName(i), Art: layer.decode(size)})
	}
	frame.Flatten()
	return s, nil
}

func (r *xpReader) word() int {
	if len(r.rest) < xpWordLength {
		r.err = errCutShort
		return 0
	}
	word := int32(binary.LittleEndian.Uint32(r.rest))
	r.rest = r.rest[xpWordLength:]
	return int(word)
}

// layers reads the whole file. It returns at least one layer, and a size that holds them all.
func (r *xpReader) layers() (layers []xpLayer, size grid.Point, err error) {
	count := r.word()
	if count < 0 { // that was the version
		count = r.word()
	}
	if r.err != nil {
		return nil, size, r.err
	}
	if count < 1 || count > xpMaxLayersRead {
		return nil, size, limitErrorf("it claims %d layers, and the limit is from 1 to %d", count, xpMaxLayersRead)
	}
	for i := range count {
		width := r.word()
		height := r.word()
		if r.err != nil {
			return nil, size, r.err
		}
		err = checkSize(grid.Pt(width, height), 1)
		if err != nil {
			return nil, size, err
		}
		size = grid.Pt(max(size.X, width), max(size.Y, height))
		err = checkSize(size, count)
		if err != nil {
			return nil, size, err
		}
		length := width * height * xpCellLength
		if length > len(r.rest) {
			return nil, size, fmt.Errorf("%w, in layer %d", errCutShort, i+1)
		}
		layers = append(layers, xpLayer{height: height, cells: r.rest[:length]})
		r.rest = r.rest[length:]
	}
	return layers, size, nil
}

// decode returns the layer in the top-left corner of a grid of the given size.
func (l xpLayer) decode(size grid.Point) grid.Grid {
	sheet := grid.New(size.X, size.Y)
	for i := range len(l.cells) / xpCellLength {
		b := l.cells[i*xpCellLength:]
		cell := grid.Cell{
			Glyph: xpGlyph(int32(binary.LittleEndian.Uint32(b))),
			FG:    grid.RGB(b[4], b[5], b[6]),
			BG:    grid.RGB(b[7], b[8], b[9]),
		}
		if cell.BG != xpTransparent {
			sheet.Set(i/l.height, i%l.height, cell)
		}
	}
	return sheet
}

// xpGlyph returns the glyph for a code. REXPaint writes CP437, but some libraries write Unicode.
func xpGlyph(code int32) rune {
	if code >= 0 && code <= math.MaxUint8 {
		return FromCP437(byte(code))
	}
	if art.Unfit(code) != "" || grid.GlyphWidth(code) != 1 {
		return '?'
	}
	return code
}

// xpLayerName returns the name that a layer is given, since REXPaint's have only numbers.
func xpLayerName(index int) string { return strconv.Itoa(index + 1) }

// xpLayersOf returns the layers to write: the frame's own if REXPaint can have so many, or else
// one with the whole frame.
func xpLayersOf(frame *sprites.Frame) []sprites.Layer {
	if len(frame.Layers) > 0 && len(frame.Layers) <= xpMaxLayersWritten {
		return frame.Layers
	}
	return []sprites.Layer{{Name: xpLayerName(0), Art: frame.Art}}
}

func writeXP(w io.Writer, s *sprites.Sprite) error {
	layers := xpLayersOf(firstFrame(s))
	data := appendXPWords(nil, xpVersion, len(layers))
	// Every cell in the file has a background, so one that has none takes what shows through it.
	stacked := grid.New(s.Size.X, s.Size.Y)
	for _, layer := range layers {
		sheet := AsStored(s, layer.Art)
		stacked.Draw(0, 0, sheet)
		data = appendXPWords(data, s.Size.X, s.Size.Y)
		for x := range s.Size.X {
			for y := range s.Size.Y {
				data = appendXPCell(data, sheet.At(x, y), stacked.At(x, y).BG.Or(grid.Black))
			}
		}
	}
	packer := gzip.NewWriter(w)
	_, err := packer.Write(data)
	if err != nil {
		return err
	}
	return packer.Close()
}

func appendXPWords(data []byte, words ...int) []byte {
	for _, word := range words {
		data = binary.LittleEndian.AppendUint32(data, uint32(word))
	}
	return data
}

func appendXPCell(data []byte, cell grid.Cell, background grid.Color) []byte {
	switch {
	case cell.Glyph == 0:
		background = xpTransparent
	case background == xpTransparent:
		background = xpNearMagenta
	}
	code, ok := toCP437(max(cell.Glyph, ' '))
	if !ok {
		code = byte(LookAlike(cell.Glyph))
	}
	data = appendXPWords(data, int(code))
	for _, colour := range [...]grid.Color{cell.FG, background} {
		red, green, blue := colour.RGB()
		data = append(data, red, green, blue)
	}
	return data
}

func xpLosses(s *sprites.Sprite) LossSet {
	lost := StillLosses(s)
	frame := firstFrame(s)
	lost[Layers] = len(frame.Layers) > xpMaxLayersWritten
	for i, layer := range xpLayersOf(frame) {
		lost.AddIf(LayerNames, layer.Name != xpLayerName(i))
		for cell := range OpaqueCells(layer.Art) {
			_, ok := toCP437(cell.Glyph)
			lost.AddIf(Glyphs, !ok)
			lost.AddIf(Magenta, cell.BG == xpTransparent)
		}
	}
	for cell := range OpaqueCells(frame.Art) {
		lost.AddIf(Transparency, cell.BG == grid.None)
	}
	return lost
}

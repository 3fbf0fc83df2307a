package convert

import (
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/sprites"
)

// A REXPaint file is a gzip of little-endian words: a negative version, which old files lack,
// and the number of layers; then for each layer its width, its height, and its cells in columns.
const (
	xpVersion     = -1
	xpCellLength  = 10 // a word for the glyph, then the colour and the background
	xpTransparent = grid.Black | 0xff00ff
	xpNearMagenta = grid.Black | 0xfe00ff
	xpMostLayers  = 9    // that REXPaint can have
	mostLayers    = 1024 // that are read
)

func readXP(_ string, data []byte, _ Options) (*sprites.Sprite, error) {
	if len(data) < 2 {
		return nil, errCutShort
	}
	if !isGzip(data) {
		return nil, errors.New("this is not a REXPaint file, which is packed with gzip")
	}
	data, err := gunzip(data)
	if err != nil {
		return nil, err
	}
	word := func() int {
		if len(data) < 4 {
			err = errCutShort
			return 0
		}
		n := int32(binary.LittleEndian.Uint32(data))
		data = data[4:]
		return int(n)
	}
	count := word()
	if count < 0 {
		count = word()
	}
	if err != nil {
		return nil, err
	} else if count < 1 || count > mostLayers {
		return nil, fmt.Errorf("it claims %d layers, and the limit is from 1 to %d", count, mostLayers)
	}
	var size grid.Point
	heights, cells := make([]int, count), make([][]byte, count)
	for i := range count {
		own := grid.Pt(word(), word())
		if err != nil {
			return nil, err
		} else if err := checkSize(own, 1); err != nil {
			return nil, err
		}
		size = grid.Pt(max(size.X, own.X), max(size.Y, own.Y))
		if err := checkSize(size, count); err != nil {
			return nil, err
		}
		length := own.X * own.Y * xpCellLength
		if length > len(data) {
			return nil, fmt.Errorf("%w, in layer %d", errCutShort, i+1)
		}
		heights[i], cells[i], data = own.Y, data[:length], data[length:]
	}
	s := sprites.FromGrid(xpLayer(cells[0], heights[0], size))
	if f := firstFrame(s); count > 1 {
		for i := range count {
			f.Layers = append(f.Layers, sprites.Layer{Name: xpLayerName(i), Art: xpLayer(cells[i], heights[i], size)})
		}
		f.Flatten()
	}
	return s, nil
}

func xpLayerName(index int) string { return strconv.Itoa(index + 1) }

func xpLayer(cells []byte, height int, size grid.Point) grid.Grid {
	g := grid.New(size.X, size.Y)
	for i := range len(cells) / xpCellLength {
		b := cells[i*xpCellLength:]
		c := grid.Cell{Glyph: rune(binary.LittleEndian.Uint32(b)), FG: grid.RGB(b[4], b[5], b[6]), BG: grid.RGB(b[7], b[8], b[9])}
		if c.Glyph >= 0 && c.Glyph <= 0xff {
			c.Glyph = fromCP437(byte(c.Glyph))
		} else if art.Unfit(c.Glyph) != "" || grid.GlyphWidth(c.Glyph) != 1 { // libraries write Unicode
			c.Glyph = '?'
		}
		if c.BG != xpTransparent {
			g.Set(i/height, i%height, c)
		}
	}
	return g
}

// xpSheets returns the layers to write: the frame's own, if REXPaint can have so many.
func xpSheets(f *sprites.Frame) []sprites.Layer {
	if n := len(f.Layers); n > 0 && n <= xpMostLayers {
		return f.Layers
	}
	return []sprites.Layer{{Name: xpLayerName(0), Art: f.Art}}
}

func writeXP(w io.Writer, s *sprites.Sprite) error {
	var data []byte
	words := func(all ...int) {
		for _, n := range all {
			data = binary.LittleEndian.AppendUint32(data, uint32(n))
		}
	}
	layers := xpSheets(firstFrame(s))
	words(xpVersion, len(layers))
	below := grid.New(s.Size.X, s.Size.Y) // a cell with no background takes the one that shows through it
	for _, layer := range layers {
		g := tidy(s, layer.Art)
		below.Draw(0, 0, g)
		words(s.Size.X, s.Size.Y)
		for x := range s.Size.X {
			for y := range s.Size.Y {
				c, bg := g.At(x, y), below.At(x, y).BG.Or(grid.Black)
				if c.Glyph == 0 {
					bg = xpTransparent
				} else if bg == xpTransparent {
					bg = xpNearMagenta
				}
				code, ok := toCP437(max(c.Glyph, ' '))
				if !ok {
					code = byte(lookAlike(c.Glyph))
				}
				words(int(code))
				for _, colour := range [...]grid.Color{c.FG, bg} {
					r, g, b := colour.RGB()
					data = append(data, r, g, b)
				}
			}
		}
	}
	packer := gzip.NewWriter(w)
	if _, err := packer.Write(data); err != nil {
		return err
	}
	return packer.Close()
}

func xpLosses(s *sprites.Sprite) lossSet {
	lost, f := stillLosses(s), firstFrame(s)
	lost[Layers] = len(f.Layers) > xpMostLayers
	for i, layer := range xpSheets(f) {
		lost.note(LayerNames, layer.Name != xpLayerName(i))
		for c := range opaqueCells(layer.Art) {
			_, ok := toCP437(c.Glyph)
			lost.note(Glyphs, !ok)
			lost.note(Magenta, c.BG == xpTransparent)
		}
	}
	for c := range opaqueCells(f.Art) {
		lost.note(Transparency, c.BG == grid.None)
	}
	return lost
}

// Package convert turns the files of other art editors into sprites, and sprites into those
// files and into pictures. docs/convert.md describes the formats.
package convert

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"iter"
	"path/filepath"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/sprites"
)

// Options are the settings of Read. The zero value is the usual.
type Options struct {
	// Width is the columns of an ANSI file. 0 is what its SAUCE record says, or else 80.
	Width int
	// Warn, if it is not nil, is told of what may not have been read as the artist meant.
	Warn func(error)
}

type format struct {
	ext    string
	read   func(name string, data []byte, o Options) (*sprites.Sprite, error)
	write  func(io.Writer, *sprites.Sprite) error
	losses func(*sprites.Sprite) lossSet
}

var formats = []format{
	{".sprite", readSprite, writeSprite, func(*sprites.Sprite) lossSet { return nil }},
	{".txt", readText, writeText, textLosses},
	{".asc", readText, writeText, textLosses},
	{".ans", readANSI, writeANSI, ansiLosses},
	{".xp", readXP, writeXP, xpLosses},
	{".dur", readDur, nil, nil},
	{".png", nil, writePNG, pngLosses},
	{".gif", nil, writeGIF, gifLosses},
	{".jsonl", nil, writeJSONL, jsonlLosses},
}

func formatOf(name string) format {
	for _, f := range formats {
		if strings.EqualFold(filepath.Ext(name), f.ext) {
			return f
		}
	}
	return format{}
}

func extensions(keep func(format) bool) []string {
	var all []string
	for _, f := range formats {
		if keep(f) {
			all = append(all, f.ext)
		}
	}
	return all
}

// Readable returns the extensions that Read accepts, such as ".xp".
func Readable() []string { return extensions(func(f format) bool { return f.read != nil }) }

// Writable returns the extensions that Write accepts.
func Writable() []string { return extensions(func(f format) bool { return f.write != nil }) }

// Read returns the sprite in a file, whose format is given by the extension of its name, in
// any case. Every error starts with the name.
func Read(name string, data []byte, opts Options) (*sprites.Sprite, error) {
	file, read := syntax.Span{File: name}, formatOf(name).read
	switch {
	case read == nil:
		return nil, file.OldErrorf("cannot read this kind of file; its name must end in one of %s", strings.Join(Readable(), " "))
	case len(data) == 0:
		return nil, file.OldErrorf("the file is empty")
	case len(data) > syntax.MaxFileSize:
		return nil, file.OldErrorf("%v", syntax.ErrTooLarge)
	}
	s, err := read(name, data, opts)
	if _, placed := errors.AsType[*syntax.Diagnostic](err); err != nil && !placed {
		return nil, file.OldErrorf("%v", err)
	}
	return s, err
}

// Write writes s in the format of the named file. Losses says what that leaves out.
func Write(w io.Writer, name string, s *sprites.Sprite) error {
	write := formatOf(name).write
	if write == nil {
		return syntax.Span{File: name}.OldErrorf("cannot write this kind of file; its name must end in one of %s", strings.Join(Writable(), " "))
	}
	if err := write(w, s); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

func readSprite(name string, data []byte, _ Options) (*sprites.Sprite, error) {
	return sprites.Parse(name, data)
}

func writeSprite(w io.Writer, s *sprites.Sprite) error {
	text := sprites.Format(s, nil)
	if len(text) > syntax.MaxFileSize { // as millions of colours can be; it could not be read again
		return syntax.ErrTooLarge
	}
	_, err := w.Write(text)
	return err
}

var (
	errCutShort = errors.New("the file is cut short")
	errSide     = fmt.Errorf("the art is past the limit of %d cells a side", sprites.MaxSide)
	errFrames   = fmt.Errorf("the art is past the limit of %d frames", sprites.MaxFrames)
	errCells    = fmt.Errorf("the art is past the limit of %d million cells", sprites.MaxCells/1_000_000)
)

// checkSize refuses so many sheets of one size before their memory is taken.
func checkSize(size grid.Point, sheets int) error {
	switch {
	case size.X < 1 || size.Y < 1:
		return fmt.Errorf("art cannot be %dx%d cells", size.X, size.Y)
	case size.X > sprites.MaxSide || size.Y > sprites.MaxSide:
		return errSide
	case sheets > sprites.MaxCells/(size.X*size.Y):
		return errCells
	}
	return nil
}

func isGzip(data []byte) bool { return bytes.HasPrefix(data, []byte{0x1f, 0x8b}) }

// gunzip measures before it unpacks, so that a bomb takes no memory.
func gunzip(data []byte) ([]byte, error) {
	unpack := func(w io.Writer) (int64, error) {
		r, err := gzip.NewReader(bytes.NewReader(data))
		if err != nil {
			return 0, err
		}
		r.Multistream(false)
		return io.Copy(w, io.LimitReader(r, syntax.MaxFileSize+1))
	}
	size, err := unpack(io.Discard)
	switch {
	case size > syntax.MaxFileSize:
		return nil, fmt.Errorf("unpacked, it is %w", syntax.ErrTooLarge)
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, errCutShort
	case err != nil:
		return nil, fmt.Errorf("the file is damaged (%w)", err)
	}
	plain := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	_, err = unpack(plain)
	return plain.Bytes(), err
}

// firstFrame returns the frame that a format of one picture holds.
func firstFrame(s *sprites.Sprite) *sprites.Frame { return &s.Anims[0].Frames[0] }

// tidy returns a copy of one of the sheets of s, with its cells as a file holds them.
func tidy(s *sprites.Sprite, sheet grid.Grid) grid.Grid {
	g := grid.New(s.Size.X, s.Size.Y)
	for y := range s.Size.Y {
		copy(g.Row(y), art.Cells(sheet, y, s.Size.X))
	}
	return g
}

// eachFrame yields the frames of every animation in order.
func eachFrame(s *sprites.Sprite) iter.Seq[*sprites.Frame] {
	return func(yield func(*sprites.Frame) bool) {
		for _, a := range s.Anims {
			for i := range a.Frames {
				if !yield(&a.Frames[i]) {
					return
				}
			}
		}
	}
}

// sheets returns the grids that a .sprite file holds for f.
func sheets(f *sprites.Frame) []*grid.Grid {
	var all []*grid.Grid
	if len(f.Layers) == 0 {
		all = append(all, &f.Art)
	}
	for i := range f.Layers {
		all = append(all, &f.Layers[i].Art)
	}
	for i := range f.Variants {
		all = append(all, &f.Variants[i].Art)
	}
	return all
}

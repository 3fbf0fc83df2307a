package export

import (
	"fmt"
	"image"
	"image/png"
	"io"
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/ansi"
	"github.com/halfcell/halfcell/internal/render/picture"
	"github.com/halfcell/halfcell/internal/render/raster"
)

// textWriter writes the glyphs of the last frame that a terminal with no colour would show.
type textWriter struct {
	w    io.Writer
	last *grid.Grid
}

func newText(w io.Writer, _ Options) Writer { return &textWriter{w: w} }

func (t *textWriter) Needs() Needs { return Needs{Text: true} }

func (t *textWriter) Frame(f Frame) error {
	t.last = new(f.Text.Clone())
	return nil
}

func (t *textWriter) Close() error {
	if t.last == nil {
		return errNoFrames
	}
	for y := range t.last.Size().Y {
		blankUnseen(t.last.Row(y))
	}
	_, err := io.WriteString(t.w, t.last.String()+"\n")
	return err
}

func blankUnseen(row []grid.Cell) {
	for x, c := range row {
		isOrphan := c.Glyph == grid.Tail && x > 0 && row[x-1].Glyph == ' '
		if isOrphan || ansi.NoColor.Unseen(c) {
			row[x].Glyph = ' '
		}
	}
}

// pngWriter writes the pixels of the last frame.
type pngWriter struct {
	w     io.Writer
	style raster.Style
	clear grid.Color
	last  *picture.Picture
}

func newPNG(w io.Writer, o Options) Writer { return &pngWriter{w: w, style: o.style(), clear: o.Clear} }

func (p *pngWriter) Needs() Needs { return Needs{Picture: true} }

func (p *pngWriter) Frame(f Frame) error {
	err := checkImageSize(p.style.Size(f.Picture.Size))
	if err != nil {
		return err
	}
	if p.last == nil {
		p.last = new(picture.Picture)
	}
	p.last.CopyFrom(f.Picture)
	return nil
}

func (p *pngWriter) Close() error {
	if p.last == nil {
		return errNoFrames
	}
	img := raster.Image(p.last, p.style)
	for pixel := range slices.Chunk(img.Pix, 4) {
		if grid.RGB(pixel[0], pixel[1], pixel[2]) == p.clear {
			clear(pixel)
		}
	}
	return png.Encode(p.w, img)
}

// checkImageSize refuses an image before its memory is taken.
func checkImageSize(size image.Point) error {
	const maxSide, maxPixels = 1<<16 - 1, 1 << 27 // a GIF holds its sides in 16 bits
	if min(size.X, size.Y) < 1 || max(size.X, size.Y) > maxSide || size.X > maxPixels/size.Y {
		const refusal = "cannot write an image of %dx%d pixels; the limits are 1 to %d a side and %d in all"
		return fmt.Errorf(refusal, size.X, size.Y, maxSide, maxPixels)
	}
	return nil
}

package spriteexport

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/convert"
	"github.com/halfcell/halfcell/internal/render/export"
	"github.com/halfcell/halfcell/internal/render/picture"
	"github.com/halfcell/halfcell/internal/render/raster"
	"github.com/halfcell/halfcell/sprites"
)

// What a GIF can hold.
const (
	gifMaxColours    = 255
	gifTimeUnit      = 10 * time.Millisecond
	gifShortestFrame = 2 * gifTimeUnit
)

// writePNG writes the first frame of the first animation.
func (o Options) writePNG(w io.Writer, s *sprites.Sprite) error {
	return o.writeImage(w, ".png", s, s.Anims[0].Frames[:1])
}

// writeGIF writes the first animation.
func (o Options) writeGIF(w io.Writer, s *sprites.Sprite) error {
	return o.writeImage(w, ".gif", s, s.Anims[0].Frames)
}

func (o Options) writeImage(w io.Writer, extension string, s *sprites.Sprite, frames []sprites.Frame) error {
	err := o.checkScale(s.Size, len(frames))
	if err != nil {
		return err
	}
	colours, page := o.coloursOf(frames)
	options := export.Options{Palette: colours, Scale: o.Scale}
	if o.Transparent {
		options.Clear = page
	}
	out, err := export.New(extension, w, options)
	if err != nil {
		return err
	}
	var shown picture.Picture
	for _, frame := range frames {
		cells := convert.AsStored(s, frame.Art)
		for y := range s.Size.Y {
			for x, cell := range cells.Row(y) {
				cells.Set(x, y, asDrawn(cell, page))
			}
		}
		shown.SetText(cells)
		err = out.Frame(export.Frame{Duration: max(frame.Duration, gifShortestFrame), Picture: &shown})
		if err != nil {
			return err
		}
	}
	return out.Close()
}

// The font lacks the upper and right blocks that Unicode added for old computers. Each is drawn as
// the lower or left block that fills the rest of its cell, with the two colours exchanged.
var (
	missingBlocks  = []rune("🮂🮃🮄🮅🮆🮇🮈🮉🮊🮋")
	oppositeBlocks = []rune("▆▅▃▂▁▊▋▍▎▏")
)

// asDrawn returns a cell as an image shows it, which is white on the page where it has no colours.
func asDrawn(cell grid.Cell, page grid.Color) grid.Cell {
	cell.FG = cell.FG.Or(grid.White)
	cell.BG = cell.BG.Or(page)
	index := slices.Index(missingBlocks, cell.Glyph)
	if index >= 0 {
		cell.Glyph = oppositeBlocks[index]
		cell.FG, cell.BG = cell.BG, cell.FG
	}
	return cell
}

// coloursOf returns the colours in images of the frames, sorted, and that of the page. The page is
// black or, if it is to be transparent, the first colour after black that the art does not have.
func (o Options) coloursOf(frames []sprites.Frame) (colours []grid.Color, page grid.Color) {
	seen := map[grid.Color]bool{}
	for _, frame := range frames {
		for cell := range convert.OpaqueCells(frame.Art) {
			seen[cell.BG] = true
			if cell.Glyph != ' ' {
				seen[cell.FG.Or(grid.White)] = true
			}
		}
	}
	delete(seen, grid.None)
	page = grid.Black
	for o.Transparent && seen[page] {
		page++
	}
	seen[page] = true
	return slices.Sorted(maps.Keys(seen)), page
}

// checkScale refuses an enlargement that would take too much memory or time.
func (o Options) checkScale(cells grid.Point, frames int) error {
	const million = 1_000_000
	const mostPixels, mostInAll = 20 * million, 1000 * million
	size := raster.Style{Scale: o.Scale}.Size(cells)
	pixels := int64(size.X) * int64(size.Y)
	if o.Scale > 1 && (pixels > mostPixels || pixels*int64(frames) > mostInAll) {
		const refusal = "at scale %d it would be %dx%d pixels; the limit is %d million, or %d million in all frames"
		return fmt.Errorf(refusal, o.Scale, size.X, size.Y, mostPixels/million, mostInAll/million)
	}
	return nil
}

// addImageLosses adds what is lost by drawing the frames as pixels.
func (o Options) addImageLosses(lost convert.LossSet, frames []sprites.Frame) {
	glyphs := map[rune]bool{}
	for _, frame := range frames {
		for y := range frame.Art.Size().Y {
			for _, cell := range frame.Art.Row(y) {
				lost.AddIf(convert.Transparency, cell.BG == grid.None && !o.Transparent)
				glyphs[asDrawn(cell, grid.Black).Glyph] = true
			}
		}
	}
	for glyph := range glyphs {
		lost.AddIf(convert.Glyphs, glyph > ' ' && !raster.Has(glyph))
	}
}

func (o Options) pngLosses(s *sprites.Sprite) convert.LossSet {
	lost := convert.StillLosses(s)
	o.addImageLosses(lost, s.Anims[0].Frames[:1])
	return lost
}

func (o Options) gifLosses(s *sprites.Sprite) convert.LossSet {
	lost := convert.FlatLosses(s)
	anim := s.Anims[0]
	o.addImageLosses(lost, anim.Frames)
	colours, _ := o.coloursOf(anim.Frames)
	lost.AddIf(convert.Colours, len(colours) > gifMaxColours)
	for _, frame := range anim.Frames {
		inexact := frame.Duration < gifShortestFrame || frame.Duration%gifTimeUnit != 0
		lost.AddIf(convert.Timing, len(anim.Frames) > 1 && (anim.Once || inexact))
	}
	return lost
}

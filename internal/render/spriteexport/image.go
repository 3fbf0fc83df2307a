package spriteexport

import (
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
func writePNG(w io.Writer, s *sprites.Sprite) error {
	return writeImage(w, ".png", s, s.Anims[0].Frames[:1])
}

// writeGIF writes the first animation.
func writeGIF(w io.Writer, s *sprites.Sprite) error {
	return writeImage(w, ".gif", s, s.Anims[0].Frames)
}

func writeImage(w io.Writer, extension string, s *sprites.Sprite, frames []sprites.Frame) error {
	out, err := export.New(extension, w, export.Options{Palette: coloursOf(frames)})
	if err != nil {
		return err
	}
	var shown picture.Picture
	for _, frame := range frames {
		cells := convert.AsStored(s, frame.Art)
		for y := range s.Size.Y {
			for x, cell := range cells.Row(y) {
				cells.Set(x, y, asDrawn(cell))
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

// asDrawn returns a cell as an image shows it, which is white on black where it has no colours.
func asDrawn(cell grid.Cell) grid.Cell {
	cell.FG = cell.FG.Or(grid.White)
	cell.BG = cell.BG.Or(grid.Black)
	index := slices.Index(missingBlocks, cell.Glyph)
	if index >= 0 {
		cell.Glyph = oppositeBlocks[index]
		cell.FG, cell.BG = cell.BG, cell.FG
	}
	return cell
}

// coloursOf returns the colours in images of the frames, sorted.
func coloursOf(frames []sprites.Frame) []grid.Color {
	seen := map[grid.Color]bool{grid.Black: true}
	for _, frame := range frames {
		for cell := range convert.OpaqueCells(frame.Art) {
			seen[cell.BG.Or(grid.Black)] = true
			if cell.Glyph != ' ' {
				seen[cell.FG.Or(grid.White)] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(seen))
}

// addImageLosses adds what is lost by drawing the frames as pixels.
func addImageLosses(lost convert.LossSet, frames []sprites.Frame) {
	glyphs := map[rune]bool{}
	for _, frame := range frames {
		for y := range frame.Art.Size().Y {
			for _, cell := range frame.Art.Row(y) {
				lost.AddIf(convert.Transparency, cell.BG == grid.None)
				glyphs[asDrawn(cell).Glyph] = true
			}
		}
	}
	for glyph := range glyphs {
		lost.AddIf(convert.Glyphs, glyph > ' ' && !raster.Has(glyph))
	}
}

func pngLosses(s *sprites.Sprite) convert.LossSet {
	lost := convert.StillLosses(s)
	addImageLosses(lost, s.Anims[0].Frames[:1])
	return lost
}

func gifLosses(s *sprites.Sprite) convert.LossSet {
	lost := convert.FlatLosses(s)
	anim := s.Anims[0]
	addImageLosses(lost, anim.Frames)
	lost.AddIf(convert.Colours, len(coloursOf(anim.Frames)) > gifMaxColours)
	for _, frame := range anim.Frames {
		inexact := frame.Duration < gifShortestFrame || frame.Duration%gifTimeUnit != 0
		lost.AddIf(convert.Timing, len(anim.Frames) > 1 && (anim.Once || inexact))
	}
	return lost
}

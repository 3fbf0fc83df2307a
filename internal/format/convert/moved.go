package convert

import (
	"encoding/json"
	"io"
	"maps"
	"slices"
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/render/export"
	"github.com/halfcell/halfcell/internal/render/picture"
	"github.com/halfcell/halfcell/internal/render/raster"
	"github.com/halfcell/halfcell/sprites"
)

func allWriters() Writers {
	return append(CellWriters(), Writer{".png", writePNG, pngLosses}, Writer{".gif", writeGIF, gifLosses}, Writer{".jsonl", writeJSONL, jsonlLosses})
}

// Writable is spriteexport.Writable.
func Writable() []string { return allWriters().Extensions() }

// Write is spriteexport.Write.
func Write(w io.Writer, name string, s *sprites.Sprite) error { return allWriters().Write(w, name, s) }

// Losses is spriteexport.Losses.
func Losses(name string, s *sprites.Sprite) []Loss { return allWriters().Losses(name, s) }

// What a GIF can hold.
const (
	gifColours  = 255
	gifStep     = 10 * time.Millisecond
	gifShortest = 2 * gifStep
)

func writePNG(w io.Writer, s *sprites.Sprite) error {
	return writeImage(w, ".png", s, s.Anims[0].Frames[:1])
}

func writeGIF(w io.Writer, s *sprites.Sprite) error {
	return writeImage(w, ".gif", s, s.Anims[0].Frames)
}

func writeImage(w io.Writer, ext string, s *sprites.Sprite, frames []sprites.Frame) error {
	out, err := export.New(ext, w, export.Options{Palette: coloursOf(frames)})
	if err != nil {
		return err
	}
	var p picture.Picture
	for _, f := range frames {
		g := AsStored(s, f.Art)
		for y := range s.Size.Y {
			for x, c := range g.Row(y) {
				g.Set(x, y, onBlack(c))
			}
		}
		p.SetText(g)
		err := out.Frame(export.Frame{Duration: max(f.Duration, gifShortest), Picture: &p})
		if err != nil {
			return err
		}
	}
	return out.Close()
}

// The upper and right blocks that Unicode added for old computers, which the font lacks, and
// the lower or left block that fills the rest of each one's cell.
var newerBlocks, restOfBlocks = []rune("🮂🮃🮄🮅🮆🮇🮈🮉🮊🮋"), []rune("▆▅▃▂▁▊▋▍▎▏")

// onBlack returns c as an image shows it.
func onBlack(c grid.Cell) grid.Cell {
	c.FG, c.BG = c.FG.Or(grid.White), c.BG.Or(grid.Black)
	i := slices.Index(newerBlocks, c.Glyph)
	if i >= 0 {
		c.Glyph, c.FG, c.BG = restOfBlocks[i], c.BG, c.FG
	}
	return c
}

// coloursOf returns the colours in images of the frames, in order.
func coloursOf(frames []sprites.Frame) []grid.Color {
	seen := map[grid.Color]bool{grid.Black: true}
	for _, f := range frames {
		for c := range OpaqueCells(f.Art) {
			seen[c.BG.Or(grid.Black)] = true
			if c.Glyph != ' ' {
				seen[c.FG.Or(grid.White)] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(seen))
}

func (set LossSet) noteImage(frames []sprites.Frame) {
	glyphs := map[rune]bool{}
	for _, f := range frames {
		for y := range f.Art.Size().Y {
			for _, c := range f.Art.Row(y) {
				set.AddIf(Transparency, c.BG == grid.None)
				glyphs[max(onBlack(c).Glyph, ' ')] = true
			}
		}
	}
	for glyph := range glyphs {
		set.AddIf(Glyphs, glyph != ' ' && !raster.Has(glyph))
	}
}

func pngLosses(s *sprites.Sprite) LossSet {
	lost := StillLosses(s)
	lost.noteImage(s.Anims[0].Frames[:1])
	return lost
}

func gifLosses(s *sprites.Sprite) LossSet {
	lost, a := FlatLosses(s), s.Anims[0]
	lost.noteImage(a.Frames)
	lost.AddIf(Colours, len(coloursOf(a.Frames)) > gifColours)
	for _, f := range a.Frames {
		lost.AddIf(Timing, len(a.Frames) > 1 && (a.Once || f.Duration < gifShortest || f.Duration%gifStep != 0))
	}
	return lost
}

type jsonFrame struct {
	Width  int           `json:"width"`
	Height int           `json:"height"`
	MS     float64       `json:"ms"`
	Cells  []*[3]*string `json:"cells"` // glyph, colour, background
}

func writeJSONL(w io.Writer, s *sprites.Sprite) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	for f := range EachFrame(s) {
		line := jsonFrame{Width: s.Size.X, Height: s.Size.Y, MS: float64(f.Duration.Round(time.Microsecond).Microseconds()) / 1000}
		for y := range s.Size.Y {
			for _, c := range art.Cells(f.Art, y, s.Size.X) {
				line.Cells = append(line.Cells, jsonCell(c))
			}
		}
		err := encoder.Encode(line)
		if err != nil {
			return err
		}
	}
	return nil
}

func jsonCell(c grid.Cell) *[3]*string {
	if c.Glyph == 0 {
		return nil
	}
	cell := [3]*string{new(""), new(c.FG.String())}
	if c.Glyph != grid.Tail {
		*cell[0] = string(c.Glyph)
	}
	if c.BG != grid.None {
		cell[2] = new(c.BG.String())
	}
	return &cell
}

func jsonlLosses(s *sprites.Sprite) LossSet {
	lost := FlatLosses(s)
	for _, a := range s.Anims {
		lost.AddIf(Timing, a.Once && len(a.Frames) > 1)
	}
	return lost
}

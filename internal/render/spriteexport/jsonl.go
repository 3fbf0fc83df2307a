package spriteexport

import (
	"encoding/json"
	"io"
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/convert"
	"github.com/halfcell/halfcell/sprites"
)

type jsonFrame struct {
	Width        int         `json:"width"`
	Height       int         `json:"height"`
	Milliseconds float64     `json:"ms"`
	Cells        []*jsonCell `json:"cells"` // in row order; null where the frame is transparent
}

// jsonCell is a glyph, its colour, and its background, which is null if it has none.
// The glyph is "" in the right half of a wide character.
type jsonCell [3]*string

// writeJSONL writes a line for each frame of each animation.
func writeJSONL(w io.Writer, s *sprites.Sprite) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	for frame := range convert.EachFrame(s) {
		microseconds := frame.Duration.Round(time.Microsecond).Microseconds()
		line := jsonFrame{Width: s.Size.X, Height: s.Size.Y, Milliseconds: float64(microseconds) / 1000}
		cells := convert.AsStored(s, frame.Art)
		for y := range s.Size.Y {
			for _, cell := range cells.Row(y) {
				line.Cells = append(line.Cells, jsonCellOf(cell))
			}
		}
		err := encoder.Encode(line)
		if err != nil {
			return err
		}
	}
	return nil
}

func jsonCellOf(cell grid.Cell) *jsonCell {
	if cell.Glyph == 0 {
		return nil
	}
	glyph := ""
	if cell.Glyph != grid.Tail {
		glyph = string(cell.Glyph)
	}
	var background *string
	if cell.BG != grid.None {
		background = new(cell.BG.String())
	}
	return &jsonCell{&glyph, new(cell.FG.String()), background}
}

func jsonlLosses(s *sprites.Sprite) convert.LossSet {
	lost := convert.FlatLosses(s)
	for _, anim := range s.Anims {
		lost.AddIf(convert.Timing, anim.Once && len(anim.Frames) > 1)
	}
	return lost
}

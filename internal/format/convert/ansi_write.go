package convert

import (
	"bytes"
	"fmt"
	"io"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/sprites"
)

const resetColours = "\x1b[0m"

// ansiBody collects the part of an ANSI file that a terminal shows.
type ansiBody struct {
	bytes.Buffer
	numbered map[grid.Color]int // the terminal's colours that no theme changes, and their numbers
}

func newANSIBody() *ansiBody {
	body := &ansiBody{numbered: map[grid.Color]int{}}
	for index := gridkit.FirstCubeColor; index < xtermColourCount; index++ {
		body.numbered[gridkit.TerminalColor(index)] = index
	}
	return body
}

// writeANSI writes the first frame as UTF-8 with a line for each row, so that a terminal shows it
// as it is. A SAUCE record follows.
func writeANSI(w io.Writer, s *sprites.Sprite) error {
	body := newANSIBody()
	body.WriteString(resetColours)
	for y := range s.Size.Y {
		body.writeRow(art.Cells(firstFrame(s).Art, y, s.Size.X))
	}
	tail, _ := formatSauce(body.Len(), s.Size, sauceLook{}, s.Credits)
	_, err := w.Write(append(body.Bytes(), tail...))
	return err
}

// writeRow writes a line that starts and ends in the terminal's own colours.
func (b *ansiBody) writeRow(row []grid.Cell) {
	for len(row) > 0 && row[len(row)-1].Glyph == 0 {
		row = row[:len(row)-1]
	}
	var fg, bg grid.Color // those in force
	for _, cell := range row {
		if cell.BG == grid.None && bg != grid.None {
			b.WriteString(resetColours)
			fg, bg = grid.None, grid.None
		}
		if cell.BG != bg {
			bg = cell.BG
			b.writeColour(sgrBackground, bg)
		}
		if cell.FG != grid.None && cell.FG != fg {
			fg = cell.FG
			b.writeColour(sgrForeground, fg)
		}
		if cell.Glyph != grid.Tail {
			b.WriteRune(max(cell.Glyph, ' '))
		}
	}
	if fg != grid.None {
		b.WriteString(resetColours)
	}
	b.WriteString("\r\n")
}

// writeColour sets the foreground or the background, as code says.
func (b *ansiBody) writeColour(code int, c grid.Color) {
	if index, ok := b.numbered[c]; ok {
		fmt.Fprintf(b, "\x1b[%d;5;%dm", code, index)
		return
	}
	red, green, blue := c.RGB()
	fmt.Fprintf(b, "\x1b[%d;2;%d;%d;%dm", code, red, green, blue)
}

func ansiLosses(s *sprites.Sprite) LossSet {
	lost := StillLosses(s)
	_, creditsFit := formatSauce(0, s.Size, sauceLook{}, s.Credits)
	lost[Credits] = !creditsFit
	for cell := range OpaqueCells(firstFrame(s).Art) {
		lost.AddIf(OpaqueSpaces, cell.Glyph == ' ' && cell.BG == grid.None)
	}
	return lost
}

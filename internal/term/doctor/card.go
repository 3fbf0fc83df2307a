package doctor

import (
	"fmt"
	"strings"

	"github.com/lucasb-eyer/go-colorful"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/ansi"
	"github.com/halfcell/halfcell/internal/render/picture"
	"github.com/halfcell/halfcell/internal/render/raster"
	"github.com/halfcell/halfcell/internal/term"
	"github.com/halfcell/halfcell/internal/term/kitty"
	"github.com/halfcell/halfcell/internal/term/sixel"
)

const cardWidth = 36

// textArt shows whether lines join, and whether the terminal agrees about widths.
const textArt = `  +----------------------------------+
  | /\/\  _|_|_  (o_o)  0O 1lI  Yy   |
  | Привет 你好，世界                |
  +----------------------------------+
`

// rainbow returns the colour of a column in a sweep of every hue.
func rainbow(column int) grid.Color {
	return grid.RGB(colorful.Hsv(360*float64(column)/cardWidth, 0.8, 1).RGB255())
}

// dusk returns the colour of a column in a ramp from black to white, which lingers in the dark greys.
func dusk(column int) grid.Color {
	level := uint8(255 * column * column / ((cardWidth - 1) * (cardWidth - 1)))
	return grid.RGB(level, level, level)
}

func (p Patient) writeTextCard(out *strings.Builder) {
	if p.Depth != ansi.NoColor {
		for _, ramp := range []func(int) grid.Color{rainbow, dusk} {
			out.WriteString("  ")
			for column := range cardWidth {
				out.WriteString(background(ramp(column), p.Depth) + " ")
			}
			out.WriteString("\x1b[m\n")
		}
	}
	out.WriteString(textArt)
	p.writeWrapped(out, "  ", p.text("text_card"))
}

// background returns the sequence that sets the background to c, or roughly to c.
func background(c grid.Color, depth ansi.Depth) string {
	r, g, b := c.RGB()
	switch depth {
	case ansi.Colors256:
		cube := func(channel uint8) int { return max(int(channel)-35, 0) / 40 }
		return fmt.Sprintf("\x1b[48;5;%dm", 16+36*cube(r)+6*cube(g)+cube(b))
	case ansi.Colors16:
		return fmt.Sprintf("\x1b[%dm", 40+r>>7+2*(g>>7)+4*(b>>7))
	}
	return fmt.Sprintf("\x1b[48;2;%d;%d;%dm", r, g, b)
}

// pixelCard returns an arch of letters that stand between the rows, which text cannot show.
func pixelCard() *picture.Picture {
	p := &picture.Picture{Size: grid.Pt(cardWidth/2, 2), Back: grid.Black}
	for i, glyph := range `-=<( HALFCELL )>=-` {
		drop := max(i, p.Size.X-1-i) - p.Size.X/2
		mark := picture.Mark{X: int32(i * grid.CellWidth), Y: int32(2 * drop), Glyph: glyph, FG: rainbow(2 * i)}
		p.Marks = append(p.Marks, mark)
	}
	return p
}

// writePixelCard draws the card in the display that a game would use, below the text so far.
func (p Patient) writePixelCard(out *strings.Builder) {
	layout := p.layout()
	card := pixelCard()
	style := raster.Style{Scale: 2}
	var image []byte
	switch layout.Display {
	case term.Kitty:
		image = new(kitty.Encoder).Encode(card, style)
	case term.Sixel:
		image = sixel.NewEncoder(p.Registers).Encode(card, style)
	default:
		return
	}
	// Scroll first to make room, with a row to spare, so that the saved cursor stays true.
	rows := (style.Size(card.Size).Y + p.Cell.Y - 1) / p.Cell.Y
	out.WriteString(strings.Repeat("\n", rows+1))
	fmt.Fprintf(out, "\x1b[%dA  ", rows+1)  // back up, and indent
	fmt.Fprintf(out, "\x1b7%s\x1b8", image) // between saving and restoring the cursor
	fmt.Fprintf(out, "\r\x1b[%dB", rows)    // down past the image
	p.writeWrapped(out, "  ", p.text("pixel_card"))
}

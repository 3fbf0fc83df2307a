package convert

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// pageBlack stands for the background 48;5;0, which may mean black or no background. Which it means
// is known only once the whole file has been read. No file can give this value as a colour.
const pageBlack grid.Color = 1

// colour is an exact colour, or else one of the eight that bold and blink can brighten.
// The zero colour is the default.
type colour struct {
	exact  grid.Color
	basic  int
	chosen bool // basic is set
}

// The SGR codes that are followed by a 256-colour number or by red, green and blue.
const (
	sgrForeground = 38
	sgrBackground = 48
	sgrUnderline  = 58
)

// pen is the colours and attributes that SGR sequences, ESC [ ... m, set.
type pen struct {
	fg, bg                       colour
	bold, blink, reverse, hidden bool
}

// cell returns a glyph as the pen draws it. With iceColours, blink brightens the background.
func (p pen) cell(glyph rune, iceColours bool) grid.Cell {
	fg, bg := p.fg, p.bg
	if !fg.chosen {
		fg.basic = lightGrey
	}
	if p.reverse {
		fg, bg = bg, fg
	}
	if p.bold {
		fg.basic += brightOffset
	}
	if p.blink && iceColours {
		bg.basic += brightOffset
	}
	c := grid.Cell{Glyph: glyph, FG: fg.exact.Or(gridkit.TerminalColor(fg.basic)), BG: bg.exact}
	if c.FG == pageBlack {
		c.FG = grid.Black
	}
	if bg.basic != 0 { // basic black is the page, which is transparent
		c.BG = c.BG.Or(gridkit.TerminalColor(bg.basic))
	}
	if p.hidden {
		c.Glyph = ' '
	}
	return c
}

// sgrDefaults are the SGR codes that turn off what a cell cannot hold anyway, such as underlining.
var sgrDefaults = []int{10, 23, 24, 29, 50, 54, 55, 59, 65, 75}

// set obeys the parameters of an SGR sequence. It returns those that a cell cannot hold.
func (p *pen) set(parameters string) (skipped []string) {
	words := strings.Split(parameters, ";")
	codes := splitNumbers(parameters, ";")
	for i := 0; i < len(codes); i++ {
		if strings.Contains(words[i], ":") {
			parts := splitNumbers(words[i], ":")
			if len(parts) > 5 { // the third names a colour space
				parts = append(parts[:2], parts[3:]...)
			}
			_, obeyed := p.setExtended(parts)
			if !obeyed && words[i] != "4:0" { // which turns underlining off
				skipped = append(skipped, words[i])
			}
			continue
		}
		code := codes[i]
		switch {
		case code == 0:
			*p = pen{}
		case code == 1 || code == 22:
			p.bold = code == 1
		case code == 5 || code == 6 || code == 25:
			p.blink = code != 25
		case code == 7 || code == 27:
			p.reverse = code == 7
		case code == 8 || code == 28:
			p.hidden = code == 8
		case code == sgrForeground || code == sgrBackground || code == sgrUnderline:
			taken, obeyed := p.setExtended(codes[i:])
			if !obeyed {
				skipped = append(skipped, strings.Join(words[i:i+taken], ";"))
			}
			i += taken - 1
		case code == 39:
			p.fg = colour{}
		case code == 49:
			p.bg = colour{}
		case code >= 30 && code <= 37:
			p.fg = colour{basic: code - 30, chosen: true}
		case code >= 40 && code <= 47:
			p.bg = colour{basic: code - 40, chosen: true}
		case code >= 90 && code <= 97:
			p.fg = colour{exact: gridkit.TerminalColor(code - 90 + brightOffset)}
		case code >= 100 && code <= 107:
			p.bg = colour{exact: gridkit.TerminalColor(code - 100 + brightOffset)}
		case !slices.Contains(sgrDefaults, code):
			skipped = append(skipped, words[i])
		}
	}
	return skipped
}

// setExtended obeys a code such as 38;5;N or 48;2;R;G;B, and returns how many numbers it takes.
func (p *pen) setExtended(codes []int) (taken int, obeyed bool) {
	const byNumber, byChannels = 5, 2
	channel := func(i int) uint8 { return uint8(min(codes[i], 255)) }
	var c grid.Color
	switch {
	case len(codes) >= 3 && codes[1] == byNumber:
		taken = 3
		c = gridkit.TerminalColor(int(channel(2)))
		if codes[2] == 0 && codes[0] == sgrBackground {
			c = pageBlack
		}
	case len(codes) >= 5 && codes[1] == byChannels:
		taken = 5
		c = grid.RGB(channel(2), channel(3), channel(4))
	default:
		return len(codes), false
	}
	switch codes[0] {
	case sgrForeground:
		p.fg = colour{exact: c}
	case sgrBackground:
		p.bg = colour{exact: c}
	}
	return taken, codes[0] == sgrForeground || codes[0] == sgrBackground
}

// setPabloDraw obeys PabloDraw's own sequence for a 24-bit colour, ESC [ WHICH ; R ; G ; B t.
func (p *pen) setPabloDraw(which int, c grid.Color) (obeyed bool) {
	switch which {
	case 0:
		p.bg = colour{exact: c}
	case 1:
		p.fg = colour{exact: c}
	}
	return which <= 1
}

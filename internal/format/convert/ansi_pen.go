package convert

import (
	"strings"

	"github.com/halfcell/halfcell/grid"
)

// pageBlack stands for the background 48;5;0 until the whole file has been read. It is no
// colour that a file can give.
const pageBlack grid.Color = 1

// colour is an exact colour, or else one of the eight that bold and blink can brighten.
// The zero colour is the default.
type colour struct {
	exact  grid.Color
	basic  int
	chosen bool // basic is set
}

// pen is the state that SGR sequences set.
type pen struct {
	fg, bg                       colour
	bold, blink, reverse, hidden bool
}

func (p pen) cell(glyph rune, ice bool) grid.Cell {
	const grey, bright = 7, 8
	fg, bg := p.fg, p.bg
	if !fg.chosen {
		fg.basic = grey
	}
	if p.reverse {
		fg, bg = bg, fg
	}
	if p.bold {
		fg.basic += bright
	}
	if p.blink && ice {
		bg.basic += bright
	}
	c := grid.Cell{Glyph: glyph, FG: fg.exact.Or(xtermColor(fg.basic)), BG: bg.exact}
	if c.FG == pageBlack {
		c.FG = grid.Black
	}
	if bg.basic != 0 { // basic black is the page
		c.BG = c.BG.Or(xtermColor(bg.basic))
	}
	if p.hidden {
		c.Glyph = ' '
	}
	return c
}

// set obeys the parameters of an SGR sequence.
func (p *pen) set(parameters string) {
	words, codes := strings.Split(parameters, ";"), numbers(parameters, ";")
	for i := 0; i < len(codes); i++ {
		if strings.Contains(words[i], ":") {
			parts := numbers(words[i], ":")
			if len(parts) > 5 { // the third names a colour space
				parts = append(parts[:2], parts[3:]...)
			}
			p.extended(parts)
			continue
		}
		switch code := codes[i]; {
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
		case code == 38 || code == 48 || code == 58:
			i += p.extended(codes[i:]) - 1
		case code == 39:
			p.fg = colour{}
		case code == 49:
			p.bg = colour{}
		case code >= 30 && code <= 37:
			p.fg = colour{basic: code - 30, chosen: true}
		case code >= 40 && code <= 47:
			p.bg = colour{basic: code - 40, chosen: true}
		case code >= 90 && code <= 97:
			p.fg = colour{exact: xtermColor(code - 90 + 8)}
		case code >= 100 && code <= 107:
			p.bg = colour{exact: xtermColor(code - 100 + 8)}
		}
	}
}

// extended obeys a 256-colour or 24-bit code, and returns how many of the numbers it takes.
func (p *pen) extended(codes []int) (taken int) {
	channel := func(i int) uint8 { return uint8(min(codes[i], 255)) }
	var c grid.Color
	switch {
	case len(codes) >= 3 && codes[1] == 5 && codes[2] == 0:
		c, taken = pageBlack, 3
	case len(codes) >= 3 && codes[1] == 5:
		c, taken = xtermColor(int(channel(2))), 3
	case len(codes) >= 5 && codes[1] == 2:
		c, taken = grid.RGB(channel(2), channel(3), channel(4)), 5
	default:
		return len(codes)
	}
	switch codes[0] { // 58 is the colour of an underline
	case 38:
		p.fg = colour{exact: c}
		if c == pageBlack {
			p.fg.exact = grid.Black
		}
	case 48:
		p.bg = colour{exact: c}
	}
	return taken
}

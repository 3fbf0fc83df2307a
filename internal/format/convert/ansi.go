package convert

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/sprites"
)

const (
	escape       = 0x1b
	defaultWidth = 80
)

func readANSI(name string, data []byte, o Options) (*sprites.Sprite, error) {
	doc, err := readDocument(data)
	if err != nil {
		return nil, err
	}
	return doc.play(name, o)
}

// play returns what a terminal of no fixed height shows after the whole text.
func (doc document) play(name string, o Options) (*sprites.Sprite, error) {
	t := screen{width: cmp.Or(o.Width, doc.size.X, defaultWidth), eager: doc.dos, ice: doc.ice}
	if err := checkSize(grid.Pt(t.width, 1), 1); err != nil {
		return nil, err
	}
	at, overlong := syntax.Span{File: name, Line: 1}, 0
	for text := doc.text; text != ""; {
		glyph, size := utf8.DecodeRuneInString(text)
		switch text = text[size:]; glyph {
		case escape:
			text = t.escape(text)
		case '\n':
			if t.wrapped && overlong == 0 {
				overlong = at.Line
			}
			t.move(0, t.y+1)
			at.Line, t.wrapped = at.Line+1, false
		case '\r':
			t.move(0, t.y)
		case '\t':
			t.move(t.x/8*8+8, t.y)
		case '\b':
			t.move(t.x-1, t.y)
		case 0:
			t.put(' ')
		default:
			if art.Unfit(glyph) == "" {
				t.put(glyph)
			}
		}
		if t.err != nil {
			return nil, at.OldErrorf("%v", t.err)
		}
	}
	if at.Line = overlong; overlong > 0 && !doc.dos && o.Width+doc.size.X == 0 && o.Warn != nil {
		o.Warn(at.OldErrorf("this line is wider than %d columns, and was wrapped; give the width if the art is wider", defaultWidth))
	}
	if doc.size.Y > sprites.MaxSide {
		return nil, errSide
	}
	s := sprites.FromGrid(t.art(doc.size.Y))
	s.Credits = doc.credits
	return s, nil
}

// escape obeys the sequence that text continues, and returns what follows it.
func (t *screen) escape(text string) string {
	cutShort := func() string {
		t.err = fmt.Errorf("%w, in the middle of an escape sequence", errCutShort)
		return ""
	}
	if text == "" {
		return cutShort()
	}
	switch text[0] {
	case '[':
		end := 1 + strings.IndexFunc(text[1:], func(r rune) bool { return r < ' ' || r > '?' })
		if end == 0 {
			return cutShort()
		}
		if text[end] < '@' || text[end] > '~' {
			return text[end:]
		}
		t.control(text[1:end], text[end])
		return text[end+1:]
	case ']', 'P', '_', '^': // a string, such as a title or a link, up to a bell or the next escape
		end := strings.IndexAny(text, "\a\x1b•")
		if end < 0 {
			return cutShort()
		}
		return strings.TrimPrefix(text[end:], "•") // a bell, in CP437
	case '(', ')': // a character set
		if len(text) < 2 {
			return cutShort()
		}
		return text[2:]
	case '7':
		t.control("", 's')
	case '8':
		t.control("", 'u')
	}
	if text[0] < ' ' || text[0] > '~' {
		return text
	}
	return text[1:]
}

// writeANSI writes UTF-8 with a line for each row, so that a terminal shows it as it is. Only
// the colours that no theme changes are given by number.
func writeANSI(w io.Writer, s *sprites.Sprite) error {
	numbers := map[grid.Color]int{}
	for index := 16; index < 256; index++ {
		numbers[xtermColor(index)] = index
	}
	var body bytes.Buffer
	set := func(code int, c grid.Color) {
		r, g, b := c.RGB()
		if index, ok := numbers[c]; ok {
			fmt.Fprintf(&body, "\x1b[%d;5;%dm", code, index)
		} else {
			fmt.Fprintf(&body, "\x1b[%d;2;%d;%d;%dm", code, r, g, b)
		}
	}
	body.WriteString("\x1b[0m")
	for y := range s.Size.Y {
		row := art.Cells(firstFrame(s).Art, y, s.Size.X)
		for len(row) > 0 && row[len(row)-1].Glyph == 0 {
			row = row[:len(row)-1]
		}
		var fg, bg grid.Color
		for _, c := range row {
			if c.BG == grid.None && bg != grid.None {
				body.WriteString("\x1b[0m")
				fg, bg = grid.None, grid.None
			}
			if c.BG != bg {
				set(48, c.BG)
			}
			if c.FG.Or(fg) != fg {
				set(38, c.FG)
			}
			if fg, bg = c.FG.Or(fg), c.BG; c.Glyph != grid.Tail {
				body.WriteRune(max(c.Glyph, ' '))
			}
		}
		if fg != grid.None {
			body.WriteString("\x1b[0m")
		}
		body.WriteString("\r\n")
	}
	tail, _ := sauce(body.Len(), s.Size, s.Credits)
	_, err := w.Write(append(body.Bytes(), tail...))
	return err
}

func ansiLosses(s *sprites.Sprite) lossSet {
	lost := stillLosses(s)
	_, whole := sauce(0, s.Size, s.Credits)
	lost[Credits] = !whole
	for c := range opaqueCells(firstFrame(s).Art) {
		lost.note(OpaqueSpaces, c.Glyph == ' ' && c.BG == grid.None)
	}
	return lost
}

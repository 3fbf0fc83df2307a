package convert

import (
	"cmp"
	"unicode/utf8"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/sprites"
)

const (
	escape       = 0x1b
	defaultWidth = 80 // columns
	tabWidth     = 8
)

func readANSI(name string, data []byte, opts Options) (*sprites.Sprite, error) {
	doc, err := readDocument(data)
	if err != nil {
		return nil, err
	}
	return doc.play(name, opts)
}

// play returns what a terminal of no fixed height shows after the whole text.
func (doc document) play(name string, opts Options) (*sprites.Sprite, error) {
	terminal := screen{
		width:       cmp.Or(opts.Width, doc.size.X, defaultWidth),
		wrapsAtOnce: doc.dos,
		iceColours:  doc.iceColours,
	}
	err := checkSize(grid.Pt(terminal.width, 1), 1)
	if err != nil {
		return nil, err
	}
	wrappedLine, err := terminal.play(name, doc.text)
	if err != nil {
		return nil, err
	}
	// DOS files rely on wrapping. In any other, it suggests that the width was a bad guess.
	guessedWidth := opts.Width+doc.size.X == 0
	if wrappedLine > 0 && !doc.dos && guessedWidth && opts.Warn != nil {
		at := syntax.Span{File: name, Line: wrappedLine}
		warning := at.Warnf(syntax.Suspicious, "this line is wider than %d columns, and was wrapped", defaultWidth)
		opts.Warn(warning.Advise("give the width if the art is wider"))
	}
	if doc.size.Y > sprites.MaxSide {
		return nil, errSideTooLong
	}
	s := sprites.FromGrid(terminal.cells(doc.size.Y))
	s.Credits = doc.credits
	return s, nil
}

// play obeys the text of the named file. It returns the first line that had to be wrapped, or 0.
func (s *screen) play(name, text string) (wrappedLine int, err error) {
	line := 1
	for text != "" {
		glyph, size := utf8.DecodeRuneInString(text)
		text = text[size:]
		switch glyph {
		case escape:
			text = s.obeyEscape(text)
		case '\n':
			if s.wrapped && wrappedLine == 0 {
				wrappedLine = line
			}
			s.move(0, s.y+1)
			s.wrapped = false
			line++
		case '\r':
			s.move(0, s.y)
		case '\t':
			s.move((s.x/tabWidth+1)*tabWidth, s.y)
		case '\b':
			s.move(s.x-1, s.y)
		case 0:
			s.put(' ')
		default:
			if art.Unfit(glyph) == "" {
				s.put(glyph)
			}
		}
		if s.err != nil {
			return 0, diagnose(syntax.Span{File: name, Line: line}, s.err)
		}
	}
	return wrappedLine, nil
}

package convert

import (
	"cmp"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/sprites"
)

const (
	escape       = 0x1b
	shiftOut     = 0x0e // changes to a terminal's second character set
	shiftIn      = 0x0f // changes back to its first
	defaultWidth = 80   // columns
	tabWidth     = 8
)

func readANSI(name string, data []byte, opts Options) (*sprites.Sprite, error) {
	return readWith(name, data, opts, document.play)
}

// play returns what a terminal of no fixed height shows after the whole text.
func (doc document) play(opts Options) (grid.Grid, error) {
	width := cmp.Or(opts.Width, doc.size.X, defaultWidth)
	err := checkSize(grid.Pt(width, 1), 1)
	if err != nil {
		refusal := diagnose(doc.file, err)
		return grid.Grid{}, refusal.Advise("if it is not %d columns wide, give its width with --width", width)
	}
	wanted := opts.Rows.wanted()
	p, err := doc.playKeeping(width, wanted)
	if err == nil && p.rows.lacks(wanted) { // rows have scrolled in from elsewhere
		p, err = doc.playKeeping(width, allRows)
	}
	if err != nil {
		return grid.Grid{}, err
	}
	*doc.warnings = p.warnings
	// DOS files rely on wrapping. In any other, it suggests that the width was a bad guess.
	guessedWidth := opts.Width+doc.size.X == 0
	if p.wrappedLine > 0 && !doc.dos && guessedWidth {
		at := syntax.Span{File: doc.file.File, Line: p.wrappedLine}
		warning := at.Warnf(syntax.Suspicious, "this line is wider than %d columns, and was wrapped", defaultWidth)
		doc.warnings.add(warning.Advise("give the width if the art is wider"))
	}
	err = doc.checkWhole(max(p.rows.count(), p.y+1))
	if err != nil {
		return grid.Grid{}, err
	}
	taken, err := opts.Rows.within(doc.heightOf(p.rows.height()), doc.file)
	if err != nil {
		return grid.Grid{}, err
	}
	return p.rows.cells(taken), nil
}

// heightOf returns the height of art that draws down to a row. Its record may add blank rows,
// unless those alone would put it past the limit.
func (doc document) heightOf(drawn int) int {
	if doc.size.Y <= sprites.MaxSide || drawn > sprites.MaxSide {
		return max(drawn, doc.size.Y, 1)
	}
	const problem = "its SAUCE record counts %d rows, but the art ends at row %d"
	doc.warnings.add(doc.file.Warnf(syntax.Suspicious, problem, doc.size.Y, drawn))
	return max(drawn, 1)
}

// player feeds the text of a file to a screen.
type player struct {
	screen
	at          syntax.Span // the character that is being obeyed
	warnings    warnings
	wrappedLine int // the first line that had to be wrapped, or 0
}

// playKeeping plays the text on a new screen, which keeps the cells of only some of its rows.
func (doc document) playKeeping(width int, kept stretch) (*player, error) {
	p := &player{at: doc.file, warnings: *doc.warnings}
	p.warnings.kept = slices.Clone(p.warnings.kept)
	p.rows = newRowStore(width, kept)
	p.wrapsAtOnce = doc.dos
	p.iceColours = doc.iceColours
	p.reset()
	return p, p.play(doc.text)
}

func (p *player) play(text string) error {
	p.at.Line, p.at.Col = 1, 1
	for text != "" {
		glyph, length := utf8.DecodeRuneInString(text)
		if glyph == escape {
			length = p.obeyEscape(text)
		} else {
			p.obeyCharacter(glyph)
		}
		if p.rows.err != nil {
			return diagnose(syntax.Span{File: p.at.File, Line: p.at.Line}, p.rows.err)
		}
		p.pass(text[:length])
		text = text[length:]
	}
	p.noteWrapping()
	return nil
}

// pass moves the place in the file past some text.
func (p *player) pass(text string) {
	for _, glyph := range text {
		p.at.Col++
		if glyph == '\n' {
			p.at.Line++
			p.at.Col = 1
		}
	}
}

// noteWrapping remembers the line that has just ended, if it is the first that was wrapped.
func (p *player) noteWrapping() {
	if p.wrapped && p.wrappedLine == 0 {
		p.wrappedLine = p.at.Line
	}
}

// obeyCharacter obeys or draws anything but an escape. Of the controls, only tabs and line ends
// come from a file in a code page, since the others have been decoded as pictures.
func (p *player) obeyCharacter(glyph rune) {
	switch glyph {
	case '\n':
		p.noteWrapping()
		p.newLine()
	case '\v', '\f':
		p.index()
	case '\r':
		p.move(0, p.y)
	case '\t':
		p.tab(1)
	case '\b':
		p.move(p.column()-1, p.y)
	case shiftOut, shiftIn:
		p.shifted = glyph == shiftOut
	case '\a', houseCode: // a terminal shows nothing for these
	default:
		p.draw(glyph)
	}
}

// draw puts a glyph on the screen, or warns that no cell can hold it.
func (p *player) draw(glyph rune) {
	switch {
	case glyph < ' ':
		p.put(controlGlyphs[glyph])
	case glyph <= lastASCII:
		p.put(p.inCharacterSet(glyph))
	case glyph == utf8.RuneError || unicode.Is(unicode.Co, glyph): // a terminal gives it a cell
		p.warnOfGlyph("%U cannot be art, and became ?", glyph)
		p.put('?')
	case grid.GlyphWidth(glyph) == 0:
		p.warnOfGlyph("skipped %U, which has no width", glyph)
	default:
		p.put(glyph)
	}
}

func (p *player) warnOfGlyph(format string, glyph rune) {
	if !p.warnings.isFull() {
		p.warnings.add(p.at.Warnf(syntax.BadGlyph, format, glyph))
	}
}

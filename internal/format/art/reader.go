// Package art is the format of Halfcell's own art. It has the table of a .sprite file's statements,
// and reads and writes what levels share with sprites: inks, rows between bars, lights and emitters.
// The public package sprites gives the statements of a sprite their meaning.
package art

import (
	"strings"
	"unicode/utf8"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// Reader holds a file's inks and reads its art. The zero value is ready to use.
type Reader struct {
	Inks Inks
	// NonASCII is the place of the first glyph outside ASCII, or the zero Span.
	NonASCII syntax.Span

	byKey map[string]Ink
}

// DeclareInk is the meaning of an "ink" statement.
func (r *Reader) DeclareInk(st *syntax.Statement) {
	key := st.Get("key")
	if !key.Valid() {
		return
	}
	ink := Ink{Key: key.Word(), FG: st.Get("colour").Color(), BG: st.Get("on").Color(), Glow: st.Has("glow")}
	if _, declared := r.byKey[ink.Key]; declared {
		key.Fail(syntax.Duplicate, "ink %s is declared twice", syntax.Quote(ink.Key)).About(ink.Key)
		return
	}
	if len(r.Inks) > 0 && len(ink.Key) != r.Inks.KeyWidth() {
		key.Fail(syntax.BadValue, "every ink key must be as long as the first, %q", r.Inks[0].Key)
		return
	}
	if r.byKey == nil {
		r.byKey = map[string]Ink{}
	}
	r.byKey[ink.Key] = ink
	r.Inks = append(r.Inks, ink)
}

// Ink returns the ink that a statement's field names, or the first ink if the field is left out.
func (r *Reader) Ink(key syntax.Value) Ink {
	if !key.Given() {
		return r.Inks.First()
	}
	ink, ok := r.byKey[key.Word()]
	if !ok {
		key.Fail(syntax.UnknownName, noSuchInk, syntax.Quote(key.Word())).About(key.Word())
	}
	return ink
}

const noSuchInk = "no ink %s is declared above"

// ReadArt reads the rows below a statement. A glyph with no key beside it is in the plain ink.
// A space is transparent unless it has a key.
func (r *Reader) ReadArt(st *syntax.Statement, size grid.Point, plain Ink) grid.Grid {
	art := grid.New(size.X, size.Y)
	for y, row := range st.TakeRows(size.Y) {
		cells := art.Row(y)
		end := r.ReadGlyphs(row, cells)
		for x, c := range cells {
			cells[x] = grid.Cell{}
			if c.Glyph != ' ' && c.Glyph != 0 {
				cells[x] = plain.Cell(c.Glyph)
			}
		}
		if !row.Failed() {
			r.readKeys(row, end, cells)
		}
	}
	return art
}

// ReadGlyphs fills in the glyphs of cells from the first pair of bars in a row, and returns
// the offset after the closing bar.
func (r *Reader) ReadGlyphs(row *syntax.Line, cells []grid.Cell) int {
	text := row.Text
	at := strings.IndexByte(text, '|') + 1
	for x := 0; x < len(cells) && at < len(text); x++ {
		glyph, size := utf8.DecodeRuneInString(text[at:])
		if Unfit(glyph) != "" {
			row.Report(UnfitAt(row.Glyph(at), glyph))
			return at
		}
		if glyph > '~' && r.NonASCII.Line == 0 {
			r.NonASCII = row.Glyph(at)
		}
		cells[x].Glyph = glyph
		if grid.GlyphWidth(glyph) == 2 {
			x++
			if x == len(cells) {
				break
			}
			cells[x].Glyph = grid.Tail
		}
		at += size
	}
	if !strings.HasPrefix(text[at:], "|") {
		FailWidth(row, at, len(cells))
		return at
	}
	return at + 1
}

// FailWidth records, at a byte offset, that a row does not have the given width.
func FailWidth(row *syntax.Line, offset, width int) {
	const problem = "a row must have %d columns between its bars, as the size says"
	row.Report(row.Glyph(offset).Errorf(syntax.BadRow, problem, width))
}

// Unfit says why glyph cannot be art, or returns "".
func Unfit(glyph rune) string {
	switch {
	case glyph == '\t':
		return "a tab inside art has no fixed width; use spaces"
	case glyph == utf8.RuneError:
		return "the character U+FFFD marks where another was lost, and cannot be art"
	case grid.GlyphWidth(glyph) == 0:
		return "the character " + syntax.Quote(string(glyph)) + " has no width and cannot be art"
	}
	return ""
}

// UnfitAt returns the error for a glyph that is Unfit.
func UnfitAt(at syntax.Span, glyph rune) *syntax.Diagnostic {
	return at.Errorf(syntax.BadGlyph, "%s", Unfit(glyph))
}

// readKeys colours cells from the row's second pair of bars, if it has one after the offset.
func (r *Reader) readKeys(row *syntax.Line, offset int, cells []grid.Cell) {
	rest := strings.TrimLeft(row.Text[offset:], " \t")
	start := len(row.Text) - len(rest)
	isSpacedComment := start > offset && IsComment(rest)
	if rest == "" || isSpacedComment {
		return
	}
	keyWidth := r.Inks.KeyWidth()
	closing := 1 + keyWidth*len(cells)
	if rest[0] != '|' || len(rest) <= closing || rest[closing] != '|' || !IsComment(rest[closing+1:]) {
		const expected = "expected the end of the row, or %d columns of inks between bars"
		problem := row.Span(start, len(row.Text)).Errorf(syntax.BadRow, expected, closing-1)
		row.Report(problem.Advise("is the row wider than the size says?"))
		return
	}
	for x := range cells {
		keyStart := start + 1 + x*keyWidth
		key := row.Text[keyStart:][:keyWidth]
		ink, declared := r.byKey[key]
		switch {
		case cells[x].Glyph == grid.Tail:
			cells[x] = cells[x-1]
			cells[x].Glyph = grid.Tail
		case declared:
			cells[x] = ink.Cell(max(cells[x].Glyph, ' '))
		case strings.TrimLeft(key, " ") != "" && !row.Failed():
			at := row.Span(keyStart, keyStart+keyWidth)
			row.Report(at.Errorf(syntax.UnknownName, noSuchInk, syntax.Quote(key)).About(key))
		}
	}
}

// IsComment reports whether the end of a row is nothing, or only a comment.
func IsComment(rest string) bool {
	return rest == "" || strings.HasPrefix(strings.TrimLeft(rest, " \t"), "#")
}

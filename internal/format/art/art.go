// Package art reads and writes what sprite and level files share: inks, rows of art between
// bars, and lights.
package art

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// Ink is a named way to colour a cell.
type Ink struct {
	Key    string
	FG, BG grid.Color
	Glow   bool
}

// Cell returns glyph in the ink.
func (i Ink) Cell(glyph rune) grid.Cell {
	return grid.Cell{Glyph: glyph, FG: i.FG, BG: i.BG, Glow: i.Glow}
}

// DefaultColor is that of glyphs in a file with no inks.
const DefaultColor = grid.Black | 0xc0c0c0

// Reader holds a file's inks and reads its art.
type Reader struct {
	Scanner *syntax.Scanner
	Inks    []Ink
	// NonASCII is the place of the first glyph outside ASCII, or the zero Pos.
	NonASCII syntax.Span

	byKey map[string]Ink
}

// ReadInk reads the rest of "ink KEY COLOUR [on COLOUR] [glow]".
func (r *Reader) ReadInk(st *syntax.OldStatement) {
	key, _ := st.Rest() // not Word: any character can be in a key, a final colon too
	end := strings.IndexFunc(key, unicode.IsSpace)
	if end >= 0 {
		key = key[:end]
	}
	st.Back(len(key))
	ink := Ink{Key: key}
	_, declared := r.byKey[key]
	switch {
	case key == "" || strings.ContainsFunc(key, func(c rune) bool { return c <= ' ' || c > '~' }):
		st.Fail("an ink needs a key of ASCII characters, as in \"ink y e0b040\"")
	case declared:
		st.Fail("ink %s is declared twice", syntax.Quote(key))
	case len(r.Inks) > 0 && len(key) != len(r.Inks[0].Key):
		st.Fail("every ink key must be as long as the first, %q", r.Inks[0].Key)
	}
	if st.Failed() {
		return
	}
	ink.FG = st.Color()
	st.Options(syntax.Options{
		"on":   func() { ink.BG = st.Color() },
		"glow": func() { ink.Glow = true },
	})
	if r.byKey == nil {
		r.byKey = map[string]Ink{}
	}
	r.byKey[key] = ink
	r.Inks = append(r.Inks, ink)
}

// Ink reads the key of a declared ink.
func (r *Reader) Ink(st *syntax.OldStatement) Ink {
	key := st.Word("an ink")
	ink, ok := r.byKey[key]
	if !ok {
		st.Fail("no ink %s is declared above", syntax.Quote(key))
	}
	return ink
}

// FirstInk returns the ink of glyphs that name none.
func (r *Reader) FirstInk() Ink {
	if len(r.Inks) == 0 {
		return Ink{FG: DefaultColor}
	}
	return r.Inks[0]
}

// Rows calls read for each of the height rows that follow the statement owner.
func (r *Reader) Rows(owner *syntax.OldStatement, height int, read func(y int, row *syntax.OldStatement)) {
	for y := range height {
		next := r.Scanner.Peek()
		if next == nil || !next.IsRow() {
			owner.FailAt(0, "expected %d rows between bars after this line, found %d", height, y)
			return
		}
		read(y, r.Scanner.Next())
	}
}

// ReadArt reads the rows that follow owner. A glyph with no ink beside it takes plain.
// A space is transparent unless it has an ink.
func (r *Reader) ReadArt(owner *syntax.OldStatement, size grid.Point, plain Ink) grid.Grid {
	art := grid.New(size.X, size.Y)
	r.Rows(owner, size.Y, func(y int, row *syntax.OldStatement) {
		cells := art.Row(y)
		end := r.ReadGlyphs(row, cells)
		for x, c := range cells {
			cells[x] = grid.Cell{}
			if c.Glyph != ' ' && c.Glyph != 0 {
				cells[x] = plain.Cell(c.Glyph)
			}
		}
		if !row.Failed() {
			r.readInks(row, end, cells)
		}
	})
	return art
}

// ReadGlyphs fills in the glyphs of cells from the first pair of bars in row, and returns
// the offset after the closing bar.
func (r *Reader) ReadGlyphs(row *syntax.OldStatement, cells []grid.Cell) int {
	text := row.Text()
	at := strings.IndexByte(text, '|') + 1
	for x := 0; x < len(cells) && at < len(text); x++ {
		glyph, size := utf8.DecodeRuneInString(text[at:])
		problem := Unfit(glyph)
		if problem != "" {
			row.FailAt(at, "%s", problem)
			return at
		}
		if glyph > '~' && r.NonASCII.Line == 0 {
			r.NonASCII = row.PosAt(at)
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
		row.FailAt(at, "a row must have %d columns between its bars, as the size says", len(cells))
		return at
	}
	return at + 1
}

// Unfit says why glyph cannot be art, or returns "".
func Unfit(glyph rune) string {
	switch {
	case glyph == '\t':
		return "a tab inside art has no fixed width; use spaces"
	case glyph == utf8.RuneError:
		return "this is not UTF-8 text; save the file as UTF-8"
	case grid.GlyphWidth(glyph) == 0:
		return "the character " + syntax.Quote(string(glyph)) + " has no width and cannot be art"
	}
	return ""
}

// readInks colours cells from the plane of inks, if there is one after offset at.
func (r *Reader) readInks(row *syntax.OldStatement, at int, cells []grid.Cell) {
	text := row.Text()
	rest := strings.TrimLeft(text[at:], " \t")
	if rest == "" || rest[0] == '#' && len(rest) < len(text)-at {
		return
	}
	at = len(text) - len(rest)
	width := max(len(r.FirstInk().Key), 1)
	closing := 1 + width*len(cells)
	if rest[0] != '|' || len(rest) <= closing || rest[closing] != '|' || !isComment(rest[closing+1:]) {
		row.FailAt(at, "expected the end of the row, or %d columns of inks between bars; is the row wider than the size says?", closing-1)
		return
	}
	for x := range cells {
		key := rest[1+x*width:][:width]
		switch ink, ok := r.byKey[key]; {
		case cells[x].Glyph == grid.Tail:
			cells[x] = cells[x-1]
			cells[x].Glyph = grid.Tail
		case ok:
			cells[x] = ink.Cell(max(cells[x].Glyph, ' '))
		case strings.TrimLeft(key, " ") != "":
			row.FailAt(at+1+x*width, "no ink %s is declared above", syntax.Quote(key))
		}
	}
}

func isComment(s string) bool { return s == "" || strings.HasPrefix(strings.TrimLeft(s, " \t"), "#") }

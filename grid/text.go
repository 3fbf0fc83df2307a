package grid

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mattn/go-runewidth"
)

// widths ignores the locale, so that a picture is the same on every machine.
var widths = &runewidth.Condition{StrictEmojiNeutral: true}

// GlyphWidth returns the number of cells that r takes: 1, 2, or 0 for a control,
// zero-width or invalid code point, which no cell can show. A code point that is newer than
// Go's Unicode tables is taken to be a character.
func GlyphWidth(r rune) int {
	if r >= ' ' && r <= '~' || r >= '─' && r <= '▟' { // nearly all art is ASCII, boxes and blocks
		return 1
	}
	if !utf8.ValidRune(r) || unicode.In(r, unicode.Mn, unicode.Me) {
		return 0
	}
	if !unicode.IsGraphic(r) && !mayBeNewCharacter(r) {
		return 0
	}
	return widths.RuneWidth(r)
}

// mayBeNewCharacter reports whether r has no meaning in Go's Unicode tables, but lies where later
// versions of Unicode put visible characters. The tables of widths are newer than Go's.
func mayBeNewCharacter(r rune) bool {
	const lastPlaneInUse = 3
	neverVisible := unicode.In(r, unicode.Noncharacter_Code_Point, unicode.Other_Default_Ignorable_Code_Point)
	return r>>16 <= lastPlaneInUse && unicode.Is(unicode.Cn, r) && !neverVisible
}

// TextWidth returns the number of cells that Print takes for s.
func TextWidth(s string) int {
	width := 0
	for _, r := range s {
		if r < utf8.RuneSelf {
			width++
		} else {
			width += max(GlyphWidth(r), 1)
		}
	}
	return width
}

// Put stores c at (x, y), as one cell or, if its glyph is wide, as two, and returns the
// number of cells. A glyph that no cell can show becomes '?', so text from a stranger stays
// text. Half of a wide character that is left by clipping or overwriting becomes a space.
func (g Grid) Put(x, y int, c Cell) int {
	width := GlyphWidth(c.Glyph)
	if width == 0 {
		c.Glyph = '?'
		width = 1
	}
	if g.At(x, y).Glyph == Tail {
		g.blank(x-1, y)
	}
	if g.At(x+width, y).Glyph == Tail {
		g.blank(x+width, y)
	}
	if width == 2 {
		tail := c
		tail.Glyph = Tail
		if !Pt(x, y).In(g.clip) || !Pt(x+1, y).In(g.clip) {
			c.Glyph, tail.Glyph = ' ', ' '
		}
		g.Set(x+1, y, tail)
	}
	g.Set(x, y, c)
	return width
}

// blank makes the glyph at (x, y) a space, and keeps its colours.
func (g Grid) blank(x, y int) {
	c := g.At(x, y)
	c.Glyph = ' '
	g.Set(x, y, c)
}

// Print puts s on row y from column x on, and returns the column after it. It does not wrap.
func (g Grid) Print(x, y int, s string, fg, bg Color) int {
	row, left := g.Row(y), g.clip.Min.X
	for _, r := range s {
		i := x - left
		// Nearly all text is narrow, inside the grid and away from wide characters, and needs no more of Put.
		isPlain := r >= ' ' && r <= '~' && i >= 0 && i+1 < len(row) && row[i].Glyph != Tail && row[i+1].Glyph != Tail
		if isPlain {
			row[i] = Cell{Glyph: r, FG: fg, BG: bg}
			x++
		} else {
			x += g.Put(x, y, Cell{Glyph: r, FG: fg, BG: bg})
		}
	}
	return x
}

// FromText returns a grid that shows the lines of text in one colour. Spaces are transparent.
func FromText(text string, fg Color) Grid {
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	width := 0
	for _, line := range lines {
		width = max(width, TextWidth(line))
	}
	g := New(width, len(lines))
	for y, line := range lines {
		g.Print(0, y, line, fg, None)
		for x, c := range g.Row(y) {
			if c.Glyph == ' ' {
				g.Set(x, y, Cell{})
			}
		}
	}
	return g
}
